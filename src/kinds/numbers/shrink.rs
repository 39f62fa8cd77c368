//! Takes items, rows and columns out of an input of numbers, and brings what is left nearer to 0.

use std::ops::Range;

use super::{Arrangement, NumbersKind, items, parameter, with_numbers};
use crate::kinds::lists::{runs, spliced};
use crate::model::Input;

/// Every lone number below this is tried, since whether one fails says little about its neighbours.
const MAX_COUNTED_UP: i32 = 64;
/// Taking 1 at a time off a larger number could go on for millions of runs.
const MAX_COUNTED_DOWN: i32 = 200;

#[derive(Clone)]
enum Change {
    Parameter(i32),
    WithoutRows(Range<usize>),
    WithoutColumns(Range<usize>),
    /// All of them at once, which keeps their order and roughly their ratios.
    Halved,
    Number {
        index: usize,
        value: i32,
    },
}

pub(super) fn smaller(kind: &'static NumbersKind, input: Input) -> Box<dyn Iterator<Item = Input>> {
    let (numbers, parameter) = (items(&input).to_vec(), parameter(&input));
    let stretches =
        |count: usize| runs(count as u32).into_iter().map(|run| run.start as usize..run.end as usize);
    let mut changes = Vec::new();
    if kind.arrangement == Arrangement::Lone {
        changes.extend((1..parameter.min(MAX_COUNTED_UP)).map(Change::Parameter));
    }
    let has_parameter = kind.arrangement == Arrangement::Lone || kind.states_parameter(input.judge());
    if has_parameter {
        changes.push(Change::Parameter(parameter / 2));
    }
    changes.extend(stretches(kind.count(numbers.len(), parameter)).map(Change::WithoutRows));
    if kind.arrangement == Arrangement::Matrix {
        changes.extend(stretches(parameter as usize).map(Change::WithoutColumns));
    }
    if has_parameter {
        changes.push(Change::Parameter(parameter - parameter / 8));
        if parameter <= MAX_COUNTED_DOWN {
            changes.extend([parameter - 2, parameter - 1].map(Change::Parameter));
        }
    }
    changes.push(Change::Halved);
    let nearer = |(index, number): (usize, i32)| {
        let last_step = if number.abs() <= MAX_COUNTED_DOWN { number.signum() } else { number / 64 };
        [0, number.signum(), number / 2, number - number / 8, number - last_step]
            .map(|value| Change::Number { index, value })
    };
    let all = changes.into_iter().chain(numbers.into_iter().enumerate().flat_map(nearer));
    Box::new(
        all.filter_map(move |change| {
            changed(kind, &input, change).filter(|other| other.lists != input.lists)
        }),
    )
}

fn changed(kind: &NumbersKind, input: &Input, change: Change) -> Option<Input> {
    let (numbers, old) = (items(input), parameter(input));
    let (numbers, parameter) = match change {
        Change::Parameter(value) => (numbers.to_vec(), value),
        Change::Number { index, value } if numbers[index] == value => return None,
        Change::Number { index, value } => (spliced(numbers, index..index + 1, &[value]), old),
        Change::Halved => {
            let half = |number: i32| number - number / 2;
            (
                numbers.iter().map(|&number| half(number)).collect(),
                if kind.has_total() { half(old) } else { old },
            )
        }
        Change::WithoutRows(lost) => {
            let mut rows = kind.rows(input);
            rows.drain(lost);
            // A triangle's later rows move up, and lose their ends.
            (
                rows.iter().enumerate().flat_map(|(at, row)| &row[..kind.width(at, old)]).copied().collect(),
                old,
            )
        }
        Change::WithoutColumns(lost) => {
            let rows = kind.rows(input).into_iter();
            (rows.flat_map(|row| spliced(row, lost.clone(), &[])).collect(), old - lost.len() as i32)
        }
    };
    with_numbers(input, numbers, parameter).ok()
}
