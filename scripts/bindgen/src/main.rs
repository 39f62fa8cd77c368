//! Writes the JavaScript bindings. As a workspace member it shares `Cargo.lock` with the engine,
//! so its version always matches `wasm-bindgen`'s.

use std::error::Error;

/// The engine that loads first prints no floats. Only serde's message for an argument of the wrong type would, which is a
/// fault in the page and may as well trap. Leaving these out spares a fifteenth of the engine.
const NEVER_CALLED: &str = "::fmt::float::";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [wasm, folder, name] = arguments.as_slice() else {
        return Err("usage: bindgen WASM_FILE OUTPUT_FOLDER NAME".into());
    };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    let mut output = bindgen.input_path(wasm).out_name(name).web(true)?.typescript(true).generate_output()?;
    for function in output.wasm_mut().funcs.iter_mut().filter(|_| name == "engine") {
        if function.name.as_ref().is_some_and(|name| name.contains(NEVER_CALLED)) {
            let mut body = function.kind.unwrap_local_mut().builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
    Ok(output.emit(folder)?)
}
