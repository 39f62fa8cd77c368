use super::entry_for;
use crate::model::{Change, Input, Mistake};
use crate::recurrence::Altered;

pub(super) const MISTAKES: &[Mistake] = &[
    Mistake::new("greedy", &[Change::Rules(divide_whenever_possible)]),
    Mistake::new("else-if", &[Change::Rules(never_halve_a_multiple_of_three)]),
];

fn divide_whenever_possible(_: &Input, altered: &mut Altered) {
    altered.replace_terms(|entry, visit| {
        let number = entry.cell.col + 1;
        let divisor = [3, 2].into_iter().find(|&divisor| number.is_multiple_of(divisor));
        visit(entry_for(divisor.map_or(number - 1, |divisor| number / divisor)));
        true
    });
}

fn never_halve_a_multiple_of_three(_: &Input, altered: &mut Altered) {
    altered.filter_terms(Box::new(|entry, term| {
        let number = entry.cell.col + 1;
        !number.is_multiple_of(6) || term != entry_for(number / 2)
    }));
}
