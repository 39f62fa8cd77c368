//! The judges whose formats a problem takes. An input beyond a judge's limits is still solved, with a note.

use std::ops::RangeInclusive;

use super::{Input, Spec};

pub(crate) struct Judge {
    /// The site and the problem's number there, such as `boj-1890`.
    pub id: &'static str,
    /// Of each of an input's dimensions.
    pub sizes: RangeInclusive<u32>,
    /// Its limits besides the sizes and the answer.
    pub limits: fn(&Input) -> Option<LimitBreach>,
    pub max_answer: Option<u64>,
    /// Set where it asks for a count's remainder.
    pub modulus: Option<u32>,
    /// An input as people copy it from there, which is also a program's standard input.
    pub write: fn(&Input) -> String,
    /// Set where a solution is a function rather than a program.
    pub call: Option<Call>,
    /// Whether its inputs are so easy that brute force fits its time limit, though not in Python.
    pub accepts_brute_force: bool,
}

pub struct Call {
    pub name: &'static str,
    /// Whether it is a method of `class Solution` in every language but JavaScript.
    pub is_method: bool,
    pub parameters: &'static [(&'static str, Parameter)],
    /// As JSON values with commas between them.
    pub arguments: fn(&Input) -> String,
}

#[derive(Clone, Copy)]
pub enum Parameter {
    Int,
    Text,
    IntMatrix,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum LimitBreach {
    Size {
        least: u32,
        most: u32,
    },
    Answer {
        most: String,
    },
    /// One of the problem's own, which has words under this id.
    Own {
        id: &'static str,
    },
}

impl LimitBreach {
    pub fn unless(holds: bool, id: &'static str) -> Option<LimitBreach> {
        (!holds).then_some(LimitBreach::Own { id })
    }
}

impl Judge {
    /// One that limits only the sizes, and whose programs read standard input.
    pub const fn new(id: &'static str, sizes: RangeInclusive<u32>, write: fn(&Input) -> String) -> Judge {
        Judge {
            id,
            sizes,
            write,
            limits: |_| None,
            max_answer: None,
            modulus: None,
            call: None,
            accepts_brute_force: false,
        }
    }

    pub fn number(&self) -> &'static str {
        self.id.split_once('-').map_or(self.id, |(_, number)| number)
    }

    /// The first limit that the input passes. Solving is dear, so `answer` is asked only if it must be.
    pub fn breach(&self, input: &Input, answer: &dyn Fn() -> String) -> Option<LimitBreach> {
        if !input.dimensions().iter().all(|size| self.sizes.contains(size)) {
            return Some(LimitBreach::Size { least: *self.sizes.start(), most: *self.sizes.end() });
        }
        if let Some(breach) = (self.limits)(input) {
            return Some(breach);
        }
        let most = self.max_answer?;
        let is_within = answer().parse::<i64>().is_ok_and(|answer| answer.unsigned_abs() <= most);
        (!is_within).then(|| LimitBreach::Answer { most: most.to_string() })
    }
}

/// A problem as one judge states it.
#[derive(Clone, Copy)]
pub(crate) struct Statement {
    pub spec: &'static Spec,
    pub judge: &'static Judge,
}

impl Statement {
    pub fn max_size(self) -> u32 {
        *self.judge.sizes.end()
    }

    /// Whether the input keeps all of the judge's limits.
    pub fn allows(self, input: &Input) -> bool {
        input.modulus == self.judge.modulus.is_some()
            && self.judge.breach(input, &|| input.answer()).is_none()
    }

    /// Makes the input one of this judge's.
    pub fn adopt(self, input: Input) -> Input {
        let is_usual = self.judge.id == self.spec.judges[0].id;
        input.under((!is_usual).then_some(self.judge))
    }

    /// One that may accept a program which is too slow for this one.
    pub fn easier(self) -> Option<Statement> {
        let is_easier = |other: &&Judge| other.accepts_brute_force && !self.judge.accepts_brute_force;
        self.spec.judges.iter().find(is_easier).map(|judge| Statement { judge, ..self })
    }
}
