//! The boards that a program is tried on, small first. They are the same each time, so that a mended
//! program meets the board that broke it.

use super::clock::work;
use crate::board::Board;
use crate::counts::routes_up_to_255;
use crate::debug::judges::Judge;
use crate::debug::maker::{
    LAST_SMALL_SIDE, blank_but, edge_cases, filled, random, random_size, sides, with_cell,
};
use crate::grid::{Cell, Size};

const RANDOM_SMALL_BOARDS: usize = 40;
/// Nearly any board shows a wrong maximum, and programs often set up a million cells for each.
const RANDOM_SMALL_BOARDS_FOR_A_MAX: usize = 12;
const RANDOM_LARGE_BOARDS: usize = 3;
const NARROW: u32 = 30;
/// Past this, a board takes an interpreter seconds, so there is only one.
const HEAVY_WORK: f64 = 100_000.0;
/// About what a search does for the largest answer of a judge that accepts one.
const MOST_SEARCHED: f64 = 3_000_000.0;

pub(super) fn boards(judge: &'static Judge) -> Vec<Board> {
    let (spec, mut rng) = (judge.problem.spec(), fastrand::Rng::with_seed(1));
    let is_light = |board: &Board| judge.sends(board) && work(judge, board) <= HEAVY_WORK;
    let examples = spec.examples.iter().filter_map(|(_, text)| crate::read(judge.problem, text).ok());
    let mut all: Vec<Board> = examples.map(|reading| reading.board).collect();
    all.extend(blank_but(judge, Size { rows: 1, cols: 1 }, &[Cell::ORIGIN]));
    all.retain(is_light);
    let small_count = if spec.chooses() { RANDOM_SMALL_BOARDS_FOR_A_MAX } else { RANDOM_SMALL_BOARDS };
    for side in sides(judge) {
        all.extend(edge_cases(judge, side).into_iter().filter(is_light));
        let count = if side <= LAST_SMALL_SIDE { small_count } else { RANDOM_LARGE_BOARDS };
        if f64::from(side * side) > HEAVY_WORK {
            // Long routes and large sums, on a board that is quick to shrink.
            all.extend(
                filled(judge, Size { rows: NARROW, cols: side }, |_| spec.largest_value).filter(is_light),
            );
            continue;
        }
        // Many cannot be sent.
        let tries = 4 * count;
        let drawn = (0..tries).filter_map(|_| random(judge, random_size(judge, side, &mut rng), &mut rng));
        all.extend(drawn.filter(is_light).take(count));
    }
    all.sort_by_key(|board| board.size().side());
    all.extend(largest(judge, &mut rng));
    let mut distinct = Vec::new();
    for board in all {
        if !distinct.contains(&board) {
            distinct.push(board);
        }
    }
    distinct
}

fn largest(judge: &Judge, rng: &mut fastrand::Rng) -> Vec<Board> {
    let side = *judge.sides().end();
    let size = Size { rows: side, cols: side };
    if judge.accepts_search {
        let limits = [HEAVY_WORK, HEAVY_WORK, MOST_SEARCHED];
        return limits.into_iter().filter_map(|most_work| thinned(judge, size, most_work, rng)).collect();
    }
    let mut drawn = (0..50).filter_map(|_| random(judge, size, rng));
    let with_routes = drawn.find(|board| routes_up_to_255(&*board.graph()) > 0 && judge.sends(board));
    // Countless routes that lead nowhere: a memo that takes 0 for "not stored" tries them all.
    let beside_goal = [Cell { row: side - 1, col: side - 2 }, Cell { row: side - 2, col: side - 1 }];
    let cut_off = blank_but(judge, size, &beside_goal).filter(|_| !judge.problem.spec().chooses());
    with_routes.into_iter().chain(cut_off.filter(|board| judge.sends(board))).collect()
}

/// Gains obstacles, keeping a route, until it is easy enough.
fn thinned(judge: &Judge, size: Size, most_work: f64, rng: &mut fastrand::Rng) -> Option<Board> {
    let mut board = blank_but(judge, size, &[])?;
    for _ in 0..size.area() {
        if work(judge, &board) <= most_work && judge.sends(&board) {
            return Some(board);
        }
        let next = with_cell(judge, &board, size.cell(rng.u32(..size.area() as u32) as usize), 1)?;
        if routes_up_to_255(&*next.graph()) > 0 {
            board = next;
        }
    }
    None
}
