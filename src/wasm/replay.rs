//! The page's one handle: a solve, which stays in wasm memory and answers questions about any step.

use js_sys::Uint8ClampedArray;
use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

use super::wire::{BoardData, CellsData, Story, Summary};
use super::{Answer, receive, receive_board, refuse, send};
use crate::figure::Figure;
use crate::grid::{Cell, State};
use crate::methods::Method;
use crate::output::table_text;
use crate::solution::Solution;
use crate::trace::Step;
use crate::view::{Region, View};

#[wasm_bindgen]
pub struct Replay(pub(super) Solution);

#[wasm_bindgen]
impl Replay {
    #[wasm_bindgen(constructor)]
    pub fn new(board: Ts<BoardData>, method: Ts<Method>) -> Answer<Replay> {
        Ok(Replay(Solution::with_method(receive_board(board)?, receive(method)?)))
    }

    /// Frees this handle and gives the edited board's.
    #[wasm_bindgen(js_name = afterEdit)]
    pub fn after_edit(self, board: Ts<BoardData>) -> Answer<Replay> {
        Ok(Replay(self.0.after_edit(receive_board(board)?)))
    }

    /// Frees this handle and gives the other method's.
    #[wasm_bindgen(js_name = againBy)]
    pub fn again_by(self, method: Ts<Method>) -> Answer<Replay> {
        Ok(Replay(self.0.again_by(receive(method)?)))
    }

    pub fn summary(&self) -> Answer<Ts<Summary>> {
        let solution = &self.0;
        send(&Summary {
            method: solution.method,
            is_cut_short: solution.trace.is_cut_short(),
            steps: solution.step_count(),
            answer: solution.answer(),
            first_reduced: solution.trace.first_reduced(),
            excess: solution.excess(),
        })
    }

    pub fn step(&self, number: u32) -> Answer<Option<Ts<Step>>> {
        self.0.step(number).as_ref().map(send).transpose()
    }

    /// The route being tried at a step: row, column and layer of each state in turn.
    pub fn route(&self, step: u32) -> Vec<u32> {
        flat_states(&self.0.trace.route(step))
    }

    #[wasm_bindgen(js_name = earlierVisits)]
    pub fn earlier_visits(&self, step: u32) -> u32 {
        self.0.trace.earlier_visits(step)
    }

    pub fn visit(&self, cell: Ts<Cell>, earlier: u32) -> Answer<Option<u32>> {
        Ok(self.0.trace.visit(self.on_board(cell)?, earlier))
    }

    #[wasm_bindgen(js_name = endOfCell)]
    pub fn end_of_cell(&self, step: u32) -> u32 {
        self.0.trace.end_of_cell(step)
    }

    pub fn story(&self, cell: Ts<Cell>, done: u32) -> Answer<Ts<Story>> {
        let (trace, cell) = (&self.0.trace, self.on_board(cell)?);
        let mut steps = &trace.writes_to(cell)[..];
        if self.0.method == Method::Search {
            // There may be thousands, so only the last one done and the next.
            let next = steps.partition_point(|&step| step <= done);
            steps = &steps[next.saturating_sub(1)..steps.len().min(next + 1)];
        }
        let values = trace.shape().states_of(cell).map(|state| trace.shown(trace.shape().index(state), done));
        send(&Story {
            values: values.collect(),
            writes: steps.iter().filter_map(|&step| trace.step(step)).collect(),
        })
    }

    #[wasm_bindgen(js_name = exactAnswer)]
    pub fn exact_answer(&self) -> Answer<Option<Ts<Figure>>> {
        self.0.exact_answer().as_ref().map(send).transpose()
    }

    #[wasm_bindgen(js_name = exactCount)]
    pub fn exact_count(&self, cell: Ts<Cell>) -> Answer<Option<Ts<Figure>>> {
        self.0.exact_count(self.on_board(cell)?).as_ref().map(send).transpose()
    }

    pub fn cells(&self, region: Ts<Region>, done: u32) -> Answer<Ts<CellsData>> {
        let (tones, marks) = View::new(&self.0, receive(region)?, done).tones_and_marks();
        send(&CellsData { tones: tones[..].into(), marks: marks[..].into() })
    }

    /// Joined by semicolons: one string crosses far faster than hundreds.
    pub fn labels(&self, region: Ts<Region>, done: u32, room: usize) -> Answer<String> {
        Ok(View::new(&self.0, receive(region)?, done).labels(room).collect::<Vec<_>>().join(";"))
    }

    pub fn picture(
        &self,
        region: Ts<Region>,
        done: u32,
        stride: u32,
        changes: bool,
        palette: &[u32],
    ) -> Answer<ImageData> {
        let (tones, size) = View::new(&self.0, receive(region)?, done).picture(stride, changes);
        image(&tones, size.cols, palette)
    }

    #[wasm_bindgen(js_name = tableText)]
    pub fn table_text(&self, markdown: bool) -> Answer<String> {
        let table = (self.0.method != Method::Table).then(|| Solution::new(self.0.board.clone()));
        table_text(table.as_ref().unwrap_or(&self.0), markdown).map_err(refuse)
    }
}

impl Replay {
    fn on_board(&self, cell: Ts<Cell>) -> Answer<Cell> {
        Ok(self.0.board.size().nearest(receive(cell)?))
    }
}

pub(super) fn flat_states(states: &[State]) -> Vec<u32> {
    states.iter().flat_map(|state| [state.cell.row, state.cell.col, state.layer]).collect()
}

/// `palette` holds each tone's RGBA bytes as one little-endian word.
pub(super) fn image(tones: &[u8], width: u32, palette: &[u32]) -> Answer<ImageData> {
    let colour = |&tone: &u8| palette.get(usize::from(tone)).copied().unwrap_or(0).to_le_bytes();
    let pixels: Vec<[u8; 4]> = tones.iter().map(colour).collect();
    // Made from a slice, the image would be a view into memory that is about to be freed.
    let copy = Uint8ClampedArray::from(pixels.as_flattened());
    ImageData::new_with_js_u8_clamped_array(&copy, width)
}
