//! One step, unpacked into facts. Words and colours belong to the page.

use serde::Serialize;
use tsify::Tsify;

use super::Trace;
use super::log::Role;
use crate::figure::Figure;
use crate::graph::Graph;
use crate::grid::{Cell, Heading, State};
use crate::rules::Move;

/// Which rule applied.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum StepKind {
    /// The start gets its first value.
    Start,
    /// The state in focus is worked out from those that lead to it.
    Pull,
    /// The state in focus is added to one that it leads to.
    Push,
    /// A puddle or wall keeps routes out.
    Blocked,
    /// A move would leave the board.
    OffBoard,
    /// Routes arrive, and no move leads on.
    DeadEnd,
    /// The answer is read off.
    Total,
    /// A search steps into the state in focus, and will try its moves.
    Enter,
    /// A search steps into a goal.
    Arrive,
    /// The state in focus is found in the cache.
    Hit,
    /// Every move out of the state in focus has been tried.
    Return,
}

impl StepKind {
    pub(super) const ALL: [StepKind; 11] = {
        use StepKind::*;
        [Start, Pull, Push, Blocked, OffBoard, DeadEnd, Total, Enter, Arrive, Hit, Return]
    };
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[non_exhaustive]
pub struct Read {
    pub state: State,
    pub value: Figure,
    /// The move that carries the value, if one does.
    pub heading: Option<Heading>,
    /// Whether it won a max. Reads that tie all win.
    pub won: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[non_exhaustive]
pub struct Write {
    pub state: State,
    /// `None` if the state was unwritten.
    pub old: Option<Figure>,
    pub new: Figure,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[non_exhaustive]
pub struct Step {
    /// Counted from 1.
    pub number: u32,
    pub kind: StepKind,
    pub focus: State,
    pub reads: Vec<Read>,
    pub write: Option<Write>,
    /// Cells besides the one in focus that had to be free.
    pub swept: Vec<Cell>,
    pub blocker: Option<Cell>,
    /// The sum of the reads, where the modulus cut it down.
    pub unreduced: Option<Figure>,
    /// A result with no place in the table: the answer on a [`StepKind::Total`], or what a search found
    /// below the state that it returns from.
    pub total: Option<Figure>,
    /// In a search or memo, the state before the focus on the route, and the move from it.
    pub from: Option<(State, Heading)>,
}

impl Step {
    /// How the rule works an entry out from its sources, for a table that no recorder made.
    pub(crate) fn pulled(
        graph: &dyn Graph,
        focus: State,
        figure: &dyn Fn(State) -> Figure,
        won: &dyn Fn(State) -> bool,
    ) -> Step {
        let blocker = graph.blocker(focus);
        let sources = if blocker.is_none() { graph.moves_into(focus) } else { Vec::new() };
        let read = |way: &Move| Read {
            state: way.from,
            value: figure(way.from),
            heading: Some(way.heading),
            won: won(way.from),
        };
        Step {
            number: 0,
            kind: if blocker.is_some() { StepKind::Blocked } else { StepKind::Pull },
            focus,
            reads: sources.iter().map(read).collect(),
            write: Some(Write { state: focus, old: None, new: figure(focus) }),
            swept: graph.sweeps(focus),
            blocker,
            unreduced: None,
            total: None,
            from: None,
        }
    }
}

impl Trace {
    pub fn step(&self, number: u32) -> Option<Step> {
        if !(1..=self.len()).contains(&number) {
            return None;
        }
        let (log, values) = (&self.log, &self.values);
        let (kind, focus) = (log.kind(number), log.shape.state(log.focus(number)));
        let (mut target, mut swept, mut blocker) = (focus, Vec::new(), None);
        let (mut reads, mut sources) = (Vec::new(), Vec::new());
        for (state, role) in log.mentions(number) {
            match role {
                Role::Target => target = state,
                Role::Swept => swept.push(state.cell),
                Role::Blocker => blocker = Some(state.cell),
                _ => {
                    let source = log.writer(log.shape.index(state), number - 1);
                    sources.push(source);
                    reads.push(Read {
                        state,
                        value: values.figure(source),
                        heading: role.heading(),
                        won: false,
                    });
                }
            }
        }
        if values.chooses() {
            let best = sources.iter().map(|&source| values.weight(source)).max();
            for (read, &source) in reads.iter_mut().zip(&sources) {
                read.won = Some(values.weight(source)) == best;
            }
        }
        let write = log.writes(number).then(|| Write {
            state: target,
            old: self.written_by(log.overwrites(number)),
            new: values.figure(number),
        });
        let total = (write.is_none() && matches!(kind, StepKind::Total | StepKind::Return))
            .then(|| values.figure(number));
        let before = self.parent(number).map(|parent| log.shape.state(log.focus(parent)));
        Some(Step {
            number,
            kind,
            focus,
            reads,
            write,
            swept,
            blocker,
            unreduced: values.unreduced(&sources),
            total,
            from: before.map(|state| (state, state.cell.heading_to(focus.cell))),
        })
    }
}
