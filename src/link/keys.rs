//! A link's keys as text and back. `docs/links.md` lists them.

use super::VERSION;
use crate::methods::Method;
use crate::model::{Judge, Spec};
use crate::practice::Exercise;
use crate::problems::{Problem, typed};
use crate::reader::whole_number;
use crate::refusal::{Cause, excerpt};
use crate::shape::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tab {
    Learn,
    Routes,
    Practice,
    Debug,
    Why,
    Teach,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Panel {
    Costs,
    Code,
}

/// All that a link can say. The input is still text here, so changing another key costs nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Keys {
    pub problem: Option<Problem>,
    /// For a program whose problem is not in the catalogue. There is then no `problem`.
    pub is_other: bool,
    /// Its full id.
    pub judge: Option<String>,
    pub modulus: Option<bool>,
    pub code: Option<String>,
    pub text: Option<String>,
    /// The name of a code in this browser's storage.
    pub kept: Option<String>,
    pub expected: Option<String>,
    pub method: Option<Method>,
    pub step: Option<u32>,
    pub tab: Option<Tab>,
    pub exercise: Option<Exercise>,
    pub cell: Option<Cell>,
    pub hide: bool,
    pub language: Option<String>,
    pub embed: bool,
    pub lesson: Option<String>,
    pub present: bool,
    pub panel: Option<Panel>,
    pub ask: bool,
    pub scene: Option<u32>,
    pub program: Option<String>,
    /// The program's own input, where it has no problem to give it one.
    pub stdin: Option<String>,
    /// A typed recurrence: on the input's data if the link names a problem, and else on its own.
    pub rule: Option<String>,
    /// The part of "Work it out with me" that is open, from 1.
    pub path: Option<u32>,
}

const OTHER: &str = "other";

const TABS: [(&str, Tab); 7] = [
    ("learn", Tab::Learn),
    ("routes", Tab::Routes),
    ("practice", Tab::Practice),
    ("debug", Tab::Debug),
    ("code", Tab::Debug),
    ("why", Tab::Why),
    ("teach", Tab::Teach),
];
const PANELS: [(&str, Panel); 2] = [("costs", Panel::Costs), ("code", Panel::Code)];

fn named<T: Copy>(choices: &[(&str, T)], name: Option<&str>) -> Option<T> {
    choices.iter().find(|(known, _)| Some(*known) == name).map(|&(_, choice)| choice)
}

