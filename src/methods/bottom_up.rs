//! Filling a table in order. Links name steps by number, so the order of steps is a stored format.

use super::evaluated::Evaluated;
use crate::arithmetic::{Arithmetic, Combine, Exact, Finish, Modular, Stored, Whole, Word};
use crate::recurrence::{Fill, Recurrence, Rule, Shared, Term, apply, inlined, merge_term, reader};
use crate::shape::{Heading, Shape, State};
use crate::table::{Frame, Reads, Recorder, StepKind, Table};

/// In the type that its rules call for.
pub(crate) fn fill(recurrence: Shared) -> Table {
    match recurrence.combine() {
        _ if recurrence.expressions().is_some() => fill_by_expressions(recurrence),
        Combine::Sum => fill_with::<Exact>(recurrence),
        Combine::SumModulo(_) => fill_with::<Modular>(recurrence),
        Combine::Max | Combine::Min => fill_with::<Word>(recurrence),
    }
}

#[inline(never)]
pub(crate) fn fill_with<A: Arithmetic + Stored>(recurrence: Shared) -> Table {
    match recurrence.fill() {
        Fill::Push => push::<A>(&*recurrence).finish(Frame::of(&*recurrence), Reads::Noted),
        _ => pull::<A>(&*recurrence).finish(Frame::of(&*recurrence), Reads::ByRule(recurrence)),
    }
}

/// For a typed recurrence. Each step counts as a pull, and is told from a base case only when it is shown.
fn fill_by_expressions(recurrence: Shared) -> Table {
    let (shape, mut last) = (recurrence.shape(), None);
    let mut table = Recorder::new(shape, shape.entry_count() + 1, Whole::unwritten(&*recurrence));
    recurrence.each_entry(&mut |entry| {
        table.write(StepKind::Pull, entry, Whole::of_entry(&*recurrence, &table, entry, Rule::PLAIN));
        last = Some(entry);
    });
    if !last.is_some_and(|last| ends_on_answer(&*recurrence, last)) {
        total(&mut table, &*recurrence);
    }
    table.finish(Frame::of(&*recurrence), Reads::ByRule(recurrence))
}

/// Each entry is worked out from its sources, and written once.
fn pull<A: Arithmetic + Stored>(recurrence: &dyn Recurrence) -> Recorder<A> {
    let (shape, combine) = (recurrence.shape(), recurrence.combine());
    let skips = recurrence.fill() == Fill::PullReached;
    let mut table = Recorder::new(shape, shape.entry_count() + 1, A::nothing(combine));
    let mut last = None;
    recurrence.each_entry(&mut inlined(
        #[inline(always)]
        |entry| {
            let rule = recurrence.rule(entry);
            let read = reader(
                #[inline(always)]
                |source| table.read(source),
            );
            let value = apply(recurrence, entry, rule, &read);
            if skips
                && rule.base.is_none()
                && value.is_nothing(combine)
                && !is_turned_away(recurrence, &table, entry, rule)
            {
                return;
            }
            table.write(StepKind::of_rule(rule), entry, value);
            last = Some(entry);
        },
    ));
    if skips || !last.is_some_and(|last| ends_on_answer(recurrence, last)) {
        total(&mut table, recurrence);
    }
    table
}

/// Whether the step that writes this entry has given the answer already.
#[inline(always)]
pub(crate) fn ends_on_answer(recurrence: &(impl Recurrence + ?Sized), last: State) -> bool {
    let mut is_alone = !recurrence.always_totals() && recurrence.answer_rule().finish == Finish::AsItIs;
    recurrence.each_answer_entry(&mut |entry| is_alone &= entry == last);
    is_alone
}

/// Whether only an obstacle keeps the entry from holding something.
fn is_turned_away<A: Arithmetic + Stored>(
    recurrence: &dyn Recurrence,
    table: &Recorder<A>,
    entry: State,
    rule: Rule,
) -> bool {
    let unblocked = Rule { blocker: None, ..rule };
    rule.blocker.is_some()
        && !apply(recurrence, entry, unblocked, &|source| table.read(source)).is_nothing(recurrence.combine())
}

/// Each entry that holds something hands it on, one target a step, so an entry may be written many times.
fn push<A: Arithmetic + Stored>(recurrence: &dyn Recurrence) -> Recorder<A> {
    let (shape, combine) = (recurrence.shape(), recurrence.combine());
    let mut table = Recorder::new(shape, 2 * shape.entry_count(), A::nothing(combine));
    let mut targets = Vec::new();
    recurrence.each_entry(&mut |entry| {
        let rule = recurrence.rule(entry);
        if rule.base.is_some() {
            let value = apply(recurrence, entry, rule, &|source| table.read(source));
            table.write(StepKind::of_rule(rule), entry, value);
        }
        targets.clear();
        if !table.read(entry).is_nothing(combine) && recurrence.targets(entry, &mut targets) {
            hand_on(recurrence, (shape, combine), &mut table, entry, &targets);
        }
    });
    recurrence.each_answer_entry(&mut |entry| table.note_read(entry, None));
    total(&mut table, recurrence);
    table
}

fn hand_on<A: Arithmetic + Stored>(
    recurrence: &dyn Recurrence,
    (shape, combine): (Shape, Combine),
    table: &mut Recorder<A>,
    entry: State,
    targets: &[(State, Heading)],
) {
    if targets.is_empty() {
        table.note_read(entry, None);
        table.pass(StepKind::DeadEnd, entry);
    }
    for &(target, heading) in targets {
        table.note_read(entry, Some(heading));
        if !shape.contains(target) {
            table.pass(StepKind::OffBoard, entry);
            continue;
        }
        let rule = recurrence.rule(target);
        if let Some(cell) = rule.blocker {
            table.note_blocker(cell);
            table.pass(StepKind::Blocked, entry);
            continue;
        }
        let mut value = table.read(target).clone();
        let term = Term { constant: rule.own, ..Term::of(entry) };
        merge_term(&mut value, term, combine, &|source| table.read(source));
        table.write_to(StepKind::Push, entry, target, value);
    }
}

/// The step that reads the answer off.
#[inline(always)]
pub(super) fn total<A: Evaluated>(table: &mut Recorder<A>, recurrence: &(impl Recurrence + ?Sized)) {
    let mut focus = recurrence.shape().size.last().layer(0);
    recurrence.each_answer_entry(&mut |entry| focus = entry);
    let value = A::of_answer(recurrence, table);
    table.conclude(StepKind::Total, focus, value);
}
