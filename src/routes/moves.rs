//! Routes on a grid as two recurrences: one counts from the start, and the other on to the goal.

use std::rc::Rc;
use std::sync::Arc;

use crate::arithmetic::Combine;
use crate::model::Input;
use crate::recurrence::{Fill, OneRow, Recurrence, Rule, Shared, Term, inlined, order};
use crate::shape::{Cell, Heading, Shape, State};

/// What a problem allows a route to do. Every move leads to a later state, row by row, and the goal is the last cell.
pub(crate) trait Moves: 'static {
    const LAYERS: u32 = 1;
    const FILL: Fill = Fill::Pull;
    const ONE_ROW: Option<OneRow> = None;

    fn board(&self) -> &Input;

    fn combine(&self) -> Combine;

    /// The states that one move leads from.
    fn sources(&self, to: State, visit: &mut dyn FnMut(State));

    /// The states that one move leads to, even past the board's edge.
    fn targets(&self, from: State, visit: &mut dyn FnMut(State, Heading));

    #[inline(always)]
    fn start(&self) -> State {
        Cell::ORIGIN.layer(0)
    }

    /// The obstacle that keeps routes out of a state.
    #[inline(always)]
    fn blocker(&self, _state: State) -> Option<Cell> {
        None
    }

    /// Cells besides its own that must be free for `state` to be entered.
    fn swept(&self, _state: State) -> Vec<Cell> {
        Vec::new()
    }

    /// What a route picks up on entering `cell`.
    #[inline(always)]
    fn gain(&self, _cell: Cell) -> i64 {
        0
    }
}

/// The one-cell move into `to`, for problems with a single layer.
#[inline(always)]
pub(crate) fn step_into(to: State, heading: Heading, visit: &mut dyn FnMut(State)) {
    if let Some(cell) = to.cell.behind(heading, 1) {
        visit(cell.layer(0));
    }
}

/// Straight moves out of `from`, for problems with a single layer.
#[inline(always)]
pub(crate) fn steps_ahead(
    from: State,
    headings: &[Heading],
    distance: u32,
    visit: &mut dyn FnMut(State, Heading),
) {
    for &heading in headings {
        visit(from.cell.ahead(heading, distance).layer(0), heading);
    }
}

#[inline(always)]
fn shape_of<M: Moves>(moves: &M) -> Shape {
    Shape { layers: M::LAYERS, ..Shape::rectangle(moves.board().size) }
}

/// The route that has not moved yet counts as one, and has collected nothing.
#[inline(always)]
fn rule_of(moves: &impl Moves, state: State, is_end: bool) -> Rule {
    let base = if is_end { Some(if moves.combine().chooses() { 0 } else { 1 }) } else { None };
    Rule { base, own: moves.gain(state.cell), blocker: moves.blocker(state), ..Rule::PLAIN }
}

fn obstacles_of(board: &Input) -> Option<Arc<[u8]>> {
    board.spec.has_obstacles().then(|| board.cells.clone())
}

/// An entry holds the answer from the start to its state.
pub(crate) struct FromStart<M>(pub M);

pub(crate) fn from_start(moves: impl Moves) -> Shared {
    Rc::new(FromStart(moves))
}

impl<M: Moves> Recurrence for FromStart<M> {
    #[inline(always)]
    fn shape(&self) -> Shape {
        shape_of(&self.0)
    }

    #[inline(always)]
    fn combine(&self) -> Combine {
        self.0.combine()
    }

    #[inline(always)]
    fn rule(&self, entry: State) -> Rule {
        let start = self.0.start();
        let is_start = entry.cell.row == start.cell.row
            && entry.cell.col == start.cell.col
            && entry.layer == start.layer;
        rule_of(&self.0, entry, is_start)
    }

    #[inline(always)]
    fn terms(&self, entry: State, visit: &mut dyn FnMut(Term)) {
        self.0.sources(
            entry,
            &mut inlined(
                #[inline(always)]
                |source| visit(Term::of(source)),
            ),
        );
    }

    fn each_answer_entry(&self, visit: &mut dyn FnMut(State)) {
        self.shape().states_of(self.0.board().size.last()).for_each(visit);
    }

    #[inline(always)]
    fn fill(&self) -> Fill {
        M::FILL
    }

    fn targets(&self, entry: State, targets: &mut Vec<(State, Heading)>) -> bool {
        let takes_a_turn = M::FILL == Fill::Push && entry.cell != self.0.board().size.last();
        if takes_a_turn {
            self.0.targets(entry, &mut |target, heading| targets.push((target, heading)));
        }
        takes_a_turn
    }

    fn swept(&self, entry: State) -> Vec<Cell> {
        self.0.swept(entry)
    }

    fn obstacles(&self) -> Option<Arc<[u8]>> {
        obstacles_of(self.0.board())
    }

    fn one_row(&self) -> Option<OneRow> {
        M::ONE_ROW
    }

    fn cell_input(&self, cell: Cell) -> Option<i64> {
        let board = self.0.board();
        (!board.spec.has_obstacles()).then(|| board.at(cell).into())
    }
}

/// An entry holds the answer from its state to the goal.
struct ToGoal<M>(M);

pub(crate) fn to_goal(moves: impl Moves) -> Shared {
    Rc::new(ToGoal(moves))
}

impl<M: Moves> Recurrence for ToGoal<M> {
    fn shape(&self) -> Shape {
        shape_of(&self.0)
    }

    fn combine(&self) -> Combine {
        self.0.combine()
    }

    fn rule(&self, entry: State) -> Rule {
        let size = self.0.board().size;
        rule_of(&self.0, entry, entry.cell.row + 1 == size.rows && entry.cell.col + 1 == size.cols)
    }

    #[inline(always)]
    fn terms(&self, entry: State, visit: &mut dyn FnMut(Term)) {
        let size = self.0.board().size;
        self.0.targets(entry, &mut |target, _| {
            if size.contains(target.cell) {
                visit(Term::of(target));
            }
        });
    }

    fn each_answer_entry(&self, visit: &mut dyn FnMut(State)) {
        visit(self.0.start());
    }

    fn each_entry(&self, visit: &mut dyn FnMut(State)) {
        order::by_rows_backward(self.shape(), visit);
    }

    fn obstacles(&self) -> Option<Arc<[u8]>> {
        obstacles_of(self.0.board())
    }
}
