//! The usual orders of filling. A recurrence may also have one of its own.
//! They are `while` loops, which stay plain loops in a build that is optimised for size.

use crate::shape::{Cell, Shape, State};

#[inline(always)]
pub(crate) fn by_rows(shape: Shape, visit: &mut dyn FnMut(State)) {
    let mut row = 0;
    while row < shape.size.rows {
        let mut col = 0;
        while col < shape.size.cols {
            let mut layer = 0;
            while layer < shape.layers {
                visit(Cell { row, col }.layer(layer));
                layer += 1;
            }
            col += 1;
        }
        row += 1;
    }
}

pub(crate) fn by_rows_backward(shape: Shape, visit: &mut dyn FnMut(State)) {
    for index in (0..shape.states()).rev() {
        visit(shape.state(index));
    }
}

/// For a triangle of spans, from a row to a column: the short ones first.
#[inline(always)]
pub(crate) fn by_length(count: u32, visit: &mut dyn FnMut(State)) {
    let mut gap = 0;
    while gap < count {
        let mut row = 0;
        while row + gap < count {
            visit(Cell { row, col: row + gap }.layer(0));
            row += 1;
        }
        gap += 1;
    }
}

#[inline(always)]
pub(crate) fn down_a_pyramid(rows: u32, visit: &mut dyn FnMut(State)) {
    let mut row = 0;
    while row < rows {
        let mut col = 0;
        while col <= row {
            visit(State::at(row, col));
            col += 1;
        }
        row += 1;
    }
}
