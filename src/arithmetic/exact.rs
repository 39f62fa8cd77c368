use num_bigint::BigUint;

use super::{Arithmetic, log_weight};
use crate::figure::Figure;

/// A count of routes, however large.
#[derive(Clone)]
pub(crate) struct Exact(BigUint);

impl Arithmetic for Exact {
    fn nothing() -> Exact {
        Exact(BigUint::ZERO)
    }

    fn seed() -> Exact {
        Exact(BigUint::from(1_u32))
    }

    fn merge(&mut self, other: &Exact) {
        self.0 += &other.0;
    }

    fn is_nothing(&self) -> bool {
        self.0.bits() == 0
    }

    fn digits(&self) -> String {
        decimal(self.0.to_u32_digits())
    }

    fn weight(&self) -> u32 {
        let mut words = self.0.iter_u32_digits();
        let Some(top) = words.next_back() else { return 0 };
        match words.next_back() {
            None => log_weight(top, 0),
            Some(next) => {
                let used = top.ilog2() + 1;
                let leading = (u64::from(top) << 32 | u64::from(next)) >> used;
                log_weight(leading as u32, 32 * words.len() as u32 + used)
            }
        }
    }

    fn fingerprint(&self) -> u32 {
        self.0.iter_u32_digits().rev().fold(0, |hash, word| hash.wrapping_mul(0x9e37_79b1).wrapping_add(word))
    }
}

pub(crate) fn exact_figure(count: &BigUint) -> Figure {
    Figure::new(decimal(count.to_u32_digits()), false)
}

/// Long division by 10^9. The library's own `Display` would bring its multiplication and division into
/// the download, a tenth of the engine, for numbers far too short to gain from them.
fn decimal(mut words: Vec<u32>) -> String {
    const BILLION: u64 = 1_000_000_000;
    let mut digits = Vec::with_capacity(10 * words.len() + 9);
    while !words.is_empty() {
        let mut rest = 0;
        for word in words.iter_mut().rev() {
            let part = rest << 32 | u64::from(*word);
            (*word, rest) = ((part / BILLION) as u32, part % BILLION);
        }
        words.pop_if(|top| *top == 0);
        for _ in 0..9 {
            digits.push(b'0' + (rest % 10) as u8);
            rest /= 10;
        }
    }
    digits.truncate(digits.iter().rposition(|&digit| digit != b'0').map_or(0, |last| last + 1));
    digits.reverse();
    String::from_utf8(digits).ok().filter(|text| !text.is_empty()).unwrap_or_else(|| "0".to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_match_the_library() {
        for base in [2_u32, 7, 10] {
            for number in
                (0..400).map(|power| BigUint::from(base).pow(power)).flat_map(|it| [&it - 1_u32, it])
            {
                assert_eq!(Exact(number.clone()).figure().digits, number.to_string());
            }
        }
    }
}
