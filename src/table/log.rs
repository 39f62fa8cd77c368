//! The step list in flat arrays, without its values.
//!
//! Steps are numbered from 1, so a step's number is also the count of steps done. Number 0 stands
//! for "never written".

use std::ops::Range;

use super::StepKind;
use crate::shape::Heading;

/// A state's index in the top 24 bits, and a byte about it below.
#[derive(Clone, Copy)]
struct Tagged(u32);

impl Tagged {
    #[inline(always)]
    fn new(index: usize, tag: u8) -> Tagged {
        Tagged((index as u32) << 8 | u32::from(tag))
    }

    #[inline(always)]
    fn index(self) -> usize {
        (self.0 >> 8) as usize
    }

    fn tag(self) -> usize {
        (self.0 & 0xff) as usize
    }
}

/// The part that another state plays in a step whose reads are noted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Read,
    ReadRight,
    ReadDown,
    ReadDiagonal,
    /// Written, though not in focus.
    Target,
    Blocker,
}

impl Role {
    const ALL: [Role; 6] =
        [Role::Read, Role::ReadRight, Role::ReadDown, Role::ReadDiagonal, Role::Target, Role::Blocker];

    pub fn read(heading: Option<Heading>) -> Role {
        Role::ALL[heading.map_or(0, |heading| 1 + heading as usize)]
    }

    pub fn heading(self) -> Option<Heading> {
        Heading::ALL.into_iter().find(|&heading| Role::read(Some(heading)) == self)
    }
}

pub(super) struct Log {
    /// How many steps at the start write the states one by one, in the order of their indices. None of them is stored.
    implied: u32,
    /// Each other step's state in focus, tagged with its kind and whether it writes.
    steps: Vec<Tagged>,
    /// For each state, the last step that wrote it. Empty where the writes are implied.
    last_write: Vec<u32>,
    /// For each step, the one that last wrote the same state. It ends with the last step that overwrites,
    /// so a table that writes each entry once has none.
    overwrites: Vec<u32>,
    notes: Vec<Tagged>,
    /// Where each step's notes begin, up to the last step that has any.
    note_starts: Vec<u32>,
}

impl Log {
    pub fn new(states: usize, room: usize) -> Log {
        let mut steps = Vec::with_capacity(room + 1);
        steps.push(Tagged(0));
        Log {
            implied: 0,
            steps,
            last_write: vec![0; states],
            overwrites: Vec::new(),
            notes: Vec::new(),
            note_starts: Vec::new(),
        }
    }

    /// One in which so many states have been written in order. Any further step must write nothing.
    pub fn in_order(written: usize) -> Log {
        Log { implied: written as u32, ..Log::new(0, 1) }
    }

    /// 0 if no step writes it.
    #[inline(always)]
    pub fn last_write(&self, index: usize) -> u32 {
        match self.last_write.get(index) {
            Some(&step) => step,
            None if index < self.implied as usize => index as u32 + 1,
            None => 0,
        }
    }

    /// Adds a state to the step that the next [`Log::close_step`] ends.
    #[inline(always)]
    pub fn note(&mut self, index: usize, role: Role) {
        while self.note_starts.len() <= self.steps.len() {
            self.note_starts.push(self.notes.len() as u32);
        }
        self.notes.push(Tagged::new(index, role as u8));
    }

    #[inline(always)]
    pub fn close_step(&mut self, kind: StepKind, focus: usize, written: Option<usize>) {
        let number = self.steps.len() as u32;
        if let Some(index) = written {
            let earlier = std::mem::replace(&mut self.last_write[index], number);
            if earlier > 0 {
                self.note_overwrite(earlier);
            }
        }
        self.steps.push(Tagged::new(focus, (kind as u8) << 1 | u8::from(written.is_some())));
    }

    #[inline(never)]
    fn note_overwrite(&mut self, earlier: u32) {
        while self.overwrites.len() < self.steps.len() {
            self.overwrites.push(0);
        }
        self.overwrites.push(earlier);
    }

    #[inline(always)]
    pub fn len(&self) -> u32 {
        self.implied + self.steps.len() as u32 - 1
    }

    #[inline(always)]
    fn step(&self, number: u32) -> Tagged {
        if number > self.implied {
            return self.steps[(number - self.implied) as usize];
        }
        Tagged::new(number.saturating_sub(1) as usize, (StepKind::Pull as u8) << 1 | 1)
    }

    /// An implied step counts as a pull, whichever rule it applies.
    pub fn kind(&self, step: u32) -> StepKind {
        StepKind::ALL[self.step(step).tag() >> 1]
    }

    pub fn writes(&self, step: u32) -> bool {
        self.step(step).tag() & 1 == 1
    }

    #[inline(always)]
    pub fn focus(&self, step: u32) -> usize {
        self.step(step).index()
    }

    #[inline(always)]
    pub fn overwrites(&self, step: u32) -> u32 {
        if (step as usize) < self.overwrites.len() { self.overwrites[step as usize] } else { 0 }
    }

    pub fn notes(&self, step: u32) -> impl Iterator<Item = (usize, Role)> {
        let start =
            |step: u32| self.note_starts.get(step as usize).map_or(self.notes.len(), |&at| at as usize);
        self.notes[start(step)..start(step + 1)].iter().map(|note| (note.index(), Role::ALL[note.tag()]))
    }

    /// The step whose value a state holds once `done` steps are done. It looks only at that state's
    /// own writes: one for a pull, a few for a push, one a visit for brute force.
    #[inline(always)]
    pub fn writer(&self, index: usize, done: u32) -> u32 {
        let mut step = self.last_write(index);
        while step > done {
            step = self.overwrites(step);
        }
        step
    }

    /// Whether the focus never goes back to an earlier state.
    pub fn is_in_order(&self) -> bool {
        let mut step = self.implied.max(1);
        while step < self.len() && self.focus(step) <= self.focus(step + 1) {
            step += 1;
        }
        step >= self.len()
    }

    /// The steps with one of these states in focus; if there are none, an empty range where they would be.
    /// Only for a log that is in order.
    pub fn steps_at(&self, states: Range<usize>) -> Range<u32> {
        let stored_before = |index| self.steps[1..].partition_point(|step| step.index() < index) as u32;
        let from = |index| 1 + self.implied.min(index as u32) + stored_before(index);
        from(states.start)..from(states.end)
    }
}
