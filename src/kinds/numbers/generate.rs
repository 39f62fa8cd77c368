//! Makes inputs of numbers within a judge's bounds.

use std::ops::RangeInclusive;

use fastrand::Rng;

use super::{Arrangement, NumbersKind};
use crate::kinds::MAX_SMALL_SIZE;
use crate::model::{Input, Statement};

/// An interpreter takes about a second for this many terms.
const MAX_TRIED_WORK: usize = 1_000_000;
/// The most numbers in an input that is tried, since each run is sent them all as text.
const MAX_TRIED_NUMBERS: usize = 300_000;

pub(super) struct Maker<'a> {
    kind: &'a NumbersKind,
    statement: Statement,
}

fn clamped(number: i64, range: &RangeInclusive<i32>) -> i32 {
    number.clamp((*range.start()).into(), (*range.end()).into()) as i32
}

impl<'a> Maker<'a> {
    pub fn new(kind: &'a NumbersKind, statement: Statement) -> Maker<'a> {
        Maker { kind, statement }
    }

    /// The judge's, for the number at this index.
    fn range(&self, index: usize) -> &RangeInclusive<i32> {
        let ranges = self.statement.judge.bounds.items;
        if ranges.is_empty() { &self.kind.parameter } else { &ranges[index % ranges.len()] }
    }

    /// What every item can be.
    pub fn plainest(&self) -> i32 {
        clamped(0, self.range(0)).max(clamped(0, self.range(1)))
    }

    /// The nearest to this that the judge could send.
    fn parameter(&self, wanted: u32) -> i32 {
        match &self.statement.judge.bounds.parameter {
            _ if self.kind.arrangement == Arrangement::Lone => wanted.min(self.statement.max_size()) as i32,
            _ if self.kind.arrangement == Arrangement::Matrix => wanted as i32,
            Some(range) => clamped(wanted.into(), range),
            None => self.kind.default_parameter(),
        }
    }

    /// Whether the number at this index is a coin or a weight, which matters only if it fits the total.
    fn is_part_of_total(&self, index: usize) -> bool {
        self.kind.has_total() && index.is_multiple_of(self.kind.width(0, 0))
    }

    fn numbers(&self, count: usize, parameter: i32, number: &mut dyn FnMut(usize) -> i64) -> Vec<i32> {
        let length =
            if self.kind.arrangement == Arrangement::Lone { 0 } else { self.kind.start(count, parameter) };
        (0..length).map(|index| clamped(number(index), self.range(index))).collect()
    }

    fn input(&self, numbers: Vec<i32>, parameter: i32) -> Option<Input> {
        Input::of_lists(self.statement.spec, vec![numbers, vec![parameter]], self.statement.context()).ok()
    }

    fn made(&self, count: u32, wanted: u32, number: &mut dyn FnMut(usize) -> i64) -> Option<Input> {
        let parameter = self.parameter(wanted);
        self.input(self.numbers(count as usize, parameter, number), parameter)
    }

    /// Each of a triangle's or matrix's numbers is one more than the one above it or to its left, and a list counts up.
    fn rising(&self, size: u32) -> impl Fn(usize) -> i64 {
        let (arrangement, size) = (self.kind.arrangement, size as usize);
        move |index| match arrangement {
            Arrangement::Matrix => (index / size + index % size + 1) as i64,
            Arrangement::PairsWithTotal => (index / 2 + 1) as i64,
            _ => index as i64 + 1,
        }
    }

    /// Every choice is open on it.
    pub fn costliest(&self, size: u32) -> Option<Input> {
        let rising = self.rising(size);
        match self.kind.arrangement {
            Arrangement::Matrix => {
                let slope = self.made(size, size, &mut |index| 2 * i64::from(size) - rising(index));
                slope.filter(|input| input.size.area() > 0)
            }
            Arrangement::PairsWithTotal => self.made(size, size, &mut |_| 1),
            _ => self.made(size, size, &mut |index| rising(index)),
        }
    }

    /// The plainest, rising, falling, the least, the greatest, and two that alternate.
    pub fn edge_cases(&self, size: u32) -> Vec<Input> {
        if self.kind.arrangement == Arrangement::Lone {
            return [size, 2 * size - 1]
                .into_iter()
                .filter_map(|number| self.made(0, number, &mut |_| 0))
                .collect();
        }
        let (rising, top) =
            (self.rising(size), self.kind.start(size as usize, self.parameter(size)) as i64 + 1);
        // Weights stay light, so that the greatest values add up.
        let greatest = |index| if self.is_part_of_total(index) { 1 + index as i64 / 2 } else { i64::MAX };
        let mut cases = vec![
            self.costliest(size),
            self.made(size, 2 * size, &mut |index| top - rising(index)),
            self.made(size, size, &mut |_| i64::MIN),
            self.made(size, 2 * size, &mut |index| greatest(index)),
            self.made(size, 1, &mut |index| 2 + index as i64 % 2 * 7),
        ];
        if self.kind.has_total() {
            // No total at all, and one with so many ways that they pass a modulus.
            cases.push(self.made(size, 0, &mut |index| rising(index)));
            if (MAX_SMALL_SIZE + 1..=40).contains(&size) {
                cases.push(self.made(size, size * size, &mut |index| rising(index)));
            }
        }
        cases.into_iter().flatten().collect()
    }

    /// Numbers up to `most`, of either sign where the judge has both. Coins and weights go up to `heaviest`.
    fn drawn(&self, count: usize, parameter: i32, (most, heaviest): (i64, i64), rng: &mut Rng) -> Vec<i32> {
        let mut numbers = self.numbers(count, parameter, &mut |index| {
            let range = self.range(index);
            let most = if self.is_part_of_total(index) { heaviest } else { most };
            let least = i64::from(*range.start()).max(-most);
            rng.i64(least..=most.min((*range.end()).into()).max(least))
        });
        // Most judges list no coin twice.
        if self.kind.arrangement == Arrangement::ListWithTotal {
            for at in 1..numbers.len() {
                while numbers[..at].contains(&numbers[at]) {
                    numbers[at] += 1;
                }
            }
        }
        numbers
    }

    pub fn random(&self, size: u32, rng: &mut Rng) -> Option<Input> {
        let parameter = self.parameter(match self.kind.arrangement {
            Arrangement::Lone if size > MAX_SMALL_SIZE => rng.u32(size..=size.saturating_mul(size)),
            Arrangement::Lone => rng.u32(size..=2 * size),
            Arrangement::Matrix => rng.u32(size.div_ceil(2)..=size),
            Arrangement::ListWithReach { .. } => rng.u32(1..=size.min(6) + 1),
            _ => rng.u32(size..=2 * size + 2),
        });
        let most = [3, 9, 9, 30, i64::MAX][rng.u8(..5) as usize];
        let heaviest = rng.i64(2..=i64::from(parameter).max(2));
        let mut numbers = self.drawn(size as usize, parameter, (most, heaviest), rng);
        if self.kind.arrangement == Arrangement::Matrix && rng.bool() {
            self.add_slope(&mut numbers, parameter as usize, rng);
        }
        self.input(numbers, parameter)
    }

    /// Makes a matrix fall, more or less, from its first corner to its last. A level one has no way down.
    fn add_slope(&self, numbers: &mut [i32], width: usize, rng: &mut Rng) {
        let top = numbers.len() / width + width;
        for (index, number) in numbers.iter_mut().enumerate() {
            let height = 3 * (top - index / width - index % width) as i64 + rng.i64(-4..=4);
            *number = clamped(height, self.range(index));
        }
    }

    /// As many items as the judge sends, and as large a parameter, each with what an interpreter can bear of the other.
    pub fn largest(&self, rng: &mut Rng) -> Vec<Input> {
        let (max_count, max_parameter) = (self.statement.max_size() as usize, self.parameter(u32::MAX >> 1));
        let mut sizes = match self.kind.arrangement {
            Arrangement::Lone => return self.made(0, u32::MAX, &mut |_| 0).into_iter().collect(),
            Arrangement::Matrix => vec![(max_count, max_count as i32)],
            Arrangement::ListWithReach { .. } | Arrangement::ListWithTotal | Arrangement::PairsWithTotal => {
                vec![
                    (max_count, max_parameter.min((MAX_TRIED_WORK / max_count) as i32)),
                    (max_count.min(MAX_TRIED_WORK / max_parameter as usize), max_parameter),
                ]
            }
            _ => vec![(max_count.min(MAX_TRIED_NUMBERS), max_parameter)],
        };
        sizes.dedup();
        let draw = |(count, parameter): (usize, i32)| {
            let heaviest = i64::from(parameter / 2).max(2);
            self.input(self.drawn(count, parameter, (i64::MAX, heaviest), rng), parameter)
        };
        sizes.into_iter().filter_map(draw).collect()
    }

    /// Items and a parameter in place of these, small enough to add in one's head.
    pub fn by_hand(&self, count: usize, parameter: i32, seed: u32) -> (Vec<i32>, i32) {
        let mut rng = Rng::with_seed(seed.into());
        if self.kind.arrangement == Arrangement::Lone {
            return (Vec::new(), self.parameter(rng.u32(5..=16)));
        }
        let mut numbers = self.drawn(count, parameter, (9, i64::from(parameter / 2).max(2)), &mut rng);
        if self.kind.arrangement == Arrangement::Matrix {
            self.add_slope(&mut numbers, parameter as usize, &mut rng);
        }
        if self.kind.arrangement == Arrangement::PairsWithTotal {
            // An item worth nothing would only repeat the row above.
            numbers = numbers.into_iter().map(|number| number.max(1)).collect();
        }
        (numbers, parameter)
    }

    pub fn for_practice(&self, level: u32, seed: u32) -> Option<Input> {
        // With a cell for 0 before them, so many just fit the part of a table that a round uses.
        let length = [6, 7, 9][level as usize - 1];
        let (count, parameter) = match self.kind.arrangement {
            Arrangement::Lone => return self.made(0, length, &mut |_| 0),
            Arrangement::List | Arrangement::ListWithReach { .. } => (length, level.max(2)),
            Arrangement::ListWithTotal => (level.max(2), length),
            Arrangement::PairsWithTotal => (level + 2, length),
            Arrangement::Matrix => (level + 2, level + 3),
            Arrangement::Rows | Arrangement::Triangle => (level + 3, 0),
        };
        let (numbers, parameter) = self.by_hand(count as usize, self.parameter(parameter), seed);
        self.input(numbers, parameter)
    }
}
