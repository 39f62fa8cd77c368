//! What the operators do, as in Python. The machine handles the commonest cases itself, and leaves the rest to these.

use std::cmp::Ordering;

use num_bigint::{BigInt, Sign};
use num_integer::Integer;

use super::fault::{Fallible, RuleCause};
use super::heap::{Datum, Heap, MAX_BITS, MAX_DIGITS};
use super::syntax::{Operator, Relation};

/// Lists that share their rows can hold far more items than there is memory for.
const MAX_COMPARED_ITEMS: usize = 20_000_000;

/// `None` where the result is large, or there is none.
fn of_small(operator: Operator, left: i64, right: i64) -> Option<Datum> {
    let shift = u32::try_from(right).ok();
    Datum::small(match operator {
        Operator::Add => left + right,
        Operator::Subtract => left - right,
        Operator::Multiply => left.checked_mul(right)?,
        Operator::Divide | Operator::Remainder if right == 0 => return None,
        Operator::Divide => Integer::div_floor(&left, &right),
        Operator::Remainder => left.mod_floor(&right),
        Operator::Power => left.checked_pow(shift?)?,
        Operator::BitAnd => left & right,
        Operator::BitOr => left | right,
        Operator::BitXor => left ^ right,
        Operator::ShiftLeft => left.checked_mul(2_i64.checked_pow(shift?)?)?,
        Operator::ShiftRight => left >> shift?.min(63),
    })
}

fn of_large(operator: Operator, left: BigInt, right: BigInt) -> Fallible<BigInt> {
    let count = u64::try_from(&right).unwrap_or(u64::MAX);
    let least_bits = match operator {
        Operator::Power | Operator::ShiftLeft | Operator::ShiftRight if right.sign() == Sign::Minus => {
            return Err(RuleCause::NegativePower.fault());
        }
        Operator::Divide | Operator::Remainder if count == 0 => return Err(RuleCause::ByZero.fault()),
        Operator::Power => left.bits().saturating_sub(1).saturating_mul(count),
        Operator::ShiftLeft if left.bits() > 0 => count,
        _ => 0,
    };
    if least_bits > MAX_BITS {
        return Err(RuleCause::TooManyDigits.fault().with_number(MAX_DIGITS));
    }
    Ok(match operator {
        Operator::Add => left + right,
        Operator::Subtract => left - right,
        Operator::Multiply => left * right,
        Operator::Divide => left.div_floor(&right),
        Operator::Remainder => left.mod_floor(&right),
        // Only 0, 1 and −1 get here with such an exponent.
        Operator::Power if count > MAX_BITS => left.pow(if right.is_odd() { 1 } else { 2 }),
        Operator::Power => left.pow(count as u32),
        Operator::BitAnd => left & right,
        Operator::BitOr => left | right,
        Operator::BitXor => left ^ right,
        Operator::ShiftLeft => left << count.min(MAX_BITS) as u32,
        Operator::ShiftRight => left >> count.min(MAX_BITS) as u32,
    })
}

impl Heap {
    pub fn operate(&mut self, operator: Operator, left: Datum, right: Datum) -> Fallible<Datum> {
        if left.is_small()
            && right.is_small()
            && let Some(result) = of_small(operator, left.0, right.0)
        {
            return Ok(result);
        }
        if !self.is_number(left) || !self.is_number(right) {
            return self.join(operator, left, right);
        }
        let (Some(one), Some(other)) = (self.integer(left), self.integer(right)) else {
            return self.with_infinity(operator, left, right);
        };
        let words = |number: &BigInt| number.bits() as usize / 64 + 1;
        self.work += match operator {
            Operator::Multiply | Operator::Divide | Operator::Remainder => words(&one) * words(&other),
            _ => words(&one) + words(&other),
        };
        let result = of_large(operator, one, other)?;
        if operator == Operator::Power {
            self.work += words(&result).pow(2);
        }
        self.number(result)
    }

    /// Of two numbers, at least one of which is infinite.
    fn with_infinity(&mut self, operator: Operator, left: Datum, right: Datum) -> Fallible<Datum> {
        let sign = match operator {
            Operator::Add => left.infinity() + right.infinity(),
            Operator::Subtract => left.infinity() - right.infinity(),
            Operator::Multiply => {
                self.compare(left, Datum(0))? as i64 * self.compare(right, Datum(0))? as i64
            }
            _ => 0,
        };
        match sign {
            0 => Err(RuleCause::Infinite.about(operator.sign())),
            1.. => Ok(Datum::INFINITY),
            _ => Ok(Datum::MINUS_INFINITY),
        }
    }

