use crate::kinds::numbers::items;
use crate::model::{Change, Input, Mistake};
use crate::recurrence::{Altered, Rule, Term};
use crate::shape::State;

pub(super) const MISTAKES: &[Mistake] = &[
    Mistake::new("greedy", &[Change::Rules(take_each_larger_number)]),
    Mistake::new("non-strict", &[Change::Rules(follow_equal_numbers_too)]),
    Mistake::new(
        "last-cell",
        &[Change::Rules(|input, altered| altered.answer = vec![input.size.last().layer(0)])],
    ),
];

fn take_each_larger_number(input: &Input, altered: &mut Altered) {
    let (mut last, mut path) = (i32::MIN, Vec::new());
    for (at, &number) in (0..).zip(items(input)) {
        if number > last {
            last = number;
            path.push(State::at(0, at));
        }
    }
    altered.keep_to_path(&path);
}

fn follow_equal_numbers_too(input: &Input, altered: &mut Altered) {
    let numbers = items(input).to_vec();
    altered.change_rule(|_, rule| *rule = Rule::adding(1));
    altered.replace_terms(move |entry, visit| {
        let own = numbers[entry.cell.col as usize];
        visit(Term::constant(0));
        (0..entry.cell.col).filter(|&at| numbers[at as usize] <= own).for_each(|at| visit(Term::at(0, at)));
        true
    });
}
