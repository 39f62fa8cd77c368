//! One variable's part of a log: what it held, and each write with the reads behind it.

use std::collections::BTreeSet;

use super::log::{Line, Log, Slot, Use, Variable};
use super::sorted::SortedMap;

/// Words as keys, such as a direction's name, count from here, which is outside any table.
pub(super) const FIRST_WORD: i32 = 1 << 30;
/// A run of equal writes at least this long, before any other, only sets the table up.
const SET_UP: usize = 4;
/// No example has an entry this long.
const FILLER_DIGITS: usize = 7;
const MAX_READS: usize = 24;

#[derive(Clone)]
pub(super) struct Access {
    /// Its place in the log.
    pub when: usize,
    /// Which of the containers that the variable has held.
    pub root: u32,
    pub key: Vec<i32>,
    /// As the program would write it: `dp[2][3]`.
    pub entry: String,
    pub value: String,
    pub line: u32,
    /// The rest are for a write.
    pub variables: String,
    pub reads: Vec<Access>,
    /// It may be more than are kept.
    pub read_count: usize,
}

pub(super) enum Event {
    Hold(Access),
    Read(Access),
    Write(Access),
    End(Access),
    /// Of the loop with this id.
    Round(u32),
}

pub(super) struct History {
    pub name: String,
    pub events: Vec<Event>,
    pub shares_rows: bool,
}

/// Numbers the words in keys, alike in every log that it is used for.
#[derive(Default)]
pub(super) struct Words {
    texts: Vec<String>,
    numbers: SortedMap<String, i32>,
}

impl Words {
    /// The parts of `3`, `2, -3`, `2-3` or `2,3,"level"`.
    fn numbers(&mut self, key: &str) -> Vec<i32> {
        let (mut parts, mut before) = (Vec::new(), 0);
        for part in key.split(|letter: char| !letter.is_alphanumeric()) {
            let is_negative =
                key[..before].strip_suffix('-').is_some_and(|rest| !rest.ends_with(char::is_alphanumeric));
            before += part.len();
            before += key[before..].chars().next().map_or(0, char::len_utf8);
            match part.parse::<i32>() {
                Ok(size) if size < FIRST_WORD => parts.push(if is_negative { -size } else { size }),
                _ if part.is_empty() => {}
                _ => parts.push(self.number(part)),
            }
        }
        if parts.is_empty() { vec![self.number(key)] } else { parts }
    }

    fn number(&mut self, word: &str) -> i32 {
        let next = FIRST_WORD + self.texts.len() as i32;
        let number = *self.numbers.or_insert(word.to_owned(), next);
        if number == next {
            self.texts.push(word.to_owned());
        }
        number
    }

    pub fn text(&self, number: i32) -> String {
        if number < FIRST_WORD {
            number.to_string()
        } else {
            self.texts[(number - FIRST_WORD) as usize].clone()
        }
    }
}

/// What a call has read and not yet stored.
#[derive(Default)]
struct Frame {
    /// Each with when it reached this call.
    reads: Vec<(usize, Access)>,
    /// For each loop, its id, its first and last line, and when its round began.
    rounds: Vec<(u32, u32, u32, usize)>,
    /// Its last write, which is taken for what it returns.
    stored: Option<Access>,
}

impl Frame {
    /// A read in an earlier round of a loop around the write was about another cell.
    fn with_reads(&mut self, write: Access) -> Access {
        let (mut reads, mut read_count): (Vec<Access>, _) = (Vec::new(), 0);
        for (when, read) in std::mem::take(&mut self.reads) {
            let is_stale = self.rounds.iter().any(|&(_, first, last, began)| {
                began > when && [read.line, write.line].iter().all(|line| (first..=last).contains(line))
            });
            reads.retain(|other| other.entry != read.entry);
            match (is_stale, reads.len() < MAX_READS) {
                (true, _) => {}
                (false, true) => reads.push(read),
                (false, false) => read_count += 1,
            }
        }
        Access { read_count: read_count + reads.len(), reads, ..write }
    }

    fn returned(self) -> Vec<Access> {
        let unstored = self.reads.into_iter().rev().take(MAX_READS).rev().map(|(_, read)| read);
        self.stored.map_or_else(|| unstored.collect(), |stored| vec![stored])
    }
}

/// Whether a value is of the kind that a table is set up with: 0, -1, or a stand-in for infinity.
pub(super) fn is_filler(value: &str) -> bool {
    matches!(
        value,
        "0" | "-1" | "inf" | "-inf" | "Infinity" | "-Infinity" | "False" | "false" | "None" | "null"
    ) || value.len() >= FILLER_DIGITS
}

/// Turns the slots of some variables into accesses.
struct Selection<'a> {
    variables: &'a [&'a Variable<'a>],
    words: &'a mut Words,
    /// By which each container was last reached.
    names: SortedMap<u32, &'a str>,
}

impl Selection<'_> {
    fn access(&mut self, when: usize, slot: &Slot) -> Option<Access> {
        let layer = self.variables.iter().position(|variable| variable.roots.get(&slot.root).is_some())?;
        let is_layer = self.variables.len() > 1;
        let mut key = if is_layer { vec![layer as i32] } else { Vec::new() };
        for part in &slot.keys {
            key.extend(self.words.numbers(part));
        }
        let name = self.names.get(&slot.root).unwrap_or(&self.variables[layer].name);
        Some(Access {
            when,
            root: if is_layer { 0 } else { slot.root },
            key,
            entry: format!("{name}[{}]", slot.keys.join("][")),
            // These part one value from the next on the way to the page.
            value: slot.value.replace([',', ';'], " "),
            line: slot.line,
            variables: slot.variables.to_owned(),
            reads: Vec::new(),
            read_count: 0,
        })
    }
}

