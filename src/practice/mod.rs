//! Exercises on a table: which entries to ask about, and what to make of each reply.
//! Every entry is pulled from its sources here, however the table is filled, since that is what "depends on" means.

mod fill_ways;
mod questions;
mod reasons;
mod round;
#[cfg(test)]
mod tests;

pub(crate) use fill_ways::{FillWay, TooEarly, first_too_early};
pub(crate) use reasons::Reason;
pub(crate) use round::{Action, Feedback, Progress, Question, Round, Stage};

use crate::methods::Method;
use crate::methods::finished::Finished;
use crate::model::{Input, Statement};
use crate::recurrence::Shared;

/// With an input, this settles every question. Links hold it as `kind.level.seed`, so the choice of
/// questions is a stored format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exercise {
    pub kind: ExerciseKind,
    /// 1 to 3.
    pub level: u32,
    pub seed: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExerciseKind {
    /// The table fills in order, and stops to ask for an entry's sources and then its value.
    Predict,
    /// The table is there but for some blanks, which may be filled in any order.
    Fill,
}

impl Exercise {
    pub fn parse(text: &str) -> Option<Exercise> {
        let (kind, numbers) = text.split_once('.')?;
        let (level, seed) = numbers.split_once('.')?;
        let kind = match kind {
            "predict" => ExerciseKind::Predict,
            "fill" => ExerciseKind::Fill,
            _ => return None,
        };
        let level = level.parse().ok().filter(|level| (1..=3).contains(level))?;
        Some(Exercise { kind, level, seed: seed.parse().ok()? })
    }

    pub fn text(self) -> String {
        let kind = if self.kind == ExerciseKind::Predict { "predict" } else { "fill" };
        format!("{kind}.{}.{}", self.level, self.seed)
    }

    fn by_level<T: Copy>(self, choices: [T; 3]) -> T {
        choices[self.level.clamp(1, 3) as usize - 1]
    }

    /// Of a large table only a corner is used, which keeps the sums small.
    fn table(self, recurrence: Shared) -> Finished {
        Finished::new(recurrence, self.by_level([7, 8, 10]))
    }

    /// An input for this level: of several from the seed, the one with most to ask about.
    pub(crate) fn input(self, statement: Statement) -> Option<Input> {
        const CANDIDATES: u32 = 40;
        let seeds = (0..CANDIDATES).map(|offset| self.seed.wrapping_mul(CANDIDATES).wrapping_add(offset));
        let inputs = seeds
            .filter_map(|seed| statement.spec.kind.for_practice(statement, self.by_level([1, 2, 3]), seed));
        inputs.max_by_key(|input| questions::fitness(&self.table(input.recurrence(Method::Table)), self))
    }
}
