//! From what a program printed to the mistakes that print it.

use num_bigint::BigInt;

use super::inputs::{shrink, telling_inputs};
use super::printed;
use super::program::{Output, Program};
use crate::arithmetic::big::signed_decimal;
use crate::model::{Change, Input, Mistake, Statement};

const MAX_AT_ONCE: u32 = 3;
/// Each way of writing each mistake fills a table of its own, and the page waits for each.
const MAX_WORK: usize = 1_600_000;

#[derive(Clone, Debug, PartialEq, Eq)]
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

/// A diagnosis under way, which fills one table at a time so that the page can go on between them.
pub(crate) struct Diagnosing {
    input: Input,
    number: Option<BigInt>,
    /// Known without trying any mistake.
    early: Option<Diagnosis>,
    /// Each way to write each set of mistakes. The last is the next, and the fewest come first.
    untried: Vec<(Vec<&'static str>, Program)>,
    sets: Vec<Vec<&'static str>>,
}

impl Diagnosing {
    /// With no text, the program crashed. `right` is the input's answer.
    pub fn new(input: Input, text: Option<&str>, right: &str) -> Diagnosing {
        let number = text.and_then(printed::answer);
        let may_be_exact = number.as_ref().is_some_and(|number| number.bits() > u64::from(u64::BITS));
        let early = if text.is_some() && number.is_none() {
            Some(Diagnosis::NotANumber)
        } else if number.as_ref().is_some_and(|number| signed_decimal(number) == right) {
            Some(Diagnosis::Right)
        } else {
            let is_too_large = input.work() > MAX_WORK || (may_be_exact && !input.allows_exact_counts());
            is_too_large.then_some(Diagnosis::TooLarge)
        };
        let (all, mut untried) = (input.statement().mistakes(), Vec::new());
        for count in 1..=MAX_AT_ONCE {
            for bits in (0_u32..1 << all.len()).filter(|bits| bits.count_ones() == count) {
                let set: Vec<&Mistake> =
                    (0..all.len()).filter(|at| bits >> at & 1 == 1).map(|at| all[at]).collect();
                let ids: Vec<_> = set.iter().map(|mistake| mistake.id).collect();
                untried.extend(programs(&set).into_iter().map(|program| (ids.clone(), program)));
            }
        }
        untried.reverse();
        Diagnosing { input, number, early, untried, sets: Vec::new() }
    }

    /// Gives the diagnosis once it is complete.
    pub fn advance(&mut self) -> Option<Diagnosis> {
        if self.early.is_some() {
            return self.early.clone();
        }
        let fewest = self.sets.first().map_or(usize::MAX, Vec::len);
        let Some((ids, program)) = self.untried.pop_if(|(ids, _)| ids.len() <= fewest) else {
            return Some(Diagnosis::Suspects { sets: self.sets.clone() });
        };
        if !self.sets.contains(&ids) && program.gives(&self.input, self.number.as_ref()) {
            self.sets.push(ids);
        }
        None
    }
}

/// The same all at once.
pub(crate) fn diagnose(input: &Input, text: Option<&str>) -> Diagnosis {
    let mut diagnosing = Diagnosing::new(input.clone(), text, &input.answer());
    loop {
        if let Some(diagnosis) = diagnosing.advance() {
            return diagnosis;
        }
    }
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
