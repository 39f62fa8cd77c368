//! The ways that a program may have laid its table out.

use serde::Serialize;
use tsify::Tsify;

use super::read::Entry;
use crate::grid::{Shape, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Packing {
    /// One entry a cell.
    Plain,
    /// A cell's entries together, in a row of their own or in a run within one.
    Triples,
    /// A whole table for each layer.
    Tables,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Layout {
    pub packing: Packing,
    pub is_transposed: bool,
    /// Rows above and columns left of the board, as printed.
    pub padding: (usize, usize),
    /// Whether there are more below or to the right.
    pub has_spare: bool,
    /// Where each of our layers is among theirs.
    pub order: [usize; 3],
    #[serde(skip)]
    height: usize,
    #[serde(skip)]
    width: usize,
    /// Entries for each cell.
    #[serde(skip)]
    depth: usize,
}

pub(in crate::debug) const PADDINGS: [(usize, usize); 4] = [(0, 0), (1, 1), (1, 0), (0, 1)];
pub(in crate::debug) const ORDERS: [[usize; 3]; 6] =
    [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// All that could hold the table, plainest first.
pub(super) fn layouts(count: usize, length: usize, shape: Shape) -> Vec<Layout> {
    let side = count.isqrt();
    let frames = match shape.layers {
        1 => vec![(Packing::Plain, count, length, 1)],
        _ => [
            (side * side == count && length >= 3).then_some((Packing::Triples, side, side, length)),
            length.is_multiple_of(3).then_some((Packing::Triples, count, length / 3, 3)),
            count.is_multiple_of(3).then_some((Packing::Tables, count / 3, length, 3)),
        ]
        .into_iter()
        .flatten()
        .collect(),
    };
    let (rows, cols) = (shape.size.rows as usize, shape.size.cols as usize);
    let mut layouts = Vec::new();
    for is_transposed in [false, true] {
        let (down, across) = if is_transposed { (cols, rows) } else { (rows, cols) };
        for &(packing, height, width, depth) in &frames {
            for padding in PADDINGS {
                if down + padding.0 <= height && across + padding.1 <= width {
                    let has_spare = down + padding.0 < height || across + padding.1 < width;
                    let orders = ORDERS.into_iter().take(if shape.layers == 1 { 1 } else { ORDERS.len() });
                    layouts.extend(orders.map(|order| Layout {
                        packing,
                        is_transposed,
                        padding,
                        has_spare,
                        order,
                        height,
                        width,
                        depth,
                    }));
                }
            }
        }
    }
    layouts
}

impl Layout {
    /// Only describes a table whose entries were found by other means.
    pub(in crate::debug) fn described(
        packing: Packing,
        is_transposed: bool,
        padding: (usize, usize),
        order: [usize; 3],
    ) -> Layout {
        Layout { packing, is_transposed, padding, has_spare: false, order, height: 0, width: 0, depth: 0 }
    }

    /// Where a state is among all the entries, read in order.
    pub(super) fn index(&self, State { cell, layer }: State) -> usize {
        let (row, col) = if self.is_transposed { (cell.col, cell.row) } else { (cell.row, cell.col) };
        let at = (row as usize + self.padding.0) * self.width + col as usize + self.padding.1;
        match self.packing {
            Packing::Tables => self.order[layer as usize] * self.height * self.width + at,
            _ => at * self.depth + self.order[layer as usize],
        }
    }

    /// How many entries outside the board are neither 0 nor a mark.
    pub(super) fn strays(&self, entries: &[Entry], shape: Shape) -> usize {
        let is_value =
            |entry: &Entry| entry.as_ref().is_some_and(|value| value.sign() == num_bigint::Sign::Plus);
        let inside =
            (0..shape.states()).filter(|&index| is_value(&entries[self.index(shape.state(index))])).count();
        entries.iter().filter(|entry| is_value(entry)).count() - inside
    }
}
