//! Links and lessons.

use wasm_bindgen::prelude::*;

use crate::link::lesson::Scene;
use crate::link::{Keys, Link, Panel, Tab};
use crate::methods::Method;
use crate::model::Input;
use crate::practice::Exercise;
use crate::problems::Problem;
use crate::shape::Cell;
use crate::wasm::convert::*;

names!(Tab { Learn, Routes, Practice, Debug, Why, Teach });
names!(Panel { Costs, Code });
received!(sent Keys {
    problem: Option<Problem>,
    is_other: bool,
    judge: Option<String>,
    modulus: Option<bool>,
    code: Option<String>,
    text: Option<String>,
    kept: Option<String>,
    expected: Option<String>,
    method: Option<Method>,
    step: Option<u32>,
    tab: Option<Tab>,
    exercise: Option<Exercise>,
    cell: Option<Cell>,
    hide: bool,
    language: Option<String>,
    embed: bool,
    lesson: Option<String>,
    present: bool,
    panel: Option<Panel>,
    ask: bool,
    scene: Option<u32>,
    program: Option<String>,
    stdin: Option<String>,
    rule: Option<String>,
    path: Option<u32>,
});
object!(Link(link) { problem: Problem, input: Option<Input> = link.board.clone(), keys: Keys });
received!(sent Scene { link: String, caption: String, last: u32 });
