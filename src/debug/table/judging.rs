//! Judges a learner's entries, once a layout says which state each is.

use num_bigint::BigInt;

use super::layout::Layout;
use super::read::Entry;
use super::reference::Reference;
use super::{Finding, Findings};
use crate::arithmetic::big::{signed_decimal, to_float};
use crate::arithmetic::{Arithmetic, Integer, Value, shorten};
use crate::recurrence::{apply, read_answer};
use crate::shape::{Shape, State};
use crate::table::Step;

const ROOM_IN_A_CELL: usize = 11;

/// Its lists go by [`Shape::index`].
pub(in crate::debug) struct LearnersTable<'a> {
    right: &'a Reference,
    shape: Shape,
    layout: Layout,
    /// As they were printed.
    pub entries: Vec<Entry>,
    /// As they are meant: reduced, and with a mark as 0.
    values: Vec<Integer>,
}

impl<'a> LearnersTable<'a> {
    pub fn new(right: &'a Reference, entries: Vec<Entry>, layout: Layout) -> LearnersTable<'a> {
        let shape = right.table.shape();
        let mut table = LearnersTable { right, shape, layout, entries, values: Vec::new() };
        let answer = right.recurrence.answer();
        for state in (0..shape.states()).map(|index| shape.state(index)) {
            if table.means_unreachable(state) {
                table.values.push(Integer(None));
                continue;
            }
            let mut value = table.reduced(table.entry(state).cloned().unwrap_or_default());
            // Many programs return a base case without storing it.
            let may_be_unstored = right.table.is_walk() && value == BigInt::ZERO && !answer.contains(&state);
            if may_be_unstored && shape.contains(state) && right.recurrence.rule(state).base.is_some() {
                value = table.by_rule(state, false);
            }
            table.values.push(Integer(Some(value)));
        }
        table
    }

    /// Where an entry can be unreachable, programs put a mark there, or a number larger than any total.
    fn means_unreachable(&self, state: State) -> bool {
        self.right.has_unreachable()
            && self.entry(state).is_none_or(|value| *value >= BigInt::from(self.shape.states()))
    }

    /// `None` for a mark, which -1 is too, unless the input has negative numbers.
    fn entry(&self, state: State) -> Option<&BigInt> {
        let entry = self.entries[self.shape.index(state)].as_ref();
        entry.filter(|&value| self.right.has_negatives || *value != BigInt::from(-1))
    }

    fn reduced(&self, value: BigInt) -> BigInt {
        match self.right.input.divisor() {
            Some(modulus) => value % modulus,
            None => value,
        }
    }

    fn value(&self, state: State) -> BigInt {
        self.values[self.shape.index(state)].0.clone().unwrap_or_default()
    }

    /// What the rule makes of the learner's own sources. Only a wrong program `trusts` what an obstacle holds.
    fn by_rule(&self, state: State, trusts: bool) -> BigInt {
        let recurrence = &*self.right.recurrence;
        let nothing = Integer::nothing(recurrence.combine());
        let read = |source| {
            if trusts || recurrence.is_open(source) {
                &self.values[self.shape.index(source)]
            } else {
                &nothing
            }
        };
        self.reduced(apply(recurrence, state, recurrence.rule(state), &read).0.unwrap_or_default())
    }

    pub fn follows_rule(&self, state: State) -> bool {
        self.value(state) == self.by_rule(state, false)
    }

    /// What the table holds where the answer is read.
    fn answer(&self) -> BigInt {
        let recurrence = &*self.right.recurrence;
        let nothing = Integer::nothing(recurrence.combine());
        let read = |entry| {
            if self.right.leaves_out(entry) { &nothing } else { &self.values[self.shape.index(entry)] }
        };
        self.reduced(read_answer(recurrence, &read).0.unwrap_or_default())
    }

    /// Whether a program that printed this could have read it from the table.
    pub fn leads_to(&self, printed: &BigInt) -> bool {
        // JavaScript prints only as many digits as tell one number from the next.
        let rounded = |number: BigInt| (number.sign(), to_float(number.magnitude()));
        rounded(self.answer()) == rounded(self.reduced(printed.clone()))
    }

    /// How many entries hold the right value, and one that could not be there by default.
    pub fn agreeing(&self) -> usize {
        let agrees = |&state: &State| {
            let value = self.value(state);
            value != BigInt::ZERO
                && self.layout.holds(state)
                && signed_decimal(&value) == self.right.value(state).digits
        };
        self.right.recurrence.entries().into_iter().filter(agrees).count()
    }

    /// A wrong table differs from the right one almost everywhere, but breaks the rule in few places.
    pub fn oddity(&self) -> usize {
        let (right, mut broken) = (self.right, 0);
        for state in right.recurrence.entries() {
            let is_left_alone = right.leaves_out(state) && self.value(state) == BigInt::ZERO;
            broken +=
                usize::from(right.recurrence.is_open(state) && !is_left_alone && !self.follows_rule(state));
        }
        // With no route to count, some order of the layers fits a small table backward by chance.
        let is_doubtful = right.runs_backward && self.shape.layers > 1 && right.table.answer().digits == "0";
        usize::from(is_doubtful) + broken
    }

    /// Whether it holds something other than the right table does.
    pub fn differs(&self, state: State) -> bool {
        let digits = self.values[self.shape.index(state)].0.as_ref().map_or("∞".into(), signed_decimal);
        !self.right.leaves_out(state) && digits != self.right.value(state).digits
    }

    /// Goes from the answer back, since a difference matters only if it leads to one that does.
    fn judge(&self, states: &[State]) -> Vec<Finding> {
        let (shape, recurrence) = (self.shape, &self.right.recurrence);
        let (mut found, mut matters) = (vec![Finding::Same; shape.states()], vec![false; shape.states()]);
        // Every term of a sum counts, so there a wrong entry that leaves the answer right does so by chance.
        let is_sum = !recurrence.combine().chooses();
        if is_sum || signed_decimal(&self.answer()) != self.right.table.answer().digits {
            recurrence.answer().into_iter().for_each(|entry| matters[shape.index(entry)] = true);
        }
        for &state in states.iter().rev() {
            let (index, value) = (shape.index(state), self.value(state));
            if !self.differs(state) {
                let passes_on = is_sum && matters[index] && recurrence.is_open(state);
                for source in recurrence.sources(state).into_iter().filter(|_| passes_on) {
                    matters[shape.index(source)] |= recurrence.is_open(source);
                }
                continue;
            }
            if !matters[index] {
                found[index] = Finding::Harmless;
                continue;
            }
            let trusts_obstacles = value == self.by_rule(state, true);
            found[index] = if trusts_obstacles || self.follows_rule(state) {
                Finding::Inherited
            } else {
                Finding::Wrong
            };
            for source in recurrence.sources(state).into_iter().filter(|_| recurrence.is_open(state)) {
                matters[shape.index(source)] |= trusts_obstacles || recurrence.is_open(source);
            }
        }
        found
    }

    fn printed(&self, state: State) -> String {
        match &self.entries[self.shape.index(state)] {
            _ if !self.shape.contains(state) => String::new(),
            Some(number) => signed_decimal(number),
            None => "X".into(),
        }
    }

    /// How the rule works an entry out; in true counts, if the learner has not reduced theirs.
    fn explain(&self, state: State, is_unreduced: bool) -> Step {
        let exact = is_unreduced.then(|| self.right.unreduced()).flatten();
        let right = exact.as_ref().unwrap_or(self.right);
        let word = |state| right.table.word(self.shape.index(state));
        let mut step = Step::by_rule(&*right.recurrence, state, &|state| right.value(state), &word);
        // The page words and draws only the rule that it teaches.
        if right.runs_backward {
            (step.reads, step.rule) = Default::default();
        }
        step
    }

    pub fn findings(&self) -> Findings {
        let (shape, mut states) = (self.shape, self.right.recurrence.entries());
        states.retain(|&state| !self.right.leaves_out(state));
        let mut found = self.judge(&states);
        let first = states.iter().copied().find(|&state| found[shape.index(state)] > Finding::Harmless);
        if let Some(state) = first {
            found[shape.index(state)] = Finding::FirstWrong;
        }
        let is_unreduced = states
            .iter()
            .filter_map(|&state| self.entry(state))
            .any(|value| *value != self.reduced(value.clone()));
        let (mut labels, mut cells) = (Vec::new(), Vec::new());
        for cell in shape.size.cells() {
            let layers: Vec<String> = shape
                .states_of(cell)
                .map(|state| shorten(&self.printed(state), ROOM_IN_A_CELL).into())
                .collect();
            labels.push(layers.join(","));
            cells.push(
                shape.states_of(cell).map(|state| found[shape.index(state)]).fold(Finding::Same, Ord::max),
            );
        }
        Findings {
            layout: self.layout,
            has_marks: states.iter().any(|&state| self.entry(state).is_none()),
            is_unreduced,
            runs_backward: self.right.runs_backward,
            labels,
            cells,
            first: first
                .map(|state| (Value::new(self.printed(state), false), self.explain(state, is_unreduced))),
        }
    }
}
