//! A learner's mistake: the right solver with one thing changed.

use super::Input;
use crate::recurrence::{Altered, Shared};
use crate::table::Table;

pub(crate) struct Mistake {
    pub id: &'static str,
    /// The ways it is written, which may give different results. The first is the one shown.
    pub forms: &'static [Change],
    /// The ids of those that it can be made for; empty for all.
    pub judges: &'static [&'static str],
}

impl Mistake {
    pub const fn new(id: &'static str, forms: &'static [Change]) -> Mistake {
        Mistake { id, forms, judges: &[] }
    }

    /// Whether it is made only where numbers can overflow or be rounded.
    pub fn is_about_types(&self) -> bool {
        self.forms.iter().all(|form| matches!(form, Change::Numbers(_)))
    }

    pub const fn only_for(self, judges: &'static [&'static str]) -> Mistake {
        Mistake { judges, ..self }
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Change {
    /// The input that the program believes it was given; `None` if it crashes reading it.
    Reading(fn(&Input) -> Option<Input>),
    Rules(fn(&Input, &mut Altered)),
    /// Counts are held in this type, and any modulus is taken only at the end.
    Numbers(Numbers),
    NoModulus,
    /// Runs the top-down recurrence in its own way.
    Method(fn(Shared) -> Table),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Numbers {
    Int32,
    Int64,
    Float,
}
