//! Cuts the built engine into a core and parts that load on demand: the tools that only the later tabs run, a
//! reader for each kind of input, and the loop that is compiled for each problem. A part imports the core's memory,
//! tables and functions, and fills its own slots in the core's table.

use std::collections::BTreeSet;

use walrus::ir::{Instr, InstrLocId, Value, Visitor, dfs_in_order};
use walrus::{
    ConstExpr, ElementItems, ElementKind, ExportItem, FunctionId, FunctionKind, GlobalKind, ImportedFunction,
    Module,
};

/// Parts of the names of the exports that the page may call only after `loadTools`.
const TOOL_EXPORTS: [&str; 19] = [
    "handle_",
    "callTree",
    "costGrowth",
    "recurrence",
    "tryFillWay",
    "compareTable",
    "costliestInput",
    "counterexample",
    "endlessLine",
    "languageOf",
    "lessonCode",
    "readLesson",
    "practiceInput",
    "recordingTasks",
    "smallerInput",
    "suitedJudges",
    "watchingTask",
    "tellApart",
    "testInputs",
];
const TOOL_MARK: char = 't';
/// Parts of the paths of the functions that nothing on the first screen uses.
const TOOL_PATHS: [&str; 25] = [
    "InputKind>::has_steps",
    "::interpreter::",
    "::planned::",
    "::call_tree::",
    "::whole::",
    "::visited::",
    "wasm::recurrences::",
    "wasm::why::",
    "Float>::{closure",
    "u32>>::{closure",
    "InputKind>::costliest",
    "InputKind>::edge_cases",
    "InputKind>::for_practice",
    "InputKind>::largest",
    "InputKind>::random",
    "InputKind>::smaller",
    "::backward",
    "::debug::",
    "::practice::",
    "::mistakes::",
    "::altered::",
    "::generate::",
    "::shrink::",
    "wasm::programs::",
    "wasm::routes::",
];
/// The compiler gives equal functions one body and one name, so a short one may serve the core under a tool's name.
const MIN_PART_INSTRUCTIONS: u64 = 40;
/// Also the name under which the parts import from it.
pub const CORE: &str = "core";
const TOOLS: &str = "tools";

pub const BINDING: &str = "
export async function addPart(bytes) {
    const { instance } = await WebAssembly.instantiate(bytes, { core: wasm });
    wasm = { ...wasm, ...instance.exports };
}
";
pub const DECLARATION: &str = "\nexport function addPart(bytes: BufferSource): Promise<void>;\n";

struct Callees(Vec<FunctionId>);

impl<'a> Visitor<'a> for Callees {
    fn visit_instr(&mut self, instruction: &'a Instr, _: &'a InstrLocId) {
        match instruction {
            Instr::Call(call) => self.0.push(call.func),
            Instr::ReturnCall(call) => self.0.push(call.func),
            _ => {}
        }
    }
}

fn callees(module: &Module, id: FunctionId) -> Vec<FunctionId> {
    let mut callees = Callees(Vec::new());
    if let FunctionKind::Local(body) = &module.funcs.get(id).kind {
        dfs_in_order(&mut callees, body, body.entry_block());
    }
    callees.0
}

/// The functions that can be called through a pointer, each with its slot in the table.
fn slots(module: &Module) -> Vec<(i32, FunctionId)> {
    let mut slots = Vec::new();
    for element in module.elements.iter() {
        if let ElementKind::Active { offset: ConstExpr::Value(Value::I32(first)), .. } = element.kind
            && let ElementItems::Functions(functions) = &element.items
        {
            slots.extend((first..).zip(functions.iter().copied()));
        }
    }
    slots
}

/// The part that a function's name points to. That of a reader and editor is called after their type, and a loop's after its
/// problem.
fn part_by_name(module: &Module, id: FunctionId) -> Option<&str> {
    let name = module.funcs.get(id).name.as_deref()?;
    if TOOL_PATHS.iter().any(|path| name.contains(path)) {
        return Some(TOOLS);
    }
    if name.contains("Solver>::")
        && let Some((_, path)) = name.split_once("::problems::")
    {
        return path.split("::").next();
    }
    let (kind, method) = name.split_once("InputKind>::")?;
    let is_readers = ["read", "edit"].contains(&method.split("::").next()?);
    kind.split_once(" as ").filter(|_| is_readers)?.0.rsplit("::").next()
}

/// `None` for the core. A short function is surely a part's only if it calls another of that part.
fn part_of(module: &Module, id: FunctionId) -> Option<&str> {
    let part = part_by_name(module, id)?;
    let kind = &module.funcs.get(id).kind;
    let is_long = matches!(kind, FunctionKind::Local(body) if body.size() >= MIN_PART_INSTRUCTIONS);
    let calls_its_part =
        || callees(module, id).into_iter().any(|other| part_by_name(module, other) == Some(part));
    (is_long || calls_its_part()).then_some(part)
}

/// The indices of all that the core's exports and pointers can reach.
fn core_functions(module: &Module, tool_exports: &[String]) -> BTreeSet<usize> {
    let mut pending: Vec<FunctionId> = slots(module).into_iter().map(|(_, id)| id).collect();
    pending.retain(|&id| part_of(module, id).is_none());
    for export in module.exports.iter().filter(|export| !tool_exports.contains(&export.name)) {
        if let ExportItem::Function(id) = export.item {
            pending.push(id);
        }
    }
    let imported = module.funcs.iter().filter(|function| matches!(function.kind, FunctionKind::Import(_)));
    pending.extend(imported.map(|function| function.id()));
    let mut reached = BTreeSet::new();
    while let Some(id) = pending.pop() {
        if reached.insert(id.index()) {
            pending.extend(callees(module, id));
        }
    }
    reached
}

