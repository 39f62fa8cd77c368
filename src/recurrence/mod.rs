//! A recurrence: a table's shape, the order that fills it, a rule for each entry, and where the answer is.
//!
//! A rule is data, and [`apply`] is the one function that works a value out from it. Methods, formulas,
//! questions and diagnosis all read the same rule.

mod altered;
mod applying;
mod expressions;
mod mirrored;
mod one_row;
pub(crate) mod order;

pub(crate) use altered::Altered;
pub(crate) use applying::{apply, merge_term, read_answer, winners};
pub(crate) use expressions::{Expressions, Piece, Working};
pub(crate) use mirrored::Mirrored;
pub(crate) use one_row::{InOneRow, OneRow};

use std::rc::Rc;
use std::sync::Arc;

use crate::arithmetic::{Combine, Finish};
use crate::shape::{Axis, Cell, Heading, Shape, State};

/// Up to two entries and a constant, added together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Term {
    pub first: Option<State>,
    pub second: Option<State>,
    pub constant: i64,
}

impl Term {
    #[inline(always)]
    pub fn of(entry: State) -> Term {
        Term { first: Some(entry), second: None, constant: 0 }
    }

    /// An entry of a table with one layer.
    #[inline(always)]
    pub fn at(row: u32, col: u32) -> Term {
        Term::of(State::at(row, col))
    }

    /// The same with this added.
    #[inline(always)]
    pub fn plus(self, constant: impl Into<i64>) -> Term {
        Term { constant: self.constant + constant.into(), ..self }
    }

    #[inline(always)]
    pub fn constant(constant: i64) -> Term {
        Term { first: None, second: None, constant }
    }

    pub fn reads(self) -> impl Iterator<Item = State> {
        [self.first, self.second].into_iter().flatten()
    }
}

/// All of an entry's rule but its terms, which may be many and are given one by one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rule {
    /// Which line of the recurrence applies, where it has several. The page words a step by it.
    pub case: &'static str,
    /// A base case has this value in place of any terms.
    pub base: Option<i64>,
    /// Added once the terms are combined.
    pub own: i64,
    /// An obstacle that makes the entry unreachable, whatever its terms hold.
    pub blocker: Option<Cell>,
}

impl Rule {
    /// The terms, and nothing more.
    pub const PLAIN: Rule = Rule { case: "", base: None, own: 0, blocker: None };

    #[inline(always)]
    pub fn base(value: i64) -> Rule {
        Rule { base: Some(value), ..Rule::PLAIN }
    }

    /// The terms, and then this.
    #[inline(always)]
    pub fn adding(own: i32) -> Rule {
        Rule { own: own.into(), ..Rule::PLAIN }
    }
}

/// How the answer is read off its entries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct AnswerRule {
    pub combine: Combine,
    pub finish: Finish,
}

/// How bottom-up takes its steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fill {
    /// Each entry is worked out from its sources.
    Pull,
    /// The same, leaving out those whose sources hold nothing, which spares the learner long runs of zeros.
    PullReached,
    /// Each entry hands its value on to its [`targets`](Recurrence::targets).
    Push,
}

/// Gives a closure back. Only as an argument may one be marked `#[inline(always)]`.
#[inline(always)]
pub(crate) fn inlined<Argument, Output, F: FnMut(Argument) -> Output>(closure: F) -> F {
    closure
}

/// The same for a closure that reads entries.
#[inline(always)]
pub(crate) fn reader<'a, A: 'a, F: Fn(State) -> &'a A>(read: F) -> F {
    read
}

pub(crate) type Shared = Rc<dyn Recurrence>;

/// Where speed matters, mark `rule`, `terms` and `each_entry` `#[inline(always)]`: the fill then becomes one loop.
pub(crate) trait Recurrence {
    fn shape(&self) -> Shape;

    fn combine(&self) -> Combine;

    fn rule(&self, entry: State) -> Rule;

