//! What a learner's program stored, which may be any text.

use super::{Stored, log_weight};

#[derive(Clone)]
pub(crate) struct Text(pub String);

impl Stored for Text {
    fn digits(&self) -> String {
        self.0.clone()
    }

    fn weight(&self) -> u32 {
        if self.0.eq_ignore_ascii_case("true") {
            return log_weight(1, 0);
        }
        let digits = self.0.bytes().take_while(u8::is_ascii_digit).count();
        // Nine digits fit a word, and each further one is about 10/3 bits.
        let (leading, further) = (digits.min(9), digits.saturating_sub(9));
        match self.0[..leading].parse() {
            Ok(0) | Err(_) => 0,
            Ok(size) => log_weight(size, further as u32 * 10 / 3),
        }
    }

    fn fingerprint(&self) -> u32 {
        adler2::adler32_slice(self.0.as_bytes())
    }
}
