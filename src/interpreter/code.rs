//! The instructions that a recurrence is compiled to.

use super::heap::Datum;
use super::syntax::{Operator, Relation};

/// The first three hold the entry's indices, and working values follow them. Constants fill the rest from the top.
pub(super) type Register = u16;
pub(super) const REGISTERS: usize = 4096;
pub(super) const FIRST_FREE: Register = 3;

/// A place in the code.
pub(super) type Address = u32;

/// One of the 27 ways that an entry can lie from the one that reads it: before it, level or after it on each axis.
pub(super) type Direction = u8;
/// For a read by the answer.
pub(super) const NO_DIRECTION: Direction = 27;
/// For one that is not known until it runs.
pub(super) const ANY_DIRECTION: Direction = 28;

#[inline(always)]
pub(super) fn direction_of([i, j, k]: [i64; 3]) -> Direction {
    (i.signum() * 9 + j.signum() * 3 + k.signum() + 13) as Direction
}

/// The sign of the difference on each axis.
pub(super) fn signs_of(direction: Direction) -> [i64; 3] {
    [9, 3, 1].map(|weight| i64::from(direction) / weight % 3 - 1)
}

#[derive(Clone, Copy)]
pub(super) enum Instruction {
    Move {
        to: Register,
        from: Register,
    },
    Add {
        to: Register,
        left: Register,
        right: Register,
    },
    Subtract {
        to: Register,
        left: Register,
        right: Register,
    },
    Operate {
        operator: Operator,
        to: Register,
        left: Register,
        right: Register,
    },
    Max {
        to: Register,
        best: Register,
        rival: Register,
    },
    Min {
        to: Register,
        best: Register,
        rival: Register,
    },
    Abs {
        to: Register,
        of: Register,
    },
    Len {
        to: Register,
        of: Register,
    },
    Index {
        to: Register,
        of: Register,
        index: Register,
        offset: i16,
    },
    /// Works the entry out first if need be, and keeps the registers below `to` meanwhile.
    Read {
        to: Register,
        indices: [Register; 3],
        offsets: [i16; 3],
        direction: Direction,
    },
    NewList {
        to: Register,
    },
    Append {
        list: Register,
        item: Register,
    },
    Jump {
        target: Address,
    },
    JumpIfEqual {
        left: Register,
        right: Register,
        target: Address,
    },
    JumpIfUnequal {
        left: Register,
        right: Register,
        target: Address,
    },
    JumpIfLess {
        left: Register,
        right: Register,
        target: Address,
    },
    JumpIfAtLeast {
        left: Register,
        right: Register,
        target: Address,
    },
    JumpIf {
        relation: Relation,
        left: Register,
        right: Register,
        target: Address,
    },
    JumpIfTruth {
        truth: bool,
        of: Register,
        target: Address,
    },
    /// A loop has four registers in a row: its variable, the next value, the end and the step.
    CheckRange {
        variable: Register,
    },
    /// Goes to `target` with the next value in the variable, unless the loop is over.
    Loop {
        variable: Register,
        target: Address,
    },
    /// Checks that an item has so many parts.
    CheckParts {
        of: Register,
        count: u16,
    },
    NothingToChoose,
    NoLineFits,
    /// The value of the entry.
    Return {
        value: Register,
    },
    /// The value of an expression that is no entry.
    Finish {
        value: Register,
    },
}

impl Instruction {
    pub fn aim_at(&mut self, address: Address) {
        if let Some(target) = self.target_mut() {
            *target = address;
        }
    }

    /// Of a jump.
    pub fn target(mut self) -> Option<Address> {
        self.target_mut().copied()
    }

    fn target_mut(&mut self) -> Option<&mut Address> {
        use Instruction::*;
        match self {
            Jump { target }
            | JumpIfEqual { target, .. }
            | JumpIfUnequal { target, .. }
            | JumpIfLess { target, .. }
            | JumpIfAtLeast { target, .. }
            | JumpIf { target, .. }
            | JumpIfTruth { target, .. } => Some(target),
            _ => None,
        }
    }
}

#[derive(Default)]
pub(super) struct Code {
    /// The rules come first, from address 0.
    pub instructions: Vec<Instruction>,
    pub end_of_rules: usize,
    /// For each instruction, its line.
    pub lines: Vec<u32>,
    /// What each `Index` looks into, as it is written.
    pub subjects: Vec<(usize, String)>,
    /// From the last register down.
    pub constants: Vec<Datum>,
}

impl Code {
    /// Its lengths, to go back to with `truncate`.
    pub fn mark(&self) -> [usize; 3] {
        [self.instructions.len(), self.subjects.len(), self.constants.len()]
    }

    pub fn truncate(&mut self, [instructions, subjects, constants]: [usize; 3]) {
        self.instructions.truncate(instructions);
        self.lines.truncate(instructions);
        self.subjects.truncate(subjects);
        self.constants.truncate(constants);
    }
}
