//! Numbers as text, so that no count has to fit a machine type on its way out.

use std::borrow::Cow;

use serde::Serialize;

/// Room for any remainder, and for any sum of two.
const ROOM_IN_A_SENTENCE: usize = 12;

/// A table value.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Value {
    /// The whole value in decimal.
    pub digits: String,
    /// The same if it is short, else a form such as `≈2.3e58`.
    pub short: String,
    /// Whether this is what the modulus left of a larger count.
    pub reduced: bool,
}

impl Value {
    pub(crate) fn new(digits: String, reduced: bool) -> Value {
        Value { short: shorten(&digits, ROOM_IN_A_SENTENCE).into(), digits, reduced }
    }
}

/// At most `room` characters, in a form that cannot be taken for exact unless it is.
pub(crate) fn shorten(digits: &str, room: usize) -> Cow<'_, str> {
    if digits.len() <= room || digits.ends_with('∞') {
        return digits.into();
    }
    if let Some(size) = digits.strip_prefix('-') {
        return shorten(size, room.saturating_sub(1)).replace('≈', "≈-").into();
    }
    // A learner's table may hold any text.
    match digits {
        "Infinity" | "inf" => return "∞".into(),
        "True" | "true" => return "T".into(),
        "False" | "false" => return "F".into(),
        _ if !digits.bytes().all(|byte| byte.is_ascii_digit()) => return "…".into(),
        _ => {}
    }
    // The shortest forms are `≈2.3e5` and `≈2e5`.
    let fitting = |kept: usize| {
        (room >= 2 * kept + 2).then(|| rounded(digits, kept)).filter(|text| text.chars().count() <= room)
    };
    fitting(2).or_else(|| fitting(1)).map_or("…".into(), Cow::from)
}

fn rounded(digits: &str, kept: usize) -> String {
    let leading = digits.bytes().take(kept + 1).fold(0, |sum, digit| sum * 10 + u32::from(digit - b'0'));
    let nearest = (leading + 5) / 10;
    // 99.6 rounds to 100, which is one digit longer.
    let (nearest, exponent) = if nearest == 10_u32.pow(kept as u32) {
        (nearest / 10, digits.len())
    } else {
        (nearest, digits.len() - 1)
    };
    if kept == 1 {
        format!("≈{nearest}e{exponent}")
    } else {
        format!("≈{}.{}e{exponent}", nearest / 10, nearest % 10)
    }
}

#[cfg(test)]
mod tests {
    use super::shorten;

    #[test]
    fn shortened_numbers_are_marked_and_rounded() {
        assert_eq!(shorten("1234567", 7), "1234567");
        assert_eq!(shorten("22750883", 7), "≈2.3e7");
        assert_eq!(shorten("99600000", 7), "≈1.0e8");
        assert_eq!(shorten("25750883", 5), "≈3e7");
        assert_eq!(shorten("96000", 4), "≈1e5");
        assert_eq!(shorten("-22750883", 8), "≈-2.3e7");
        assert_eq!(shorten("1234", 3), "…");
        assert_eq!(shorten("12", 1), "…");
        assert_eq!(shorten("undefined", 7), "…");
    }
}
