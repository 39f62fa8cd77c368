//! A variable as a table for the player, under the program's own indices, with its own words for each step.

use std::collections::BTreeMap;

use super::history::{Access, FIRST_WORD, Words};
use super::placing::{Key, Placed, Role};
use crate::arithmetic::{Text, Value};
use crate::shape::{Axis, Cell, Heading, Shape, Size, State};
use crate::table::{Frame, Reads, Recorder, StepKind, Table};

/// An index with no more values than this is drawn inside the cells.
const MAX_LAYERS: usize = 4;
/// A longer list is cut off after the last entry that the program uses.
const MAX_KEPT_WHOLE: i32 = 20;
const MAX_STATES: usize = 1_000_000;

#[derive(Clone)]
pub struct Mention {
    /// As the program would write it: `dp[2][3]`.
    pub entry: String,
    pub value: Value,
    pub heading: Option<Heading>,
}

/// What a step is in the program.
#[derive(Clone)]
pub struct Note {
    /// Unset for a change that was only found when the program had ended.
    pub line: Option<u32>,
    pub write: Mention,
    pub reads: Vec<Mention>,
    /// It may be more than are listed.
    pub read_count: usize,
    pub variables: String,
}

/// Which parts of a key one direction of the table shows, and the values that they take, in order.
struct Ruler {
    parts: Vec<usize>,
    keys: Vec<Key>,
    /// Whether the keys are a run of whole numbers, none of them negative.
    is_run: bool,
}

fn is_in_use(placed: &Placed) -> bool {
    matches!(placed.role, Role::Read | Role::Write(_))
}

impl Ruler {
    fn new(parts: Vec<usize>, all: &[Placed]) -> Ruler {
        let mut keys: BTreeMap<Key, bool> = BTreeMap::new();
        for placed in all {
            *keys.entry(parts.iter().map(|&part| placed.key[part]).collect()).or_default() |=
                is_in_use(placed);
        }
        let (Some((first, _)), Some((last, _))) = (keys.first_key_value(), keys.last_key_value()) else {
            return Ruler { parts, keys: vec![Vec::new()], is_run: false };
        };
        if let ([first @ 0..FIRST_WORD], [last @ 0..FIRST_WORD]) = (&first[..], &last[..])
            && (last - first) as usize <= 4 * keys.len() + 16
        {
            let used = keys.iter().rfind(|(_, is_used)| **is_used).map_or(*first, |(key, _)| key[0]);
            let end = if last - first < MAX_KEPT_WHOLE { *last } else { used };
            return Ruler { parts, keys: (*first..=end).map(|index| vec![index]).collect(), is_run: true };
        }
        Ruler { parts, keys: keys.into_keys().collect(), is_run: false }
    }

    fn position(&self, key: &[i32]) -> Option<u32> {
        let own = || self.parts.iter().map(|&part| key.get(part));
        self.keys.binary_search_by(|other| other.iter().map(Some).cmp(own())).ok().map(|at| at as u32)
    }

    fn labels(&self, words: &Words) -> Vec<String> {
        let label = |key: &Key| key.iter().map(|&part| words.text(part)).collect::<Vec<_>>().join(",");
        self.keys.iter().map(label).collect()
    }

    fn axis(&self, words: &Words) -> Axis {
        if self.is_run || self.parts.is_empty() {
            return Axis { first: self.keys[0].first().map_or(0, |&first| first as u32), ..Axis::QUANTITY };
        }
        let labels = self.labels(words);
        Axis { is_keyed: true, ..Axis::QUANTITY.labelled(move |position| labels[position as usize].clone()) }
    }
}

/// For the rows, the columns and the layers. Of three indices, a short last or first one makes the layers.
fn rulers(all: &[Placed]) -> [Ruler; 3] {
    let depth = all.first().map_or(1, |placed| placed.key.len());
    let short = |&part: &usize| Ruler::new(vec![part], all).keys.len() <= MAX_LAYERS;
    let layer = if depth == 3 { [2, 0].into_iter().find(short) } else { None };
    let mut rest: Vec<usize> = (0..depth).filter(|&part| Some(part) != layer).collect();
    let last = rest.split_off(rest.len() - 1);
    let usual = [rest, last, Vec::from_iter(layer)].map(|parts| Ruler::new(parts, all));
    if usual.iter().fold(1_usize, |states, ruler| states.saturating_mul(ruler.keys.len())) <= MAX_STATES {
        return usual;
    }
    // A dictionary whose keys are scattered is one long row.
    [Vec::new(), (0..depth).collect(), Vec::new()].map(|parts| Ruler::new(parts, all))
}

pub(super) struct OwnStep<'a> {
    pub state: State,
    pub access: &'a Access,
    /// Where each of its reads is, if on the table.
    sources: Vec<Option<State>>,
}

