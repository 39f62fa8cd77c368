//! Where a method gets its values: from applying a rule to its table, or from a typed recurrence's expressions.

use crate::arithmetic::{Arithmetic, Stored, Whole, Word};
use crate::recurrence::{Recurrence, Rule, apply, read_answer};
use crate::shape::State;
use crate::table::Recorder;

pub(super) trait Evaluated: Stored {
    fn unwritten(recurrence: &dyn Recurrence) -> Self;

    fn of_entry(recurrence: &dyn Recurrence, table: &Recorder<Self>, entry: State, rule: Rule) -> Self;

    fn of_answer(recurrence: &(impl Recurrence + ?Sized), table: &Recorder<Self>) -> Self;
}

impl<A: Arithmetic + Stored> Evaluated for A {
    fn unwritten(recurrence: &dyn Recurrence) -> A {
        A::nothing(recurrence.combine())
    }

    #[inline(always)]
    fn of_entry(recurrence: &dyn Recurrence, table: &Recorder<A>, entry: State, rule: Rule) -> A {
        apply(recurrence, entry, rule, &|source| table.read(source))
    }

    #[inline(always)]
    fn of_answer(recurrence: &(impl Recurrence + ?Sized), table: &Recorder<A>) -> A {
        read_answer(recurrence, &|entry| table.read(entry))
    }
}

fn expressed(recurrence: &(impl Recurrence + ?Sized), entry: Option<State>) -> Whole {
    recurrence.expressions().expect("only a typed recurrence is recorded in this type").value(entry)
}

impl Evaluated for Whole {
    fn unwritten(_: &dyn Recurrence) -> Whole {
        Whole::Word(Word::constant(0))
    }

    fn of_entry(recurrence: &dyn Recurrence, _: &Recorder<Whole>, entry: State, _: Rule) -> Whole {
        expressed(recurrence, Some(entry))
    }

    fn of_answer(recurrence: &(impl Recurrence + ?Sized), _: &Recorder<Whole>) -> Whole {
        expressed(recurrence, None)
    }
}
