//! From what a program printed to the mistakes that print it.

use super::inputs::{shrink, telling_inputs};
use super::printed;
use super::program::{Output, Program};
use crate::arithmetic::big::signed_decimal;
use crate::model::{Change, Input, Mistake, Statement};

const MAX_AT_ONCE: u32 = 3;
/// Each way of writing each mistake fills a table of its own, and the page waits.
const MAX_WORK: usize = 1_600_000;

#[derive(Debug, PartialEq, Eq)]
pub enum Diagnosis {
    NotANumber,
    /// Too much work, or past the limit for exact counts, which some mistakes need.
    TooLarge,
    Right,
    /// Each is one mistake, or if none fits alone, the fewest that fit together. There may be none.
    Suspects {
        sets: Vec<Vec<&'static str>>,
    },
}

/// A mistake about the size of counts is shown beside the exact ones.
pub(crate) fn can_replay(input: &Input, program: &Program) -> bool {
    let needs_exact = program.0.iter().any(|change| matches!(change, Change::Numbers(_) | Change::NoModulus));
    input.work() <= MAX_WORK && (input.allows_exact_counts() || !input.counts() || !needs_exact)
}

/// With no text, the program crashed.
pub(crate) fn diagnose(input: &Input, text: Option<&str>) -> Diagnosis {
    let number = text.and_then(printed::answer);
    if text.is_some() && number.is_none() {
        return Diagnosis::NotANumber;
    }
    let may_be_exact = number.as_ref().is_some_and(|number| number.bits() > u64::from(u64::BITS));
    if (may_be_exact && !input.allows_exact_counts()) || !input.is_replayed() {
        return Diagnosis::TooLarge;
    }
    if number.as_ref().is_some_and(|number| signed_decimal(number) == input.answer()) {
        return Diagnosis::Right;
    }
    if input.work() > MAX_WORK {
        return Diagnosis::TooLarge;
    }
    let (all, mut suspects) = (input.statement().mistakes(), Vec::new());
    for count in 1..=MAX_AT_ONCE {
        for bits in (0_u32..1 << all.len()).filter(|bits| bits.count_ones() == count) {
            let set: Vec<&Mistake> =
                (0..all.len()).filter(|at| bits >> at & 1 == 1).map(|at| all[at]).collect();
            if programs(&set).iter().any(|program| program.gives(input, number.as_ref())) {
                suspects.push(set.iter().map(|mistake| mistake.id).collect());
            }
        }
        if !suspects.is_empty() {
            break;
        }
    }
    Diagnosis::Suspects { sets: suspects }
}

/// The mistakes behind what a program gave on an input. Many give the same on a tiny one by chance, so
/// only those are kept that best explain what it gave on the `others`.
pub(super) fn suspects(
    input: &Input,
    text: Option<&str>,
    others: &[(Input, Option<String>)],
) -> Vec<Vec<&'static str>> {
    let Diagnosis::Suspects { sets: all } = diagnose(input, text) else { return Vec::new() };
    let explained = |program: &Program| {
        let gives = |(input, text): &&(Input, Option<String>)| {
            program.gives(input, text.as_deref().and_then(printed::answer).as_ref())
        };
        others.iter().filter(gives).count()
    };
    let (mut best, mut best_score) = (Vec::new(), None);
    for ids in all {
        let named: Vec<&Mistake> =
            input.spec.mistakes.iter().filter(|mistake| ids.contains(&mistake.id)).collect();
        let score = programs(&named).iter().map(explained).max();
        if score > best_score {
            (best, best_score) = (Vec::new(), score);
        }
        if score == best_score {
            best.push(ids);
        }
    }
    best
}

/// These mistakes, written in the way that printed the text, or else in their first way.
pub(crate) fn program_behind(input: &Input, mistakes: &[&Mistake], text: Option<&str>) -> Program {
    let (all, number) = (programs(mistakes), text.and_then(printed::answer));
    let fitting = all.iter().find(|program| number.is_some() && program.gives(input, number.as_ref()));
    fitting.or(all.first()).cloned().unwrap_or_default()
}

/// Every way to write these mistakes together. No program counts in two types.
fn programs(mistakes: &[&Mistake]) -> Vec<Program> {
    let mut programs = vec![Program::default()];
    for mistake in mistakes {
        for program in std::mem::take(&mut programs) {
            for &form in mistake.forms {
                if program.numbers().is_none() || !matches!(form, Change::Numbers(_)) {
                    programs.push(Program([&program.0[..], &[form]].concat()));
                }
            }
        }
    }
    programs
}

/// A small input on which as many of the programs as possible print different things; `None` if none parts them.
pub(crate) fn tell_apart(statement: Statement, programs: &[Program]) -> Option<(Input, Vec<Output>)> {
    let outputs = |input: &Input| programs.iter().map(|program| program.output(input)).collect::<Vec<_>>();
    let variety = |input: &Input| {
        let outputs = outputs(input);
        (0..outputs.len()).filter(|&at| !outputs[..at].contains(&outputs[at])).count()
    };
    let (mut best, mut best_variety) = (None, 1);
    for input in telling_inputs(statement) {
        if best_variety == programs.len() {
            break;
        }
        let found = variety(&input);
        if found > best_variety {
            (best, best_variety) = (Some(input), found);
        }
    }
    let input = shrink(best?, &|input| variety(input) >= best_variety);
    let printed = outputs(&input);
    Some((input, printed))
}
