use crate::arithmetic::Finish;
use crate::model::{Change, Input, Mistake};
use crate::recurrence::Altered;
use crate::shape::Heading;

pub(super) const MISTAKES: &[Mistake] = &[
    Mistake::new("side-not-area", &[Change::Rules(|_, altered| altered.finish = Finish::AsItIs)]),
    Mistake::new("no-diagonal", &[Change::Rules(read_only_above_and_left)]),
    Mistake::new("border-skipped", &[Change::Rules(seek_only_inside)]),
];

fn read_only_above_and_left(_: &Input, altered: &mut Altered) {
    altered.filter_terms(Box::new(|entry, term| {
        term.reads().all(|source| source.cell.heading_to(entry.cell) != Heading::Diagonal)
    }));
}

fn seek_only_inside(_: &Input, altered: &mut Altered) {
    altered.answer.retain(|entry| entry.cell.row > 0 && entry.cell.col > 0);
    // With nothing inside, a program prints the 0 that it began with.
    if altered.answer.is_empty() {
        altered.finish = Finish::IfUnreachable(0);
    }
}
