//! Where each entry of a typed recurrence stands in the table.

use std::rc::Rc;

use super::entries::{Extent, Key, MAX_ENTRIES};
use crate::shape::{Axis, Cell, Outline, Shape, Size, State};

/// A cell has room for so many values. A longer third axis runs along the columns, and the first two share the rows.
const MAX_LAYERS: i64 = 4;

/// The indices along the rows or the columns. The second of each pair is used only where two axes share the rows.
#[derive(Clone)]
enum Scale {
    Every {
        first: i64,
        count: u32,
    },
    /// In order.
    Only(Rc<[[i64; 2]]>),
}

impl Scale {
    /// Unused indices keep their places, unless they would be most of the table.
    fn of(mut used: Vec<[i64; 2]>, is_shared: bool) -> Scale {
        used.sort_unstable();
        used.dedup();
        let (first, last) = (used.first().map_or(0, |it| it[0]), used.last().map_or(0, |it| it[0]));
        if is_shared || last > i32::MAX.into() || last - first > 4 * used.len() as i64 + 50 {
            return Scale::Only(used.into());
        }
        Scale::Every { first, count: (last - first + 1) as u32 }
    }

    fn count(&self) -> u32 {
        match self {
            Scale::Every { count, .. } => *count,
            Scale::Only(used) => used.len() as u32,
        }
    }

    fn position(&self, indices: [i64; 2]) -> u32 {
        match self {
            Scale::Every { first, .. } => (indices[0] - first) as u32,
            Scale::Only(used) => used.partition_point(|&other| other < indices) as u32,
        }
    }

    fn indices(&self, position: u32) -> [i64; 2] {
        match self {
            Scale::Every { first, .. } => [first + i64::from(position), 0],
            Scale::Only(used) => used[position as usize],
        }
    }

    fn axis(&self, is_shared: bool) -> Axis {
        let scale = self.clone();
        match *self {
            Scale::Every { first, .. } => Axis { first: first as u32, ..Axis::QUANTITY },
            Scale::Only(_) => Axis { is_keyed: true, ..Axis::QUANTITY }.labelled(move |position| {
                let [first, second] = scale.indices(position);
                if is_shared { format!("{first},{second}") } else { first.to_string() }
            }),
        }
    }
}

pub(super) struct Layout {
    axes: usize,
    shares_rows: bool,
    rows: Scale,
    cols: Scale,
    pub shape: Shape,
}

impl Layout {
    /// With no `keys`, every index of the extent is used. `None` if the table would be too large to hold.
    pub fn new(axes: usize, extent: Extent, keys: Option<&[Key]>, outline: Outline) -> Option<Layout> {
        let shares_rows = extent.last[2] >= MAX_LAYERS;
        let every =
            |axis: usize| Scale::Every { first: extent.first[axis], count: extent.length(axis) as u32 };
        let mut layout = Layout { axes, shares_rows, rows: every(0), cols: every(0), shape: Shape::line(1) };
        (layout.rows, layout.cols) = match keys {
            Some(keys) => (
                Scale::of(keys.iter().map(|&key| layout.project(key).0).collect(), shares_rows),
                Scale::of(keys.iter().map(|&key| layout.project(key).1).collect(), false),
            ),
            None if shares_rows => {
                let Extent { first, last } = extent;
                let pairs = (first[0]..=last[0]).flat_map(|i| (first[1]..=last[1]).map(move |j| [i, j]));
                (Scale::Only(pairs.collect()), every(2))
            }
            None if axes == 1 => (every(1), every(0)),
            None => (every(0), every(1)),
        };
        let size = Size { rows: layout.rows.count(), cols: layout.cols.count() };
        let layers = if shares_rows { 1 } else { extent.last[2] as u32 + 1 };
        layout.shape = Shape { size, layers, outline: if axes == 1 { Outline::Line } else { outline } };
        let states = u64::from(size.rows) * u64::from(size.cols) * u64::from(layers);
        (states <= 4 * MAX_ENTRIES as u64).then_some(layout)
    }

    /// The indices of its row and its column, and its layer.
    fn project(&self, [i, j, k]: Key) -> ([i64; 2], [i64; 2], u32) {
        match self.axes {
            1 => ([0, 0], [i, 0], 0),
            _ if self.shares_rows => ([i, j], [k, 0], 0),
            _ => ([i, 0], [j, 0], k as u32),
        }
    }

    pub fn state(&self, key: Key) -> State {
        let (row, col, layer) = self.project(key);
        Cell { row: self.rows.position(row), col: self.cols.position(col) }.layer(layer)
    }

    pub fn key(&self, State { cell, layer }: State) -> Key {
        let ([i, j], [across, _]) = (self.rows.indices(cell.row), self.cols.indices(cell.col));
        match self.axes {
            1 => [across, 0, 0],
            _ if self.shares_rows => [i, j, across],
            _ => [i, across, layer.into()],
        }
    }

    /// The rows' and the columns', each with the index of `dp` that it counts, where it plainly counts one.
    pub fn axes(&self) -> [(Axis, Option<usize>); 2] {
        let counted = match self.axes {
            1 => [None, Some(0)],
            _ if self.shares_rows => [None, Some(2)],
            _ => [Some(0), Some(1)],
        };
        let axes = [(self.rows.axis(self.shares_rows), counted[0]), (self.cols.axis(false), counted[1])];
        axes.map(|(axis, counted)| (axis.clone(), counted.filter(|_| !axis.is_keyed)))
    }
}
