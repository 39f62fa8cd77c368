//! Exercises on a board: which entries to ask about, and what to make of each reply.

mod questions;
mod reasons;
mod round;
mod sheet;
#[cfg(test)]
mod tests;

pub(crate) use round::{Action, Progress, Round};

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::board::{Board, Edit};
use crate::problems::Problem;

/// With a board, this settles every question. Links hold it as `kind.level.seed`, so the choice of
/// questions is a stored format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct Exercise {
    pub kind: ExerciseKind,
    /// 1 to 3.
    pub level: u32,
    pub seed: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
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

    fn by_level<T: Copy>(self, choices: [T; 3]) -> T {
        choices[self.level.clamp(1, 3) as usize - 1]
    }

    fn sheet(self, board: Board) -> sheet::Sheet {
        sheet::Sheet::new(board, self.by_level([7, 8, 10]))
    }

    /// A board for this level: of several from the seed, the one with most to ask about.
    pub fn board(self, problem: Problem) -> Option<Board> {
        const CANDIDATES: u32 = 40;
        let rows = self.by_level([4, 5, 6]);
        let (rows, cols) = if problem.spec().is_square() { (rows + 1, rows + 1) } else { (rows, rows + 1) };
        let blank = Board::new(problem, rows, cols, vec![0; (rows * cols) as usize]).ok()?;
        let seeds = (0..CANDIDATES).map(|offset| self.seed.wrapping_mul(CANDIDATES).wrapping_add(offset));
        let boards = seeds.filter_map(|seed| blank.clone().edited(Edit::Random(seed)).ok());
        boards.max_by_key(|board| questions::fitness(&self.sheet(board.clone()), self))
    }
}
