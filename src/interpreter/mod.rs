//! Typed recurrences: a few lines in Python's expressions, from which the table's extent and its order are found.
//! `docs/recurrences.md` describes the language.
//!
//! ```text
//! text ─▶ tokens ─▶ Source ─▶ instructions ─▶ Planning ─▶ Plan ─▶ any method, a formula, a program
//! ```

mod code;
mod compiler;
mod entries;
mod fault;
mod heap;
mod layout;
mod lines;
mod loops;
mod machine;
mod operators;
mod parser;
mod plan;
mod planning;
mod syntax;
#[cfg(test)]
mod tests;
mod tokens;
mod working;
mod writing;

pub(crate) use fault::{Fallible, RuleCause, RuleFault};
pub(crate) use lines::{MAX_TEXT, hidden_lines};
pub(crate) use plan::Plan;
pub(crate) use planning::{MAX_OPERATIONS, Planning, Progress};
pub(crate) use writing::{FillOrder, LoopInWords, OrderKind, ProgramLine};
