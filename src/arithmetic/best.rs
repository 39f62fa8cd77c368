use super::Arithmetic;

/// One more than the most that any route collects, so that 0 can stand for "no route".
#[derive(Clone, Copy)]
pub(crate) struct Best(u32);

impl Best {
    fn total(self) -> u32 {
        self.0.saturating_sub(1)
    }
}

impl Arithmetic for Best {
    const CHOOSES: bool = true;

    fn nothing() -> Best {
        Best(0)
    }

    fn seed() -> Best {
        Best(1)
    }

    fn merge(&mut self, other: &Best) {
        self.0 = self.0.max(other.0);
    }

    fn collect(self, gain: u32) -> Best {
        if self.is_nothing() { self } else { Best(self.0 + gain) }
    }

    fn is_nothing(&self) -> bool {
        self.0 == 0
    }

    fn digits(&self) -> String {
        self.total().to_string()
    }

    /// Totals grow by addition, so a logarithm would paint the whole board alike.
    fn weight(&self) -> u32 {
        self.total()
    }

    fn fingerprint(&self) -> u32 {
        self.total()
    }
}
