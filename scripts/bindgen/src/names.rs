//! Shortens the names that only the engine and its bindings use. Each stands in both files of the first load.

use walrus::Module;

use crate::split::export_mark;

/// Gives the bindings' text for the shortened names.
pub fn shorten(module: &mut Module, mut bindings: String) -> String {
    for (index, import) in module.imports.iter_mut().enumerate() {
        rename(&mut import.name, format!("i{index}"), &mut bindings, (" ", ":"));
    }
    // The bindings also pass these around as values.
    let called = module.exports.iter_mut().filter(|export| !export.name.starts_with("__wbindgen"));
    for (index, export) in called.enumerate() {
        let short = format!("{}{index}", export_mark(&export.name));
        rename(&mut export.name, short, &mut bindings, ("wasm.", "("));
    }
    bindings
}

/// Only where the bindings have the name between `before` and `after`.
fn rename(name: &mut String, short: String, bindings: &mut String, (before, after): (&str, &str)) {
    let used = format!("{before}{name}{after}");
    if bindings.contains(&used) {
        *bindings = bindings.replace(&used, &format!("{before}{short}{after}"));
        *name = short;
    }
}
