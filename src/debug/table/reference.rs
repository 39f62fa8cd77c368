//! The right tables that a learner's may be meant to equal.

use crate::arithmetic::{Finish, Value};
use crate::methods::{Method, top_down};
use crate::model::Input;
use crate::recurrence::Shared;
use crate::shape::State;
use crate::table::Table;

pub(in crate::debug) struct Reference {
    pub input: Input,
    pub recurrence: Shared,
    /// Top-down leaves out the entries that the answer does not need, so a learner's may hold anything there.
    pub table: Table,
    pub runs_backward: bool,
    pub has_negatives: bool,
}

fn has_negatives(input: &Input) -> bool {
    input.lists.iter().flatten().any(|&number| number < 0)
}

impl Reference {
    pub fn forward(input: &Input, method: Method) -> Reference {
        let (recurrence, table) = (input.recurrence(method), input.record(method));
        Reference {
            input: input.clone(),
            recurrence,
            table,
            runs_backward: false,
            has_negatives: has_negatives(input),
        }
    }

    pub fn backward(input: &Input) -> Option<Reference> {
        let recurrence = input.backward_recurrence()?;
        Some(Reference {
            input: input.clone(),
            table: top_down::start(recurrence.clone()).finish(),
            recurrence,
            runs_backward: true,
            has_negatives: has_negatives(input),
        })
    }

    /// The plainest first. For routes, top-down is the one that runs backward.
    pub fn all(input: &Input) -> Vec<Reference> {
        let mut all = vec![Reference::forward(input, Method::Table)];
        if !input.spec.has_routes() {
            all.push(Reference::forward(input, Method::Memo));
        }
        all.extend(Reference::backward(input));
        all
    }

    /// The same in true counts; `None` where there is no modulus, or they would pass their limit.
    pub fn unreduced(&self) -> Option<Reference> {
        let input = self.input.clone().with_modulus(false).ok().filter(|_| self.input.modulus)?;
        if self.runs_backward {
            Reference::backward(&input)
        } else {
            Some(Reference::forward(&input, Method::Table))
        }
    }

    pub fn stored(&self, state: State) -> Option<Value> {
        self.table.value(self.table.shape().index(state), u32::MAX)
    }

    /// What is never written holds 0.
    pub fn value(&self, state: State) -> Value {
        self.stored(state).unwrap_or_else(|| Value::new("0".into(), false))
    }

    pub fn has_unreachable(&self) -> bool {
        matches!(self.recurrence.answer_rule().finish, Finish::IfUnreachable(_))
    }

    pub fn leaves_out(&self, state: State) -> bool {
        self.table.is_walk() && self.stored(state).is_none()
    }
}
