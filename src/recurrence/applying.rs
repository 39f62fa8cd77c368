//! From a rule and the values that it reads to the entry's own.

use super::{AnswerRule, Recurrence, Rule, Term, inlined};
use crate::arithmetic::{Arithmetic, Combine, Word};
use crate::shape::State;

/// An entry's value, given its `rule` and a way to `read` other entries.
#[inline(always)]
pub(crate) fn apply<'a, A: Arithmetic>(
    recurrence: &(impl Recurrence + ?Sized),
    entry: State,
    rule: Rule,
    read: &impl Fn(State) -> &'a A,
) -> A {
    let combine = recurrence.combine();
    let mut value = A::nothing(combine);
    if rule.blocker.is_some() {
        return value;
    }
    match rule.base {
        Some(base) => value = A::constant(base),
        None => recurrence.terms(
            entry,
            &mut inlined(
                #[inline(always)]
                |term| merge_term(&mut value, term, combine, read),
            ),
        ),
    }
    if rule.own != 0 {
        value.add(&A::constant(rule.own));
    }
    value
}

#[inline(always)]
pub(crate) fn merge_term<'a, A: Arithmetic>(
    value: &mut A,
    term: Term,
    combine: Combine,
    read: &impl Fn(State) -> &'a A,
) {
    match term {
        // No copy, which for an exact count would be an allocation.
        Term { first: Some(only), second: None, constant: 0 } => value.merge(read(only), combine),
        // Each part of a sum passes through the modulus.
        _ if !combine.chooses() => {
            value.merge(&A::constant(term.constant), combine);
            term.reads().for_each(|entry| value.merge(read(entry), combine));
        }
        _ => value.merge(&term_value(term, read), combine),
    }
}

#[inline(always)]
fn term_value<'a, A: Arithmetic>(term: Term, read: &impl Fn(State) -> &'a A) -> A {
    let mut value = A::constant(term.constant);
    if let Some(first) = term.first {
        value.add(read(first));
    }
    if let Some(second) = term.second {
        value.add(read(second));
    }
    value
}

/// A recurrence's answer, given a way to `read` its entries.
#[inline(always)]
pub(crate) fn read_answer<'a, A: Arithmetic>(
    recurrence: &(impl Recurrence + ?Sized),
    read: &impl Fn(State) -> &'a A,
) -> A {
    let AnswerRule { combine, finish } = recurrence.answer_rule();
    let mut answer = A::nothing(combine);
    recurrence.each_answer_entry(&mut inlined(
        #[inline(always)]
        |entry| answer.merge(read(entry), combine),
    ));
    answer.finished(finish)
}

/// The value of each term of a max or min, and whether it wins. Terms that tie all win, and none that is unreachable.
pub(crate) fn winners(terms: &[Term], combine: Combine, read: &dyn Fn(State) -> Word) -> Vec<(Word, bool)> {
    let mut best = Word::nothing(combine);
    let mut values = Vec::with_capacity(terms.len());
    for &term in terms {
        let words = [term.first.map(read), term.second.map(read)].map(|word| word.unwrap_or(best));
        let value = term_value(term, &|entry| &words[usize::from(Some(entry) != term.first)]);
        best.merge(&value, combine);
        values.push((value, false));
    }
    for (value, wins) in &mut values {
        *wins = *value == best && best.finite().is_some();
    }
    values
}
