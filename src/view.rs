//! What the visible part of the table looks like at a step. The cost follows the window, not the board.

use serde::Deserialize;
use tsify::Tsify;

use crate::figure::shorten;
use crate::grid::{Cell, Size};
use crate::solution::Solution;

/// Tones index the page's palette. The page's `Tone` lists the same numbers.
pub(crate) mod tone {
    pub const UNWRITTEN: u8 = 0;
    pub const ZERO: u8 = 1;
    pub const OBSTACLE: u8 = 2;
    pub const CHANGED: u8 = 3;
    pub const LIGHTEST: u8 = 4;
    pub const RAMP_LENGTH: u8 = 48;
}

/// Bits of a cell's marks. The page's `Mark` lists the same numbers.
mod mark {
    /// Written, but the method has not got to it, so more may be added.
    pub const COLLECTING: u8 = 1;
    pub const CHANGED: u8 = 2;
    /// Has been found in the cache.
    pub const HIT: u8 = 4;
}

#[derive(Clone, Copy, Deserialize, Tsify)]
pub struct Region {
    pub row: u32,
    pub col: u32,
    pub rows: u32,
    pub cols: u32,
}

impl Region {
    pub(crate) fn whole(size: Size) -> Region {
        Region { row: 0, col: 0, rows: size.rows, cols: size.cols }
    }

    pub(crate) fn within(self, size: Size) -> Region {
        let (row, col) = (self.row.min(size.rows - 1), self.col.min(size.cols - 1));
        Region {
            row,
            col,
            rows: self.rows.clamp(1, size.rows - row),
            cols: self.cols.clamp(1, size.cols - col),
        }
    }

    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        let size = Size { rows: self.rows, cols: self.cols };
        size.cells().map(move |cell| Cell { row: self.row + cell.row, col: self.col + cell.col })
    }
}

pub(crate) struct View<'a> {
    solution: &'a Solution,
    region: Region,
    done: u32,
    settled: usize,
    layers: usize,
    tones_per_weight: f32,
}

