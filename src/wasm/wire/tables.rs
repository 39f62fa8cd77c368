//! Tables, their steps, their costs and their routes.

use wasm_bindgen::prelude::*;

use crate::arithmetic::{self, Value};
use crate::methods::Method;
use crate::methods::costs::{Cost, Costs, TimeUnit};
use crate::model::{Choice, LimitBreach};
use crate::recurrence::Piece;
use crate::routes::{Arrival, Pick, Reaching, Through};
use crate::shape::{Axis, Cell, Heading, Outline, State};
use crate::solution::{Solution, TracedBack};
use crate::table::view::Region;
use crate::table::{Read, Step, StepKind, WorkedTerm, Write};
use crate::wasm::convert::*;

/// Of a rule with more, the page gets the winner and the first few.
const MAX_TERMS_SENT: usize = 24;

received!(sent Cell { row: u32, col: u32 });
received!(Region { row: u32, col: u32, rows: u32, cols: u32 });
object!(State { cell: Cell, layer: u32 });
object!(Axis(axis) { first: u32, is_quantity: bool, is_keyed: bool, has_labels: bool = axis.labels.is_some() && !axis.is_keyed });
names!(Outline { Rectangle, Line, Spans, Pyramid });
object!(Value { digits: String, short: String, reduced: bool });
names!(Heading { Right, Down, Diagonal });
names!(Method { Search, Memo, Table, TopDown, OneRow, WrongWay });

/// The engine's, with the modulus sent apart.
#[derive(Clone, Copy)]
pub(crate) enum Combine {
    Sum,
    Max,
    Min,
}
names!(Combine { Sum, Max, Min });

fn combine_of(solution: &Solution) -> Combine {
    match solution.input.recurrence(Method::Table).combine() {
        arithmetic::Combine::Max => Combine::Max,
        arithmetic::Combine::Min => Combine::Min,
        _ => Combine::Sum,
    }
}

/// How many entries the answer is read from.
fn answer_count(solution: &Solution) -> usize {
    let mut count = 0;
    solution.input.recurrence(Method::Table).each_answer_entry(&mut |_| count += 1);
    count
}

/// What holds for a whole solve, at any step.
pub(in crate::wasm) type Summary = Solution;
object!(Summary(solution) {
    method: Method,
    rows: u32 = solution.table.shape().size.rows,
    cols: u32 = solution.table.shape().size.cols,
    layers: u32 = solution.table.shape().layers,
    outline: Outline = solution.table.shape().outline,
    row_axis: Axis = solution.table.frame.axes[0].clone(),
    col_axis: Axis = solution.table.frame.axes[1].clone(),
    combine: Combine = combine_of(solution),
    answer_count: usize = answer_count(solution),
    is_replayed: bool = solution.input.is_replayed(),
    one_row_methods: Vec<Method> = solution.input.one_row_methods().to_vec(),
    work: usize = solution.input.work(),
    is_cut_short: bool = solution.table.is_cut_short(),
    steps: u32 = solution.step_count(),
    answer: Value = solution.answer(),
    first_reduced: Option<u32> = solution.table.first_reduced(),
    breach: Option<LimitBreach> = solution.breach(),
});

fn terms_sent(step: &Step) -> Vec<WorkedTerm> {
    let terms = &step.rule.terms;
    let mut sent = terms[..terms.len().min(MAX_TERMS_SENT)].to_vec();
    if !sent.iter().any(|term| term.won) {
        sent.extend(terms.iter().find(|term| term.won).cloned());
    }
    sent
}

fn reads_sent(step: &Step) -> Vec<Read> {
    if step.rule.terms.is_empty() {
        return step.reads.clone();
    }
    let mut reads = Vec::new();
    for mut term in terms_sent(step) {
        reads.append(&mut term.reads);
    }
    reads
}

names!(StepKind { Start, Pull, Push, Blocked, OffBoard, DeadEnd, Total, Enter, Arrive, Hit, Return });
object!(Read { state: State, value: Value, heading: Option<Heading>, won: bool });
object!(Write { state: State, old: Option<Value>, new: Value });
object!(WorkedTerm(term) {
    reads: Vec<Read>,
    constant: String = term.constant.to_string(),
    value: Option<Value>,
    won: bool,
});
object!(Piece { text: String, read: Option<usize> });
object!(Step(step) {
    number: u32,
    kind: StepKind,
    focus: State,
    reads: Vec<Read> = reads_sent(step),
    write: Option<Write>,
    swept: Vec<Cell>,
    blocker: Option<Cell>,
    unreduced: Option<Value>,
    total: Option<Value>,
    from: Option<(State, Heading)>,
    case: &'static str = step.rule.case,
    own: String = step.rule.own.to_string(),
    base: Option<String> = step.rule.base.clone(),
    terms: Vec<WorkedTerm> = terms_sent(step),
    term_count: usize = step.rule.term_count,
    line: Option<u32> = step.rule.line,
    pieces: Vec<Piece> = step.rule.pieces.clone(),
});

object!(TracedBack {
    text: String,
    choices: Vec<Choice>,
    is_cut_short: bool,
    ordinal: usize,
    count: usize,
    may_have_more: bool,
});
object!(Choice(choice) {
    entry: State,
    case: &'static str,
    reads: Vec<State> = choice.term.map_or(Vec::new(), |term| term.reads().collect()),
    constant: String = choice.term.map_or(0, |term| term.constant).to_string(),
});

object!(Costs { search: Cost, top_down: Cost, table: Cost, search_time: Option<(Value, TimeUnit)> });
object!(Cost { visits: Value, magnitude: f32 });
names!(TimeUnit { Second, Minute, Hour, Day, Year });

object!(Reaching { count: Value, few: Option<u32>, arrivals: Vec<Arrival> });
object!(Arrival { from: Cell, heading: Heading, count: Value });
object!(Through { count: Value, whole: Value, percent: String, factors: Vec<(Value, Value)> });
declare!(
    enum Pick {
        Number(String),
        After(String),
        Before(String),
        Random(u32),
    }
);

impl FromJs for Pick {
    fn from_js(value: &JsValue) -> Option<Pick> {
        let (variant, data) = variant_of(value)?;
        match variant.as_str() {
            "number" => data.as_string().map(Pick::Number),
            "after" => data.as_string().map(Pick::After),
            "before" => data.as_string().map(Pick::Before),
            "random" => u32::from_js(&data).map(Pick::Random),
            _ => None,
        }
    }
}
