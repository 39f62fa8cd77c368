//! The judges whose formats a problem takes. An input beyond a judge's limits is still solved, with a note.

use std::ops::RangeInclusive;

use super::{Context, Input, Mistake, Spec};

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
    /// Where its inputs are numbers.
    pub bounds: Bounds,
    pub lines: Lines,
    /// An input as people copy it from there, which is also a program's standard input.
    pub write: fn(&Input) -> String,
    /// Set where a solution is a function rather than a program.
    pub call: Option<Call>,
    /// Whether its inputs are so easy that brute force fits its time limit, though not in Python.
    pub accepts_brute_force: bool,
}

pub(crate) struct Bounds {
    /// One range for all the items' numbers, or one for each number of a pair.
    pub items: &'static [RangeInclusive<i32>],
    /// Of a total, a reach or a row's length, where it has one.
    pub parameter: Option<RangeInclusive<i32>>,
}

impl Bounds {
    pub const NONE: Bounds = Bounds::of(&[]);

    pub const fn of(items: &'static [RangeInclusive<i32>]) -> Bounds {
        Bounds { items, parameter: None }
    }

    pub const fn with(self, parameter: RangeInclusive<i32>) -> Bounds {
        Bounds { parameter: Some(parameter), ..self }
    }
}

/// How the numbers stand below their count, on standard input.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Lines {
    OneLine,
    LineAnItem,
    /// The first number of each pair on one line, and the second on the next.
    TwoLists,
    /// A lone number for each of several tests.
    Tests,
}

impl Lines {
    /// Whether the two differ at most in their line breaks.
    pub fn is_read_like(self, other: Lines) -> bool {
        self == other || [self, other].iter().all(|lines| matches!(lines, Lines::OneLine | Lines::LineAnItem))
    }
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
    IntList,
    IntMatrix,
    /// Rows that Java is given as a `List` of `List`s.
    IntLists,
    CharMatrix,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum LimitBreach {
    Size {
        least: u32,
        most: u32,
    },
    /// Of a part of the input, which has words under this name.
    Range {
        part: &'static str,
        least: i32,
        most: i32,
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
            bounds: Bounds::NONE,
            lines: Lines::OneLine,
            call: None,
            accepts_brute_force: false,
        }
    }

    pub fn number(&self) -> &'static str {
        self.id.split_once('-').map_or(self.id, |(_, number)| number)
    }

    /// The first limit that the input passes, but for the one on its answer.
    pub fn breach_before_solving(&self, input: &Input) -> Option<LimitBreach> {
        if !input.dimensions().iter().all(|size| self.sizes.contains(size)) {
            return Some(LimitBreach::Size { least: *self.sizes.start(), most: *self.sizes.end() });
        }
        (self.limits)(input)
    }

    /// Solving is dear, so `answer` is asked only if it must be.
    pub fn breach(&self, input: &Input, answer: &dyn Fn() -> String) -> Option<LimitBreach> {
        if let Some(breach) = self.breach_before_solving(input) {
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

    /// For making this judge's inputs.
    pub fn context(self) -> Context {
        let is_usual = self.judge.id == self.spec.judges[0].id;
        Context { judge: (!is_usual).then_some(self.judge), modulus: None }
    }

    /// Those that can be made for this judge.
    pub fn mistakes(self) -> Vec<&'static Mistake> {
        let applies =
            |mistake: &&Mistake| mistake.judges.is_empty() || mistake.judges.contains(&self.judge.id);
        self.spec.mistakes.iter().filter(applies).collect()
    }

    /// One that may accept a program which is too slow for this one.
    pub fn easier(self) -> Option<Statement> {
        let is_easier = |other: &&Judge| other.accepts_brute_force && !self.judge.accepts_brute_force;
        self.spec.judges.iter().find(is_easier).map(|judge| Statement { judge, ..self })
    }
}
