//! Filling a table, row by row. Links name steps by number, so the order of steps is a stored format.

use crate::arithmetic::Arithmetic;
use crate::grid::{Cell, State};
use crate::rules::{Move, Rules};
use crate::trace::{Recorder, StepKind, Trace};

/// Which states get a step when pulling.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Visit {
    Every,
    /// Only those that some route tries to enter, which spares the learner long runs of zeros.
    Approached,
}

/// Each state is worked out from those that lead to it, and written once.
#[inline(always)]
pub(crate) fn pull<A: Arithmetic, R: Rules>(rules: &R, visit: Visit) -> Trace {
    let (shape, start) = (rules.shape(), rules.start());
    let mut table = Recorder::<A>::new(shape, shape.states() + 1, shape.states() * R::MOST_MOVES_IN);
    for row in 0..shape.size.rows {
        for col in 0..shape.size.cols {
            for layer in 0..R::LAYERS {
                let state = Cell { row, col }.layer(layer);
                if visit == Visit::Every || state == start || is_approached(rules, &table, state) {
                    enter(rules, &mut table, state);
                }
            }
        }
    }
    // Otherwise the last step wrote the only goal, which is the answer already.
    if R::LAYERS > 1 || visit == Visit::Approached {
        total(rules, &mut table);
    }
    table.finish()
}

/// Each reached state hands its value on, one move a step, so a state may be written many times.
pub(crate) fn push<A: Arithmetic, R: Rules>(rules: &R) -> Trace {
    let shape = rules.shape();
    let mut table = Recorder::<A>::new(shape, 2 * shape.states(), 4 * shape.states());
    enter(rules, &mut table, rules.start());
    for state in (0..shape.states()).map(|index| shape.state(index)) {
        if !table.is_reached(state) || !rules.takes_a_turn(state) {
            continue;
        }
        let mut stuck = true;
        rules.moves_out_of(state, |Move { to, heading, .. }| {
            stuck = false;
            let value = table.read(state, Some(heading)).clone();
            if !shape.size.contains(to.cell) {
                table.pass(StepKind::OffBoard, state);
            } else if let Some(cell) = rules.blocker(to) {
                table.blocked_by(cell);
                table.pass(StepKind::Blocked, state);
            } else {
                table.merge_into(StepKind::Push, state, to, value.collect(rules.gain(to.cell)));
            }
        });
        if stuck {
            table.read(state, None);
            table.pass(StepKind::DeadEnd, state);
        }
    }
    total(rules, &mut table);
    table.finish()
}

fn is_approached<A: Arithmetic>(rules: &impl Rules, table: &Recorder<A>, state: State) -> bool {
    let mut approached = false;
    rules.moves_into(state, |way| approached |= table.is_reached(way.from));
    approached
}

#[inline(always)]
fn enter<A: Arithmetic>(rules: &impl Rules, table: &mut Recorder<A>, state: State) {
    rules.sweeps(state).for_each(|cell| table.swept(cell));
    let (kind, value) = if let Some(cell) = rules.blocker(state) {
        table.blocked_by(cell);
        (StepKind::Blocked, A::nothing())
    } else if state == rules.start() {
        (StepKind::Start, A::seed().collect(rules.gain(state.cell)))
    } else {
        let mut value = A::nothing();
        rules.moves_into(
            state,
            #[inline(always)]
            |way| value.merge(table.read(way.from, Some(way.heading))),
        );
        (StepKind::Pull, value.collect(rules.gain(state.cell)))
    };
    table.write(kind, state, value);
}

#[inline(always)]
fn total<A: Arithmetic>(rules: &impl Rules, table: &mut Recorder<A>) {
    let (mut answer, mut focus) = (A::nothing(), rules.start());
    for goal in rules.goals() {
        answer.merge(table.read(goal, None));
        focus = goal;
    }
    table.conclude(StepKind::Total, focus, answer);
}
