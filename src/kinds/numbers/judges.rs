//! Judges whose inputs are numbers: their limits, and how they write an input.

use std::ops::RangeInclusive;

use super::{items, joined, parameter};
use crate::model::{Bounds, Call, Input, Judge, LimitBreach, Lines, Parameter};

type Parameters = &'static [(&'static str, Parameter)];

/// One whose programs read standard input.
pub(crate) const fn reading(
    id: &'static str,
    sizes: RangeInclusive<u32>,
    lines: Lines,
    bounds: Bounds,
) -> Judge {
    Judge { limits: out_of_bounds, lines, bounds, ..Judge::new(id, sizes, standard_input) }
}

/// One that calls a method of `class Solution`, and shows an input as `name = value`.
pub(crate) const fn leetcode(
    id: &'static str,
    sizes: RangeInclusive<u32>,
    (name, parameters): (&'static str, Parameters),
    bounds: Bounds,
) -> Judge {
    let call = Some(Call { name, is_method: true, parameters, arguments });
    Judge { limits: out_of_bounds, call, bounds, ..Judge::new(id, sizes, named_arguments) }
}

/// One that calls `solution`.
pub(crate) const fn programmers(
    id: &'static str,
    sizes: RangeInclusive<u32>,
    parameters: Parameters,
    bounds: Bounds,
) -> Judge {
    let call = Some(Call { name: "solution", is_method: false, parameters, arguments });
    Judge { limits: out_of_bounds, call, bounds, ..Judge::new(id, sizes, |input| arguments(input) + "\n") }
}

/// The ranges take turns.
pub(super) fn first_outside(numbers: &[i32], ranges: &[RangeInclusive<i32>]) -> Option<usize> {
    // There may be a million, so the usual case has a plain loop.
    if let [range] = ranges {
        let (least, most) = (*range.start(), *range.end());
        return numbers.iter().position(|&number| number < least || number > most);
    }
    numbers.iter().zip(ranges.iter().cycle()).position(|(number, range)| !range.contains(number))
}

pub(crate) fn out_of_bounds(input: &Input) -> Option<LimitBreach> {
    let bounds = &input.judge().bounds;
    let breach = |part, range: &RangeInclusive<i32>| LimitBreach::Range {
        part,
        least: *range.start(),
        most: *range.end(),
    };
    if let Some(range) = bounds.parameter.as_ref().filter(|range| !range.contains(&parameter(input))) {
        return Some(breach("parameter", range));
    }
    let which = first_outside(items(input), bounds.items)? % bounds.items.len();
    Some(breach(["items", "secondItems"][which], &bounds.items[which]))
}

/// For a judge whose items all differ.
pub(crate) fn out_of_bounds_or_repeated(input: &Input) -> Option<LimitBreach> {
    let numbers = items(input);
    let are_distinct = || (1..numbers.len()).all(|at| !numbers[..at].contains(&numbers[at]));
    out_of_bounds(input).or_else(|| LimitBreach::unless(are_distinct(), "distinct"))
}

/// A triangle's rows grow, and any other's are alike.
fn rows(input: &Input, gap: &str, between: &str) -> String {
    let (count, mut rest) = (input.dimensions()[0] as usize, items(input));
    let is_triangle = input.spec.kind.number_cells().is_some() && parameter(input) == 0;
    let mut rows = Vec::with_capacity(count);
    for position in 0..count {
        let row;
        (row, rest) = rest.split_at(if is_triangle { position + 1 } else { items(input).len() / count });
        rows.push(joined(row, gap));
    }
    rows.join(between)
}

fn standard_input(input: &Input) -> String {
    let (judge, numbers) = (input.judge(), items(input));
    let mut header: Vec<i32> = input.dimensions().into_iter().map(|size| size as i32).collect();
    if judge.bounds.parameter.is_some() && input.spec.kind.number_cells().is_none() {
        header.push(parameter(input));
    }
    let column = |first| joined(&numbers.iter().copied().skip(first).step_by(2).collect::<Vec<_>>(), " ");
    let (header, body) = (
        joined(&header, " "),
        match judge.lines {
            Lines::Tests => return format!("1\n{}\n", parameter(input)),
            _ if numbers.is_empty() => return format!("{}\n", parameter(input)),
            Lines::OneLine => joined(numbers, " "),
            Lines::LineAnItem => rows(input, " ", "\n"),
            Lines::TwoLists => format!("{}\n{}", column(0), column(1)),
        },
    );
    format!("{header}\n{body}\n")
}

fn argument(input: &Input, kind: Parameter) -> String {
    match kind {
        Parameter::Int => parameter(input).to_string(),
        Parameter::IntList => format!("[{}]", joined(items(input), ",")),
        _ => format!("[[{}]]", rows(input, ",", "],[")),
    }
}

fn each_argument(input: &Input, write: fn(&str, String) -> String) -> String {
    let parameters = input.judge().call.as_ref().map_or(&[][..], |call| call.parameters);
    let written: Vec<String> =
        parameters.iter().map(|&(name, kind)| write(name, argument(input, kind))).collect();
    written.join(", ")
}

fn arguments(input: &Input) -> String {
    each_argument(input, |_, value| value)
}

fn named_arguments(input: &Input) -> String {
    each_argument(input, |name, value| format!("{name} = {value}")) + "\n"
}