pub(super) struct OwnTable<'a> {
    pub shape: Shape,
    rulers: [Ruler; 3],
    /// For each state, the first access that it shows, and whether that was before any write.
    pub firsts: Vec<Option<(&'a Access, bool)>>,
    pub steps: Vec<OwnStep<'a>>,
}

impl<'a> OwnTable<'a> {
    pub fn new(mut all: Vec<Placed<'a>>) -> OwnTable<'a> {
        // JavaScript reads this from outside a list.
        all.retain(|placed| matches!(placed.role, Role::Write(_)) || placed.access.value != "undefined");
        let rulers = rulers(&all);
        let [rows, cols, layers] = rulers.each_ref().map(|ruler| ruler.keys.len() as u32);
        let plain = if rulers[0].parts.is_empty() {
            Shape::line(cols)
        } else {
            Shape::rectangle(Size { rows, cols })
        };
        let shape = Shape { layers, ..plain };
        let mut table = OwnTable { shape, rulers, firsts: vec![None; shape.states()], steps: Vec::new() };
        let (mut values, mut is_written) = (vec![""; shape.states()], vec![false; shape.states()]);
        for Placed { key, access, role } in all {
            let Some(state) = table.state(&key) else { continue };
            let index = shape.index(state);
            let sources = match role {
                Role::Write(reads) => reads.iter().map(|read| table.state(read)).collect(),
                Role::Last if table.firsts[index].is_some() && values[index] != access.value => Vec::new(),
                _ => {
                    // A table may be set up in several passes.
                    let is_set_up = matches!(role, Role::Held) && !is_written[index];
                    if table.firsts[index].is_none_or(|(first, _)| is_set_up && first.root == access.root) {
                        (table.firsts[index], values[index]) = (Some((access, true)), &access.value);
                    }
                    continue;
                }
            };
            table.firsts[index].get_or_insert((access, false));
            (values[index], is_written[index]) = (&access.value, true);
            table.steps.push(OwnStep { state, access, sources });
        }
        table
    }

    fn state(&self, key: &[i32]) -> Option<State> {
        let [row, col, layer] = self.rulers.each_ref().map(|ruler| ruler.position(key));
        Some(Cell { row: row?, col: col? }.layer(layer?))
    }

    /// Empty unless a cell holds several entries.
    pub fn layer_names(&self, words: &Words) -> Vec<String> {
        if self.rulers[2].parts.is_empty() { Vec::new() } else { self.rulers[2].labels(words) }
    }

    pub fn table(&self, words: &Words) -> Table {
        let mut recorder = Recorder::new(self.shape, self.steps.len(), Text(String::new()));
        for step in &self.steps {
            for &source in step.sources.iter().flatten().filter(|&&source| source != step.state) {
                recorder.note_read(source, self.heading(source, step.state));
            }
            // As a walk, since a program visits cells in any order.
            recorder.descend(0).write(StepKind::Pull, step.state, Text(step.access.value.clone()));
        }
        let axes = [0, 1].map(|direction| self.rulers[direction].axis(words));
        let held = |first: &Option<(&Access, bool)>| match first {
            Some((access, true)) => access.value.clone(),
            _ => String::new(),
        };
        let frame = Frame {
            shape: self.shape,
            axes,
            obstacles: None,
            has_gaps: false,
            held: self.firsts.iter().map(held).collect(),
        };
        recorder.finish(frame, Reads::Noted)
    }

    /// Along one row, a neighbour has one colour and all that are further off another.
    fn heading(&self, source: State, target: State) -> Option<Heading> {
        let is_far = self.shape.size.rows == 1 && source.cell.col.abs_diff(target.cell.col) > 1;
        let heading = if is_far { Heading::Down } else { source.cell.heading_to(target.cell) };
        (source.cell != target.cell).then_some(heading)
    }

    pub fn notes(&self) -> Vec<Note> {
        let mention = |access: &Access, heading| Mention {
            entry: access.entry.clone(),
            value: Value::new(access.value.clone(), false),
            heading,
        };
        let note = |OwnStep { state, access, sources }: &OwnStep| {
            let mut reads = Vec::new();
            for (read, source) in access.reads.iter().zip(sources) {
                // A memo looks its own entry up before it works it out.
                if read.entry != access.entry || read.line == access.line {
                    reads.push(mention(read, source.and_then(|source| self.heading(source, *state))));
                }
            }
            Note {
                line: (access.line > 0).then_some(access.line),
                write: mention(access, None),
                read_count: access.read_count + reads.len() - access.reads.len(),
                reads,
                variables: access.variables.clone(),
            }
        };
        self.steps.iter().map(note).collect()
    }
}
