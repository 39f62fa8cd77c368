//! Inputs that are whole numbers: one alone, a list, pairs, or rows. The first of an input's two lists holds the
//! items one after another. The second holds the parameter: the lone number, a total, a reach, or a row's length.

mod case;
mod edit;
mod generate;
pub(crate) mod judges;
mod lined;
mod listed;
mod read;
mod shrink;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;
use std::rc::Rc;

use fastrand::Rng;

use super::lists;
use crate::model::{Context, Edit, Input, InputKind, Judge, NumberCells, Samples, Spec, Statement};
use crate::recurrence::{Mirrored, Shared};
use crate::refusal::Cause;
use crate::shape::{Axis, Size};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Arrangement {
    /// No items, only the parameter.
    Lone,
    List,
    /// A list, and how many places one move may go. A judge that has no such number means the default.
    ListWithReach {
        default: i32,
    },
    /// A list, and a total that runs along the table's columns.
    ListWithTotal,
    PairsWithTotal,
    /// Many rows of a few numbers.
    Rows,
    Matrix,
    Triangle,
}

/// What it takes, which is at least what any of its judges sends.
pub(crate) struct NumbersKind {
    pub arrangement: Arrangement,
    /// Of items, or of rows.
    pub max_count: u32,
    /// One range for all the items' numbers, or one for each number of a pair.
    pub items: &'static [RangeInclusive<i32>],
    pub parameter: RangeInclusive<i32>,
    /// The position on the table's axis that has the first item as its label.
    pub first_label: usize,
}

impl NumbersKind {
    /// A plain list whose first item labels the first cell.
    pub const fn list(max_count: u32, items: &'static [RangeInclusive<i32>]) -> NumbersKind {
        NumbersKind { arrangement: Arrangement::List, max_count, items, parameter: 0..=0, first_label: 0 }
    }

    pub const fn lone(parameter: RangeInclusive<i32>) -> NumbersKind {
        NumbersKind { arrangement: Arrangement::Lone, parameter, ..NumbersKind::list(0, &[]) }
    }

    fn has_total(&self) -> bool {
        matches!(self.arrangement, Arrangement::ListWithTotal | Arrangement::PairsWithTotal)
    }

    /// Whether each number stands in a cell of the table.
    fn fills_cells(&self) -> bool {
        matches!(self.arrangement, Arrangement::Rows | Arrangement::Matrix | Arrangement::Triangle)
    }

    /// Whether the judge's inputs state the parameter beside their items.
    fn states_parameter(&self, judge: &Judge) -> bool {
        judge.bounds.parameter.is_some() && !self.fills_cells()
    }

    /// The parameter of an input that states none.
    fn default_parameter(&self) -> i32 {
        if let Arrangement::ListWithReach { default } = self.arrangement { default } else { 0 }
    }

    /// How many numbers the item or row at this position has.
    fn width(&self, position: usize, parameter: i32) -> usize {
        match self.arrangement {
            Arrangement::PairsWithTotal => 2,
            Arrangement::Rows | Arrangement::Matrix => parameter as usize,
            Arrangement::Triangle => position + 1,
            _ => 1,
        }
    }

    /// How many numbers come before the item or row at this position.
    fn start(&self, position: usize, parameter: i32) -> usize {
        match self.arrangement {
            Arrangement::Triangle => position * (position + 1) / 2,
            _ => position * self.width(0, parameter),
        }
    }

    /// How many whole items or rows so many numbers make.
    fn count(&self, numbers: usize, parameter: i32) -> usize {
        match self.arrangement {
            Arrangement::Triangle => ((8 * numbers + 1).isqrt() - 1) / 2,
            _ => numbers / self.width(0, parameter).max(1),
        }
    }

    fn rows<'a>(&self, input: &'a Input) -> Vec<&'a [i32]> {
        let (numbers, parameter) = (items(input), parameter(input));
        let row = |at| &numbers[self.start(at, parameter)..self.start(at + 1, parameter)];
        (0..self.count(numbers.len(), parameter)).map(row).collect()
    }

    fn check_count(&self, count: usize) -> Result<(), Cause> {
        if count > self.max_count as usize {
            return Err(Cause::TooLong { most: self.max_count });
        }
        if count == 0 && self.arrangement != Arrangement::Lone {
            return Err(Cause::NoNumbers);
        }
        Ok(())
    }

    fn bad_item(&self, index: usize, value: String) -> Cause {
        let range = &self.items[index % self.items.len()];
        Cause::BadNumber { position: index + 1, value, least: *range.start(), most: *range.end() }
    }

    fn bad_parameter(&self, value: String) -> Cause {
        Cause::BadParameter { value, least: *self.parameter.start(), most: *self.parameter.end() }
    }
}

pub(crate) fn items(input: &Input) -> &[i32] {
    &input.lists[0]
}

