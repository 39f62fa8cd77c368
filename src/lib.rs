//! Grid dynamic programming, recorded step by step.
//!
//! ```
//! use puddlejump::{Problem, Solution, read};
//!
//! let board = read(Problem::Puddles, "4, 3, [[2, 2]]")?.board;
//! let solution = Solution::new(board);
//! assert_eq!(solution.answer().digits, "4");
//! assert_eq!(solution.step_count(), 12);
//! # Ok::<(), puddlejump::Refusal>(())
//! ```

#![cfg_attr(not(feature = "tabs"), allow(dead_code, unused_imports))]

#[cfg(test)]
extern crate self as puddlejump;

mod arithmetic;
mod board;
mod counts;
mod debug;
mod figure;
mod graph;
mod grid;
mod input;
mod judge;
mod link;
mod methods;
mod output;
mod practice;
mod problems;
mod refusal;
mod routes;
mod rules;
mod solution;
#[cfg(test)]
mod testing;
mod trace;
mod view;
mod wasm;

pub use board::Board;
pub use figure::Figure;
pub use grid::{Cell, Heading, State};
pub use input::{Reading, read};
pub use link::Link;
pub use methods::Method;
pub use problems::Problem;
pub use refusal::Refusal;
pub use solution::Solution;
pub use trace::{Read, Step, StepKind, Write};
