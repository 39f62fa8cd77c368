use super::{Arithmetic, Combine, Finish, Stored};

/// Far enough out that no total gets near it, and near enough that a term may add up three of them.
const INFINITY: i64 = 1 << 61;

/// A whole number of either sign that fits a machine word, or "unreachable".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Word(i64);

impl Word {
    /// `None` if it is unreachable.
    #[inline(always)]
    pub fn finite(self) -> Option<i64> {
        // Adding to an infinity moves it a little, which spares every addition a test.
        if self.0 > -INFINITY / 2 && self.0 < INFINITY / 2 { Some(self.0) } else { None }
    }
}

impl Arithmetic for Word {
    #[inline(always)]
    fn nothing(combine: Combine) -> Word {
        match combine {
            Combine::Max => Word(-INFINITY),
            Combine::Min => Word(INFINITY),
            Combine::Sum | Combine::SumModulo(_) => Word(0),
        }
    }

    #[inline(always)]
    fn constant(number: i64) -> Word {
        Word(number)
    }

    #[inline(always)]
    fn merge(&mut self, other: &Word, combine: Combine) {
        let (own, other) = (self.0, other.0);
        self.0 = match combine {
            Combine::Max if other > own => other,
            Combine::Min if other < own => other,
            Combine::Max | Combine::Min => own,
            Combine::Sum => own + other,
            Combine::SumModulo(modulus) => (own + other) % i64::from(modulus),
        };
    }

    fn is_nothing(&self, combine: Combine) -> bool {
        if combine.chooses() { self.finite().is_none() } else { self.0 == 0 }
    }

    fn finished(self, finish: Finish) -> Word {
        match (finish, self.finite()) {
            (Finish::Square, side) => Word(side.unwrap_or(0).pow(2)),
            (Finish::IfUnreachable(mark), None) => Word(mark),
            _ => self,
        }
    }
}

impl Stored for Word {
    fn digits(&self) -> String {
        match self.finite() {
            Some(number) => number.to_string(),
            None if self.0 > 0 => "∞".to_owned(),
            None => "-∞".to_owned(),
        }
    }

    fn word(&self) -> Option<Word> {
        Some(*self)
    }

    /// Totals grow by addition, so a logarithm would paint the whole table alike.
    #[inline(always)]
    fn weight(&self) -> u32 {
        match self.finite() {
            Some(number) if number.unsigned_abs() >> 32 == 0 => number.unsigned_abs() as u32,
            Some(_) => u32::MAX,
            None => 0,
        }
    }

    #[inline(always)]
    fn fingerprint(&self) -> u32 {
        match self.finite() {
            Some(number) => (number + (number >> 32) * 31) as u32,
            None => 1 << 31,
        }
    }
}
