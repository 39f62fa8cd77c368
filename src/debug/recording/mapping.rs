//! The ways that a program's keys may stand for states. A way holds for inputs of any size.

use super::history::History;
use crate::debug::table::{Layout, ORDERS, Packing, Reference, paddings};
use crate::shape::{Cell, Outline, Shape, State};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    /// A key for the row and one for the column.
    Grid,
    /// One key, for a table with one axis.
    Line,
    /// One key, row × width + column, where the width is this much more than the table's.
    Flat { spare: i32 },
    /// No key for the row, which is told by the rounds of this loop. With `alternates`, a first key picks
    /// one of a few rows that take turns. The code before the loop fills `rows_before` rows.
    Rolling { clock: u32, alternates: bool, rows_before: i32 },
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct KeyMapping {
    pub form: Form,
    is_transposed: bool,
    padding: (i32, i32),
    is_layer_first: bool,
    /// The program's keys for the layers, in its order, and where each of our layers is among them.
    layer_keys: [i32; 3],
    order: [usize; 3],
    /// Its loop runs a round too few to fill every row.
    pub stops_short: bool,
    /// It is filled from the other end.
    pub runs_backward: bool,
}

/// All that could hold the table, plainest first.
pub(super) fn mappings(history: &History, references: &[Reference]) -> Vec<KeyMapping> {
    let shape = references[0].table.shape();
    let depth = history.depth();
    let clocks = history.rounds();
    let rolling = |alternates| {
        let of_clock = move |&(clock, _): &(u32, u32)| {
            [0, 1].map(|rows_before| Form::Rolling { clock, alternates, rows_before })
        };
        clocks.iter().flat_map(of_clock).filter(move |_| shape.size.rows > 1)
    };
    let takes_turns = history.writes().all(|write| matches!(write.key.first(), Some(0 | 1)));
    let forms: Vec<Form> = match depth.saturating_sub(usize::from(shape.layers > 1)) {
        1 if shape.outline == Outline::Line => vec![Form::Line],
        1 => rolling(false).chain((0..3).map(|spare| Form::Flat { spare })).collect(),
        2 => [Form::Grid].into_iter().chain(rolling(true).filter(|_| takes_turns)).collect(),
        _ => Vec::new(),
    };
    let layerings = layerings(history, shape, depth);
    let mut all = Vec::new();
    for form in forms {
        for (right, is_transposed) in references.iter().flat_map(|right| [(right, false), (right, true)]) {
            let rounds_short = match form {
                Form::Rolling { clock, rows_before, .. } => {
                    let rounds = clocks.iter().find(|(id, _)| *id == clock).map_or(0, |(_, rounds)| *rounds);
                    lines(shape, is_transposed).0 - rows_before - rounds as i32
                }
                _ => 0,
            };
            // A wrong bound may leave the loop a round short.
            if !matches!(rounds_short, 0 | 1) || (form == Form::Line && is_transposed) {
                continue;
            }
            let is_one_row = matches!(form, Form::Rolling { .. } | Form::Line);
            for &padding in paddings(right).iter().filter(|it| it.0 == 0 || !is_one_row) {
                all.extend(layerings.iter().map(|&(is_layer_first, layer_keys, order)| KeyMapping {
                    form,
                    is_transposed,
                    padding,
                    is_layer_first,
                    layer_keys,
                    order,
                    stops_short: rounds_short > 0,
                    runs_backward: right.runs_backward,
                }));
            }
        }
    }
    all
}

/// The direction's key comes first or last, and takes three values in any order.
fn layerings(history: &History, shape: Shape, depth: usize) -> Vec<(bool, [i32; 3], [usize; 3])> {
    if shape.layers == 1 {
        return vec![(false, [0, 1, 2], ORDERS[0])];
    }
    let of_end = |is_first: bool| {
        let at = if is_first { 0 } else { depth.saturating_sub(1) };
        let mut used = Vec::new();
        for &key in history.writes().filter_map(|write| write.key.get(at)) {
            if let Err(place) = used.binary_search(&key) {
                used.insert(place, key);
            }
        }
        used.extend([i32::MAX; 2]);
        let choices = used.windows(3).take(if used.len() == 6 { 2 } else { 1 });
        let orders =
            choices.flat_map(|keys| ORDERS.map(|order| (is_first, [keys[0], keys[1], keys[2]], order)));
        orders.collect::<Vec<_>>()
    };
    [of_end(false), of_end(true)].concat()
}

/// How many rows the program's table has, and how long they are.
fn lines(shape: Shape, is_transposed: bool) -> (i32, i32) {
    let (rows, cols) = (shape.size.rows as i32, shape.size.cols as i32);
    if is_transposed { (cols, rows) } else { (rows, cols) }
}

impl KeyMapping {
    /// How many rows the program fills.
    pub fn row_count(&self, shape: Shape) -> i32 {
        lines(shape, self.is_transposed).0
    }

    /// The row that a rolling table is on, once it has `passed` so many.
    pub fn row(&self, shape: Shape, passed: i32) -> i32 {
        if self.runs_backward { self.row_count(shape) - 1 - passed } else { passed }
    }

    /// `row` is for a rolling table. `None` for a key outside the table.
    pub fn state(&self, shape: Shape, key: &[i32], row: i32) -> Option<State> {
        let key =
            if matches!(self.form, Form::Rolling { alternates: true, .. }) { key.get(1..)? } else { key };
        let (layer, key) = match (shape.layers, self.is_layer_first) {
            (1, _) => (&0, key),
            (_, true) => key.split_first()?,
            (_, false) => key.split_last()?,
        };
        let (down, across) = match (self.form, key) {
            (Form::Grid, &[down, across]) => (down, across),
            (Form::Line, &[across]) => (0, across),
            (Form::Rolling { .. }, &[across]) => (row, across),
            (Form::Flat { spare }, &[at]) => {
                let width = lines(shape, self.is_transposed).1 + spare;
                (at / width, at % width)
            }
            _ => return None,
        };
        let unpadded =
            |at: i32, padding: i32| u32::try_from(at.checked_sub(padding)?).ok().filter(|_| at >= 0);
        let (down, across) = (unpadded(down, self.padding.0)?, unpadded(across, self.padding.1)?);
        let cell = if self.is_transposed {
            Cell { row: across, col: down }
        } else {
            Cell { row: down, col: across }
        };
        let layer = self.order.iter().position(|&place| self.layer_keys[place] == *layer)?;
        Some(cell.layer(layer as u32)).filter(|&state| shape.contains(state))
    }

    pub fn layout(&self, shape: Shape) -> Layout {
        let packing = match (shape.layers, self.is_layer_first) {
            (1, _) => Packing::Plain,
            (_, true) => Packing::Tables,
            (_, false) => Packing::Triples,
        };
        Layout::described(packing, self.is_transposed, self.padding, self.order)
    }
}
