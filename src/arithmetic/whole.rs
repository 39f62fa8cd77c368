use std::cell::OnceCell;
use std::rc::Rc;

use num_bigint::BigInt;

use super::big::signed_decimal;
use super::{Stored, Word, log_weight};

/// A number that has outgrown a word. Its digits are dear, and every frame asks for them.
pub(crate) struct Large {
    pub number: BigInt,
    digits: OnceCell<String>,
}

impl Large {
    pub fn new(number: BigInt) -> Large {
        Large { number, digits: OnceCell::new() }
    }
}

/// What an entry of a typed recurrence holds: any whole number, or an infinity.
#[derive(Clone)]
pub(crate) enum Whole {
    Word(Word),
    Large(Rc<Large>),
}

impl Stored for Whole {
    fn digits(&self) -> String {
        match self {
            Whole::Word(word) => word.digits(),
            Whole::Large(large) => large.digits.get_or_init(|| signed_decimal(&large.number)).clone(),
        }
    }

    /// Small values are spread out evenly. Past them the scale is logarithmic, as for counts.
    fn weight(&self) -> u32 {
        const EVEN: u32 = 1 << 10;
        let bits = match self {
            Whole::Word(word) if word.weight() < EVEN => return word.weight(),
            Whole::Word(word) => word.finite().map_or(0, |number| number.unsigned_abs().ilog2()),
            Whole::Large(large) => large.number.bits() as u32,
        };
        log_weight(1, bits - 6)
    }

    fn fingerprint(&self) -> u32 {
        match self {
            Whole::Word(word) => word.fingerprint(),
            Whole::Large(large) => large.number.iter_u32_digits().fold(0, u32::wrapping_add),
        }
    }
}
