use num_bigint::BigInt;

use super::big::product;
use super::{Arithmetic, Combine, Finish};

/// Any whole number that a learner's table may hold, or `None` for "unreachable". It takes no modulus.
#[derive(Clone)]
pub(crate) struct Integer(pub Option<BigInt>);

impl Arithmetic for Integer {
    fn nothing(combine: Combine) -> Integer {
        Integer((!combine.chooses()).then_some(BigInt::ZERO))
    }

    fn constant(number: i64) -> Integer {
        Integer(Some(number.into()))
    }

    fn merge(&mut self, other: &Integer, combine: Combine) {
        self.0 = match (self.0.take(), other.0.clone(), combine) {
            (Some(own), Some(other), Combine::Max) => Some(own.max(other)),
            (Some(own), Some(other), Combine::Min) => Some(own.min(other)),
            (Some(own), Some(other), _) => Some(own + other),
            (own, other, Combine::Max | Combine::Min) => own.or(other),
            _ => None,
        };
    }

    fn is_nothing(&self, combine: Combine) -> bool {
        self.0 == Integer::nothing(combine).0
    }

    fn finished(self, finish: Finish) -> Integer {
        Integer(match (finish, self.0) {
            (Finish::Square, Some(side)) => Some(product(side.magnitude(), side.magnitude()).into()),
            (Finish::IfUnreachable(mark), None) => Some(mark.into()),
            (_, value) => value,
        })
    }
}
