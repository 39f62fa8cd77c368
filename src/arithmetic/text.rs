//! What a learner's program stored, which may be any text.

use super::{Arithmetic, log_weight};

#[derive(Clone)]
pub(crate) struct Text(pub String);

impl Arithmetic for Text {
    fn nothing() -> Text {
        Text("0".into())
    }

    fn seed() -> Text {
        Text("1".into())
    }

    /// The program did its own sums, so the later value stands.
    fn merge(&mut self, other: &Text) {
        self.clone_from(other);
    }

    fn is_nothing(&self) -> bool {
        self.0 == "0"
    }

    fn digits(&self) -> String {
        self.0.clone()
    }

    fn weight(&self) -> u32 {
        let size = self.0.parse::<f64>().ok().filter(|size| size.is_finite() && *size >= 1.0);
        size.map_or(0, |size| log_weight(1, size.log2() as u32))
    }

    fn fingerprint(&self) -> u32 {
        adler2::adler32_slice(self.0.as_bytes())
    }
}
