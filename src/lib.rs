//! Dynamic programming, recorded step by step.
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

#[cfg(test)]
extern crate self as puddlejump;

mod arithmetic;
#[cfg(test)]
mod contract;
mod debug;
mod interpreter;
mod kinds;
mod link;
mod methods;
mod model;
mod practice;
mod problems;
mod reader;
mod reading;
mod recurrence;
mod refusal;
mod routes;
mod shape;
mod solution;
mod table;
#[cfg(test)]
mod testing;
mod wasm;

// `Board` and `Figure` are the released names of `Input` and `Value`.
pub use arithmetic::Value as Figure;
pub use link::Link;
pub use methods::Method;
pub use model::Input as Board;
pub use problems::Problem;
pub use reading::{Reading, read};
pub use refusal::Refusal;
pub use shape::{Cell, Heading, State};
pub use solution::Solution;
pub use table::{Read, Step, StepKind, Write};
