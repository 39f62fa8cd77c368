use super::{Arithmetic, log_weight};

/// A count that is known to be small, such as how often a recorded search has entered a state.
#[derive(Clone, Copy)]
pub(crate) struct Tally(u32);

impl Tally {
    /// For a value that fits a word.
    pub fn of(value: &impl Arithmetic) -> Tally {
        Tally(value.fingerprint())
    }
}

impl Arithmetic for Tally {
    fn nothing() -> Tally {
        Tally(0)
    }

    fn seed() -> Tally {
        Tally(1)
    }

    fn merge(&mut self, other: &Tally) {
        self.0 += other.0;
    }

    fn is_nothing(&self) -> bool {
        self.0 == 0
    }

    fn digits(&self) -> String {
        self.0.to_string()
    }

    fn weight(&self) -> u32 {
        log_weight(self.0, 0)
    }

    fn fingerprint(&self) -> u32 {
        self.0
    }
}
