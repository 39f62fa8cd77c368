use crate::arithmetic::MODULUS;
use crate::kinds::grid::text;
use crate::model::{Call, Input, Judge, LimitBreach, Parameter};
use crate::shape::Cell;

const MAX_PUDDLES: usize = 10;
/// Past this, a drawn grid is far shorter than a list, and stays within the limit for text.
const MAX_LISTED_PUDDLES: usize = 10_000;

pub(super) const PROGRAMMERS: Judge = Judge {
    limits,
    modulus: Some(MODULUS),
    call: Some(Call {
        name: "solution",
        is_method: false,
        parameters: &[("m", Parameter::Int), ("n", Parameter::Int), ("puddles", Parameter::IntMatrix)],
        arguments: shuffled_arguments,
    }),
    ..Judge::new("programmers-42898", 1..=100, write)
};

fn limits(board: &Input) -> Option<LimitBreach> {
    let are_ends_dry = board.at(Cell::ORIGIN) == 0 && board.at(board.size.last()) == 0;
    LimitBreach::unless(board.size.area() > 1, "oneCell")
        .or(LimitBreach::unless(are_ends_dry, "puddleOnEnd"))
        .or(LimitBreach::unless(board.obstacle_count() <= MAX_PUDDLES, "puddleCount"))
}

/// Without its modulus, a board takes LeetCode's form, the one that says so.
fn write(board: &Input) -> String {
    if !board.modulus {
        format!("obstacleGrid = {}\n", text::nested_list(board))
    } else if board.obstacle_count() > MAX_LISTED_PUDDLES {
        let drawn = text::rows(board, "", "\n").replace('0', ".").replace('1', "#");
        format!("{} {}\n{drawn}\n", board.rows(), board.cols())
    } else {
        arguments(board, &puddles(board))
    }
}

/// Row by row, each as `[column, row]`.
fn puddles(board: &Input) -> Vec<String> {
    let wet = board.size.cells().filter(|&cell| board.at(cell) == 1);
    wet.map(|cell| format!("[{}, {}]", cell.col + 1, cell.row + 1)).collect()
}

fn arguments(board: &Input, puddles: &[String]) -> String {
    format!("{}, {}, [{}]\n", board.cols(), board.rows(), puddles.join(", "))
}

/// The statement promises no order of the puddles, so each board has its own.
fn shuffled_arguments(board: &Input) -> String {
    let seed = board.cells().iter().fold(0_u64, |seed, &cell| seed.wrapping_mul(3).wrapping_add(cell.into()));
    let mut puddles = puddles(board);
    fastrand::Rng::with_seed(seed).shuffle(&mut puddles);
    arguments(board, &puddles)
}