impl History {
    /// Of one variable, or of several that are each one layer or row of a table.
    pub fn of<'a>(log: &'a Log, variables: &'a [&'a Variable], words: &'a mut Words) -> History {
        let mut selection = Selection { variables, words, names: SortedMap::default() };
        let (mut events, mut callers, mut frame) = (Vec::new(), Vec::new(), Frame::default());
        let (mut first_root, mut has_writes) = (None, false);
        for (when, line) in log.lines.iter().enumerate() {
            match *line {
                Line::Entry(kind, ref slot) => {
                    let Some(access) = selection.access(when, slot) else { continue };
                    let is_first = *first_root.get_or_insert(access.root) == access.root && !has_writes;
                    // A list that is built from nothing, and changed later, is only being set up.
                    let is_set_up = kind == Use::Make
                        && frame.reads.is_empty()
                        && (is_first || log.changed.get(&slot.container).is_some());
                    events.push(match kind {
                        Use::End => Event::End(access),
                        Use::Read => {
                            frame.reads.push((when, access.clone()));
                            Event::Read(access)
                        }
                        _ if kind == Use::Hold || is_set_up => Event::Hold(access),
                        _ => {
                            (has_writes, frame.stored) = (true, Some(access.clone()));
                            Event::Write(frame.with_reads(access))
                        }
                    });
                }
                Line::Name { container, name } => *selection.names.or_insert(container, name) = name,
                Line::Round { id, first, last } => {
                    frame.rounds.retain(|round| round.0 != id);
                    frame.rounds.push((id, first, last, when));
                    events.push(Event::Round(id));
                }
                Line::Call => callers.push(std::mem::take(&mut frame)),
                Line::Return => {
                    let left = std::mem::replace(&mut frame, callers.pop().unwrap_or_default());
                    frame.reads.extend(left.returned().into_iter().map(|read| (when, read)));
                }
            }
        }
        let names: Vec<&str> = variables.iter().map(|variable| variable.name).collect();
        let shares_rows = log.sharers.iter().any(|id| variables.iter().any(|it| it.roots.get(id).is_some()));
        History { name: names.join(", "), events, shares_rows }.without_set_up()
    }

    fn without_set_up(mut self) -> History {
        let value = self.writes().next().map(|first| first.value.clone());
        let is_blank = |write: &&Access| write.reads.is_empty() && Some(&write.value) == value.as_ref();
        let count = self.writes().take_while(is_blank).count();
        if count >= SET_UP && value.as_deref().is_some_and(is_filler) {
            for event in self.events.iter_mut().filter(|event| matches!(event, Event::Write(_))).take(count) {
                if let Event::Write(write) = event {
                    *event = Event::Hold(write.clone());
                }
            }
        }
        self
    }

    pub fn writes(&self) -> impl Iterator<Item = &Access> {
        self.events
            .iter()
            .filter_map(|event| if let Event::Write(write) = event { Some(write) } else { None })
    }

    /// The reads of the last line that reads it, if no write follows them. They are how it gives its answer.
    pub fn closing_reads(&self) -> Vec<&Access> {
        let after_writes = self.events.iter().rev().take_while(|event| !matches!(event, Event::Write(_)));
        let mut reads: Vec<&Access> = after_writes
            .filter_map(|event| if let Event::Read(read) = event { Some(read) } else { None })
            .collect();
        let line = reads.first().map(|last| last.line);
        reads.retain(|read| Some(read.line) == line);
        reads
    }

    /// How many writes are worked out from another of its entries.
    pub fn fed_writes(&self) -> usize {
        self.writes().filter(|write| write.reads.iter().any(|read| read.entry != write.entry)).count()
    }

    /// Whether a list is written again after another has been.
    pub fn swaps_lists(&self) -> bool {
        let mut roots: Vec<u32> = self.writes().map(|write| write.root).collect();
        roots.dedup();
        roots.windows(3).any(|three| three[0] == three[2])
    }

    /// Whether its last list or dictionary lacks a key that an earlier one was given.
    pub fn leaves_keys_behind(&self) -> bool {
        let last = self.writes().last().map(|write| write.root);
        let mut kept = BTreeSet::new();
        for event in &self.events {
            if let Event::Hold(access) | Event::Write(access) = event
                && Some(access.root) == last
            {
                kept.insert(&access.key);
            }
        }
        self.writes().any(|write| !kept.contains(&write.key))
    }

    /// How many indices its entries have.
    pub fn depth(&self) -> usize {
        let last_held = || {
            self.events
                .iter()
                .rev()
                .find_map(|event| if let Event::Hold(held) = event { Some(held) } else { None })
        };
        self.writes().last().or_else(last_held).map_or(0, |access| access.key.len())
    }

    /// Each loop's id and how many rounds it ran, by id.
    pub fn rounds(&self) -> Vec<(u32, u32)> {
        let mut counts = SortedMap::default();
        for event in &self.events {
            if let Event::Round(id) = *event {
                *counts.or_insert(id, 0) += 1;
            }
        }
        counts.0
    }
}
