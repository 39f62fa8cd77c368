//! The types that a table entry can have, and how two values of one combine.

pub(crate) mod big;
mod exact;
mod integer;
mod machine;
mod modular;
mod tally;
mod text;
mod value;
mod whole;
mod word;

pub(crate) use exact::{Exact, exact_value};
pub(crate) use integer::Integer;
pub(crate) use machine::{Float, Wrapping};
pub(crate) use modular::{MODULUS, Modular};
pub(crate) use tally::Tally;
pub(crate) use text::Text;
pub use value::Value;
pub(crate) use value::shorten;
pub(crate) use whole::{Large, Whole};
pub(crate) use word::Word;

/// What a rule does with its terms. A sum counts something, so its terms are never negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Combine {
    Sum,
    /// A sum, then its remainder by this, which is below 2³¹.
    SumModulo(u32),
    Max,
    Min,
}

impl Combine {
    /// Whether one term wins, rather than all being added.
    #[inline(always)]
    pub fn chooses(self) -> bool {
        matches!(self, Combine::Max | Combine::Min)
    }

    pub fn modulus(self) -> Option<u32> {
        if let Combine::SumModulo(modulus) = self { Some(modulus) } else { None }
    }

    /// For a max or min: whether `one` would beat `other`.
    pub fn prefers(self, one: i64, other: i64) -> bool {
        if self == Combine::Max { one > other } else { one < other }
    }
}

/// What is done to the best entry to give the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Finish {
    AsItIs,
    Square,
    /// This stands for "unreachable".
    IfUnreachable(i64),
}

/// A type that a rule can be applied in. Those that only count take every [`Combine`] for their own sum.
pub(crate) trait Arithmetic: Clone + 'static {
    /// What no terms combine to: 0 for a sum, and "unreachable" for a max or min.
    fn nothing(combine: Combine) -> Self;

    fn constant(number: i64) -> Self;

    /// Combines one more term with those so far.
    fn merge(&mut self, other: &Self, combine: Combine);

    /// Adds within a term. What is unreachable stays so.
    #[inline(always)]
    fn add(&mut self, other: &Self) {
        self.merge(other, Combine::Sum);
    }

    fn is_nothing(&self, combine: Combine) -> bool;

    /// A count is the answer as it is.
    fn finished(self, _finish: Finish) -> Self {
        self
    }
}

/// A type that a table can hold and show.
pub(crate) trait Stored: Clone + 'static {
    fn digits(&self) -> String;

    fn value(&self) -> Value {
        Value::new(self.digits(), self.is_reduced())
    }

    /// Whether this is what a modulus left of a larger count.
    #[inline(always)]
    fn is_reduced(&self) -> bool {
        false
    }

    /// Set where the table's rules choose, so that the winner of each can be found again.
    fn word(&self) -> Option<Word> {
        None
    }

    /// The scale that cells are coloured on: 0 for a value of 0, and growing with the true value.
    fn weight(&self) -> u32;

    /// Equal for equal values.
    fn fingerprint(&self) -> u32;
}

/// The weight of the count `mantissa` × 2^`exponent`: 1 + its base-2 logarithm, in 256ths.
#[inline(always)]
fn log_weight(mantissa: u32, exponent: u32) -> u32 {
    // A float's bits are its logarithm to within 0.09, which no eye can tell apart.
    ((mantissa as f32).to_bits() >> 15).saturating_sub(126 << 8) + (exponent << 8)
}
