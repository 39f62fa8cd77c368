//! The depth-first walk that search and memo share. Its stack is a list, so depth costs no recursion.

use crate::graph::Graph;
use crate::grid::{Cell, State};
use crate::rules::Move;
use crate::trace::StepKind;

/// What a method does at each turn of the walk. Each call records one step, whose `parent` is the step
/// that entered the state it came from, or 0 at the start.
pub(crate) trait Walker {
    fn blocked(&mut self, state: State, blocker: Cell, parent: u32);
    /// Gives the step's number if the state's moves are to be tried.
    fn enter(&mut self, state: State, parent: u32) -> Option<u32>;
    /// `kind` is `Return`, or `DeadEnd` where no move stays on the board.
    fn leave(&mut self, kind: StepKind, state: State, moves: &[Move], parent: u32);
    fn is_full(&self) -> bool;
}

struct Frame {
    state: State,
    entered_at: u32,
    /// Its moves run from here to the end of the shared list, while it is on top.
    first_move: usize,
    next_move: usize,
}

/// Says whether it got to the end before the recording was full.
pub(crate) fn walk(graph: &dyn Graph, walker: &mut dyn Walker) -> bool {
    let (mut stack, mut moves) = (Vec::<Frame>::new(), Vec::<Move>::new());
    let mut next = Some(graph.start());
    while !walker.is_full() {
        let parent = |stack: &[Frame]| stack.last().map_or(0, |frame| frame.entered_at);
        if let Some(state) = next {
            if let Some(blocker) = graph.blocker(state) {
                walker.blocked(state, blocker, parent(&stack));
            } else if let Some(entered_at) = walker.enter(state, parent(&stack)) {
                stack.push(Frame { state, entered_at, first_move: moves.len(), next_move: moves.len() });
                graph.each_move_out_of(state, &mut |way| moves.push(way));
            }
        } else if let Some(Frame { state, first_move, .. }) = stack.pop() {
            let kind = if moves.len() == first_move { StepKind::DeadEnd } else { StepKind::Return };
            walker.leave(kind, state, &moves[first_move..], parent(&stack));
            moves.truncate(first_move);
        }
        let Some(top) = stack.last_mut() else { return !walker.is_full() };
        next = moves.get(top.next_move).map(|way| way.to);
        top.next_move += 1;
    }
    false
}
