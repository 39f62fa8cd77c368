//! A board of small numbers, or of obstacles.

mod code;
mod edit;
mod generate;
mod shrink;
pub(crate) mod text;

use fastrand::Rng;

use crate::model::{Context, Edit, Input, InputKind, Judge, Samples, Spec, Statement};
use crate::reader::format::{GridFormat, Layout};
use crate::reader::{self, Form, Grid};
use crate::refusal::Cause;
use crate::shape::Size;

pub(crate) struct GridKind {
    pub format: GridFormat,
    /// What a new cell holds. A new goal always holds 0.
    pub blank: u8,
    /// Whether a cell that becomes the goal, when the board is resized, is set to 0.
    pub keeps_goal_clear: bool,
    /// For a board that is pleasant to work by hand.
    pub random_value: fn(&mut Rng) -> u8,
}

/// The open judge, unless the board is in a form that only another one sends.
fn judge_for(
    spec: &'static Spec,
    text: &str,
    form: Form,
    open: Option<&'static Judge>,
) -> Option<&'static Judge> {
    // With no judge chosen, such a board says itself whether it has a modulus, as links of version 1 expect.
    if open.is_none() && spec.kind.grid_format().is_some_and(|format| format.layout == Layout::Coordinates) {
        return None;
    }
    let sends_it =
        |judge: &&Judge| match (judge.call.as_ref().map(|call| (call.parameters, call.is_method)), form) {
            (None, Form::Sized)
            | (Some(([_, _], _)), Form::Open)
            | (Some(([_, _, _], _)), Form::Coordinates) => true,
            (Some(([(name, _)], is_method)), Form::List) => text.contains(&format!("{name} =")) == is_method,
            _ => false,
        };
    if sends_it(&open.unwrap_or(&spec.judges[0])) { open } else { spec.judges.iter().find(sends_it).or(open) }
}

/// Its judge sends only a size.
fn is_always_blank(statement: Statement) -> bool {
    statement.judge.bounds.items == [0..=0]
}

impl InputKind for GridKind {
    fn check(&self, input: &Input) -> Result<Size, Cause> {
        let (size, cells, most) = (input.size, input.cells(), self.format.max_value);
        self.format.check_size(size, input.modulus)?;
        if cells.len() != size.area() {
            return Err(Cause::ValueCount { expected: size.area(), found: cells.len() });
        }
        match cells.iter().position(|&value| value > most) {
            Some(index) => Err(Cause::bad_value(size.cell(index), &cells[index].to_string(), most)),
            None => Ok(size),
        }
    }

    fn dimensions(&self, input: &Input) -> Vec<u32> {
        vec![input.rows(), input.cols()]
    }

    fn grid_format(&self) -> Option<&GridFormat> {
        Some(&self.format)
    }

    fn read<'a>(
        &'a self,
        spec: &'static Spec,
        text: &'a str,
        context: Context,
    ) -> Result<Samples<'a>, Cause> {
        let (spans, grids) = reader::grids(&self.format, text, context.modulus)?;
        if spans.is_empty() {
            return Err(reader::nothing_found(&self.format));
        }
        let inputs = grids.map(move |found| {
            let (Grid { size, cells, modulus }, form) = found?;
            Ok((
                Input::of_cells(
                    spec,
                    size,
                    &cells,
                    Context { modulus: Some(modulus), judge: judge_for(spec, text, form, context.judge) },
                )?,
                form,
            ))
        });
        Ok(Samples::new(spans, inputs))
    }

    fn edit(&self, input: &Input, edit: Edit) -> Result<Input, Cause> {
        match edit {
            Edit::Paint { from, to, value } => self.painted(input, from, to, value),
            Edit::Resize { rows, cols } => self.resized(input, Size { rows, cols }),
            Edit::Random(seed) => self.randomised(input, seed),
            Edit::Clear => input.with_cells(input.size, &self.blank_cells(input.size)),
            _ => Ok(input.clone()),
        }
    }

    fn code(&self, input: &Input) -> String {
        code::encode(&self.format, input)
    }

    fn decode(&self, spec: &'static Spec, code: &str, context: Context) -> Result<Input, Cause> {
        code::decode(&self.format, spec, code, context)
    }

    fn costliest(&self, statement: Statement, side: u32) -> Option<Input> {
        let size = Size { rows: side, cols: side };
        if statement.spec.has_routes() {
            self.blank_but(statement, size, &[])
        } else {
            self.full(statement, size)
        }
    }

    fn edge_cases(&self, statement: Statement, side: u32) -> Vec<Input> {
        let mut boards = self.edge_boards(statement, side);
        boards.retain(|board| !is_always_blank(statement) || board.obstacle_count() == 0);
        boards
    }

    fn random(&self, statement: Statement, side: u32, rng: &mut Rng) -> Option<Input> {
        self.random_board(statement, self.random_size(side, rng), rng)
    }

    fn largest(&self, statement: Statement, rng: &mut Rng) -> Vec<Input> {
        self.largest_boards(statement, rng)
    }

    fn for_practice(&self, statement: Statement, level: u32, seed: u32) -> Option<Input> {
        let cols = level + 4;
        let size = Size { rows: if self.format.is_square() { cols } else { cols - 1 }, cols };
        self.randomised(&self.blank_but(statement, size, &[])?, seed).ok()
    }

    fn smaller(&'static self, input: Input) -> Box<dyn Iterator<Item = Input>> {
        Box::new(shrink::cuts(self, input.clone()).chain(shrink::simplifications(self, input)))
    }
}
