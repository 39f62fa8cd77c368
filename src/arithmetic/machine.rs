//! Numbers as a learner's program holds them: in a type that wraps or rounds.

use super::big::{decimal, from_float, parse_natural, to_float};
use super::{Arithmetic, Combine, Stored, Word, log_weight};

/// A signed integer of this many bits. `None` where nothing is counted, since a count can wrap to 0.
#[derive(Clone, Copy)]
pub(crate) struct Wrapping<const BITS: u32>(Option<i64>);

impl<const BITS: u32> Arithmetic for Wrapping<BITS> {
    fn nothing(_: Combine) -> Self {
        Wrapping(None)
    }

    fn constant(number: i64) -> Self {
        Wrapping(Some(number))
    }

    #[inline(always)]
    fn merge(&mut self, other: &Self, combine: Combine) {
        let Some(more) = other.0 else { return };
        if !combine.chooses() {
            let sum = self.0.unwrap_or(0).wrapping_add(more);
            self.0 = Some(sum << (64 - BITS) >> (64 - BITS));
        } else if self.0.is_none_or(|own| combine.prefers(more, own)) {
            self.0 = Some(more);
        }
    }

    fn is_nothing(&self, _: Combine) -> bool {
        self.0.is_none()
    }
}

impl<const BITS: u32> Stored for Wrapping<BITS> {
    fn digits(&self) -> String {
        self.0.unwrap_or(0).to_string()
    }

    fn word(&self) -> Option<Word> {
        self.0.map(Word::constant)
    }

    fn weight(&self) -> u32 {
        self.0.map_or(0, |number| log_weight(1, number.unsigned_abs().max(1).ilog2()))
    }

    fn fingerprint(&self) -> u32 {
        self.0.unwrap_or(0) as u32
    }
}

/// A JavaScript number.
#[derive(Clone, Copy)]
pub(crate) struct Float(f64);

impl Arithmetic for Float {
    fn nothing(_: Combine) -> Float {
        Float(0.0)
    }

    fn constant(number: i64) -> Float {
        Float(number as f64)
    }

    #[inline(always)]
    fn merge(&mut self, other: &Float, _: Combine) {
        self.0 += other.0;
    }

    fn is_nothing(&self, _: Combine) -> bool {
        self.0 == 0.0
    }
}

impl Stored for Float {
    /// As JavaScript prints it: the fewest digits that tell it from its neighbours, then zeros.
    fn digits(&self) -> String {
        let Some(exact) = from_float(self.0) else { return "∞".to_owned() };
        let digits = decimal(&exact);
        for kept in 1..digits.len().min(18) {
            let leading: u64 = digits[..kept].parse().unwrap_or(0);
            let nearest = leading + u64::from(digits.as_bytes()[kept] >= b'5');
            let rounded = nearest.to_string() + &"0".repeat(digits.len() - kept);
            if parse_natural(&rounded).is_some_and(|number| to_float(&number) == self.0) {
                return rounded;
            }
        }
        digits
    }

    fn weight(&self) -> u32 {
        // A float's exponent lies above its 52 bits of fraction, with 1023 added.
        if self.0 == 0.0 { 0 } else { log_weight(1, (self.0.to_bits() >> 52) as u32 - 1023) }
    }

    fn fingerprint(&self) -> u32 {
        (self.0.to_bits() ^ self.0.to_bits() >> 32) as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_float_prints_its_shortest_digits() {
        let mut pair = (1.0, 3.0);
        for _ in 0..1400 {
            pair = (pair.1, pair.0 + pair.1);
            assert_eq!(Float(pair.0).digits(), pair.0.to_string());
        }
    }
}