    /// Asked only of an entry that is no base case. They read entries that come earlier in the order.
    fn terms(&self, entry: State, visit: &mut dyn FnMut(Term));

    /// Adds each entry that the terms read. Compiled for each recurrence, it spares a recursion a call for every term.
    fn add_sources(&self, entry: State, sources: &mut Vec<State>) {
        self.terms(
            entry,
            &mut inlined(
                #[inline(always)]
                |term: Term| {
                    if let Some(first) = term.first {
                        sources.push(first);
                    }
                    if let Some(second) = term.second {
                        sources.push(second);
                    }
                },
            ),
        );
    }

    /// The entries that combine into the answer.
    #[inline(always)]
    fn each_answer_entry(&self, visit: &mut dyn FnMut(State)) {
        visit(self.shape().size.last().layer(0));
    }

    /// Whether every solution that leaves this entry of the answer by this term is also an earlier entry's.
    fn repeats_solutions(&self, _entry: State, _term: Term) -> bool {
        false
    }

    #[inline(always)]
    fn answer_rule(&self) -> AnswerRule {
        AnswerRule { combine: self.combine(), finish: Finish::AsItIs }
    }

    /// Whether the answer gets a step of its own even where the last entry holds it.
    #[inline(always)]
    fn always_totals(&self) -> bool {
        false
    }

    /// In the order that fills the table.
    #[inline(always)]
    fn each_entry(&self, visit: &mut dyn FnMut(State)) {
        order::by_rows(self.shape(), visit);
    }

    #[inline(always)]
    fn fill(&self) -> Fill {
        Fill::Pull
    }

    /// For [`Fill::Push`]: lists the entries that read this one, even past the table's edge.
    /// Says whether it takes a turn at all.
    fn targets(&self, _entry: State, _targets: &mut Vec<(State, Heading)>) -> bool {
        false
    }

    /// The rows' and the columns'.
    fn axes(&self) -> [Axis; 2] {
        [Axis::FROM_ONE, Axis::FROM_ONE]
    }

    /// About how many terms a fill takes, counting a cell with only a few as one.
    fn work(&self) -> usize {
        self.shape().size.area()
    }

    /// Cells besides its own that must be free of obstacles.
    fn swept(&self, _entry: State) -> Vec<Cell> {
        Vec::new()
    }

    /// A 1 for each cell that holds an obstacle, row by row.
    fn obstacles(&self) -> Option<Arc<[u8]>> {
        None
    }

    /// The input's number that is written in a cell, which a learner may take for the entry.
    fn cell_input(&self, _cell: Cell) -> Option<i64> {
        None
    }

    /// Set where the table can be kept in one row.
    fn one_row(&self) -> Option<OneRow> {
        None
    }

    /// Set for a typed recurrence. Its terms then only say what an entry reads, and its values come from these.
    fn expressions(&self) -> Option<&dyn Expressions> {
        None
    }
}

impl dyn Recurrence + '_ {
    pub fn is_open(&self, entry: State) -> bool {
        self.rule(entry).blocker.is_none()
    }

    /// None for a base case. A blocked entry has them too.
    pub fn terms_of(&self, entry: State) -> Vec<Term> {
        let mut terms = Vec::new();
        if self.rule(entry).base.is_none() {
            self.terms(entry, &mut |term| terms.push(term));
        }
        terms
    }

    /// The entries that the terms read. A base case has none.
    pub fn sources(&self, entry: State) -> Vec<State> {
        let mut sources = Vec::new();
        if self.rule(entry).base.is_none() {
            self.add_sources(entry, &mut sources);
        }
        sources
    }

    pub fn answer(&self) -> Vec<State> {
        let mut entries = Vec::new();
        self.each_answer_entry(&mut |entry| entries.push(entry));
        entries
    }

    pub fn entries(&self) -> Vec<State> {
        let mut entries = Vec::with_capacity(self.shape().entry_count());
        self.each_entry(&mut |entry| entries.push(entry));
        entries
    }
}