pub(crate) fn parameter(input: &Input) -> i32 {
    input.lists[1][0]
}

pub(crate) fn with_numbers(input: &Input, items: Vec<i32>, parameter: i32) -> Result<Input, Cause> {
    input.with_lists(vec![items, vec![parameter]])
}

/// For a problem whose answer is the same when its numbers are reversed: the table that is filled from their far end.
pub(crate) fn backward(input: &Input) -> Shared {
    let lists = vec![items(input).iter().rev().copied().collect(), vec![parameter(input)]];
    Rc::new(Mirrored((input.spec.recurrence)(&Input { lists: lists.into(), ..input.clone() })))
}

/// Each number as the label of a position, from `first` on.
pub(crate) fn labelled(axis: Axis, numbers: &[i32], first: u32) -> Axis {
    let numbers = numbers.to_vec();
    axis.labelled(move |position| {
        let number = position.checked_sub(first).and_then(|index| numbers.get(index as usize));
        number.map_or(String::new(), i32::to_string)
    })
}

pub(crate) fn joined(numbers: &[i32], separator: &str) -> String {
    let mut text = String::new();
    for (index, number) in numbers.iter().enumerate() {
        if index > 0 {
            text += separator;
        }
        text += &number.to_string();
    }
    text
}

impl InputKind for NumbersKind {
    fn check(&self, input: &Input) -> Result<Size, Cause> {
        let [numbers, second] = &input.lists[..] else { return Err(Cause::NoNumbers) };
        let [parameter] = second[..] else { return Err(Cause::NoNumbers) };
        if !self.parameter.contains(&parameter) {
            return Err(self.bad_parameter(parameter.to_string()));
        }
        let count = self.count(numbers.len(), parameter);
        if self.start(count, parameter) != numbers.len() {
            return Err(Cause::RowLength {
                row: count as u32 + 1,
                expected: self.width(count, parameter) as u32,
                found: numbers.len() - self.start(count, parameter),
            });
        }
        self.check_count(count)?;
        if let Some(index) = judges::first_outside(numbers, self.items) {
            return Err(self.bad_item(index, numbers[index].to_string()));
        }
        let recurrence = (input.spec.recurrence)(input);
        if !recurrence.combine().chooses() && !input.modulus && !input.allows_exact_counts() {
            return Err(Cause::NeedsModulus);
        }
        Ok(recurrence.shape().size)
    }

    fn dimensions(&self, input: &Input) -> Vec<u32> {
        let count = self.count(items(input).len(), parameter(input)) as u32;
        match self.arrangement {
            Arrangement::Lone => vec![parameter(input) as u32],
            Arrangement::Matrix => vec![count, parameter(input) as u32],
            _ => vec![count],
        }
    }

    fn number_cells(&self) -> Option<NumberCells> {
        self.fills_cells().then_some(NumberCells { has_free_width: self.arrangement == Arrangement::Matrix })
    }

    fn fit_to_judge(&self, input: Input) -> Input {
        let has_reach = matches!(self.arrangement, Arrangement::ListWithReach { .. });
        if !has_reach || self.states_parameter(input.judge()) {
            return input;
        }
        Input { lists: vec![items(&input).to_vec(), vec![self.default_parameter()]].into(), ..input }
    }

    fn read<'a>(
        &'a self,
        spec: &'static Spec,
        text: &'a str,
        context: Context,
    ) -> Result<Samples<'a>, Cause> {
        self.samples(spec, text, context)
    }

    fn edit(&self, input: &Input, edit: Edit) -> Result<Input, Cause> {
        self.edited(input, edit)
    }

    fn fields(&self, input: &Input) -> Vec<Option<String>> {
        self.field_texts(input)
    }

    fn code(&self, input: &Input) -> String {
        lists::code(input)
    }

    fn decode(&self, spec: &'static Spec, code: &str, context: Context) -> Result<Input, Cause> {
        Ok(self.fit_to_judge(lists::decode(spec, code, context)?))
    }

    fn costliest(&self, statement: Statement, size: u32) -> Option<Input> {
        generate::Maker::new(self, statement).costliest(size)
    }

    fn edge_cases(&self, statement: Statement, size: u32) -> Vec<Input> {
        generate::Maker::new(self, statement).edge_cases(size)
    }

    fn random(&self, statement: Statement, size: u32, rng: &mut Rng) -> Option<Input> {
        generate::Maker::new(self, statement).random(size, rng)
    }

    fn largest(&self, statement: Statement, rng: &mut Rng) -> Vec<Input> {
        generate::Maker::new(self, statement).largest(rng)
    }

    fn for_practice(&self, statement: Statement, level: u32, seed: u32) -> Option<Input> {
        generate::Maker::new(self, statement).for_practice(level, seed)
    }

    fn smaller(&'static self, input: Input) -> Box<dyn Iterator<Item = Input>> {
        shrink::smaller(self, input)
    }
}
