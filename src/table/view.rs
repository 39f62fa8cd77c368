//! What the visible part of the table looks like at a step. The cost follows the window, not the table.

use super::Table;
use crate::arithmetic::shorten;
use crate::shape::{Cell, Outline, Size};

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
pub(crate) mod mark {
    /// Written, but the method has not got to it, so more may be added. Or only held from the start.
    pub const COLLECTING: u8 = 1;
    pub const CHANGED: u8 = 2;
    /// Has been found in the cache.
    pub const HIT: u8 = 4;
}

#[derive(Clone, Copy)]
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
    table: &'a Table,
    region: Region,
    done: u32,
    settled: usize,
    is_pyramid: bool,
    layers: usize,
    tones_per_weight: f32,
}

impl<'a> View<'a> {
    pub fn new(table: &'a Table, region: Region, done: u32) -> View<'a> {
        let greatest = *table.greatest_weight.get_or_init(|| table.values.greatest_weight());
        let is_pyramid = table.shape().outline == Outline::Pyramid;
        View {
            table,
            region: region.within(table.shape().size),
            done,
            // What lies beside a pyramid is never written, and has not been skipped.
            settled: if is_pyramid { 0 } else { table.settled(done) },
            is_pyramid,
            layers: table.shape().layers as usize,
            tones_per_weight: f32::from(tone::RAMP_LENGTH - 1) / greatest.max(1) as f32,
        }
    }

    #[inline(always)]
    fn states(&self, cell: Cell) -> std::ops::Range<usize> {
        let first = self.table.frame.shape.size.index(cell) * self.layers;
        first..first + self.layers
    }

    fn held(&self, index: usize) -> Option<&str> {
        self.table.frame.held.get(index).map(String::as_str).filter(|held| !held.is_empty())
    }

    #[inline(always)]
    fn tone(&self, cell: Cell) -> u8 {
        let states = self.states(cell);
        let (mut is_shown, mut greatest) = (states.start < self.settled, 0);
        let mut index = states.start;
        while index < states.end {
            let step = self.table.log.writer(index, self.done);
            if step > 0 {
                let weight = self.table.values.weight(step);
                (is_shown, greatest) = (true, if weight > greatest { weight } else { greatest });
            }
            index += 1;
        }
        match greatest {
            _ if !is_shown => tone::UNWRITTEN,
            0 => tone::ZERO,
            weight => tone::LIGHTEST + (weight as f32 * self.tones_per_weight) as u8,
        }
    }

    #[inline(always)]
    fn is_changed(&self, cell: Cell, tone: u8) -> bool {
        let (states, changed) = (self.states(cell), &self.table.changed);
        let mut index = states.start;
        while index < states.end && index < changed.len() {
            if changed[index] {
                return tone != tone::UNWRITTEN;
            }
            index += 1;
        }
        false
    }

    /// Each cell's tone and marks, row by row.
    pub fn tones_and_marks(&self) -> (Vec<u8>, Vec<u8>) {
        let (mut tones, mut marks) = (Vec::new(), Vec::new());
        for cell in self.region.cells() {
            let tone = self.tone(cell);
            let is_ahead =
                !self.is_pyramid && self.table.goes_by_rows() && self.states(cell).start >= self.settled;
            let is_only_held =
                tone == tone::UNWRITTEN && self.states(cell).any(|index| self.held(index).is_some());
            let is_hit = self.states(cell).any(|index| self.table.was_hit(index, self.done));
            tones.push(tone);
            marks.push(
                u8::from(is_only_held || (is_ahead && tone != tone::UNWRITTEN)) * mark::COLLECTING
                    + u8::from(self.is_changed(cell, tone)) * mark::CHANGED
                    + u8::from(is_hit) * mark::HIT,
            );
        }
        (tones, marks)
    }

    /// Each cell's values, each in at most `room` characters, with commas between layers and semicolons
    /// between cells: one string reaches the page far faster than hundreds.
    pub fn labels(&self, room: usize) -> String {
        let mut text = String::new();
        for cell in self.region.cells() {
            self.write_label(&mut text, cell, room, ",");
            text.push(';');
        }
        text.pop();
        text
    }

    /// Adds nothing while the cell is unwritten.
    pub(super) fn write_label(&self, text: &mut String, cell: Cell, room: usize, separator: &str) {
        let (start, mut is_written) = (text.len(), false);
        for index in self.states(cell) {
            if let Some(step) = self.table.shown_step(index, self.done, self.settled) {
                *text += &shorten(&self.table.values.digits(step), room);
                is_written = true;
            } else if let Some(held) = self.held(index) {
                *text += &shorten(held, room);
                is_written = true;
            }
            *text += separator;
        }
        text.truncate(if is_written { text.len() - separator.len() } else { start });
    }

    /// One tone for each `stride` × `stride` block of cells, and the picture's size. A pyramid's rows are centred.
    pub fn picture(&self, stride: u32, show_changes: bool) -> (Vec<u8>, Size) {
        let (region, stride) = (self.region, stride.max(1));
        let size = Size { rows: region.rows.div_ceil(stride), cols: region.cols.div_ceil(stride) };
        let mut tones = vec![0; size.area()];
        for (y, pixels) in tones.chunks_mut(size.cols as usize).enumerate() {
            let row = region.row + y as u32 * stride;
            let indent = if self.is_pyramid { (self.table.shape().size.rows - 1 - row) / 2 } else { 0 };
            let mut x = indent.saturating_sub(region.col).div_ceil(stride) as usize;
            while x < pixels.len() {
                let cell = Cell { row, col: region.col + x as u32 * stride - indent };
                let tone = self.tone(cell);
                pixels[x] = if show_changes && self.is_changed(cell, tone) { tone::CHANGED } else { tone };
                x += 1;
            }
        }
        if let Some(obstacles) = &self.table.frame.obstacles {
            self.add_obstacles(obstacles, &mut tones, size, stride as usize);
        }
        (tones, size)
    }

    /// Where a pixel stands for many cells, a lone obstacle is enlarged so that it cannot vanish, while
    /// a crowd of them is sampled so that it does not flood the picture.
    fn add_obstacles(&self, obstacles: &[u8], tones: &mut [u8], size: Size, stride: usize) {
        let (whole, region) = (self.table.shape().size, self.region);
        let count =
            *self.table.obstacle_count.get_or_init(|| obstacles.iter().map(|&it| usize::from(it)).sum());
        let line = |y: usize| {
            let first = whole.index(Cell { row: region.row + y as u32, col: region.col });
            &obstacles[first..first + region.cols as usize]
        };
        let (height, width) = (size.rows as usize, size.cols as usize);
        if stride == 1 || count * 20 > whole.area() / (stride * stride) {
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
