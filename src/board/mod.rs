//! A validated input. Whatever takes a `Board` can rely on its size and values.

mod edit;

pub(crate) use edit::Edit;

use crate::graph::Graph;
use crate::grid::{Cell, Size};
use crate::problems::{Entries, Problem};
use crate::refusal::{Cause, Refusal};

const LARGEST_WORD_SIDE: u32 = 2000;
const LARGEST_EXACT_SIDE: u32 = 500;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    problem: Problem,
    size: Size,
    cells: Vec<u8>,
    modulus: bool,
}

impl Board {
    /// `cells` go row by row: 1 for a puddle or wall, else the digit or the amount of candy.
    /// The modulus is on, where the problem has one.
    pub fn new(problem: Problem, rows: u32, cols: u32, cells: Vec<u8>) -> Result<Board, Refusal> {
        Ok(Board::checked(problem, Size { rows, cols }, cells, true)?)
    }

    /// Switches the modulus, where the problem has one. Exact counts have a lower size limit.
    pub fn with_modulus(self, on: bool) -> Result<Board, Refusal> {
        Ok(Board::checked(self.problem, self.size, self.cells, on)?)
    }

    pub fn problem(&self) -> Problem {
        self.problem
    }

    pub fn rows(&self) -> u32 {
        self.size.rows
    }

    pub fn cols(&self) -> u32 {
        self.size.cols
    }

    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    pub fn uses_modulus(&self) -> bool {
        self.modulus
    }

    pub(crate) fn checked(
        problem: Problem,
        size: Size,
        cells: Vec<u8>,
        modulus: bool,
    ) -> Result<Board, Cause> {
        check_size(problem, size, modulus)?;
        if cells.len() != size.area() {
            return Err(Cause::ValueCount { expected: size.area(), found: cells.len() });
        }
        let most = problem.spec().largest_value;
        // Or-ing needs no branch, and settles a board of obstacles in one fast pass.
        if cells.iter().fold(0, |bits, value| bits | value) > most
            && let Some(index) = cells.iter().position(|&value| value > most)
        {
            return Err(Cause::bad_value(size.cell(index), &cells[index].to_string(), most));
        }
        Ok(Board { problem, size, cells, modulus: modulus && problem.spec().has_modulus() })
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn graph(&self) -> Box<dyn Graph + '_> {
        (self.problem.spec().graph)(self)
    }

    pub(crate) fn allows_exact_counts(&self) -> bool {
        self.size.side() <= LARGEST_EXACT_SIDE
    }

    #[inline(always)]
    pub(crate) fn at(&self, cell: Cell) -> u8 {
        self.cells[self.size.index(cell)]
    }

    pub(crate) fn obstacle_count(&self) -> usize {
        if self.problem.spec().has_obstacles() {
            self.cells.iter().map(|&value| usize::from(value)).sum()
        } else {
            0
        }
    }
}

/// Call this before allocating anything of that size.
pub(crate) fn check_size(problem: Problem, Size { rows, cols }: Size, modulus: bool) -> Result<(), Cause> {
    let spec = problem.spec();
    let exact = matches!(spec.entries, Entries::ExactCounts) || (spec.has_modulus() && !modulus);
    let most = if exact { LARGEST_EXACT_SIDE } else { LARGEST_WORD_SIDE };
    if rows.max(cols) > most {
        Err(Cause::TooLarge { most, exact })
    } else if spec.is_square() && rows != cols {
        Err(Cause::NotSquare { rows, cols })
    } else if rows.min(cols) < spec.smallest_side {
        Err(Cause::TooSmall { least: spec.smallest_side })
    } else {
        Ok(())
    }
}
