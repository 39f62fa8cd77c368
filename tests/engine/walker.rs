//! Walks every route one by one, straight from each problem's statement. Shares no code with the engine.

use std::collections::BTreeMap;

use puddlejump::{Board, Problem};

/// A row, a column and a layer.
pub type Place = (u32, u32, u32);

/// Every route from the start, wherever it stops.
pub fn whole_and_partial_routes(board: &Board) -> Vec<Vec<Place>> {
    let at = |row: u32, col: u32| {
        (row < board.rows() && col < board.cols())
            .then(|| u32::from(board.cells()[(row * board.cols() + col) as usize]))
    };
    let free = |row, col| at(row, col) == Some(0);
    let mut routes = Vec::new();
    let mut stack = match board.problem() {
        Problem::Pipe if free(0, 0) => vec![vec![(0, 1, 0)]],
        Problem::Pipe => vec![],
        _ => vec![vec![(0, 0, 0)]],
    };
    while let Some(route) = stack.pop() {
        let (row, col, lie) = route[route.len() - 1];
        let Some(here) = at(row, col) else { continue };
        if matches!(board.problem(), Problem::Puddles | Problem::Pipe) && here == 1 {
            continue;
        }
        let mut go = |place| stack.push([&route[..], &[place]].concat());
        match board.problem() {
            Problem::Puddles => [(row + 1, col, 0), (row, col + 1, 0)].into_iter().for_each(go),
            Problem::Jump if here > 0 => {
                [(row + here, col, 0), (row, col + here, 0)].into_iter().for_each(go)
            }
            Problem::Candy => {
                [(row + 1, col, 0), (row, col + 1, 0), (row + 1, col + 1, 0)].into_iter().for_each(go)
            }
            Problem::Pipe => {
                (lie != 1).then(|| go((row, col + 1, 0)));
                (lie != 0).then(|| go((row + 1, col, 1)));
                (free(row + 1, col) && free(row, col + 1)).then(|| go((row + 1, col + 1, 2)));
            }
            _ => {}
        }
        routes.push(route);
    }
    routes
}

/// For each place that a route reaches: how many do, or the most that one collects.
pub fn walk(board: &Board) -> BTreeMap<Place, u64> {
    let mut table = BTreeMap::<Place, u64>::new();
    for route in whole_and_partial_routes(board) {
        let entry = table.entry(route[route.len() - 1]).or_default();
        let candy =
            route.iter().map(|&(row, col, _)| u64::from(board.cells()[(row * board.cols() + col) as usize]));
        *entry = if board.problem() == Problem::Candy { candy.sum::<u64>().max(*entry) } else { *entry + 1 };
    }
    table
}
