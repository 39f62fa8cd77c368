//! The engine, tested through its public items.

mod boards;
mod forms;
mod links;
mod methods;
mod readers;
mod refusals;
mod solvers;
mod surroundings;
mod tables;
mod walker;

use boards::{PROBLEMS, boards, seeded};
