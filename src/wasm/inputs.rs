//! The catalogue, and reading, editing and writing an input.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::convert::*;
use super::wire::ProblemInfo;
use super::{Answer, receive, refuse, send, statement};
use crate::methods::costs::Costs;
use crate::model::{Context, Edit, Input, MAX_REPLAYED_ENTRIES};
use crate::problems::Problem;
use crate::reading::{Reading, read_alone, read_in};
use crate::refusal::MAX_MEGABYTES;

record!(Catalogue { problems: Vec<ProblemInfo>, typed: ProblemInfo, max_megabytes: usize, max_replayed_entries: usize });

#[wasm_bindgen]
pub fn catalogue() -> Ts<Catalogue> {
    send(&Catalogue {
        problems: Problem::ALL.iter().map(|problem| problem.spec()).collect(),
        typed: Problem::Typed.spec(),
        max_megabytes: MAX_MEGABYTES,
        max_replayed_entries: MAX_REPLAYED_ENTRIES,
    })
}

/// The `judge` is kept, unless the text is plainly another's. With `seeks_others`, every reader must have been added.
#[wasm_bindgen(js_name = readText)]
pub fn read_text(
    problem: Ts<Problem>,
    text: &str,
    judge: Option<String>,
    seeks_others: Option<bool>,
) -> Answer<Ts<Reading>> {
    let problem = receive(problem)?;
    let judge = judge.and_then(|id| problem.spec().judge(&id));
    let read = if seeks_others == Some(true) { read_in } else { read_alone };
    Ok(send(&read(Context { modulus: None, judge }, problem, text).map_err(refuse)?))
}

#[wasm_bindgen(js_name = editInput)]
pub fn edit_input(input: Ts<Input>, edit: Ts<Edit>) -> Answer<Ts<Input>> {
    Ok(send(&receive(input)?.edited(receive(edit)?).map_err(refuse)?))
}

#[wasm_bindgen(js_name = sameInput)]
pub fn same_input(one: Ts<Input>, other: Ts<Input>) -> Answer<bool> {
    Ok(receive(one)? == receive(other)?)
}

#[wasm_bindgen(js_name = inputText)]
pub fn input_text(input: Ts<Input>) -> Answer<String> {
    Ok(receive(input)?.to_string())
}

/// Nothing past the limit for exact counts.
#[wasm_bindgen(js_name = methodCosts)]
pub fn method_costs(input: Ts<Input>) -> Answer<Option<Ts<Costs>>> {
    Ok(receive(input)?.costs().as_ref().map(send))
}

#[wasm_bindgen(js_name = costliestInput)]
pub fn costliest_input(judge: &str) -> Answer<Option<Ts<Input>>> {
    Ok(crate::debug::costliest_input(statement(judge)?).as_ref().map(send))
}

/// A part of an input that is too large to replay.
#[wasm_bindgen(js_name = smallerInput)]
pub fn smaller_input(input: Ts<Input>) -> Answer<Ts<Input>> {
    Ok(send(&crate::debug::replayable_part(receive(input)?)))
}
