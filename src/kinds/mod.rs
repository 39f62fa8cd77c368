//! The kinds of input that several problems can share.

pub(crate) mod checksum;
pub(crate) mod grid;
pub(crate) mod lists;
pub(crate) mod numbers;
pub(crate) mod words;

/// Up to this size an input can be followed by hand, and a program should finish at once.
pub(crate) const MAX_SMALL_SIZE: u32 = 8;
/// Past this much work, an input takes an interpreter seconds.
pub(crate) const HEAVY_WORK: usize = 100_000;
