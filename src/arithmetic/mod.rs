//! How values combine. Each arithmetic is the type of a table entry.

mod best;
mod exact;
mod machine;
mod modular;
mod tally;
mod text;

pub(crate) use best::Best;
pub(crate) use exact::{Exact, exact_figure};
pub(crate) use machine::Machine;
pub(crate) use modular::{MODULUS, Modular};
pub(crate) use tally::Tally;
pub(crate) use text::Text;

use crate::figure::Figure;

pub(crate) trait Arithmetic: Clone + 'static {
    /// Whether merging keeps one of its inputs, rather than adding them.
    const CHOOSES: bool = false;

    /// The value of a state that no route reaches.
    fn nothing() -> Self;

    /// The value of the route that has not moved yet.
    fn seed() -> Self;

    /// Joins the routes in `other` to these.
    fn merge(&mut self, other: &Self);

    /// Extends these routes into a cell that holds `gain`.
    fn collect(self, _gain: u32) -> Self {
        self
    }

    fn is_nothing(&self) -> bool;

    fn digits(&self) -> String;

    fn figure(&self) -> Figure {
        Figure::new(self.digits(), self.is_reduced())
    }

    /// Whether this is what a modulus left of a larger count.
    fn is_reduced(&self) -> bool {
        false
    }

    /// What `parts` merged to before it was cut down, if it was.
    fn unreduced(_parts: &[&Self]) -> Option<Figure> {
        None
    }

    /// The scale that cells are coloured on: 0 for a value of 0, and growing with the true value.
    fn weight(&self) -> u32;

    /// Equal for equal values, and the value itself where that fits.
    fn fingerprint(&self) -> u32;
}

/// The weight of the count `mantissa` × 2^`exponent`: 1 + its base-2 logarithm, in 256ths.
#[inline(always)]
fn log_weight(mantissa: u32, exponent: u32) -> u32 {
    // A float's bits are its logarithm to within 0.09, which no eye can tell apart.
    ((mantissa as f32).to_bits() >> 15).saturating_sub(126 << 8) + (exponent << 8)
}
