//! Counts as a learner's program holds them: in a type that wraps or rounds.

use super::{Arithmetic, log_weight};

pub(crate) trait Word: Copy + Default + ToString + 'static {
    const ONE: Self;
    fn plus(self, other: Self) -> Self;
    fn size(self) -> f64;
}

impl Word for i32 {
    const ONE: i32 = 1;

    fn plus(self, other: i32) -> i32 {
        self.wrapping_add(other)
    }

    fn size(self) -> f64 {
        self.unsigned_abs().into()
    }
}

impl Word for i64 {
    const ONE: i64 = 1;

    fn plus(self, other: i64) -> i64 {
        self.wrapping_add(other)
    }

    fn size(self) -> f64 {
        self.unsigned_abs() as f64
    }
}

/// Prints as JavaScript does: the fewest digits that tell it from its neighbours, then zeros.
impl Word for f64 {
    const ONE: f64 = 1.0;

    fn plus(self, other: f64) -> f64 {
        self + other
    }

    fn size(self) -> f64 {
        self
    }
}

/// `None` where no route arrives, since a count can wrap to 0.
#[derive(Clone, Copy)]
pub(crate) struct Machine<T>(Option<T>);

impl<T: Word> Arithmetic for Machine<T> {
    fn nothing() -> Self {
        Machine(None)
    }

    fn seed() -> Self {
        Machine(Some(T::ONE))
    }

    fn merge(&mut self, other: &Self) {
        self.0 = other.0.map(|other| self.0.unwrap_or_default().plus(other)).or(self.0);
    }

    fn is_nothing(&self) -> bool {
        self.0.is_none()
    }

    fn digits(&self) -> String {
        self.0.unwrap_or_default().to_string()
    }

    fn weight(&self) -> u32 {
        self.0.map_or(0, |word| log_weight(1, word.size().max(1.0).log2() as u32))
    }

    fn fingerprint(&self) -> u32 {
        self.0.unwrap_or_default().size() as u32
    }
}