fn name_of<T: PartialEq>(choices: &[(&'static str, T)], choice: Option<T>) -> Option<&'static str> {
    choices.iter().find(|(_, known)| Some(known) == choice.as_ref()).map(|&(name, _)| name)
}

struct Pairs {
    pairs: Vec<(String, String)>,
    /// The first value that made no sense.
    fault: Option<Cause>,
}

impl Pairs {
    fn text(&self, key: &str) -> Option<&str> {
        self.pairs.iter().find(|(name, _)| name == key).map(|(_, text)| text.as_str())
    }

    fn owned(&self, key: &str) -> Option<String> {
        self.text(key).map(str::to_owned)
    }

    fn is_on(&self, key: &str) -> bool {
        self.text(key) == Some("1")
    }

    fn parsed<T>(&mut self, key: &'static str, parse: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let value = parse(self.text(key)?.trim());
        if value.is_none() {
            self.refuse(key);
        }
        value
    }

    fn refuse(&mut self, key: &'static str) {
        let value = excerpt(self.text(key).unwrap_or_default());
        self.fault.get_or_insert(Cause::BadLinkValue { key, value });
    }

    /// Cut just before its input, a link would quietly open the visitor's own.
    fn is_cut_short(&self, fragment: &str) -> bool {
        let tail = fragment.rsplit('&').next().unwrap_or_default();
        fragment.starts_with("v=")
            && ["board", "mod", "lesson", "problem", "judge", "rule"].iter().any(|key| key.starts_with(tail))
            && ["board", "input", "rule"].iter().all(|key| self.text(key).is_none())
    }
}

impl Keys {
    /// Those that make sense, and the first fault. Keys that it does not know are ignored.
    pub fn read(fragment: &str) -> (Keys, Option<Cause>) {
        let fragment = fragment.trim_start_matches('#');
        let mut pairs =
            Pairs { pairs: form_urlencoded::parse(fragment.as_bytes()).into_owned().collect(), fault: None };
        let version = pairs.parsed("v", |text| text.parse::<u32>().ok().filter(|&version| version > 0));
        if let Some(version) = version.filter(|&version| version > VERSION) {
            pairs.fault = Some(Cause::NewerLink { version: version.to_string() });
        } else if pairs.is_cut_short(fragment) {
            pairs.fault.get_or_insert(Cause::DamagedBoard);
        }
        let rule = pairs.owned("rule");
        let is_other = pairs.text("problem") == Some(OTHER) && rule.is_none();
        let problem = match pairs.text("problem") {
            None | Some(OTHER) => rule.as_ref().map(|_| Problem::Typed),
            Some(_) => pairs.parsed("problem", Problem::named),
        };
        let spec = problem.unwrap_or(Problem::ALL[0]).spec();
        let keys = Keys {
            problem,
            is_other,
            judge: pairs.parsed("judge", |name| spec.judge(name)).map(|judge| judge.id.to_owned()),
            modulus: pairs.parsed("mod", switch),
            code: pairs.owned("board"),
            text: pairs.owned("input"),
            kept: pairs.owned("kept"),
            expected: pairs.parsed("expect", whole_number),
            cell: pairs.parsed("cell", cell),
            step: pairs.parsed("step", |text| if text == "end" { Some(u32::MAX) } else { text.parse().ok() }),
            hide: pairs.parsed("hide", switch) == Some(true),
            method: pairs.parsed("method", |id| {
                Method::ALL.into_iter().find(|method| method.id().eq_ignore_ascii_case(id))
            }),
            exercise: pairs.parsed("exercise", Exercise::parse),
            // The rest are only views, so a value that this release lacks is no reason to refuse the input.
            tab: named(&TABS, pairs.text("tab")),
            language: pairs.owned("lang"),
            embed: pairs.is_on("embed"),
            lesson: pairs.owned("lesson"),
            present: pairs.is_on("present"),
            panel: named(&PANELS, pairs.text("panel")),
            ask: pairs.is_on("ask"),
            scene: pairs.text("scene").and_then(|text| text.parse().ok()).filter(|&scene| scene > 0),
            program: pairs.owned("program"),
            stdin: pairs.owned("stdin"),
            rule,
            path: pairs.text("path").and_then(|text| text.parse().ok()).filter(|&part| part > 0),
        };
        (keys, pairs.fault)
    }

    fn spec(&self) -> &'static Spec {
        self.problem.unwrap_or(Problem::ALL[0]).spec()
    }

    pub fn named_judge(&self) -> Option<&'static Judge> {
        self.spec().judge(self.judge.as_deref()?)
    }

    /// The oldest that reads it rightly. Version 1 passes over keys that it lacks, and the judge is one of them.
    fn version(&self) -> u32 {
        let has_other_modulus =
            self.named_judge().is_some_and(|judge| judge.modulus != self.spec().judges[0].modulus);
        let has_later_method =
            matches!(self.method, Some(Method::TopDown | Method::OneRow | Method::WrongWay));
        let has_later_key = self.program.is_some() || self.rule.is_some() || self.path.is_some();
        if has_other_modulus || has_later_method || has_later_key || self.is_other {
            2
        } else {
            self.spec().link_version
        }
    }

    /// Its version, and then its keys.
    pub fn write(&self) -> String {
        let mut link = format!("v={}", self.version());
        let mut add = |key: &str, value: Option<&str>| {
            if let Some(value) = value {
                link += &format!("&{key}=");
                // A cell's comma is safe in a link, and easier to read.
                link.extend(
                    form_urlencoded::byte_serialize(value.as_bytes())
                        .map(|part| if part == "%2C" { "," } else { part }),
                );
            }
        };
        let on = |is_on: bool| is_on.then_some("1");
        let step = |step: u32| if step == u32::MAX { "end".to_owned() } else { step.to_string() };
        let is_typed = self.problem == Some(Problem::Typed);
        // A typed recurrence's input is its text, which stands in the link as it is.
        let own_rule = self.code.as_deref().filter(|_| is_typed).and_then(typed::decoded);
        let (code, rule) =
            (self.code.as_deref().filter(|_| own_rule.is_none()), own_rule.as_ref().or(self.rule.as_ref()));
        let problem = self.problem.filter(|_| !is_typed || rule.is_none()).map(Problem::id);
        add("problem", if self.is_other { Some(OTHER) } else { problem });
        // Before the input, so that a link cut short cannot open with another answer.
        add("judge", self.judge.as_deref());
        add("mod", self.modulus.map(|is_on| if is_on { "1" } else { "0" }));
        add("board", code);
        add("rule", rule.map(String::as_str));
        add("input", self.text.as_deref());
        add("kept", self.kept.as_deref());
        add("expect", self.expected.as_deref());
        add("method", self.method.filter(|&method| method != Method::Table).map(Method::id));
        add("step", self.step.map(step).as_deref());
        // With no tab, a recurrence opens in My code.
        add("tab", name_of(&TABS, self.tab.filter(|&tab| tab != Tab::Learn || rule.is_some())));
        add("exercise", self.exercise.map(Exercise::text).as_deref());
        add("cell", self.cell.map(|cell| format!("{},{}", cell.row + 1, cell.col + 1)).as_deref());
        add("hide", on(self.hide));
        add("lang", self.language.as_deref());
        add("embed", on(self.embed));
        add("lesson", self.lesson.as_deref());
        add("present", on(self.present));
        add("panel", name_of(&PANELS, self.panel));
        add("ask", on(self.ask));
        add("scene", self.scene.map(step).as_deref());
        add("path", self.path.map(step).as_deref());
        add("stdin", self.stdin.as_deref());
        add("program", self.program.as_deref());
        link
    }
}

fn switch(text: &str) -> Option<bool> {
    match text {
        "0" => Some(false),
        "1" => Some(true),
        _ => None,
    }
}

fn cell(text: &str) -> Option<Cell> {
    let from_one = |text: &str| text.trim().parse::<u32>().ok()?.checked_sub(1);
    let (row, col) = text.split_once(',')?;
    Some(Cell { row: from_one(row)?, col: from_one(col)? })
}
