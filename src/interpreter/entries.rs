//! The entries that have been worked out, in a table whose extent is not known beforehand.

use std::collections::BTreeMap;

use super::fault::{Fallible, RuleCause};
use super::heap::Datum;

/// An entry's indices. Those that `dp` lacks are 0.
pub(super) type Key = [i64; 3];

pub(super) const MAX_ENTRIES: usize = 2_000_000;
/// Of those that lie too far apart for a block.
const MAX_SCATTERED: usize = 200_000;
const MAX_BLOCK: u64 = 4 * MAX_ENTRIES as u64;

/// The least and the greatest index on each axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Extent {
    pub first: Key,
    pub last: Key,
}

impl Extent {
    pub fn length(self, axis: usize) -> u64 {
        (self.last[axis] - self.first[axis] + 1) as u64
    }

    pub fn volume(self) -> u64 {
        self.length(0).saturating_mul(self.length(1)).saturating_mul(self.length(2))
    }
}

#[derive(Default)]
pub(super) struct Entries {
    /// All that lie below `sides`. It grows until an entry has to be kept outside it.
    pub block: Vec<Datum>,
    pub sides: [u64; 3],
    scattered: BTreeMap<Key, Datum>,
    pub count: usize,
    pub extent: Option<Extent>,
    /// Whether any has its first index below its second, and whether any has it above.
    pub sides_of_diagonal: (bool, bool),
}

/// Where a block with these sides holds the entry.
#[inline(always)]
pub(super) fn slot_in(sides: [u64; 3], [i, j, k]: Key) -> Option<usize> {
    let (i, j, k) = (i as u64, j as u64, k as u64);
    if i < sides[0] && j < sides[1] && k < sides[2] {
        Some(((i * sides[1] + j) * sides[2] + k) as usize)
    } else {
        None
    }
}

impl Entries {
    #[inline(always)]
    fn slot(&self, key: Key) -> Option<usize> {
        slot_in(self.sides, key)
    }

    /// Any key may be asked about, even one that holds no numbers.
    #[inline(always)]
    pub fn get(&self, key: Key) -> Datum {
        match self.slot(key) {
            Some(slot) => self.block[slot],
            None => self.get_scattered(key),
        }
    }

    /// The block from this entry on. Without layers, the rest of its row comes first.
    pub fn onward_from(&self, key: Key) -> &[Datum] {
        self.slot(key).map_or(&[], |slot| &self.block[slot..])
    }

    #[inline(never)]
    fn get_scattered(&self, key: Key) -> Datum {
        self.scattered.get(&key).copied().unwrap_or(Datum::NONE)
    }

    #[inline(always)]
    pub fn set(&mut self, key: Key, value: Datum) {
        match self.slot(key) {
            Some(slot) => self.block[slot] = value,
            None => self.set_scattered(key, value),
        }
    }

    #[inline(never)]
    fn set_scattered(&mut self, key: Key, value: Datum) {
        self.scattered.insert(key, value);
    }

    /// Takes in a new entry, which waits for its value.
    pub fn add(&mut self, key: Key) -> Fallible<()> {
        if self.slot(key).is_none() && self.scattered.is_empty() {
            self.grow_to(key);
        }
        self.count += 1;
        for (count, most) in [(self.count, MAX_ENTRIES), (self.scattered.len(), MAX_SCATTERED)] {
            if count > most {
                return Err(RuleCause::TooManyEntries.fault().with_number(most));
            }
        }
        let Extent { first, last } = self.extent.get_or_insert(Extent { first: key, last: key });
        for axis in 0..3 {
            (first[axis], last[axis]) = (first[axis].min(key[axis]), last[axis].max(key[axis]));
        }
        self.sides_of_diagonal.0 |= key[0] < key[1];
        self.sides_of_diagonal.1 |= key[0] > key[1];
        self.set(key, Datum::WAITING);
        Ok(())
    }

    /// Leaves the block as it is if it would get too large.
    fn grow_to(&mut self, key: Key) {
        let with_growth = |share: u64| {
            [0, 1, 2].map(|axis| {
                let (side, needed) = (self.sides[axis], key[axis] as u64 + 1);
                if needed > side { needed.max(side + side / share) } else { side }
            })
        };
        let volume =
            |sides: &[u64; 3]| sides.iter().fold(1, |volume: u64, &side| volume.saturating_mul(side));
        let Some(sides) = [1, 8].map(with_growth).into_iter().find(|sides| volume(sides) <= MAX_BLOCK) else {
            return;
        };
        let (old, old_sides) = (std::mem::take(&mut self.block), self.sides);
        (self.block, self.sides) = (vec![Datum::NONE; volume(&sides) as usize], sides);
        // With only two indices, a whole row can be copied at once.
        let run = if sides[2] == 1 { old_sides[1] } else { old_sides[2] }.max(1) as usize;
        for (at, values) in old.chunks(run).enumerate() {
            let cell = (at * run) as u64 / old_sides[2];
            let start = ((cell / old_sides[1] * sides[1] + cell % old_sides[1]) * sides[2]) as usize;
            self.block[start..start + run].copy_from_slice(values);
        }
    }

    /// Widens the extent to this one, for loops to go over. Says whether the block holds it.
    pub fn take_in(&mut self, extent: Extent) -> bool {
        if self.slot(extent.last).is_none() && self.scattered.is_empty() {
            self.grow_to(extent.last);
        }
        self.extent = Some(extent);
        self.slot(extent.last).is_some()
    }
}
