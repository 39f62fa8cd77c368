use super::{Arithmetic, Combine, Stored, log_weight};

/// The one that most judges take.
pub(crate) const MODULUS: u32 = 1_000_000_007;

/// A remainder. It carries the rough size of the true count, which colours
/// the cell and tells a remainder of 0 from a count of 0.
#[derive(Clone, Copy)]
pub(crate) struct Modular {
    remainder: u32,
    size: Rough,
}

/// A float with a 13-bit exponent above a 19-bit mantissa: a board's counts reach 2^4000, far past `f64`.
/// A sum loses less than 2^-17 of itself, so the largest board's counts are at most 3% low.
/// It stops growing at 2^8190.
#[derive(Clone, Copy)]
struct Rough(u32);

impl Rough {
    const BITS: u32 = 19;
    const LARGEST: u32 = u32::MAX - (1 << Rough::BITS);

    #[inline(always)]
    fn new(number: u32) -> Rough {
        let exponent = (32 - number.leading_zeros()).saturating_sub(Rough::BITS);
        Rough(exponent << Rough::BITS | number >> exponent)
    }

    #[inline(always)]
    fn mantissa(self) -> u32 {
        self.0 & ((1 << Rough::BITS) - 1)
    }

    #[inline(always)]
    fn exponent(self) -> u32 {
        self.0 >> Rough::BITS
    }

    #[inline(always)]
    fn plus(self, other: Rough) -> Rough {
        let (high, low) = (Rough(self.0.max(other.0)), Rough(self.0.min(other.0)));
        let sum = high.mantissa() + (low.mantissa() >> (high.exponent() - low.exponent()).min(31));
        let carry = sum >> Rough::BITS;
        Rough(Rough::LARGEST.min((high.exponent() + carry) << Rough::BITS | sum >> carry))
    }
}

impl Arithmetic for Modular {
    #[inline(always)]
    fn nothing(_: Combine) -> Modular {
        Modular { remainder: 0, size: Rough(0) }
    }

    /// For a number below the modulus.
    #[inline(always)]
    fn constant(number: i64) -> Modular {
        Modular { remainder: number as u32, size: Rough::new(number as u32) }
    }

    #[inline(always)]
    fn merge(&mut self, other: &Modular, combine: Combine) {
        let modulus = if let Combine::SumModulo(modulus) = combine { modulus } else { MODULUS };
        // No branch: whether a sum passes the modulus is a coin toss.
        let sum = self.remainder + other.remainder;
        self.remainder = sum.min(sum.wrapping_sub(modulus));
        self.size = self.size.plus(other.size);
    }

    fn is_nothing(&self, _: Combine) -> bool {
        self.size.0 == 0
    }
}

impl Stored for Modular {
    fn digits(&self) -> String {
        self.remainder.to_string()
    }

    #[inline(always)]
    fn is_reduced(&self) -> bool {
        // A count that was reduced is over twice its remainder, so the rough size decides this exactly.
        let size = u64::from(self.size.mantissa()) << self.size.exponent().min(32);
        size > u64::from(self.remainder) * 3 / 2
    }

    #[inline(always)]
    fn weight(&self) -> u32 {
        log_weight(self.size.mantissa(), self.size.exponent())
    }

    #[inline(always)]
    fn fingerprint(&self) -> u32 {
        self.remainder
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arithmetic::Combine::Sum;
    use crate::arithmetic::{Exact, Value};

    #[test]
    fn weighs_the_true_count_not_the_remainder() {
        let mut modular = (Modular::nothing(Sum), Modular::constant(1));
        let mut exact = (Exact::nothing(Sum), Exact::constant(1));
        for _ in 0..4000 {
            modular.0.merge(&modular.1, Sum);
            exact.0.merge(&exact.1, Sum);
            (modular, exact) = ((modular.1, modular.0), (exact.1, exact.0));
            assert!(modular.1.weight().abs_diff(exact.1.weight()) < 16);
            assert_eq!(modular.1.value().reduced, modular.1.value().digits != exact.1.value().digits);
        }
    }

    #[test]
    fn a_remainder_of_zero_is_still_some_routes() {
        let mut count = Modular::nothing(Sum);
        for bit in (0..32).rev() {
            count.merge(&count.clone(), Sum);
            if MODULUS >> bit & 1 == 1 {
                count.merge(&Modular::constant(1), Sum);
            }
        }
        assert_eq!(count.value(), Value::new("0".into(), true));
        assert!(!count.is_nothing(Sum));
    }
}
