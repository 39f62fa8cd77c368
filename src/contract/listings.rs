//! Compiles and runs every listing that the Learn tab shows, and compares its answers with the engine's.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use serde::Deserialize;

use crate::kinds::MAX_SMALL_SIZE;
use crate::model::{Call, Input, Parameter, Statement};
use crate::reading::read_for;
use crate::{Method, Problem};

struct Language {
    extension: &'static str,
    /// Reads a function's arguments as `words` writes them, and prints what `CALL` returns.
    caller: &'static str,
    /// What stands before a function's name: a free one's, and a method's.
    owners: [&'static str; 2],
    compile: &'static [&'static str],
    run: &'static [&'static str],
}

#[test]
fn python() {
    let caller = "
import sys
words = iter(sys.stdin.read().split())
def text(): return next(words)
def number(): return int(text())
def list_(): return [number() for _ in range(number())]
def matrix(): return [[number() for _ in range(number())] for _ in range(number())]
ARGUMENTS
print(CALL)";
    let python = Language {
        extension: "py",
        caller,
        owners: ["", "Solution()."],
        compile: &[],
        run: &["python3", "Main.py"],
    };
    Method::ALL.into_iter().for_each(|method| check(&python, method));
}

#[test]
fn javascript() {
    let caller = "
const words = require('fs').readFileSync(0, 'utf8').split(' ').values();
const text = () => words.next().value, number = () => Number(text());
const list_ = () => Array.from({ length: number() }, number);
const matrix = () => Array.from({ length: number() }, () => Array.from({ length: number() }, number));
ARGUMENTS
console.log(CALL);";
    check(
        &Language { extension: "js", caller, owners: ["", ""], compile: &[], run: &["node", "Main.js"] },
        Method::Table,
    );
}

#[test]
fn java() {
    let caller = "
public class Main {
  static java.util.Scanner in = new java.util.Scanner(System.in);
  static String text() { return in.next(); }
  static int number() { return Integer.parseInt(text()); }
  static int[] list_() { return java.util.stream.IntStream.generate(Main::number).limit(number()).toArray(); }
  static int[][] matrix() {
    int[][] rows = new int[number()][];
    java.util.Arrays.setAll(rows, at -> java.util.stream.IntStream.generate(Main::number).limit(number()).toArray());
    return rows;
  }
  public static void main(String[] args) { ARGUMENTS System.out.println(CALL); }
}";
    let (compile, run) = (&["javac", "-Xlint:all", "-Werror", "Main.java"], &["java", "-cp", ".", "Main"]);
    let java = Language { extension: "java", caller, owners: ["new Solution()."; 2], compile, run };
    Method::ALL
        .into_iter()
        .filter(|&method| method != Method::Search)
        .for_each(|method| check(&java, method));
}

#[test]
fn cpp() {
    let caller = "
#include <iostream>
#include <vector>
std::string text() { std::string word; std::cin >> word; return word; }
int number() { return std::stoi(text()); }
auto list_() {
    std::vector<int> numbers(number());
    for (int& item : numbers) item = number();
    return numbers;
}
auto matrix() {
  std::vector<std::vector<int>> rows(number());
  for (auto& row : rows) for (int left = number(); left > 0; left--) row.push_back(number());
  return rows;
}
int main() { ARGUMENTS std::cout << CALL; }";
    let compile = &["g++", "-std=c++17", "-Wall", "-Werror", "-o", "main", "Main.cpp"];
    check(
        &Language { extension: "cpp", caller, owners: ["", "Solution()."], compile, run: &["./main"] },
        Method::Table,
    );
}

fn caller(language: &Language, call: &Call) -> String {
    let keyword = match language.extension {
        "py" => "",
        "cpp" => "auto ",
        _ => "var ",
    };
    let (mut arguments, mut names) = (String::new(), Vec::new());
    for &(name, parameter) in call.parameters {
        let reader = match parameter {
            Parameter::Int => "number",
            Parameter::Text => "text",
            Parameter::IntList => "list_",
            Parameter::IntMatrix => "matrix",
            Parameter::IntLists | Parameter::CharMatrix => unreachable!("no listing is written for one"),
        };
        arguments += &format!("{keyword}{name} = {reader}();\n");
        names.push(name);
    }
    let called =
        format!("{}{}({})", language.owners[usize::from(call.is_method)], call.name, names.join(", "));
    language.caller.replace("ARGUMENTS", &arguments).replace("CALL", &called)
}

/// JSON values as words, each list as its length and then its items.
fn words(json: &str) -> String {
    let (mut words, mut open_lists) = (Vec::new(), Vec::<(usize, usize)>::new());
    for piece in json.split_inclusive(['[', ']', ',']) {
        let word = piece.trim_matches([' ', '\n', '"', '[', ']', ',']);
        if !word.is_empty() || piece.ends_with('[') {
            open_lists.iter_mut().last().into_iter().for_each(|(_, length)| *length += 1);
            words.push(word.to_owned());
        }
        if piece.ends_with('[') {
            open_lists.push((words.len() - 1, 0));
        } else if let Some((at, length)) = open_lists.pop_if(|_| piece.ends_with(']')) {
            words[at] = length.to_string();
        }
    }
    words.join(" ")
}

/// Whether a compiler or runtime is missing, which it must not be in CI.
pub(crate) fn skips(tool: &str) -> bool {
    let is_missing = Command::new(tool).arg("--version").output().is_err();
    if is_missing {
        assert!(std::env::var_os("CI").is_none(), "{tool} is missing");
        // Written past the test runner, which would keep a passing test's output to itself.
        let mut terminal = std::io::stderr();
        writeln!(terminal, "\n*** SKIPPED some listings: {tool} is missing ***").unwrap();
    }
    is_missing
}

