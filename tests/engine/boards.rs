//! Seeded boards for property tests.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use puddlejump::{Board, Problem};

pub const PROBLEMS: [Problem; 4] = [Problem::Puddles, Problem::Jump, Problem::Pipe, Problem::Candy];

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Any valid board up to this side, blocked starts and goals included.
pub fn boards(largest: u32) -> impl Strategy<Value = Board> {
    (prop::sample::select(&PROBLEMS[..]), 1..=largest, 1..=largest, any::<bool>()).prop_flat_map(
        |(problem, rows, cols, modulus)| {
            let obstacle = prop_oneof![7 => Just(0), 1 => Just(1)].boxed();
            let (rows, cols, value) = match problem {
                Problem::Puddles => (rows, cols, obstacle),
                Problem::Pipe => (rows.max(2), rows.max(2), obstacle),
                Problem::Jump => (rows, rows, prop_oneof![6 => 1..=2_u8, 1 => 0..=9_u8].boxed()),
                _ => (rows, cols, prop_oneof![0..=3_u8, 0..=100_u8].boxed()),
            };
            prop::collection::vec(value, (rows * cols) as usize).prop_map(move |cells| {
                Board::new(problem, rows, cols, cells).unwrap().with_modulus(modulus).unwrap()
            })
        },
    )
}
