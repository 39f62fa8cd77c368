//! The page's one handle: a solve, which stays in wasm memory and answers questions about any step.

use js_sys::{Uint8Array, Uint8ClampedArray};
use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

use super::convert::*;
use super::wire::Summary;
use super::{Answer, receive, refuse, send};
use crate::arithmetic::Value;
use crate::methods::Method;
use crate::model::{Direction, Input};
use crate::shape::{Cell, State};
use crate::solution::{Solution, TracedBack};
use crate::table::view::{Region, View};
use crate::table::{Frame, Step};

record!(
    /// Where a cell's value comes from.
    Story {
        /// One for each layer, at the step asked about; missing while unwritten.
        values: Vec<Option<Value>>,
        writes: Vec<Step>,
    }
);
record!(CellsInView { tones: Uint8Array, marks: Uint8Array });

#[wasm_bindgen]
pub struct Replay(pub(super) Solution);

#[wasm_bindgen]
impl Replay {
    #[wasm_bindgen(constructor)]
    pub fn new(input: Ts<Input>, method: Ts<Method>) -> Answer<Replay> {
        Ok(Replay(Solution::with_method(receive(input)?, receive(method)?)))
    }

    pub fn summary(&self) -> Ts<Summary> {
        send(&self.0)
    }

    /// Empty where the position's index says it all.
    #[wasm_bindgen(js_name = axisLabel)]
    pub fn axis_label(&self, axis: Ts<Direction>, position: u32) -> Answer<String> {
        let (Frame { shape, axes: [rows, cols], .. }, is_rows) =
            (&self.0.table.frame, receive(axis)? == Direction::Rows);
        let (axis, count) = if is_rows { (rows, shape.size.rows) } else { (cols, shape.size.cols) };
        Ok(if position < count { axis.label(position) } else { String::new() })
    }

    pub fn step(&self, number: u32) -> Option<Ts<Step>> {
        self.0.step(number).map(|step| send(&step.abridged()))
    }

    /// One of the first `most` solutions behind a cell's number, or else the answer's.
    #[wasm_bindgen(js_name = traceBack)]
    pub fn trace_back(
        &self,
        cell: Option<Ts<Cell>>,
        ordinal: usize,
        most: usize,
    ) -> Answer<Option<Ts<TracedBack>>> {
        let from = cell.map(|cell| self.in_table(cell)).transpose()?;
        Ok(self.0.trace_back(from.map(|cell| cell.layer(0)), ordinal, most).as_ref().map(send))
    }

    /// The calls under way at a step: row, column and layer of each state in turn.
    #[wasm_bindgen(js_name = callStack)]
    pub fn call_stack(&self, step: u32) -> Vec<u32> {
        flat_states(&self.0.table.call_stack(step))
    }

    /// The entries that the answer is read from: the best of them, where one is chosen.
    #[wasm_bindgen(js_name = answerEntries)]
    pub fn answer_entries(&self) -> Vec<u32> {
        let (table, recurrence) = (&self.0.table, self.0.input.recurrence(Method::Table));
        let (entries, combine) = (recurrence.answer(), recurrence.answer_rule().combine);
        flat_states(&if combine.chooses() {
            table.best_entries(&entries, combine).collect()
        } else {
            entries
        })
    }

    #[wasm_bindgen(js_name = earlierVisits)]
    pub fn earlier_visits(&self, step: u32) -> u32 {
        self.0.table.earlier_visits(step)
    }

    pub fn visit(&self, cell: Ts<Cell>, earlier: u32) -> Answer<Option<u32>> {
        Ok(self.0.table.visit(self.in_table(cell)?, earlier))
    }

    #[wasm_bindgen(js_name = endOfCell)]
    pub fn end_of_cell(&self, step: u32) -> u32 {
        self.0.table.end_of_cell(step)
    }

    pub fn story(&self, cell: Ts<Cell>, done: u32) -> Answer<Ts<Story>> {
        let (table, cell) = (&self.0.table, self.in_table(cell)?);
        let mut steps = &table.writes_to(cell)[..];
        if self.0.method == Method::Search {
            // There may be thousands, so only the last one done and the next.
            let next = steps.partition_point(|&step| step <= done);
            steps = &steps[next.saturating_sub(1)..steps.len().min(next + 1)];
        }
        let values = table.shape().states_of(cell).map(|state| table.shown(table.shape().index(state), done));
        Ok(send(&Story {
            values: values.collect(),
            writes: steps.iter().filter_map(|&step| table.step(step)).map(Step::abridged).collect(),
        }))
    }

    #[wasm_bindgen(js_name = exactAnswer)]
    pub fn exact_answer(&self) -> Option<Ts<Value>> {
        self.0.exact_answer().as_ref().map(send)
    }

    #[wasm_bindgen(js_name = exactCount)]
    pub fn exact_count(&self, cell: Ts<Cell>) -> Answer<Option<Ts<Value>>> {
        Ok(self.0.exact_count(self.in_table(cell)?).as_ref().map(send))
    }

    pub fn cells(&self, region: Ts<Region>, done: u32) -> Answer<Ts<CellsInView>> {
        let (tones, marks) = View::new(&self.0.table, receive(region)?, done).tones_and_marks();
        Ok(send(&CellsInView { tones: tones[..].into(), marks: marks[..].into() }))
    }

    /// Joined by semicolons: one string crosses far faster than hundreds.
    pub fn labels(&self, region: Ts<Region>, done: u32, room: usize) -> Answer<String> {
        Ok(View::new(&self.0.table, receive(region)?, done).labels(room))
    }

    pub fn picture(
        &self,
        region: Ts<Region>,
        done: u32,
        stride: u32,
        changes: bool,
        palette: &[u32],
    ) -> Answer<ImageData> {
        let (tones, size) = View::new(&self.0.table, receive(region)?, done).picture(stride, changes);
        image(&tones, size.cols, palette)
    }

    #[wasm_bindgen(js_name = tableText)]
    pub fn table_text(&self, markdown: bool) -> Answer<String> {
        let table = (self.0.method != Method::Table).then(|| self.0.input.record(Method::Table));
        table.as_ref().unwrap_or(&self.0.table).text(markdown).map_err(refuse)
    }
}

impl Replay {
    fn in_table(&self, cell: Ts<Cell>) -> Answer<Cell> {
        Ok(self.0.table.shape().size.nearest(receive(cell)?))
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
