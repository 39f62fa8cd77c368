//! A solver with some mistakes in it, and what it prints.

use std::rc::Rc;

use num_bigint::BigInt;

use crate::arithmetic::big::{from_float, parse_natural, signed_decimal, to_float};
use crate::arithmetic::{Combine, Float, MODULUS, Value, Wrapping};
use crate::methods::Method;
use crate::methods::bottom_up::{fill, fill_with};
use crate::model::{Change, Input, Numbers};
use crate::recurrence::{Altered, Shared};
use crate::table::Table;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Output {
    Prints { value: Value },
    Crashes,
}

#[derive(Clone, Default)]
pub(crate) struct Program(pub Vec<Change>);

impl Program {
    pub fn numbers(&self) -> Option<Numbers> {
        self.0
            .iter()
            .find_map(|change| if let Change::Numbers(numbers) = change { Some(*numbers) } else { None })
    }

    /// The one that it takes, sooner or later.
    fn modulus(&self, input: &Input) -> Option<u32> {
        input.divisor().filter(|_| !self.0.iter().any(|change| matches!(change, Change::NoModulus)))
    }

    /// The input as the program understands it; `None` if it crashes.
    pub fn reading(&self, input: &Input) -> Option<Input> {
        let mut input = input.clone();
        for change in &self.0 {
            if let Change::Reading(read) = change {
                input = read(&input)?;
            }
        }
        Some(input)
    }

    fn recurrence(&self, input: &Input, method: Method, modulus: Option<u32>) -> Shared {
        // Rules that stay as they are need no layer over them, which would slow every entry.
        let keeps_rules = !self.0.iter().any(|change| matches!(change, Change::Rules(_)));
        if keeps_rules && (modulus.is_none() || modulus == input.judge().modulus) {
            return Input { modulus: modulus.is_some(), ..input.clone() }.recurrence(method);
        }
        let mut altered = Altered::new(input.recurrence(method), method != Method::Table);
        if !altered.combine.chooses() {
            altered.combine = modulus.map_or(Combine::Sum, Combine::SumModulo);
        }
        for change in &self.0 {
            if let Change::Rules(alter) = change {
                alter(input, &mut altered);
            }
        }
        Rc::new(altered)
    }

    pub fn record(&self, input: &Input) -> Option<Table> {
        self.record_with(input, self.modulus(input).filter(|_| self.numbers().is_none()))
    }

    /// `modulus` is taken at every sum.
    fn record_with(&self, input: &Input, modulus: Option<u32>) -> Option<Table> {
        let input = &self.reading(input)?;
        for change in &self.0 {
            if let Change::Method(method) = change {
                return Some(method(self.recurrence(input, Method::Search, modulus)));
            }
        }
        let recurrence = self.recurrence(input, Method::Table, modulus);
        Some(match self.numbers() {
            Some(Numbers::Int32) => fill_with::<Wrapping<32>>(recurrence),
            Some(Numbers::Int64) => fill_with::<Wrapping<64>>(recurrence),
            Some(Numbers::Float) => fill_with::<Float>(recurrence),
            None => fill(recurrence),
        })
    }

    pub fn output(&self, input: &Input) -> Output {
        let Some(table) = self.record(input) else { return Output::Crashes };
        let held = table.answer().digits;
        let digits = match self.numbers().zip(self.modulus(input)) {
            None => held,
            Some((Numbers::Float, modulus)) => signed_decimal(&(in_full(&held) % modulus)),
            // The remainder takes the sign of the dividend, as in Java.
            Some((_, modulus)) => (held.parse::<i64>().unwrap_or(0) % i64::from(modulus)).to_string(),
        };
        Output::Prints { value: Value::new(digits, false) }
    }

    /// Whether it gives exactly this number, or with none, crashes.
    pub fn gives(&self, input: &Input, number: Option<&BigInt>) -> bool {
        let Some(number) = number else { return self.reading(input).is_none() };
        if self.numbers().is_none() && self.modulus(input).is_none() && input.counts() {
            // Remainders are several times faster than exact counts, and rule nearly every number out.
            let remainder = self
                .record_with(input, Some(MODULUS))
                .and_then(|table| parse_natural(&table.answer().digits));
            if remainder != Some(number.magnitude() % MODULUS) || !input.allows_exact_counts() {
                return false;
            }
        }
        let Output::Prints { value: Value { digits, .. } } = self.output(input) else { return false };
        digits == signed_decimal(number)
            || (self.numbers() == Some(Numbers::Float) && in_full(&digits) == *number)
    }
}

/// Every digit of the float that JavaScript prints as this.
fn in_full(digits: &str) -> BigInt {
    parse_natural(digits).and_then(|number| from_float(to_float(&number))).unwrap_or_default().into()
}
