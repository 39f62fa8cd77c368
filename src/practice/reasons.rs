//! Finds the slip that would give exactly a learner's wrong reply.

use serde::Serialize;
use tsify::Tsify;

use super::sheet::Sheet;
use crate::grid::{Cell, Heading, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Reason {
    /// Picked the cell being asked about.
    Itself,
    /// Picked a cell that routes could only reach afterwards.
    Ahead {
        cell: Cell,
    },
    /// Picked a cell with no move to this one.
    NoMove {
        cell: Cell,
    },
    /// Perhaps added such a cell.
    AddedStranger {
        cell: Cell,
    },
    Missing {
        count: usize,
    },
    /// Gave routes to an entry that an obstacle closes.
    Blocked {
        by: Cell,
    },
    /// Added what would have come by way of an obstacle.
    ThroughObstacle {
        obstacle: Cell,
    },
    /// Gave routes to an entry whose sources have none.
    CutOff,
    /// Added a count of the right cell that no move leads from.
    WrongLayer {
        from: State,
    },
    LeftOut {
        from: State,
    },
    Multiplied,
    /// Counted the move itself as a route.
    PlusOne,
    /// Added the cell's own input to a count.
    AddedInput,
    /// Used the sources' inputs instead of their table values.
    UsedInputs,
    ForgotInput,
    /// Went on from a source that is not the best.
    Loser {
        from: State,
    },
    /// Added the sources where one is to be chosen.
    Summed,
    TooHigh,
    TooLow,
}

pub(super) fn source_cells(sheet: &Sheet, state: State) -> Vec<Cell> {
    let mut cells: Vec<Cell> = sheet.sources(state).iter().map(|way| way.from.cell).collect();
    cells.dedup();
    cells
}

/// The cells that must be picked. A source with no routes may be left out, as may a cell that is only swept.
pub(super) fn needed_cells(sheet: &Sheet, state: State) -> Vec<Cell> {
    let sources = sheet.sources(state);
    let any_reached = sources.iter().any(|way| sheet.reached(way.from).is_some());
    let needed = sources.iter().filter(|way| !any_reached || sheet.reached(way.from).is_some());
    let mut cells: Vec<Cell> = needed.map(|way| way.from.cell).collect();
    cells.dedup();
    cells
}

/// `None` if the pick is right.
pub(super) fn for_cells(sheet: &Sheet, state: State, picked: &[Cell]) -> Option<Reason> {
    let (sources, swept) = (sheet.sources(state), sheet.board.graph().sweeps(state));
    let is_allowed = |cell: &&Cell| sources.iter().any(|way| way.from.cell == **cell) || swept.contains(cell);
    match picked.iter().find(|cell| !is_allowed(cell)) {
        Some(&cell) if cell == state.cell => Some(Reason::Itself),
        Some(&cell) if cell.row > state.cell.row || cell.col > state.cell.col => Some(Reason::Ahead { cell }),
        Some(&cell) => Some(Reason::NoMove { cell }),
        None if sheet.blocker(state).is_some_and(|blocker| picked.contains(&blocker)) => None,
        None => {
            let count = needed_cells(sheet, state).iter().filter(|cell| !picked.contains(cell)).count();
            (count > 0).then_some(Reason::Missing { count })
        }
    }
}

/// `None` if the reply is right. `is_shown` says which entries the learner can see, and so could have used.
pub(super) fn for_value(
    sheet: &Sheet,
    state: State,
    reply: i64,
    is_shown: &dyn Fn(State) -> bool,
) -> Option<Reason> {
    let right = i64::from(sheet.value(state));
    if reply == right {
        return None;
    }
    if let Some(by) = sheet.blocker(state) {
        return Some(Reason::Blocked { by });
    }
    let slips = if sheet.chooses() { slips_in_a_max(sheet, state) } else { slips_in_a_sum(sheet, state) };
    let is_plausible = |reason: &Reason| match *reason {
        Reason::WrongLayer { from } | Reason::Loser { from } | Reason::LeftOut { from } => is_shown(from),
        Reason::AddedStranger { cell } => sheet.shape.states_of(cell).any(is_shown),
        _ => true,
    };
    let fitting = slips.into_iter().find(|(value, reason)| *value == reply && is_plausible(reason));
    Some(match fitting {
        Some((_, reason)) => reason,
        None if sheet.reached(state).is_none() => Reason::CutOff,
        None if reply > right => Reason::TooHigh,
        None => Reason::TooLow,
    })
}

/// Each slip with the reply that it gives, likeliest first.
fn slips_in_a_sum(sheet: &Sheet, state: State) -> Vec<(i64, Reason)> {
    let value = |state| i64::from(sheet.value(state));
    let sources: Vec<State> = sheet.sources(state).iter().map(|way| way.from).collect();
    let right = value(state);
    let mut slips = Vec::new();
    for &from in sources.iter().filter(|from| sheet.is_obstacle(from.cell)) {
        let behind: Vec<i64> = sheet.sources(from).iter().map(|way| value(way.from)).collect();
        let reason = Reason::ThroughObstacle { obstacle: from.cell };
        slips.extend(behind.iter().chain([&behind.iter().sum()]).map(|extra| (right + extra, reason)));
    }
    for from in sources.iter().flat_map(|from| sheet.shape.states_of(from.cell)) {
        if !sources.contains(&from) {
            slips.push((right + value(from), Reason::WrongLayer { from }));
        }
    }
    slips.extend(sources.iter().map(|&from| (right - value(from), Reason::LeftOut { from })));
    let neighbours = Heading::ALL.into_iter().filter_map(|heading| state.cell.behind(heading, 1));
    for cell in neighbours.filter(|&cell| sources.iter().all(|from| from.cell != cell)) {
        slips.extend(
            sheet.shape.states_of(cell).map(|other| (right + value(other), Reason::AddedStranger { cell })),
        );
    }
    if sources.len() > 1 {
        slips.push((
            sources.iter().fold(1, |product: i64, &from| product.saturating_mul(value(from))),
            Reason::Multiplied,
        ));
    }
    if !sheet.board.problem().spec().has_obstacles() {
        let input = |cell| i64::from(sheet.board.at(cell));
        slips.push((sources.iter().map(|from| input(from.cell)).sum(), Reason::UsedInputs));
        slips.push((right + input(state.cell), Reason::AddedInput));
    }
    slips.extend((right > 0).then_some((right + 1, Reason::PlusOne)));
    slips
}

fn slips_in_a_max(sheet: &Sheet, state: State) -> Vec<(i64, Reason)> {
    let (value, input) = (|state| i64::from(sheet.value(state)), |cell| i64::from(sheet.board.at(cell)));
    let sources: Vec<State> = sheet.sources(state).iter().map(|way| way.from).collect();
    let own = input(state.cell);
    let mut slips = vec![(value(state) - own, Reason::ForgotInput)];
    slips.extend(sources.iter().map(|&from| (own + value(from), Reason::Loser { from })));
    for count in 2..=sources.len() {
        let sum: i64 = sources[..count].iter().map(|&from| value(from)).sum();
        slips.extend([(sum + own, Reason::Summed), (sum, Reason::Summed)]);
    }
    slips.extend(sources.iter().map(|from| (own + input(from.cell), Reason::UsedInputs)));
    slips
}
