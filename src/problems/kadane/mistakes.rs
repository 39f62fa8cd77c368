use super::Runs;
use crate::model::{Change, Input, Mistake};
use crate::recurrence::{Altered, Term};

pub(super) const MISTAKES: &[Mistake] = &[
    Mistake::new("greedy", &[Change::Rules(stop_at_each_negative_number)]),
    Mistake::new("empty-run", &[Change::Rules(never_go_below_zero)]),
    Mistake::new(
        "last-cell",
        &[Change::Rules(|input, altered| altered.answer = vec![input.size.last().layer(0)])],
    ),
];

fn stop_at_each_negative_number(input: &Input, altered: &mut Altered) {
    let Runs { numbers } = Runs::new(input);
    altered.filter_terms(Box::new(move |entry, term| {
        let at = entry.cell.col as usize;
        term.first.is_none() || numbers[at - 1].min(numbers[at]) >= 0
    }));
}

fn never_go_below_zero(_: &Input, altered: &mut Altered) {
    let right = altered.right.clone();
    altered.change_rule(|_, rule| rule.base = rule.base.map(|first| first.max(0)));
    altered.replace_terms(move |entry, visit| {
        visit(Term::constant(0));
        right.terms(entry, visit);
        true
    });
}