fn check(language: &Language, method: Method) {
    if skips(language.compile.first().unwrap_or(&language.run[0])) {
        return;
    }
    for spec in Problem::ALL.iter().map(|problem| problem.spec()) {
        if read_for(spec.usual(), spec.examples[0].1).unwrap().method_for(method) != method {
            continue;
        }
        let mut sources = Vec::new();
        for statement in spec.statements() {
            let source = listing(statement, method, language.extension);
            // What serves the first judge must give the others' answers too, but one process each is enough for that.
            let is_new = !sources.contains(&source);
            let is_large =
                is_new && (method == Method::Table || (method == Method::TopDown && sources.is_empty()));
            let mut inputs = inputs(statement, is_large);
            // Run the wrong way, a min may never leave its infinities, which each language prints in its own way.
            inputs.retain(|input| {
                method != Method::WrongWay || !input.record(method).answer().digits.contains('∞')
            });
            if is_new {
                sources.push(source.clone());
            } else if language.extension == "py" {
                inputs.drain(..inputs.len().saturating_sub(3));
            } else {
                continue;
            }
            run(
                language,
                &format!("{}-{}.{}", statement.judge.id, method.id(), language.extension),
                source,
                method,
                &inputs,
            );
        }
    }
}

#[derive(Deserialize)]
struct Variant {
    judges: Vec<String>,
    folder: Option<String>,
    #[serde(default)]
    replace: Vec<(String, String)>,
}

/// As `scripts/listings.mjs` makes it for this judge.
fn listing(statement: Statement, method: Method, extension: &str) -> String {
    let name =
        format!("{}.{extension}", if method == Method::WrongWay { Method::OneRow } else { method }.id());
    let mut folder = Path::new("www/problems").join(statement.spec.id).join("listings");
    let json = fs::read_to_string(folder.join("variants.json")).unwrap_or("[]".into());
    let mut variants: Vec<Variant> = serde_json::from_str(&json).unwrap();
    variants.retain(|variant| variant.judges.iter().any(|judge| judge == statement.judge.id));
    folder.extend(variants.iter().filter_map(|variant| variant.folder.as_ref()));
    let source = fs::read_to_string(folder.join(&name)).unwrap_or_else(|_| panic!("{folder:?} lacks {name}"));
    let source = if method == Method::WrongWay { turned_round(&source) } else { source };
    variants
        .iter()
        .flat_map(|variant| &variant.replace)
        .fold(source, |source, (from, to)| source.replace(from, to))
}

/// With the loop that a `@wrongWay` comment holds in place of the line above it.
fn turned_round(source: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for line in source.lines() {
        match line.split_once("@wrongWay ") {
            Some((before, turned)) => {
                *lines.last_mut().unwrap() =
                    before.trim_end_matches(' ').trim_end_matches(['#', '/']).to_owned() + turned
            }
            None => lines.push(line.to_owned()),
        }
    }
    lines.join("\n") + "\n"
}

fn run(language: &Language, name: &str, source: String, method: Method, inputs: &[Input]) {
    let call = inputs[0].spec.judges[0].call.as_ref();
    let folder = std::env::current_exe().unwrap().with_file_name("listings").join(name);
    fs::create_dir_all(&folder).unwrap();
    // As on a judge, where a .js file is not a module.
    fs::write(folder.join("package.json"), "{}").unwrap();
    let whole = source + &call.map_or(String::new(), |call| caller(language, call));
    fs::write(folder.join(format!("Main.{}", language.extension)), whole).unwrap();
    if !language.compile.is_empty() {
        output(&folder, language.compile, "");
    }
    for input in inputs {
        let sent = input.for_listing();
        let text = call.map_or_else(|| sent.to_string(), |call| words(&(call.arguments)(&sent)));
        assert_eq!(
            output(&folder, language.run, &text),
            input.record(if method == Method::WrongWay { method } else { Method::Table }).answer().digits,
            "{name} on {text:.300}"
        );
    }
}

pub(crate) fn output(folder: &Path, command: &[&str], input: &str) -> String {
    fs::write(folder.join("input"), input).unwrap();
    let program = command[0].strip_prefix("./").map_or(command[0].into(), |name| folder.join(name));
    let stdin = Stdio::from(fs::File::open(folder.join("input")).unwrap());
    let done = Command::new(program).args(&command[1..]).current_dir(folder).stdin(stdin).output().unwrap();
    assert!(done.status.success(), "{command:?} in {folder:?}: {}", String::from_utf8_lossy(&done.stderr));
    String::from_utf8(done.stdout).unwrap().trim().to_owned()
}

/// The examples and small seeded inputs. With `large`, also the largest, and the one with the longest answer.
fn inputs(statement: Statement, large: bool) -> Vec<Input> {
    let (kind, mut rng) = (statement.spec.kind, fastrand::Rng::with_seed(1));
    let mut inputs: Vec<Input> =
        statement.spec.examples.iter().filter_map(|(_, text)| read_for(statement, text)).collect();
    inputs.extend((1..=MAX_SMALL_SIZE).filter_map(|size| kind.random(statement, size.max(2), &mut rng)));
    // An empty word cannot stand between spaces.
    let is_sent = |input: &Input| statement.allows(input) && !input.dimensions().contains(&0);
    inputs.retain(|input| is_sent(input) && input.extent() <= 2 * MAX_SMALL_SIZE);
    assert!(inputs.len() >= 5, "{}", statement.judge.id);
    if large {
        inputs.extend(kind.largest(statement, &mut rng).into_iter().filter(is_sent));
        let edge_cases = (2..=40).flat_map(|size| kind.edge_cases(statement, size));
        inputs.extend(edge_cases.filter(is_sent).max_by_key(|input| input.answer().len()));
    }
    inputs
}