/// Leaves only the slots whose function passes the test.
fn keep_slots(module: &mut Module, keeps: impl Fn(FunctionId) -> bool) {
    let mut kept = slots(module);
    kept.retain(|&(_, id)| keeps(id));
    let table =
        module.tables.main_function_table().ok().flatten().expect("Rust makes one table of functions");
    for old in std::mem::take(&mut module.tables.get_mut(table).elem_segments) {
        module.elements.delete(old);
    }
    for run in kept.chunk_by(|one, next| one.0 + 1 == next.0) {
        let kind = ElementKind::Active { table, offset: ConstExpr::Value(Value::I32(run[0].0)) };
        let element =
            module.elements.add(kind, ElementItems::Functions(run.iter().map(|slot| slot.1).collect()));
        module.tables.get_mut(table).elem_segments.insert(element);
    }
}

fn keep_exports(module: &mut Module, keeps: impl Fn(&String) -> bool) {
    let lost: Vec<_> = module.exports.iter().filter(|it| !keeps(&it.name)).map(|it| it.id()).collect();
    for id in lost {
        module.exports.delete(id);
    }
}

/// What the parts import, in an order that is the same in each copy of the module.
fn shared_items(module: &Module, core: &BTreeSet<usize>) -> Vec<ExportItem> {
    let mut called = BTreeSet::new();
    for function in module.funcs.iter().filter(|function| !core.contains(&function.id().index())) {
        called.extend(callees(module, function.id()).into_iter().filter(|id| core.contains(&id.index())));
    }
    let mut items: Vec<ExportItem> = called.into_iter().map(ExportItem::Function).collect();
    items.extend(module.memories.iter().map(|memory| ExportItem::Memory(memory.id())));
    items.extend(module.tables.iter().map(|table| ExportItem::Table(table.id())));
    items.extend(module.globals.iter().map(|global| ExportItem::Global(global.id())));
    items
}

fn cut_to_core(module: &mut Module, tool_exports: &[String]) {
    let core = core_functions(module, tool_exports);
    keep_exports(module, |name| !tool_exports.contains(name));
    for (index, item) in shared_items(module, &core).into_iter().enumerate() {
        module.exports.add(&index.to_string(), item);
    }
    keep_slots(module, |id| core.contains(&id.index()));
}

fn cut_to_part(module: &mut Module, tool_exports: &[String], part: &str) {
    let core = core_functions(module, tool_exports);
    let mut own: Vec<FunctionId> = slots(module).into_iter().map(|(_, id)| id).collect();
    own.retain(|&id| !core.contains(&id.index()) && part_of(module, id) == Some(part));
    for (index, item) in shared_items(module, &core).into_iter().enumerate() {
        import(module, &index.to_string(), item);
    }
    keep_exports(module, |name| part == TOOLS && tool_exports.contains(name));
    keep_slots(module, |id| own.contains(&id));
    // The core has put the constants into memory already.
    for memory in module.memories.iter_mut() {
        for data in std::mem::take(&mut memory.data_segments) {
            module.data.delete(data);
        }
    }
}

/// Makes an item the core's, in place of the module's own.
fn import(module: &mut Module, name: &str, item: ExportItem) {
    let imports = &mut module.imports;
    match item {
        ExportItem::Function(id) => {
            let function = module.funcs.get_mut(id);
            if let FunctionKind::Import(earlier) = &function.kind {
                imports.delete(earlier.import);
            }
            let (import, ty) = (imports.add(CORE, name, id), function.ty());
            function.kind = FunctionKind::Import(ImportedFunction { import, ty });
        }
        ExportItem::Memory(id) => module.memories.get_mut(id).import = Some(imports.add(CORE, name, id)),
        ExportItem::Table(id) => module.tables.get_mut(id).import = Some(imports.add(CORE, name, id)),
        ExportItem::Global(id) => {
            module.globals.get_mut(id).kind = GlobalKind::Import(imports.add(CORE, name, id))
        }
        ExportItem::Tag(_) => unreachable!("no tag is shared"),
    }
}

/// The letter that begins an export's shortened name, and tells which part it goes to.
pub fn export_mark(name: &str) -> char {
    if TOOL_EXPORTS.iter().any(|part| name.contains(part)) { TOOL_MARK } else { 'e' }
}

fn tool_exports(module: &Module) -> Vec<String> {
    module
        .exports
        .iter()
        .filter(|export| export.name.starts_with(TOOL_MARK))
        .map(|it| it.name.clone())
        .collect()
}

/// The core under the name `CORE`, and each part under its own, from an optimised engine that still has its
/// functions' names.
pub fn split(engine: &[u8]) -> walrus::Result<Vec<(String, Vec<u8>)>> {
    let whole = Module::from_buffer(engine)?;
    let exports = tool_exports(&whole);
    let names: BTreeSet<&str> =
        slots(&whole).into_iter().map(|(_, id)| part_of(&whole, id).unwrap_or(CORE)).collect();
    let mut files = Vec::new();
    for name in names {
        let mut module = Module::from_buffer(engine)?;
        if name == CORE {
            cut_to_core(&mut module, &exports);
        } else {
            cut_to_part(&mut module, &exports, name);
        }
        walrus::passes::gc::run(&mut module);
        files.push((name.to_owned(), module.emit_wasm()));
    }
    Ok(files)
}
