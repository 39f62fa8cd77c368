//! Reading and writing links and lessons.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{Answer, receive, refuse, send};
use crate::link::lesson::{self, Scene};
use crate::link::{Keys, Link};
use crate::model::Input;

#[wasm_bindgen(js_name = readLink)]
pub fn read_link(fragment: &str) -> Answer<Ts<Link>> {
    Ok(send(&Link::parse(fragment).map_err(refuse)?))
}

/// Those that make sense, even in a link that is refused. Its input is left as text.
#[wasm_bindgen(js_name = readKeys)]
pub fn read_keys(fragment: &str) -> Ts<Keys> {
    send(&Keys::read(fragment).0)
}

#[wasm_bindgen(js_name = writeLink)]
pub fn write_link(#[wasm_bindgen(unchecked_param_type = "Partial<Keys>")] keys: JsValue) -> Answer<String> {
    Ok(receive(Ts::<Keys>::new_unchecked(keys))?.write())
}

#[wasm_bindgen(js_name = withCode)]
pub fn with_code(fragment: &str, code: &str) -> String {
    crate::link::with_code(fragment, code)
}

#[wasm_bindgen(js_name = inputCode)]
pub fn input_code(input: Ts<Input>) -> Answer<String> {
    Ok(receive(input)?.code())
}

#[wasm_bindgen(js_name = lessonCode)]
pub fn lesson_code(scenes: Vec<Ts<Scene>>) -> Answer<String> {
    Ok(lesson::encode(&scenes.into_iter().map(receive).collect::<Answer<Vec<_>>>()?))
}

#[wasm_bindgen(js_name = readLesson)]
pub fn read_lesson(code: &str) -> Answer<Vec<Ts<Scene>>> {
    Ok(lesson::decode(code).map_err(refuse)?.iter().map(send).collect())
}
