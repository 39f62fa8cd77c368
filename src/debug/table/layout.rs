//! The ways that a program may have laid its table out.

use num_bigint::BigInt;

use super::read::Entry;
use super::reference::Reference;
use crate::arithmetic::Combine;
use crate::arithmetic::big::parse_signed;
use crate::shape::{Cell, Outline, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Packing {
    /// One entry a cell.
    Plain,
    /// A cell's entries together, in a row of their own or in a run within one.
    Triples,
    /// A whole table for each layer.
    Tables,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub packing: Packing,
    pub is_transposed: bool,
    /// Rows above and columns left of ours, as printed; -1 where our first is left out.
    pub padding: (i32, i32),
    /// Whether there are more below or to the right.
    pub has_spare: bool,
    /// Where each of our layers is among theirs.
    pub order: [usize; 3],
    height: usize,
    width: usize,
    /// Entries for each cell.
    depth: usize,
}

const PADDINGS: [(i32, i32); 5] = [(0, 0), (1, 1), (1, 0), (0, 1), (-1, -1)];
/// One axis may be printed across or down.
const LINE_PADDINGS: [(i32, i32); 5] = [(0, 0), (0, 1), (1, 0), (0, -1), (-1, 0)];
pub(in crate::debug) const ORDERS: [[usize; 3]; 6] =
    [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// Whether a program can do without the row and the column where the filling begins, as they hold only base cases.
fn has_spare_border(right: &Reference) -> bool {
    let (recurrence, size) = (&right.recurrence, right.table.shape().size);
    let first = if right.runs_backward { size.last() } else { Cell::ORIGIN };
    let mut border = size.cells().filter(|cell| cell.row == first.row || cell.col == first.col);
    size.area() > 1 && border.all(|cell| recurrence.rule(cell.layer(0)).base.is_some())
}

pub(in crate::debug) fn paddings(right: &Reference) -> &'static [(i32, i32)] {
    if right.table.shape().outline == Outline::Line {
        // A table that begins with "nothing yet" may be kept without that entry.
        let is_first_spare = right.recurrence.axes()[1].is_quantity && right.table.shape().states() > 1;
        return if is_first_spare { &LINE_PADDINGS } else { &LINE_PADDINGS[..3] };
    }
    if has_spare_border(right) && !right.runs_backward { &PADDINGS } else { &PADDINGS[..4] }
}

/// All that could hold the table, plainest first.
pub(super) fn layouts(count: usize, length: usize, right: &Reference) -> Vec<Layout> {
    let shape = right.table.shape();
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
    let (rows, cols) = (shape.size.rows as i32, shape.size.cols as i32);
    let optional = i32::from(right.runs_backward && has_spare_border(right));
    let mut layouts = Vec::new();
    for is_transposed in [false, true] {
        let (down, across) = if is_transposed { (cols, rows) } else { (rows, cols) };
        for &(packing, height, width, depth) in &frames {
            for &padding in paddings(right) {
                // A cut along the axis that a line lacks would leave nothing.
                if down + padding.0 == 0 || across + padding.1 == 0 {
                    continue;
                }
                let spare = (height as i32 - down - padding.0, width as i32 - across - padding.1);
                if spare.0.min(spare.1) >= -optional {
                    let has_spare = spare.0.max(spare.1) > 0;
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
        padding: (i32, i32),
        order: [usize; 3],
    ) -> Layout {
        Layout { packing, is_transposed, padding, has_spare: false, order, height: 0, width: 0, depth: 0 }
    }

    /// Where a state is among all the entries as they are printed; `None` if it is left out.
    fn index(&self, State { cell, layer }: State) -> Option<usize> {
        let (row, col) = if self.is_transposed { (cell.col, cell.row) } else { (cell.row, cell.col) };
        let down = usize::try_from(row as i32 + self.padding.0).ok().filter(|&down| down < self.height)?;
        let across =
            usize::try_from(col as i32 + self.padding.1).ok().filter(|&across| across < self.width)?;
        let at = down * self.width + across;
        Some(match self.packing {
            Packing::Tables => self.order[layer as usize] * self.height * self.width + at,
            _ => at * self.depth + self.order[layer as usize],
        })
    }

    pub(super) fn holds(&self, state: State) -> bool {
        self.index(state).is_some()
    }

    /// One for each state. A base case that is left out counts as right.
    pub(super) fn in_order(&self, entries: &[Entry], right: &Reference) -> Vec<Entry> {
        let shape = right.table.shape();
        let entry = |index| match self.index(shape.state(index)) {
            Some(at) => entries[at].clone(),
            None => parse_signed(&right.value(shape.state(index)).digits),
        };
        (0..shape.states()).map(entry).collect()
    }

    /// How many entries outside our table are neither 0, a mark, nor a min's stand-in for infinity.
    pub(super) fn strays(&self, entries: &[Entry], right: &Reference) -> usize {
        let infinity = entries.iter().max().filter(|_| right.recurrence.combine() == Combine::Min);
        let is_value = |entry: &Entry| {
            entry.as_ref().is_some_and(|value| *value > BigInt::ZERO) && Some(entry) != infinity
        };
        let inside = right.recurrence.entries().into_iter().filter_map(|state| self.index(state));
        entries.iter().filter(|entry| is_value(entry)).count()
            - inside.filter(|&at| is_value(&entries[at])).count()
    }
}