    /// Lists or texts end to end, or one of them repeated.
    fn join(&mut self, operator: Operator, left: Datum, right: Datum) -> Fallible<Datum> {
        let is_list = self.is_list(left) || self.is_list(right);
        let items = match (operator, self.items(&left), self.items(&right)) {
            (Operator::Add, Some(one), Some(other)) if self.is_list(left) == self.is_list(right) => {
                [one, other].concat()
            }
            (Operator::Multiply, Some(items), None) | (Operator::Multiply, None, Some(items))
                if left.is_small() || right.is_small() =>
            {
                let times = left.0.min(right.0).clamp(0, i32::MAX.into()) as usize;
                self.check_room(items.len().saturating_mul(times))?;
                items.repeat(times)
            }
            _ => return Err(RuleCause::WrongType.about(operator.sign())),
        };
        if is_list { self.list(items) } else { self.text_of(items) }
    }

    /// `None` for two values that have no order.
    fn order(&self, left: Datum, right: Datum, steps: &mut usize) -> Option<Ordering> {
        *steps += 1;
        if left == right || *steps > MAX_COMPARED_ITEMS {
            return Some(Ordering::Equal);
        }
        if (left.is_small() && right.is_small()) || (left.letter().is_some() && right.letter().is_some()) {
            return Some(left.0.cmp(&right.0));
        }
        match (self.items(&left), self.items(&right)) {
            (None, None) if left.infinity() != right.infinity() => {
                Some(left.infinity().cmp(&right.infinity()))
            }
            (None, None) => {
                let (one, other) = (self.integer(left)?, self.integer(right)?);
                *steps += 16 + (one.bits() + other.bits()) as usize / 256;
                Some(one.cmp(&other))
            }
            (Some(one), Some(other)) if self.is_list(left) == self.is_list(right) => {
                let mut orders = one.iter().zip(other).map(|(&one, &other)| self.order(one, other, steps));
                orders
                    .find(|order| *order != Some(Ordering::Equal))
                    .unwrap_or(Some(one.len().cmp(&other.len())))
            }
            _ => None,
        }
    }

    fn charge(&mut self, steps: usize) -> Fallible<()> {
        self.work += steps;
        if steps > MAX_COMPARED_ITEMS {
            return Err(RuleCause::TooManyOperations.fault().with_number(MAX_COMPARED_ITEMS));
        }
        Ok(())
    }

    pub fn compare(&mut self, left: Datum, right: Datum) -> Fallible<Ordering> {
        let mut steps = 0;
        let order = self.order(left, right, &mut steps);
        self.charge(steps)?;
        order.ok_or_else(|| RuleCause::WrongType.about("<"))
    }

    /// An item in a list, or a run of letters in a text.
    fn contains(&self, whole: Datum, part: Datum, steps: &mut usize) -> Option<bool> {
        let items = self.items(&whole)?;
        if self.is_list(whole) {
            return Some(items.iter().any(|&item| self.order(item, part, steps) == Some(Ordering::Equal)));
        }
        let run = self.items(&part).filter(|_| !self.is_list(part))?;
        *steps = items.len().saturating_mul(run.len());
        Some(
            run.is_empty() || *steps > MAX_COMPARED_ITEMS || items.windows(run.len()).any(|each| each == run),
        )
    }

    pub fn holds(&mut self, relation: Relation, left: Datum, right: Datum) -> Fallible<bool> {
        let mut steps = 0;
        let holds = match relation {
            Relation::In => self.contains(right, left, &mut steps),
            Relation::NotIn => self.contains(right, left, &mut steps).map(|is_in| !is_in),
            Relation::Equal => Some(self.order(left, right, &mut steps) == Some(Ordering::Equal)),
            Relation::Unequal => Some(self.order(left, right, &mut steps) != Some(Ordering::Equal)),
            Relation::Less => self.order(left, right, &mut steps).map(Ordering::is_lt),
            Relation::AtLeast => self.order(left, right, &mut steps).map(Ordering::is_ge),
            Relation::Greater => self.order(left, right, &mut steps).map(Ordering::is_gt),
            Relation::AtMost => self.order(left, right, &mut steps).map(Ordering::is_le),
        };
        self.charge(steps)?;
        holds.ok_or_else(|| RuleCause::WrongType.about(relation.sign()))
    }

    pub fn is_true(&self, datum: Datum) -> bool {
        self.items(&datum).map_or(datum.0 != 0, |items| !items.is_empty())
    }

    pub fn absolute(&mut self, datum: Datum) -> Fallible<Datum> {
        if !self.is_number(datum) {
            return Err(RuleCause::WrongType.about("abs"));
        }
        if self.compare(datum, Datum(0))?.is_lt() {
            self.operate(Operator::Subtract, Datum(0), datum)
        } else {
            Ok(datum)
        }
    }

    /// The greater or the lesser. `best` may be that of no terms.
    pub fn better(&mut self, wanted: Ordering, best: Datum, rival: Datum) -> Fallible<Datum> {
        Ok(if best == Datum::NONE || self.compare(rival, best)? == wanted { rival } else { best })
    }
}