impl<'a> View<'a> {
    pub fn new(solution: &'a Solution, region: Region, done: u32) -> View<'a> {
        let shape = solution.trace.shape();
        View {
            solution,
            region: region.within(shape.size),
            done,
            settled: solution.trace.settled(done),
            layers: shape.layers as usize,
            tones_per_weight: f32::from(tone::RAMP_LENGTH - 1) / solution.greatest_weight().max(1) as f32,
        }
    }

    fn states(&self, cell: Cell) -> std::ops::Range<usize> {
        let first = self.solution.board.size().index(cell) * self.layers;
        first..first + self.layers
    }

    #[inline]
    fn tone(&self, cell: Cell) -> u8 {
        let states = self.states(cell);
        let skipped = states.start < self.settled;
        match states.filter_map(|index| self.solution.trace.weight(index, self.done)).max() {
            None if !skipped => tone::UNWRITTEN,
            None | Some(0) => tone::ZERO,
            Some(weight) => tone::LIGHTEST + (weight as f32 * self.tones_per_weight) as u8,
        }
    }

    #[inline]
    fn is_changed(&self, cell: Cell, tone: u8) -> bool {
        tone != tone::UNWRITTEN
            && self.solution.changed.get(self.states(cell)).is_some_and(|it| it.contains(&true))
    }

    /// Each cell's tone and marks, row by row.
    pub fn tones_and_marks(&self) -> (Vec<u8>, Vec<u8>) {
        let describe = |cell| {
            let tone = self.tone(cell);
            let trace = &self.solution.trace;
            let collecting =
                tone != tone::UNWRITTEN && !trace.is_walk() && self.states(cell).start >= self.settled;
            let hit = self.states(cell).any(|index| trace.was_hit(index, self.done));
            (
                tone,
                u8::from(collecting) * mark::COLLECTING
                    + u8::from(self.is_changed(cell, tone)) * mark::CHANGED
                    + u8::from(hit) * mark::HIT,
            )
        };
        self.region.cells().map(describe).unzip()
    }

    /// Each cell's values with commas between layers, each in at most `room` characters; empty while
    /// the cell is unwritten.
    pub fn labels(&self, room: usize) -> impl Iterator<Item = String> {
        self.region.cells().map(move |cell| {
            let mut label = String::new();
            for index in self.states(cell) {
                if let Some(digits) = self.solution.trace.shown_digits(index, self.done) {
                    label += &shorten(&digits, room);
                }
                label.push(',');
            }
            label.truncate(if label.len() == self.layers { 0 } else { label.len() - 1 });
            label
        })
    }

    /// One tone for each `stride` × `stride` block of cells, and the picture's size.
    pub fn picture(&self, stride: u32, show_changes: bool) -> (Vec<u8>, Size) {
        let (region, stride) = (self.region, stride.max(1));
        let size = Size { rows: region.rows.div_ceil(stride), cols: region.cols.div_ceil(stride) };
        let mut tones = Vec::with_capacity(size.area());
        for y in 0..size.rows {
            tones.extend((0..size.cols).map(|x| {
                let cell = Cell { row: region.row + y * stride, col: region.col + x * stride };
                let tone = self.tone(cell);
                if show_changes && self.is_changed(cell, tone) { tone::CHANGED } else { tone }
            }));
        }
        if self.solution.board.problem().spec().has_obstacles() {
            self.add_obstacles(&mut tones, size, stride as usize);
        }
        (tones, size)
    }

    /// Where a pixel stands for many cells, a lone obstacle is enlarged so that it cannot vanish, while
    /// a crowd of them is sampled so that it does not flood the picture.
    fn add_obstacles(&self, tones: &mut [u8], size: Size, stride: usize) {
        let (board, region) = (&self.solution.board, self.region);
        let line = |y: usize| {
            let first = board.size().index(Cell { row: region.row + y as u32, col: region.col });
            &board.cells()[first..first + region.cols as usize]
        };
        let (height, width) = (size.rows as usize, size.cols as usize);
        if stride == 1 || self.solution.obstacle_count() * 20 > board.size().area() / (stride * stride) {
            for (y, pixels) in tones.chunks_mut(width).enumerate() {
                for (pixel, &value) in pixels.iter_mut().zip(line(y * stride).iter().step_by(stride)) {
                    *pixel = if value == 1 { tone::OBSTACLE } else { *pixel };
                }
            }
            return;
        }
        let around = |at: usize, limit: usize| (at / stride).saturating_sub(1)..(at / stride + 2).min(limit);
        for row in (0..region.rows as usize).filter(|&row| line(row).contains(&1)) {
            for (col, _) in line(row).iter().enumerate().filter(|&(_, &value)| value == 1) {
                around(row, height).for_each(|y| tones[y * width..][around(col, width)].fill(tone::OBSTACLE));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Problem, read};

    fn solve(problem: Problem, text: &str) -> Solution {
        Solution::new(read(problem, text).unwrap().board)
    }

    fn view(solution: &Solution, done: u32) -> View<'_> {
        View::new(solution, Region::whole(solution.board.size()), done)
    }

    #[test]
    fn colour_follows_the_true_count_past_the_modulus() {
        let solution = solve(Problem::Puddles, "700, 700, []");
        let (tones, _) = view(&solution, u32::MAX).tones_and_marks();
        let diagonal: Vec<u8> = tones.iter().copied().step_by(701).collect();
        assert!(diagonal.is_sorted());
        assert_eq!(diagonal[0], tone::LIGHTEST);
        assert!(diagonal[699] >= tone::LIGHTEST + tone::RAMP_LENGTH - 2);
    }

    #[test]
    fn a_lone_puddle_survives_zooming_out() {
        let solution = solve(Problem::Puddles, "600, 600, [[302, 302]]");
        let (tones, size) = view(&solution, 0).picture(4, false);
        assert_eq!(tones[size.index(Cell { row: 75, col: 75 })], tone::OBSTACLE);
        assert_eq!(tones.iter().filter(|&&tone| tone == tone::OBSTACLE).count(), 9);
    }

    #[test]
    fn skipped_cells_read_zero_and_cells_ahead_are_still_collecting() {
        let solution = solve(Problem::Jump, "3\n2 1 1\n1 1 1\n1 1 0");
        let view = view(&solution, 5);
        assert_eq!(view.labels(9).collect::<Vec<_>>(), ["1", "0", "1", "", "", "1", "1", "", ""]);
        assert_eq!(view.tones_and_marks().1, [0, 0, 0, 0, 0, mark::COLLECTING, mark::COLLECTING, 0, 0]);
    }

    #[test]
    fn an_edit_marks_exactly_the_values_it_changed() {
        let edited = read(Problem::Puddles, "...\n.#.\n...").unwrap().board;
        let solution = solve(Problem::Puddles, "3, 3, []").after_edit(edited);
        let marks = view(&solution, u32::MAX).tones_and_marks().1;
        assert_eq!(
            marks.iter().map(|marks| marks / mark::CHANGED).collect::<Vec<_>>(),
            [0, 0, 0, 0, 1, 1, 0, 1, 1]
        );
    }
}
