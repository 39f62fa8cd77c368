//! The only code that knows JavaScript. Everything crosses as a copy, and bad input is thrown as a
//! plain `Refusal`, because an instance is unusable after a panic.

// What JavaScript may call must be `pub`, though no Rust outside this crate can name it.
#![allow(private_interfaces)]

mod convert;
mod inputs;
mod links;
mod mistakes;
mod practice;
mod programs;
mod recurrences;
mod replay;
mod routes;
mod solving;
mod why;
mod wire;

use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::model::Statement;
use crate::problems::Problem;
use crate::refusal::Refusal;
use convert::{FromJs, ToJs};

type Answer<T> = Result<T, JsValue>;

fn send<T: Tsify + ToJs>(value: &T) -> Ts<T> {
    Ts::new_unchecked(value.to_js())
}

fn receive<T: Tsify + FromJs>(value: Ts<T>) -> Answer<T> {
    <T as FromJs>::from_js(&value.js_value()).ok_or_else(wrong_argument)
}

/// A fault in the page, and so an `Error`.
fn wrong_argument() -> JsValue {
    JsError::new("the engine was sent a wrong argument").into()
}

fn refuse(refusal: impl Into<Refusal>) -> JsValue {
    refusal.into().to_js()
}

/// A judge's id names its problem too.
fn statement(judge: &str) -> Answer<Statement> {
    let mut specs = Problem::ALL.iter().map(|problem| problem.spec());
    specs.find_map(|spec| Some(Statement { spec, judge: spec.judge(judge)? })).ok_or_else(wrong_argument)
}
