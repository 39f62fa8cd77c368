//! The nested loops that can fill a table, found from the directions in which its rules have read.

use super::code::signs_of;
use super::entries::{Extent, Key};
use super::machine::Run;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Loop {
    pub axis: usize,
    pub descends: bool,
}

/// The part of an extent that holds entries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Region {
    Whole,
    /// The first index is at most the second.
    Spans,
    /// The first index is at least the second.
    Pyramid,
}

/// The signs of the differences between a read entry and its reader.
pub(super) fn each_direction(directions: u32) -> impl Iterator<Item = [i64; 3]> {
    (0..27).filter(move |direction| directions >> direction & 1 == 1).map(signs_of)
}

/// Whether every read is of an entry that these loops have passed.
pub(super) fn can_fill(loops: &[Loop], directions: u32) -> bool {
    each_direction(directions).all(|signs| {
        let deciding = loops.iter().find(|each| signs[each.axis] != 0);
        deciding.is_some_and(|each| (signs[each.axis] > 0) == each.descends)
    })
}

/// The plainest that can fill it, outermost first.
pub(super) fn find_loops(axes: usize, directions: u32) -> Option<Vec<Loop>> {
    let nestings = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let candidates = nestings.into_iter().flat_map(|nesting| {
        (0..1 << axes).map(move |turned: usize| {
            let used = nesting.into_iter().filter(|&axis| axis < axes);
            used.map(|axis| Loop { axis, descends: turned >> axis & 1 == 1 }).collect::<Vec<_>>()
        })
    });
    candidates.into_iter().find(|loops| can_fill(loops, directions))
}

/// Whether every read is of a span inside the reader's own.
pub(super) fn reads_inward(directions: u32) -> bool {
    each_direction(directions).all(|[first, last, _]| first >= 0 && last <= 0 && first != last)
}

/// Loops over a region. Where that is not the whole, there are two, and the first axis is the outer one.
#[derive(Clone, Debug)]
pub(super) struct Sweep {
    pub loops: Vec<Loop>,
    pub extent: Extent,
    pub region: Region,
}

impl Sweep {
    fn inner(&self) -> Loop {
        self.loops[self.loops.len() - 1]
    }

    /// How many times the innermost loop begins.
    pub fn run_count(&self) -> u64 {
        self.extent.volume() / self.extent.length(self.inner().axis)
    }

    pub fn run(&self, mut number: u64) -> Run {
        let (Extent { first, last }, Loop { axis, descends }) = (self.extent, self.inner());
        let mut next = first;
        for outer in self.loops.iter().rev().skip(1) {
            let (length, axis) = (self.extent.length(outer.axis), outer.axis);
            let done = (number % length) as i64;
            next[axis] = if outer.descends { last[axis] - done } else { first[axis] + done };
            number /= length;
        }
        let (least, most) = match self.region {
            Region::Whole => (first[axis], last[axis]),
            Region::Spans => (first[axis].max(next[0]), last[axis]),
            Region::Pyramid => (first[axis], last[axis].min(next[0])),
        };
        next[axis] = if descends { most } else { least };
        Run { next, axis, step: if descends { -1 } else { 1 }, left: (most - least + 1).max(0) as u64 }
    }

    pub fn entry_count(&self) -> u64 {
        if self.region == Region::Whole {
            return self.extent.volume();
        }
        (0..self.run_count()).map(|number| self.run(number).left).sum()
    }

    pub fn each_key(&self, visit: &mut dyn FnMut(Key)) {
        for number in 0..self.run_count() {
            let Run { mut next, axis, step, left } = self.run(number);
            for _ in 0..left {
                visit(next);
                next[axis] += step;
            }
        }
    }
}
