//! Problems, their inputs, and refusals.

use js_sys::{Int32Array, Uint8Array};
use wasm_bindgen::prelude::*;

use crate::model::{Call, Direction, Edit, Input, LimitBreach, NumberCells, Parameter, Spec, Statement};
use crate::problems::Problem;
use crate::reader::Form;
use crate::reading::Reading;
use crate::refusal::{Cause, Refusal};
use crate::shape::{Cell, Size};
use crate::wasm::convert::*;

declare!(
    struct Problem(String);
);

impl ToJs for Problem {
    fn to_js(&self) -> JsValue {
        self.id().to_js()
    }
}

impl FromJs for Problem {
    fn from_js(value: &JsValue) -> Option<Problem> {
        Problem::named(&value.as_string()?)
    }
}

object!(NumberCells { has_free_width: bool });
record!(GridInfo { is_square: bool, has_obstacles: bool, max_value: u8 });

pub(in crate::wasm) type ProblemInfo = &'static Spec;
object!(ProblemInfo(spec) {
    id: &'static str,
    kind: &'static str = spec.kind.name(),
    grid: Option<GridInfo> = spec.kind.grid_format().map(|format| GridInfo {
        is_square: format.is_square(),
        has_obstacles: format.has_obstacles,
        max_value: format.max_value,
    }),
    number_cells: Option<NumberCells> = spec.kind.number_cells(),
    has_routes: bool = spec.has_routes(),
    max_counted_size: u32,
    judges: Vec<JudgeInfo> = spec.statements().collect(),
    examples: Vec<(&'static str, &'static str)> = spec.examples.to_vec(),
});

type JudgeInfo = Statement;
object!(JudgeInfo(statement) {
    id: &'static str = statement.judge.id,
    number: &'static str = statement.judge.number(),
    call: Option<CallInfo> = statement.judge.call.as_ref(),
    mistakes: Vec<&'static str> = statement.mistakes().iter().map(|mistake| mistake.id).collect(),
});

pub(super) type CallInfo = &'static Call;
object!(CallInfo(call) {
    name: &'static str,
    is_method: bool,
    parameters: Vec<(&'static str, Parameter)> = call.parameters.to_vec(),
});
names!(Parameter { Int, Text, IntList, IntMatrix, IntLists, CharMatrix });

// An input is plain data in the page, so it needs no freeing and outlives a failed engine.
object!(Input(input) {
    problem: Problem = input.problem(),
    judge: &'static str = input.judge().id,
    is_judge_chosen: bool = input.chosen_judge.is_some(),
    modulus: bool,
    judges_modulus: Option<u32> = input.judge().modulus,
    rows: u32 = input.rows(),
    cols: u32 = input.cols(),
    cells: Uint8Array = input.cells().into(),
    lists: Vec<Int32Array> = input.lists.iter().map(|list| list[..].into()).collect(),
    dimensions: Vec<u32> = input.dimensions(),
    fields: Vec<Option<String>> = input.spec.kind.fields(input),
});

/// Only the engine makes one, so it is not checked again.
impl FromJs for Input {
    fn from_js(value: &JsValue) -> Option<Input> {
        let spec = take::<Problem>(value, "problem")?.spec();
        Some(Input {
            spec,
            chosen_judge: spec
                .judge(&take::<String>(value, "judge")?)
                .filter(|_| field(value, "is_judge_chosen").is_truthy()),
            modulus: take(value, "modulus")?,
            size: Size { rows: take(value, "rows")?, cols: take(value, "cols")? },
            cells: field(value, "cells").dyn_ref::<Uint8Array>()?.to_vec().into(),
            lists: take::<Vec<Int32Array>>(value, "lists")?
                .iter()
                .map(Int32Array::to_vec)
                .collect::<Vec<_>>()
                .into(),
        })
    }
}

names!(Direction { Rows, Cols });
declare!(
    enum Edit {
        Paint { from: Cell, to: Cell, value: u32 },
        Resize { rows: u32, cols: u32 },
        Field { index: usize, text: String },
        Label { axis: Direction, position: usize, text: String },
        Cell { cell: Cell, text: String },
        Modulus(bool),
        Judge(String),
        Random(u32),
        Clear,
    }
);

impl FromJs for Edit {
    fn from_js(value: &JsValue) -> Option<Edit> {
        let (variant, data) = variant_of(value)?;
        Some(match variant.as_str() {
            "paint" => Edit::Paint {
                from: take(&data, "from")?,
                to: take(&data, "to")?,
                value: take(&data, "value")?,
            },
            "resize" => Edit::Resize { rows: take(&data, "rows")?, cols: take(&data, "cols")? },
            "field" => Edit::Field { index: take(&data, "index")?, text: take(&data, "text")? },
            "label" => Edit::Label {
                axis: take(&data, "axis")?,
                position: take(&data, "position")?,
                text: take(&data, "text")?,
            },
            "cell" => Edit::Cell { cell: take(&data, "cell")?, text: take(&data, "text")? },
            "modulus" => Edit::Modulus(data.as_bool()?),
            "judge" => Edit::Judge(data.as_string()?),
            "random" => Edit::Random(u32::from_js(&data)?),
            "clear" => Edit::Clear,
            _ => return None,
        })
    }
}

names!(Form { Coordinates, Open, List, Sized, Unsized, OneLine, Plain, Free });
object!(Reading(reading) {
    input: Input = reading.board.clone(),
    expected: Option<String>,
    others: Vec<Reading> = reading.others.clone(),
    left_out: usize,
    form: Form,
    likelier: Vec<Problem>,
    obstacles: usize = reading.board.obstacle_count(),
});

tagged!(LimitBreach {
    Size { least: u32, most: u32 },
    Range { part: &'static str, least: i32, most: i32 },
    Answer { most: String },
    Own { id: &'static str },
});

object!(Refusal { cause: Cause, fits: Vec<&'static str> });
tagged!(Cause {
    TooLarge { most: u32, exact: bool },
    TooSmall { least: u32 },
    NotSquare { rows: u32, cols: u32 },
    BadValue { row: u32, col: u32, value: String, most: u8 },
    EmptyValue { row: u32, col: u32 },
    ValueCount { expected: usize, found: usize },
    RowCount { expected: u32, found: usize },
    RowLength { row: u32, expected: u32, found: usize },
    BadSize { value: String },
    SizeLine { expected: usize, found: usize },
    NoBoard,
    WordCount { found: usize },
    BadLetter { value: String },
    TooLong { most: u32 },
    BadNumber { position: usize, value: String, least: i32, most: i32 },
    BadParameter { value: String, least: i32, most: i32 },
    CommaInNumber { value: String },
    NoNumbers,
    NoTotal,
    CountLine { expected: usize, found: usize },
    ItemCount { expected: u32, found: usize },
    NeedsModulus,
    NotOneWord { found: usize },
    TooFewNumbers { least: usize, found: usize },
    RowsDoNotMeet { row: usize, expected: i32, found: i32 },
    PuddlesForm,
    BadPuddle { number: usize, value: String },
    PuddleOutside { number: usize, x: String, y: String, cols: u32, rows: u32, swapped: bool },
    Unclosed { line: usize },
    Stray { line: usize, value: String },
    TooDeep { line: usize, most: usize },
    TooMuchText { megabytes: usize },
    TooManyWords { megabytes: usize },
    TooManyParts { most: usize },
    TableTooLong { megabytes: usize },
    NoRecurrence,
    RecurrenceTooLong { most: usize },
    NewerLink { version: String },
    BadLinkValue { key: &'static str, value: String },
    DamagedBoard,
    DamagedLesson,
});
