//! Lends the integration tests' boards and route walker to tests of private items.

#[path = "../tests/engine/boards.rs"]
mod any_board;
#[path = "../tests/engine/walker.rs"]
mod walker;

pub use any_board::{PROBLEMS, boards, seeded};
pub use walker::{walk, whole_and_partial_routes};
