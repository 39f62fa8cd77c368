//! The only code that knows JavaScript. Everything crosses as a copy, and bad input is thrown as a
//! plain `Refusal`, because an instance is unusable after a panic.

#[cfg(feature = "tabs")]
mod debug;
#[cfg(feature = "tabs")]
mod programs;
mod replay;
#[cfg(feature = "tabs")]
mod study;
mod wire;

use serde::Serialize;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::board::{Board, Edit};
use crate::input::MOST_MEGABYTES;
use crate::link::Link;
use crate::methods::costs::{Costs, costs};
use crate::problems::Problem;
use crate::refusal::Refusal;
use wire::{BoardData, Catalogue, LinkData, ProblemInfo, ReadingData};

type Answer<T> = Result<T, JsValue>;

fn send<T: Tsify + Serialize>(value: &T) -> Answer<Ts<T>> {
    Ok(Ts::new_unchecked(serde_wasm_bindgen::to_value(value)?))
}

#[cfg(feature = "tabs")]
fn send_board(board: Option<&Board>) -> Answer<Option<Ts<BoardData>>> {
    board.map(|board| send(&BoardData::from(board))).transpose()
}

fn receive<T: Tsify + DeserializeOwned>(value: Ts<T>) -> Answer<T> {
    Ok(serde_wasm_bindgen::from_value(value.js_value())?)
}

fn refuse(refusal: impl Into<Refusal>) -> JsValue {
    serde_wasm_bindgen::to_value(&refusal.into()).unwrap_or_else(JsValue::from)
}

fn receive_board(board: Ts<BoardData>) -> Answer<Board> {
    receive(board)?.checked().map_err(refuse)
}

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

#[wasm_bindgen]
pub fn catalogue() -> Answer<Ts<Catalogue>> {
    send(&Catalogue { problems: Problem::ALL.map(ProblemInfo::from).into(), most_megabytes: MOST_MEGABYTES })
}

#[wasm_bindgen(js_name = readText)]
pub fn read_text(problem: Ts<Problem>, text: &str) -> Answer<Ts<ReadingData>> {
    send(&crate::read(receive(problem)?, text).map_err(refuse)?.into())
}

#[wasm_bindgen(js_name = readLink)]
pub fn read_link(fragment: &str) -> Answer<Ts<LinkData>> {
    send(&Link::parse(fragment).map_err(refuse)?.into())
}

#[wasm_bindgen(js_name = editBoard)]
pub fn edit_board(board: Ts<BoardData>, edit: Ts<Edit>) -> Answer<Ts<BoardData>> {
    send(&BoardData::from(&receive_board(board)?.edited(receive(edit)?).map_err(refuse)?))
}

/// Nothing past the limit for exact counts.
#[wasm_bindgen(js_name = methodCosts)]
pub fn method_costs(board: Ts<BoardData>) -> Answer<Option<Ts<Costs>>> {
    costs(&receive_board(board)?).as_ref().map(send).transpose()
}

#[wasm_bindgen(js_name = sameBoard)]
pub fn same_board(one: Ts<BoardData>, other: Ts<BoardData>) -> Answer<bool> {
    Ok(receive_board(one)? == receive_board(other)?)
}

#[wasm_bindgen(js_name = boardCode)]
pub fn board_code(board: Ts<BoardData>) -> Answer<String> {
    Ok(receive_board(board)?.code())
}

#[wasm_bindgen(js_name = boardText)]
pub fn board_text(board: Ts<BoardData>) -> Answer<String> {
    Ok(receive_board(board)?.to_string())
}
