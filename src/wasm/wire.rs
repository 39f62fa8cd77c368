//! The shapes that values take on the JavaScript side.

use js_sys::Uint8Array;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::board::Board;
use crate::figure::Figure;
use crate::grid::{Cell, Size};
use crate::input::{Form, Reading};
use crate::judge::Excess;
use crate::link::{Link, Tab};
use crate::methods::Method;
use crate::practice::Exercise;
use crate::problems::Problem;
use crate::refusal::Cause;
use crate::trace::Step;

/// A board is plain data in the page, so it needs no freeing and outlives a failed engine.
#[derive(Serialize, Deserialize, Tsify)]
pub struct BoardData {
    problem: Problem,
    rows: u32,
    cols: u32,
    modulus: bool,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint8Array")]
    cells: Uint8Array,
}

impl From<&Board> for BoardData {
    fn from(board: &Board) -> BoardData {
        let (problem, modulus) = (board.problem(), board.uses_modulus());
        BoardData { problem, rows: board.rows(), cols: board.cols(), modulus, cells: board.cells().into() }
    }
}

impl BoardData {
    pub(super) fn checked(self) -> Result<Board, Cause> {
        let BoardData { problem, rows, cols, modulus, cells } = self;
        Board::checked(problem, Size { rows, cols }, cells.to_vec(), modulus)
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Catalogue {
    pub problems: Vec<ProblemInfo>,
    pub most_megabytes: usize,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ProblemInfo {
    id: Problem,
    square: bool,
    obstacles: bool,
    chooses: bool,
    modulus: bool,
    largest_value: u8,
    #[tsify(type = "[id: string, text: string][]")]
    examples: &'static [(&'static str, &'static str)],
}

impl From<Problem> for ProblemInfo {
    fn from(id: Problem) -> ProblemInfo {
        let spec = id.spec();
        let (square, obstacles) = (spec.is_square(), spec.has_obstacles());
        ProblemInfo {
            id,
            square,
            obstacles,
            chooses: spec.chooses(),
            modulus: spec.has_modulus(),
            largest_value: spec.largest_value,
            examples: spec.examples,
        }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ReadingData {
    board: BoardData,
    expected: Option<String>,
    others: Vec<ReadingData>,
    left_out: usize,
    form: Form,
    likelier: Option<Problem>,
    obstacles: usize,
}

impl From<Reading> for ReadingData {
    fn from(Reading { board, expected, others, left_out, form, likelier }: Reading) -> ReadingData {
        let others = others.into_iter().map(ReadingData::from).collect();
        ReadingData {
            obstacles: board.obstacle_count(),
            board: (&board).into(),
            expected,
            others,
            left_out,
            form,
            likelier,
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct LinkData {
    problem: Problem,
    board: Option<BoardData>,
    method: Method,
    tab: Tab,
    exercise: Option<Exercise>,
    step: Option<u32>,
    cell: Option<Cell>,
    modulus: Option<bool>,
    hide: bool,
    expected: Option<String>,
}

impl From<Link> for LinkData {
    fn from(link: Link) -> LinkData {
        let Link { problem, board, method, tab, exercise, step, cell, modulus, hide, expected } = link;
        let board = board.as_ref().map(BoardData::from);
        LinkData { problem, board, method, tab, exercise, step, cell, modulus, hide, expected }
    }
}

/// What holds for a whole solve, at any step.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    pub method: Method,
    pub is_cut_short: bool,
    pub steps: u32,
    pub answer: Figure,
    pub first_reduced: Option<u32>,
    pub excess: Option<Excess>,
}

/// Where a cell's value comes from.
#[derive(Serialize, Tsify)]
pub struct Story {
    /// One for each layer, at the step asked about; missing while unwritten.
    pub values: Vec<Option<Figure>>,
    pub writes: Vec<Step>,
}

#[derive(Serialize, Tsify)]
pub struct CellsData {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint8Array")]
    pub tones: Uint8Array,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint8Array")]
    pub marks: Uint8Array,
}
