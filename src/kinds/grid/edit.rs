//! Changes to a board. Each gives a new valid board or a refusal.

use super::GridKind;
use super::generate::routes_up_to_255;
use crate::model::Input;
use crate::refusal::Cause;
use crate::shape::{Cell, Size};

impl GridKind {
    pub(super) fn painted(&self, board: &Input, from: Cell, to: Cell, value: u32) -> Result<Input, Cause> {
        let (size, most) = (board.size, self.format.max_value);
        if value > most.into() {
            return Err(Cause::bad_value(to, &value.to_string(), most));
        }
        let mut cells = board.cells().to_vec();
        if size.contains(from) && size.contains(to) {
            let steps = from.row.abs_diff(to.row).max(from.col.abs_diff(to.col)).max(1);
            for step in 0..=steps {
                let between = |a: u32, b: u32| (a * (steps - step) + b * step + steps / 2) / steps;
                let cell = Cell { row: between(from.row, to.row), col: between(from.col, to.col) };
                cells[size.index(cell)] = value as u8;
            }
        }
        Ok(Input { cells: cells.into(), ..board.clone() })
    }

    pub(super) fn blank_cells(&self, size: Size) -> Vec<u8> {
        let mut cells = vec![self.blank; size.area()];
        cells[size.index(size.last())] = 0;
        cells
    }

    pub(super) fn resized(&self, board: &Input, size: Size) -> Result<Input, Cause> {
        self.format.check_size(size, board.modulus)?;
        let mut cells = self.blank_cells(size);
        let kept = size.cols.min(board.cols()) as usize;
        for (new, old) in
            cells.chunks_mut(size.cols as usize).zip(board.cells().chunks(board.cols() as usize))
        {
            new[..kept].copy_from_slice(&old[..kept]);
        }
        // The goal's 0 goes with the corner. Left behind among jumps, it would be a dead end.
        if self.keeps_goal_clear && size != board.size {
            let old_goal = board.size.last();
            if size.contains(old_goal) && board.at(old_goal) == 0 {
                cells[size.index(old_goal)] = self.blank;
            }
            cells[size.index(size.last())] = 0;
        }
        board.with_cells(size, &cells)
    }

    /// Prefers a board with several routes, settles for one with any, and failing that is blank.
    pub(super) fn randomised(&self, board: &Input, seed: u32) -> Result<Input, Cause> {
        const ATTEMPTS: usize = 60;
        const SEVERAL: u8 = 4;
        let (blank, mut rng) = (self.blank_cells(board.size), fastrand::Rng::with_seed(seed.into()));
        if !board.spec.has_routes() {
            let cells: Vec<u8> = blank.iter().map(|_| (self.random_value)(&mut rng)).collect();
            return board.with_cells(board.size, &cells);
        }
        let (mut best, mut most_routes) = (board.with_cells(board.size, &blank)?, 0);
        for _ in 0..ATTEMPTS {
            let mut cells = blank.clone();
            // The start and the goal stay blank.
            let inner = cells.len().saturating_sub(2);
            cells[1..][..inner].fill_with(|| (self.random_value)(&mut rng));
            let drawn = board.with_cells(board.size, &cells)?;
            let routes = if cells == blank { 0 } else { routes_up_to_255(&drawn) };
            if routes >= SEVERAL {
                return Ok(drawn);
            }
            if routes > most_routes {
                (best, most_routes) = (drawn, routes);
            }
        }
        Ok(best)
    }
}
