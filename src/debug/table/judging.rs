//! Judges a learner's entries, once a layout says which state each is.

use num_bigint::BigInt;

use super::layout::Layout;
use super::read::Entry;
use super::{Finding, Findings};
use crate::arithmetic::MODULUS;
use crate::figure::{Figure, shorten};
use crate::graph::Graph;
use crate::grid::State;
use crate::methods::Method;
use crate::solution::Solution;
use crate::trace::Step;

const ROOM_IN_A_CELL: usize = 11;

pub(in crate::debug) struct Table<'a> {
    /// A table, or a memo where the learner's is taken to count towards the goal.
    pub right: &'a Solution,
    pub graph: &'a dyn Graph,
    /// One for each state.
    pub entries: Vec<Entry>,
    pub layout: Layout,
}

impl Table<'_> {
    fn runs_backward(&self) -> bool {
        self.right.method == Method::Memo
    }

    fn chooses(&self) -> bool {
        self.right.board.problem().spec().chooses()
    }

    /// In the order they are filled. A memo may hold anything where no route goes.
    fn states(&self) -> Vec<State> {
        let shape = self.graph.shape();
        let all = (0..shape.states()).map(|index| shape.state(index));
        match self.runs_backward() {
            true => all.rev().filter(|&state| self.right.value(state, u32::MAX).is_some()).collect(),
            false => all.collect(),
        }
    }

    /// Those that `state` is worked out from, or with `users`, those worked out from it.
    fn neighbours(&self, state: State, users: bool, visit: &mut dyn FnMut(State)) {
        if users == self.runs_backward() {
            self.graph.each_move_into(state, &mut |way| visit(way.from));
        } else {
            self.graph.each_move_out_of(state, &mut |way| visit(way.to));
        }
    }

    /// Whether the filling begins here, or with `ends`, whether the answer is read here.
    fn is_terminal(&self, state: State, ends: bool) -> bool {
        if ends == self.runs_backward() { state == self.graph.start() } else { self.graph.is_goal(state) }
    }

    /// `None` for a mark, which -1 is too.
    fn entry(&self, state: State) -> Option<&BigInt> {
        self.entries[self.graph.shape().index(state)].as_ref().filter(|&value| *value != BigInt::from(-1))
    }

    fn reduced(&self, value: BigInt) -> BigInt {
        if self.right.board.uses_modulus() { value % MODULUS } else { value }
    }

    fn value(&self, state: State) -> BigInt {
        let value = self.reduced(self.entry(state).cloned().unwrap_or_default());
        // Many programs return at the goal without storing it.
        let is_unstored = self.runs_backward()
            && self.graph.is_goal(state)
            && state != self.graph.start()
            && value == BigInt::ZERO;
        if is_unstored { self.by_rule(state, false) } else { value }
    }

    /// What the rule makes of the learner's own sources. Only a wrong program `trusts` what an obstacle holds.
    fn by_rule(&self, state: State, trusts: bool) -> BigInt {
        let mut value = BigInt::from(u8::from(self.is_terminal(state, false) && !self.chooses()));
        self.neighbours(state, false, &mut |from| {
            let source = if trusts || self.graph.is_open(from) { self.value(from) } else { BigInt::ZERO };
            value = if self.chooses() { source.max(std::mem::take(&mut value)) } else { source + &value };
        });
        if self.graph.is_open(state) {
            self.reduced(value + self.graph.gain(state.cell))
        } else {
            BigInt::ZERO
        }
    }

    pub fn follows_rule(&self, state: State) -> bool {
        self.value(state) == self.by_rule(state, false)
    }

    /// What the table holds where the answer is read.
    fn answer(&self) -> BigInt {
        let ends = self.states().into_iter().filter(|&state| self.is_terminal(state, true));
        self.reduced(ends.map(|state| self.value(state)).sum())
    }

    /// Whether a program that printed this could have read it from the table.
    pub fn leads_to(&self, printed: &BigInt) -> bool {
        // JavaScript prints only as many digits as tell one number from the next.
        let rounded = |number: BigInt| number.to_string().parse::<f64>().ok();
        rounded(self.answer()) == rounded(self.reduced(printed.clone()))
    }

    /// A wrong table differs from the right one almost everywhere, but breaks the rule in few places.
    pub fn oddity(&self) -> usize {
        let shape = self.graph.shape();
        let is_left_alone = |state| {
            self.runs_backward()
                && self.right.value(state, u32::MAX).is_none()
                && self.entry(state).is_none_or(|value| *value == BigInt::ZERO)
        };
        let open =
            (0..shape.states()).map(|index| shape.state(index)).filter(|&state| self.graph.is_open(state));
        let broken = open.filter(|&state| !is_left_alone(state) && !self.follows_rule(state));
        // With no route to count, some order of the layers fits a small table backward by chance.
        let is_doubtful = self.runs_backward() && shape.layers > 1 && self.right.answer().digits == "0";
        usize::from(is_doubtful) + broken.count()
    }

    fn judge(&self, states: &[State]) -> Vec<Finding> {
        let shape = self.graph.shape();
        let answer_is_right = self.answer().to_string() == self.right.answer().digits;
        let mut found = vec![Finding::Same; shape.states()];
        for &state in states
            .iter()
            .rev()
            .filter(|&&state| self.value(state).to_string() != value_in(self.right, state).digits)
        {
            let mut matters = self.is_terminal(state, true) && !answer_is_right;
            self.neighbours(state, true, &mut |user| {
                let is_used = self.graph.is_open(user)
                    && (self.graph.is_open(state) || self.value(user) == self.by_rule(user, true));
                matters |= is_used && found[shape.index(user)] > Finding::Harmless;
            });
            let follows =
                [true, false].iter().any(|&trusts| self.value(state) == self.by_rule(state, trusts));
            found[shape.index(state)] = match (matters, follows) {
                (false, _) => Finding::Harmless,
                (true, true) => Finding::Inherited,
                (true, false) => Finding::Wrong,
            };
        }
        found
    }

    fn printed(&self, state: State) -> String {
        self.entries[self.graph.shape().index(state)].as_ref().map_or("X".into(), BigInt::to_string)
    }

    /// How the rule works an entry out; in true counts, if the learner has not reduced theirs.
    fn explain(&self, state: State, is_unreduced: bool) -> Step {
        let exact = self.right.board.clone().with_modulus(false).ok().filter(|_| is_unreduced);
        let exact = exact.map(|board| Solution::with_method(board, self.right.method));
        let figure = |state| value_in(exact.as_ref().unwrap_or(self.right), state);
        let best = self.graph.moves_into(state).iter().map(|way| self.value(way.from)).max();
        let mut step = Step::pulled(self.graph, state, &figure, &|from| {
            self.chooses() && Some(self.value(from)) == best
        });
        step.reads.retain(|_| !self.runs_backward());
        step
    }

    pub fn findings(&self) -> Findings {
        let (shape, states) = (self.graph.shape(), self.states());
        let mut found = self.judge(&states);
        let first = states.iter().copied().find(|&state| found[shape.index(state)] > Finding::Harmless);
        first.into_iter().for_each(|state| found[shape.index(state)] = Finding::FirstWrong);
        let is_unreduced = states
            .iter()
            .filter_map(|&state| self.entry(state))
            .any(|value| *value != self.reduced(value.clone()));
        let label = |cell| {
            shape
                .states_of(cell)
                .map(|state| shorten(&self.printed(state), ROOM_IN_A_CELL).into_owned())
                .collect::<Vec<_>>()
        };
        Findings {
            layout: self.layout,
            has_marks: states.iter().any(|&state| self.entry(state).is_none()),
            is_unreduced,
            runs_backward: self.runs_backward(),
            labels: shape.size.cells().map(|cell| label(cell).join(",")).collect(),
            cells: found
                .chunks(shape.layers as usize)
                .map(|layers| layers.iter().copied().fold(Finding::Same, Ord::max))
                .collect(),
            first: first
                .map(|state| (Figure::new(self.printed(state), false), self.explain(state, is_unreduced))),
        }
    }
}

fn value_in(solution: &Solution, state: State) -> Figure {
    solution.value(state, u32::MAX).unwrap_or_else(|| Figure::new("0".into(), false))
}
