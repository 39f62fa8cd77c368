//! Changes to an input of numbers: in a field, on a label, or in a cell.

use super::generate::Maker;
use super::{Arrangement, NumbersKind, items, joined, parameter, with_numbers};
use crate::kinds::lists::spliced;
use crate::model::{Edit, Input};
use crate::reader::{fields, integer};
use crate::refusal::{Cause, excerpt};

/// A longer list is edited on its labels, since each key would read it all again.
const MAX_FIELD_NUMBERS: usize = 2500;

/// What stands on a label beside its numbers.
const UNITS: [&str; 2] = ["kg", "$"];

impl NumbersKind {
    /// The items, and then the parameter, as far as each has a field.
    pub(super) fn field_texts(&self, input: &Input) -> Vec<Option<String>> {
        let (numbers, mut texts) = (items(input), Vec::new());
        if self.fills_cells() {
            return texts;
        }
        if self.arrangement != Arrangement::Lone {
            let text = || {
                self.rows(input)
                    .iter()
                    .map(|item| joined(item, " "))
                    .collect::<Vec<_>>()
                    .join(self.separator())
            };
            texts.push((numbers.len() <= MAX_FIELD_NUMBERS).then(text));
        }
        if self.arrangement == Arrangement::Lone || self.states_parameter(input.judge()) {
            texts.push(Some(parameter(input).to_string()));
        }
        texts
    }

    fn separator(&self) -> &'static str {
        if self.arrangement == Arrangement::PairsWithTotal { ", " } else { " " }
    }

    fn typed(&self, text: &str) -> Result<Vec<i32>, Cause> {
        let plain = UNITS.iter().fold(text.replace('−', "-"), |text, unit| text.replace(unit, " "));
        self.numbers_of(&fields(&plain.replace('\u{a0}', " ")).collect::<Vec<_>>())
    }

    pub(super) fn edited(&self, input: &Input, edit: Edit) -> Result<Input, Cause> {
        let (numbers, old) = (items(input), parameter(input));
        let count = self.count(numbers.len(), old);
        let maker = Maker::new(self, input.statement());
        match edit {
            Edit::Field { index, text } if index > 0 || self.arrangement == Arrangement::Lone => {
                with_numbers(input, numbers.to_vec(), self.parameter_of(&text)?)
            }
            Edit::Field { text, .. } => with_numbers(input, self.typed(&text)?, old),
            // More numbers than the item had add items, and none takes it out.
            Edit::Label { position, text, .. }
                if (self.first_label..self.first_label + count).contains(&position) =>
            {
                let at = position - self.first_label;
                let stretch = self.start(at, old)..self.start(at + 1, old);
                with_numbers(input, spliced(numbers, stretch, &self.typed(&text)?), old)
            }
            Edit::Cell { cell, text } if self.fills_cells() && (cell.row as usize) < count => {
                let index = self.start(cell.row as usize, old) + cell.col as usize;
                let typed = integer(&text.trim().replace('−', "-"));
                let typed = typed.ok_or_else(|| self.bad_item(index, excerpt(text.trim())))?;
                let is_inside = (cell.col as usize) < self.width(cell.row as usize, old);
                if is_inside {
                    with_numbers(input, spliced(numbers, index..index + 1, &[typed]), old)
                } else {
                    Ok(input.clone())
                }
            }
            Edit::Resize { rows, cols } if self.fills_cells() => {
                self.resized(input, rows as usize, cols, maker.plainest())
            }
            Edit::Random(seed) => {
                let (numbers, parameter) = maker.by_hand(count, old, seed);
                with_numbers(input, numbers, parameter)
            }
            Edit::Clear => with_numbers(input, vec![maker.plainest(); numbers.len()], old),
            _ => Ok(input.clone()),
        }
    }

    fn resized(&self, input: &Input, count: usize, cols: u32, blank: i32) -> Result<Input, Cause> {
        let width = if self.arrangement == Arrangement::Matrix { cols as i32 } else { parameter(input) };
        self.check_count(count)?;
        if !self.parameter.contains(&width) {
            return Err(self.bad_parameter(cols.to_string()));
        }
        let (old, mut numbers) = (self.rows(input), Vec::new());
        for row in 0..count {
            let kept = |col: usize| old.get(row).and_then(|old| old.get(col)).copied();
            numbers.extend((0..self.width(row, width)).map(|col| kept(col).unwrap_or(blank)));
        }
        with_numbers(input, numbers, width)
    }
}
