//! The plan behind an input. An input is plain data, and is asked for its recurrence many times, so plans are shared.

use std::cell::RefCell;
use std::rc::{Rc, Weak};
use std::sync::Arc;

use crate::arithmetic::{Combine, Text};
use crate::interpreter::{Fallible, MAX_OPERATIONS, Plan, Planning};
use crate::kinds::words::text_of;
use crate::methods::Solver;
use crate::model::Input;
use crate::recurrence::{Recurrence, Rule, Shared, Term};
use crate::shape::{Axis, Shape, State};
use crate::table::{Frame, Keep, Table};

type Lists = Arc<Vec<Vec<i32>>>;

thread_local! {
    /// Those that a table still holds.
    static IN_USE: RefCell<Vec<(Lists, Weak<Plan>)>> = const { RefCell::new(Vec::new()) };
    /// It lasts between one table and the next.
    static LATEST: RefCell<Option<(Lists, Fallible<Rc<Plan>>)>> = const { RefCell::new(None) };
}

pub(crate) fn planning(input: &Input) -> Fallible<Box<Planning>> {
    Planning::new(&text_of(&input.lists[0]), &text_of(&input.lists[1]), MAX_OPERATIONS)
}

/// For a plan that was made a slice at a time.
pub(crate) fn remember(input: &Input, outcome: Fallible<Rc<Plan>>) {
    LATEST.set(Some((input.lists.clone(), outcome.clone())));
    IN_USE.with_borrow_mut(|in_use| {
        in_use.retain(|(_, plan)| plan.strong_count() > 0);
        in_use.extend(outcome.map(|plan| (input.lists.clone(), Rc::downgrade(&plan))));
    });
}

pub(crate) fn remembered(input: &Input) -> Option<Fallible<Rc<Plan>>> {
    let latest = LATEST.with_borrow(|latest| latest.clone().filter(|(lists, _)| *lists == input.lists));
    if let Some((_, outcome)) = latest {
        return Some(outcome);
    }
    let held = |(lists, plan): &(Lists, Weak<Plan>)| plan.upgrade().filter(|_| *lists == input.lists);
    IN_USE.with_borrow(|in_use| in_use.iter().find_map(held)).map(Ok)
}

#[inline(never)]
pub(crate) fn plan(input: &Input) -> Fallible<Rc<Plan>> {
    remembered(input).unwrap_or_else(|| {
        let outcome = planning(input).and_then(Planning::finish).map(Rc::new);
        remember(input, outcome.clone());
        outcome
    })
}

/// One empty cell, in the place of a text that has a fault.
struct Blank;

impl Recurrence for Blank {
    fn shape(&self) -> Shape {
        Shape::line(1)
    }

    fn combine(&self) -> Combine {
        Combine::Max
    }

    fn rule(&self, _: State) -> Rule {
        Rule::base(0)
    }

    fn terms(&self, _: State, _: &mut dyn FnMut(Term)) {}

    fn axes(&self) -> [Axis; 2] {
        [Axis::QUANTITY, Axis::QUANTITY]
    }
}

pub(super) fn recurrence(input: &Input) -> Shared {
    match plan(input) {
        Ok(plan) => plan,
        Err(_) => Rc::new(Blank),
    }
}

pub(super) fn fill(input: &Input, _: Keep) -> Box<dyn Solver> {
    Box::new(
        plan(input).map_or_else(|_| Table::without_steps(Frame::of(&Blank), Text(String::new())), Plan::fill),
    )
}
