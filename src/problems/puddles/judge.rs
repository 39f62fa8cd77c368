use crate::arithmetic::MODULUS;
use crate::kinds::grid::text;
use crate::model::{Bounds, Call, Input, Judge, LimitBreach, Parameter};
use crate::shape::Cell;

const MAX_PUDDLES: usize = 10;
const LEETCODES_MAX_ANSWER: u64 = 2_000_000_000;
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

pub(super) const LEETCODE_62: Judge = Judge {
    limits: |board| LimitBreach::unless(board.obstacle_count() == 0, "noPuddles"),
    bounds: Bounds::of(&[0..=0]),
    max_answer: Some(LEETCODES_MAX_ANSWER),
    call: Some(Call {
        name: "uniquePaths",
        is_method: true,
        parameters: &[("m", Parameter::Int), ("n", Parameter::Int)],
        arguments: |board| format!("{}, {}", board.rows(), board.cols()),
    }),
    ..Judge::new("leetcode-62", 1..=100, |board| match board.obstacle_count() {
        0 => format!("m = {}, n = {}\n", board.rows(), board.cols()),
        _ => obstacle_grid(board),
    })
};

pub(super) const LEETCODE_63: Judge = Judge {
    max_answer: Some(LEETCODES_MAX_ANSWER),
    call: Some(Call {
        name: "uniquePathsWithObstacles",
        is_method: true,
        parameters: &[("obstacleGrid", Parameter::IntMatrix)],
        arguments: text::nested_list,
    }),
    ..Judge::new("leetcode-63", 1..=100, obstacle_grid)
};

pub(super) const ATCODER: Judge = Judge {
    limits: dry_ends,
    modulus: Some(MODULUS),
    ..Judge::new("atcoder-dp-h", 2..=1000, |board| drawn(board, "#"))
};

pub(super) const CSES: Judge = Judge {
    limits: |board| LimitBreach::unless(board.rows() == board.cols(), "square"),
    modulus: Some(MODULUS),
    ..Judge::new("cses-1638", 1..=1000, |board| match board.rows() == board.cols() {
        true => format!("{}\n{}\n", board.rows(), drawn_rows(board, "*")),
        false => drawn(board, "*"),
    })
};

fn dry_ends(board: &Input) -> Option<LimitBreach> {
    LimitBreach::unless(board.at(Cell::ORIGIN) == 0 && board.at(board.size.last()) == 0, "puddleOnEnd")
}

fn obstacle_grid(board: &Input) -> String {
    format!("obstacleGrid = {}\n", text::nested_list(board))
}

fn drawn_rows(board: &Input, puddle: &str) -> String {
    text::rows(board, "", "\n").replace('0', ".").replace('1', puddle)
}

fn drawn(board: &Input, puddle: &str) -> String {
    format!("{} {}\n{}\n", board.rows(), board.cols(), drawn_rows(board, puddle))
}

fn limits(board: &Input) -> Option<LimitBreach> {
    LimitBreach::unless(board.size.area() > 1, "oneCell")
        .or(dry_ends(board))
        .or(LimitBreach::unless(board.obstacle_count() <= MAX_PUDDLES, "puddleCount"))
}

/// Without its modulus, a board takes LeetCode's form, the one that says so.
fn write(board: &Input) -> String {
    if !board.modulus {
        obstacle_grid(board)
    } else if board.obstacle_count() > MAX_LISTED_PUDDLES {
        drawn(board, "#")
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
