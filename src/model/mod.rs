//! What a problem is made of. Each folder in `problems` fills in one [`Spec`].

mod input;
mod judge;
mod kind;
mod mistake;
mod names;

pub use input::Input;
pub(crate) use input::MAX_REPLAYED_ENTRIES;
pub(crate) use judge::{Bounds, Call, Judge, LimitBreach, Lines, Parameter, Statement};
pub(crate) use kind::{Context, Direction, Edit, InputKind, NumberCells, Samples};
pub(crate) use mistake::{Change, Mistake, Numbers};
pub(crate) use names::Given;

use crate::methods::Solver;
use crate::recurrence::{Rule, Shared, Term};
use crate::shape::{Cell, State};
use crate::table::Keep;

type FastFill = fn(&Input, Keep) -> Box<dyn Solver>;

pub(crate) struct Spec {
    /// Its name in links.
    pub id: &'static str,
    /// The first version of links that knows it.
    pub link_version: u32,
    pub kind: &'static dyn InputKind,
    /// The usual one first.
    pub judges: &'static [Judge],
    /// Ids and texts, read like any paste. The page opens on the first.
    pub examples: &'static [(&'static str, &'static str)],
    /// Commonest first.
    pub mistakes: &'static [Mistake],
    /// What a typed recurrence may call the parts of its input.
    pub names: &'static [(&'static str, Given)],
    pub recurrence: fn(&Input) -> Shared,
    /// The same table from a loop compiled for it, where a judge's inputs are large: `by_rows` or `in_order`.
    pub fast_fill: Option<FastFill>,
    /// Up to this size of input, brute force's calls and the routes are counted exactly.
    pub max_counted_size: u32,
    pub solutions: Solutions,
}

/// What lies behind a problem's numbers. A problem declares it; shared code never guesses.
#[derive(Clone, Copy)]
pub(crate) enum Solutions {
    /// Routes on a grid. They can also be counted from each cell on to the goal, which is the
    /// recurrence that top-down and brute force then run.
    Routes { onward: fn(&Input) -> Shared },
    /// One term for each entry on the way back from the answer, put into words.
    Choices {
        describe: fn(&Input, &[Choice]) -> String,
        /// The same question asked from the other end, where programs are often written that way.
        backward: Option<fn(&Input) -> Shared>,
        /// Whether a rule only leads on, so that its ties are not different solutions.
        adds_nothing: fn(Rule) -> bool,
    },
    /// A typed recurrence says nothing of what its numbers stand for.
    Unknown,
}

impl Solutions {
    pub const EVERY_RULE_ADDS: fn(Rule) -> bool = |_| false;

    /// For a table that programs fill in one direction, and whose ties all differ.
    pub const fn described_by(describe: fn(&Input, &[Choice]) -> String) -> Solutions {
        Solutions::Choices { describe, backward: None, adds_nothing: Solutions::EVERY_RULE_ADDS }
    }

    /// For one that they fill from either end.
    pub const fn either_way(
        describe: fn(&Input, &[Choice]) -> String,
        backward: fn(&Input) -> Shared,
    ) -> Solutions {
        Solutions::Choices { describe, backward: Some(backward), adds_nothing: Solutions::EVERY_RULE_ADDS }
    }
}

/// An entry on the way back through a table, before those that it reads.
pub(crate) struct Choice {
    pub entry: State,
    pub case: &'static str,
    /// `None` for a base case.
    pub term: Option<Term>,
}

impl Choice {
    /// The first cell that its term reads.
    pub fn source(&self) -> Option<Cell> {
        Some(self.term?.first?.cell)
    }
}

impl Spec {
    pub fn has_routes(&self) -> bool {
        matches!(self.solutions, Solutions::Routes { .. })
    }

    pub fn has_obstacles(&self) -> bool {
        self.kind.grid_format().is_some_and(|format| format.has_obstacles)
    }

    /// By its id, or by its number alone.
    pub fn judge(&'static self, name: &str) -> Option<&'static Judge> {
        self.judges.iter().find(|judge| judge.id == name || judge.number() == name)
    }

    /// How many of its judges call a function with a parameter of this name.
    pub fn judges_naming(&self, parameter: &str) -> usize {
        let calls = self.judges.iter().filter_map(|judge| judge.call.as_ref());
        calls.filter(|call| call.parameters.iter().any(|&(name, _)| name == parameter)).count()
    }

    pub fn statements(&'static self) -> impl Iterator<Item = Statement> {
        self.judges.iter().map(move |judge| Statement { spec: self, judge })
    }

    pub fn usual(&'static self) -> Statement {
        Statement { spec: self, judge: &self.judges[0] }
    }
}
