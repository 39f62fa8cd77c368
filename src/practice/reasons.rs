//! Finds the slip that would give exactly a learner's wrong reply.

use crate::methods::finished::Finished;
use crate::shape::{Cell, Heading, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// Picked the cell being asked about.
    Itself,
    /// Picked a cell that is filled later.
    Ahead {
        cell: Cell,
    },
    /// Picked a cell that this one does not read.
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
    /// Added 1 where the rule does not.
    PlusOne,
    /// Added the cell's own input to a count.
    AddedInput,
    /// Used the sources' inputs instead of their table values.
    UsedInputs,
    ForgotInput,
    /// Left out the winning term's own number.
    ForgotConstant,
    /// Took a term that is not the best, which reads this first.
    Loser {
        from: State,
    },
    /// Added the sources where one is to be chosen.
    Summed,
    TooHigh,
    TooLow,
}

fn cells_of(states: &[State]) -> Vec<Cell> {
    let mut cells: Vec<Cell> = states.iter().map(|state| state.cell).collect();
    cells.dedup();
    cells
}

pub(super) fn source_cells(table: &Finished, state: State) -> Vec<Cell> {
    cells_of(&table.recurrence.sources(state))
}

/// The cells that must be picked. An unreachable source may be left out, as may a cell that is only swept.
pub(super) fn needed_cells(table: &Finished, state: State) -> Vec<Cell> {
    let mut sources = table.recurrence.sources(state);
    if sources.iter().any(|&source| table.is_reached(source)) {
        sources.retain(|&source| table.is_reached(source));
    }
    cells_of(&sources)
}

/// `None` if the pick is right.
pub(super) fn for_cells(table: &Finished, state: State, picked: &[Cell]) -> Option<Reason> {
    let (sources, swept) = (source_cells(table, state), table.recurrence.swept(state));
    match picked.iter().find(|cell| !sources.contains(cell) && !swept.contains(cell)) {
        Some(&cell) if cell == state.cell => Some(Reason::Itself),
        Some(&cell) if table.rank(cell.layer(0)).is_none_or(|rank| Some(rank) > table.rank(state)) => {
            Some(Reason::Ahead { cell })
        }
        Some(&cell) => Some(Reason::NoMove { cell }),
        None if table.recurrence.rule(state).blocker.is_some_and(|blocker| picked.contains(&blocker)) => None,
        None => {
            let count = needed_cells(table, state).iter().filter(|cell| !picked.contains(cell)).count();
            (count > 0).then_some(Reason::Missing { count })
        }
    }
}

/// `None` if the reply is right. `is_shown` says which entries the learner can see, and so could have used.
pub(super) fn for_value(
    table: &Finished,
    state: State,
    reply: i64,
    is_shown: &dyn Fn(State) -> bool,
) -> Option<Reason> {
    let right = table.value(state);
    if reply == right {
        return None;
    }
    if let Some(by) = table.recurrence.rule(state).blocker {
        return Some(Reason::Blocked { by });
    }
    let slips = match table.recurrence.combine().chooses() {
        _ if table.recurrence.expressions().is_some() => Vec::new(),
        true => slips_in_a_choice(table, state),
        false => slips_in_a_sum(table, state),
    };
    let is_plausible = |reason: &Reason| match *reason {
        Reason::WrongLayer { from } | Reason::Loser { from } | Reason::LeftOut { from } => is_shown(from),
        Reason::AddedStranger { cell } => table.shape.states_of(cell).any(is_shown),
        _ => true,
    };
    let fitting = slips.into_iter().find(|(value, reason)| *value == reply && is_plausible(reason));
    Some(match fitting {
        Some((_, reason)) => reason,
        None if !table.is_reached(state) => Reason::CutOff,
        None if reply > right => Reason::TooHigh,
        None => Reason::TooLow,
    })
}

/// Each slip with the reply that it gives, likeliest first.
fn slips_in_a_sum(table: &Finished, state: State) -> Vec<(i64, Reason)> {
    let (recurrence, right) = (&table.recurrence, table.value(state));
    let (sources, mut slips) = (recurrence.sources(state), Vec::new());
    for &from in sources.iter().filter(|from| table.is_obstacle(from.cell)) {
        let (reason, mut all) = (Reason::ThroughObstacle { obstacle: from.cell }, 0);
        for behind in recurrence.sources(from) {
            slips.push((right + table.value(behind), reason));
            all += table.value(behind);
        }
        slips.push((right + all, reason));
    }
    for source in &sources {
        for from in table.shape.states_of(source.cell).filter(|from| !sources.contains(from)) {
            slips.push((right + table.value(from), Reason::WrongLayer { from }));
        }
    }
    for &from in &sources {
        slips.push((right - table.value(from), Reason::LeftOut { from }));
    }
    let neighbours = Heading::ALL.into_iter().filter_map(|heading| state.cell.behind(heading, 1));
    for cell in neighbours.filter(|&cell| sources.iter().all(|from| from.cell != cell)) {
        for other in table.shape.states_of(cell) {
            slips.push((right + table.value(other), Reason::AddedStranger { cell }));
        }
    }
    if sources.len() > 1 {
        let product = sources.iter().fold(1, |product: i64, &from| product.saturating_mul(table.value(from)));
        slips.push((product, Reason::Multiplied));
    }
    if let Some(own) = recurrence.cell_input(state.cell) {
        slips.push((
            sources.iter().filter_map(|from| recurrence.cell_input(from.cell)).sum(),
            Reason::UsedInputs,
        ));
        slips.push((right + own, Reason::AddedInput));
    }
    if right > 0 {
        slips.push((right + 1, Reason::PlusOne));
    }
    slips
}

fn slips_in_a_choice(table: &Finished, state: State) -> Vec<(i64, Reason)> {
    let (recurrence, right) = (&table.recurrence, table.value(state));
    let (own, contest) = (recurrence.rule(state).own, table.contest(state));
    let mut slips = vec![(right - own, Reason::ForgotInput)];
    for &(term, value, wins) in &contest {
        if wins {
            slips.push((right - term.constant, Reason::ForgotConstant));
        } else if let (Some(from), Some(value)) = (term.first, value.finite()) {
            slips.push((own + value, Reason::Loser { from }));
        }
    }
    let mut sum = 0;
    for (index, (_, value, _)) in contest.iter().enumerate() {
        sum += value.finite().unwrap_or(0);
        if index > 0 {
            slips.extend([(sum + own, Reason::Summed), (sum, Reason::Summed)]);
        }
    }
    for source in recurrence.sources(state) {
        slips.extend(recurrence.cell_input(source.cell).map(|input| (own + input, Reason::UsedInputs)));
    }
    // Some other line of this recurrence adds 1.
    if !recurrence.rule(state).case.is_empty() && contest.iter().all(|(term, ..)| term.constant == 0) {
        slips.push((right + 1, Reason::PlusOne));
    }
    slips
}
