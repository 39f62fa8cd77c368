//! Places in a table. The engine counts from 0; only words for people count from 1.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

/// A square of the table, counted from 0. Cells order row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Cell {
    pub row: u32,
    pub col: u32,
}

/// One entry of the table. Most tables have only layer 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct State {
    pub cell: Cell,
    pub layer: u32,
}

/// The line between two cells: along a row, along a column, or neither.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Heading {
    Right,
    Down,
    Diagonal,
}

impl State {
    /// An entry of a table with one layer.
    #[inline(always)]
    pub(crate) fn at(row: u32, col: u32) -> State {
        Cell { row, col }.layer(0)
    }
}

impl Heading {
    pub(crate) const ALL: [Heading; 3] = [Heading::Right, Heading::Down, Heading::Diagonal];

    #[inline(always)]
    fn offset(self, distance: u32) -> (u32, u32) {
        match self {
            Heading::Right => (0, distance),
            Heading::Down => (distance, 0),
            Heading::Diagonal => (distance, distance),
        }
    }
}

impl Cell {
    pub(crate) const ORIGIN: Cell = Cell { row: 0, col: 0 };

    #[inline(always)]
    pub(crate) fn layer(self, layer: u32) -> State {
        State { cell: self, layer }
    }

    /// The same whichever of the two comes first.
    pub(crate) fn heading_to(self, other: Cell) -> Heading {
        match (other.row != self.row, other.col != self.col) {
            (true, true) => Heading::Diagonal,
            (true, false) => Heading::Down,
            (false, _) => Heading::Right,
        }
    }

    /// May lie past the bottom or right edge.
    pub(crate) fn ahead(self, heading: Heading, distance: u32) -> Cell {
        let (rows, cols) = heading.offset(distance);
        Cell { row: self.row + rows, col: self.col + cols }
    }

    #[inline(always)]
    pub(crate) fn behind(self, heading: Heading, distance: u32) -> Option<Cell> {
        let (rows, cols) = heading.offset(distance);
        Some(Cell { row: self.row.checked_sub(rows)?, col: self.col.checked_sub(cols)? })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Size {
    pub rows: u32,
    pub cols: u32,
}

impl Size {
    pub fn area(self) -> usize {
        self.rows as usize * self.cols as usize
    }

    /// The longer one.
    pub fn side(self) -> u32 {
        self.rows.max(self.cols)
    }

    #[inline(always)]
    pub fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    #[inline(always)]
    pub fn index(self, cell: Cell) -> usize {
        (cell.row * self.cols + cell.col) as usize
    }

    pub fn cell(self, index: usize) -> Cell {
        Cell { row: index as u32 / self.cols, col: index as u32 % self.cols }
    }

    pub fn last(self) -> Cell {
        Cell { row: self.rows - 1, col: self.cols - 1 }
    }

    /// A resize can leave the page holding a cell that no longer exists.
    pub fn nearest(self, cell: Cell) -> Cell {
        Cell { row: cell.row.min(self.rows - 1), col: cell.col.min(self.cols - 1) }
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.area()).map(move |index| self.cell(index))
    }
}

/// Which of a rectangle's cells exist. The others keep their numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outline {
    Rectangle,
    /// One axis, held as one row.
    Line,
    /// The cells on and above the diagonal, each a span from its row to its column.
    Spans,
    /// The cells on and below the diagonal: each row has one more than the last.
    Pyramid,
}

/// The table's dimensions. States are numbered row by row, a cell's layers together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shape {
    pub size: Size,
    pub layers: u32,
    pub outline: Outline,
}

impl Shape {
    #[inline(always)]
    pub fn rectangle(size: Size) -> Shape {
        Shape { size, layers: 1, outline: Outline::Rectangle }
    }

    #[inline(always)]
    pub fn line(length: u32) -> Shape {
        Shape { size: Size { rows: 1, cols: length }, layers: 1, outline: Outline::Line }
    }

    #[inline(always)]
    pub fn triangle(side: u32, outline: Outline) -> Shape {
        Shape { size: Size { rows: side, cols: side }, layers: 1, outline }
    }

    pub fn states(self) -> usize {
        self.size.area() * self.layers as usize
    }

    /// Those of the states that exist.
    pub fn entry_count(self) -> usize {
        let rows = self.size.rows as usize;
        let is_triangle = matches!(self.outline, Outline::Spans | Outline::Pyramid);
        let missing = if is_triangle { rows * (rows - 1) / 2 } else { 0 };
        self.states() - missing * self.layers as usize
    }

    pub fn contains(self, state: State) -> bool {
        let is_missing = match self.outline {
            Outline::Spans => state.cell.col < state.cell.row,
            Outline::Pyramid => state.cell.col > state.cell.row,
            Outline::Rectangle | Outline::Line => false,
        };
        self.size.contains(state.cell) && state.layer < self.layers && !is_missing
    }

    #[inline(always)]
    pub fn index(self, state: State) -> usize {
        self.size.index(state.cell) * self.layers as usize + state.layer as usize
    }

    pub fn states_of(self, cell: Cell) -> impl Iterator<Item = State> {
        (0..self.layers).map(move |layer| cell.layer(layer))
    }

    pub fn state(self, index: usize) -> State {
        self.size.cell(index / self.layers as usize).layer(index as u32 % self.layers)
    }
}

/// How the rows or the columns are numbered and named.
#[derive(Clone)]
pub(crate) struct Axis {
    /// The index that the listings give the first position.
    pub first: u32,
    /// Whether its index is a quantity, such as an amount or a length, which cannot be counted from another number.
    pub is_quantity: bool,
    /// Whether its labels stand in place of indices, as a dictionary's keys do.
    pub is_keyed: bool,
    /// What a position stands for, such as a letter. An axis may have a million, so each is made when it is asked for.
    pub labels: Option<Rc<dyn Fn(u32) -> String>>,
}

impl Axis {
    pub const FROM_ZERO: Axis = Axis { first: 0, is_quantity: false, is_keyed: false, labels: None };
    pub const FROM_ONE: Axis = Axis { first: 1, is_quantity: false, is_keyed: false, labels: None };
    pub const QUANTITY: Axis = Axis { first: 0, is_quantity: true, is_keyed: false, labels: None };

    pub fn labelled(self, label: impl Fn(u32) -> String + 'static) -> Axis {
        Axis { labels: Some(Rc::new(label)), ..self }
    }

    /// For the one row of a line: a title, which holds the part of the input that stands on no axis.
    pub fn titled(title: String) -> Axis {
        Axis::QUANTITY.labelled(move |_| title.clone())
    }

    /// Empty if its index says it all.
    pub fn label(&self, position: u32) -> String {
        self.labels.as_ref().map_or(String::new(), |label| label(position))
    }
}
