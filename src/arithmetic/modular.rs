use super::{Arithmetic, log_weight};
use crate::figure::Figure;

pub(crate) const MODULUS: u32 = 1_000_000_007;

/// A count of routes modulo 1,000,000,007. It carries the rough size of the true count, which colours
/// the cell and tells a remainder of 0 from "no route".
#[derive(Clone, Copy)]
pub(crate) struct Modular {
    remainder: u32,
    size: Rough,
}

/// A float with a 13-bit exponent above a 19-bit mantissa: counts reach 2^4000, far past `f64`.
/// A sum loses less than 2^-17 of itself, so the largest board's counts are at most 3% low.
#[derive(Clone, Copy)]
struct Rough(u32);

impl Rough {
    const BITS: u32 = 19;

    fn mantissa(self) -> u32 {
        self.0 & ((1 << Rough::BITS) - 1)
    }

    fn exponent(self) -> u32 {
        self.0 >> Rough::BITS
    }

    #[inline(always)]
    fn plus(self, other: Rough) -> Rough {
        let (high, low) = (Rough(self.0.max(other.0)), Rough(self.0.min(other.0)));
        let sum = high.mantissa() + (low.mantissa() >> (high.exponent() - low.exponent()).min(31));
        let carry = sum >> Rough::BITS;
        Rough((high.exponent() + carry) << Rough::BITS | sum >> carry)
    }
}

impl Arithmetic for Modular {
    fn nothing() -> Modular {
        Modular { remainder: 0, size: Rough(0) }
    }

    fn seed() -> Modular {
        Modular { remainder: 1, size: Rough(1) }
    }

    #[inline(always)]
    fn merge(&mut self, other: &Modular) {
        // No branch: whether a sum passes the modulus is a coin toss.
        let sum = self.remainder + other.remainder;
        self.remainder = sum.min(sum.wrapping_sub(MODULUS));
        self.size = self.size.plus(other.size);
    }

    fn is_nothing(&self) -> bool {
        self.size.0 == 0
    }

    fn digits(&self) -> String {
        self.remainder.to_string()
    }

    fn is_reduced(&self) -> bool {
        // A count that was reduced is over twice its remainder, so the rough size decides this exactly.
        let size = u64::from(self.size.mantissa()) << self.size.exponent().min(32);
        size > u64::from(self.remainder) * 3 / 2
    }

    fn unreduced(parts: &[&Modular]) -> Option<Figure> {
        let sum: u64 = parts.iter().map(|part| u64::from(part.remainder)).sum();
        (sum >= u64::from(MODULUS)).then(|| Figure::new(sum.to_string(), false))
    }

    fn weight(&self) -> u32 {
        log_weight(self.size.mantissa(), self.size.exponent())
    }

    fn fingerprint(&self) -> u32 {
        self.remainder
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arithmetic::Exact;

    #[test]
    fn weighs_the_true_count_not_the_remainder() {
        let mut modular = (Modular::nothing(), Modular::seed());
        let mut exact = (Exact::nothing(), Exact::seed());
        for _ in 0..4000 {
            modular.0.merge(&modular.1);
            exact.0.merge(&exact.1);
            (modular, exact) = ((modular.1, modular.0), (exact.1, exact.0));
            assert!(modular.1.weight().abs_diff(exact.1.weight()) < 16);
            assert_eq!(modular.1.figure().reduced, modular.1.figure().digits != exact.1.figure().digits);
        }
    }

    #[test]
    fn a_remainder_of_zero_is_still_some_routes() {
        let mut count = Modular::nothing();
        for bit in (0..32).rev() {
            count.merge(&count.clone());
            if MODULUS >> bit & 1 == 1 {
                count.merge(&Modular::seed());
            }
        }
        assert_eq!(count.figure(), Figure::new("0".into(), true));
        assert!(!count.is_nothing());
    }
}
