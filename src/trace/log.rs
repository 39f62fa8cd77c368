//! The step list in flat arrays, without its values.
//!
//! Steps are numbered from 1, so a step's number is also the count of steps done. Number 0 stands
//! for "never written".

use std::ops::Range;

use super::StepKind;
use crate::grid::{Cell, Heading, Shape, State};

/// A state's index in the top 24 bits, and a byte about it below.
#[derive(Clone, Copy)]
struct Tagged(u32);

impl Tagged {
    fn new(index: usize, tag: u8) -> Tagged {
        Tagged((index as u32) << 8 | u32::from(tag))
    }

    fn index(self) -> usize {
        (self.0 >> 8) as usize
    }

    fn tag(self) -> usize {
        (self.0 & 0xff) as usize
    }
}

/// The part that another state plays in a step.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Read,
    ReadRight,
    ReadDown,
    ReadDiagonal,
    /// Written, though not in focus.
    Target,
    Swept,
    Blocker,
}

impl Role {
    const ALL: [Role; 7] = [
        Role::Read,
        Role::ReadRight,
        Role::ReadDown,
        Role::ReadDiagonal,
        Role::Target,
        Role::Swept,
        Role::Blocker,
    ];

    #[inline(always)]
    pub fn read(heading: Option<Heading>) -> Role {
        Role::ALL[heading.map_or(0, |heading| 1 + heading as usize)]
    }

    pub fn heading(self) -> Option<Heading> {
        Heading::ALL.into_iter().find(|&heading| Role::read(Some(heading)) == self)
    }
}

#[derive(Clone, Copy)]
struct Entry {
    /// Tagged with the step's kind and whether it writes.
    focus: Tagged,
    /// Its mentions run from the previous entry's end to here.
    mentions_end: u32,
    /// The step that last wrote the same state.
    overwrites: u32,
}

pub(super) struct Log {
    pub shape: Shape,
    entries: Vec<Entry>,
    mentions: Vec<Tagged>,
    /// For each state, the last step that wrote it.
    pub last_write: Vec<u32>,
}

impl Log {
    pub fn new(shape: Shape, steps: usize, mentions: usize) -> Log {
        let mut entries = Vec::with_capacity(steps + 1);
        entries.push(Entry { focus: Tagged(0), mentions_end: 0, overwrites: 0 });
        Log { shape, entries, mentions: Vec::with_capacity(mentions), last_write: vec![0; shape.states()] }
    }

    /// Adds a state to the step that the next [`Log::close_step`] ends.
    #[inline(always)]
    pub fn mention(&mut self, index: usize, role: Role) {
        self.mentions.push(Tagged::new(index, role as u8));
    }

    #[inline(always)]
    pub fn close_step(&mut self, kind: StepKind, focus: usize, written: Option<usize>) {
        let number = self.entries.len() as u32;
        let overwrites = written.map_or(0, |index| std::mem::replace(&mut self.last_write[index], number));
        let focus = Tagged::new(focus, (kind as u8) << 1 | u8::from(written.is_some()));
        self.entries.push(Entry { focus, mentions_end: self.mentions.len() as u32, overwrites });
    }

    pub fn len(&self) -> u32 {
        self.entries.len() as u32 - 1
    }

    pub fn kind(&self, step: u32) -> StepKind {
        StepKind::ALL[self.entries[step as usize].focus.tag() >> 1]
    }

    pub fn writes(&self, step: u32) -> bool {
        self.entries[step as usize].focus.tag() & 1 == 1
    }

    pub fn focus(&self, step: u32) -> usize {
        self.entries[step as usize].focus.index()
    }

    pub fn overwrites(&self, step: u32) -> u32 {
        self.entries[step as usize].overwrites
    }

    pub fn mentions(&self, step: u32) -> impl Iterator<Item = (State, Role)> {
        let end = |step: u32| self.entries[step as usize].mentions_end as usize;
        self.mentions[end(step - 1)..end(step)]
            .iter()
            .map(|mention| (self.shape.state(mention.index()), Role::ALL[mention.tag()]))
    }

    /// The step whose value a state holds once `done` steps are done. It looks only at that state's
    /// own writes: one for a pull, at most 18 for `jump`, one an entry for a search.
    #[inline]
    pub fn writer(&self, index: usize, done: u32) -> u32 {
        let mut step = self.last_write[index];
        while step > done {
            step = self.overwrites(step);
        }
        step
    }

    /// The steps with `cell` in focus; if there are none, an empty range where they would be.
    /// Only for a method that visits cells in order.
    pub fn steps_at(&self, cell: Cell) -> Range<u32> {
        let first = self.shape.index(cell.layer(0));
        let from = |index| 1 + self.entries[1..].partition_point(|entry| entry.focus.index() < index) as u32;
        from(first)..from(first + self.shape.layers as usize)
    }
}
