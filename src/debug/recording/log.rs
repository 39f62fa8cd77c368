//! Reads what a runtime noted while a program ran. Each line is a word and its fields, between tabs:
//!
//! | Line | Meaning |
//! |---|---|
//! | `name ID NAME` | From here on, this variable holds that list or dictionary |
//! | `hold ID KEY VALUE` | What it held when first seen. A value of `@ID` is another one, which is now reached this way |
//! | `make ID KEY VALUE LINE VARIABLES` | An entry of one that has just been built |
//! | `read ID KEY VALUE LINE`, `write ID KEY VALUE LINE VARIABLES` | An access |
//! | `end ID KEY VALUE` | What it held when the program ended |
//! | `loop ID FIRST LAST` | The loop on these lines begins a round |
//! | `call`, `return` | A function is entered, or left |
//! | `cut` | The log is full, and the program was stopped |

use super::sorted::SortedMap;

const MAX_DEPTH: usize = 3;

#[derive(Clone)]
pub(super) struct Slot<'a> {
    pub container: u32,
    /// The outermost container around it, and the keys that lead there from that one.
    pub root: u32,
    pub keys: Vec<&'a str>,
    pub value: &'a str,
    pub line: u32,
    /// As in `i=3 j=2`.
    pub variables: &'a str,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Use {
    Hold,
    Make,
    Read,
    Write,
    End,
}

pub(super) enum Line<'a> {
    /// Its value is no container.
    Entry(Use, Slot<'a>),
    Name {
        container: u32,
        name: &'a str,
    },
    Round {
        id: u32,
        first: u32,
        last: u32,
    },
    Call,
    Return,
}

/// A name, and the outermost containers that it has held.
#[derive(Clone)]
pub(super) struct Variable<'a> {
    pub name: &'a str,
    pub roots: SortedMap<u32, ()>,
}

#[derive(Default)]
pub(super) struct Log<'a> {
    pub lines: Vec<Line<'a>>,
    pub is_cut: bool,
    /// Containers that hold one and the same row more than once.
    pub sharers: Vec<u32>,
    /// Those with an entry that is written after they were built.
    pub changed: SortedMap<u32, ()>,
    parents: SortedMap<u32, (u32, &'a str)>,
}

fn child_in(fields: &[&str]) -> Option<u32> {
    fields.get(3)?.strip_prefix('@')?.parse().ok()
}

impl<'a> Log<'a> {
    /// The program could have written anything here, so a line that makes no sense is passed over.
    pub fn parse(text: &'a str) -> Log<'a> {
        let (mut log, mut fields) = (Log::default(), Vec::new());
        // A row may be filled before it is put into its table.
        for line in text.lines().filter(|line| line.contains("\t@")) {
            let fields: Vec<&str> = line.split('\t').collect();
            if let (Some(child), Some(Ok(parent))) = (child_in(&fields), fields.get(1).map(|id| id.parse())) {
                log.parents.or_insert(child, (parent, fields[2]));
            }
        }
        for line in text.lines() {
            fields.clear();
            fields.extend(line.split('\t'));
            log.add(&fields);
        }
        log
    }

    fn add(&mut self, fields: &[&'a str]) -> Option<()> {
        let number = |at: usize| fields.get(at)?.parse::<u32>().ok();
        let line = match *fields {
            ["call"] => Line::Call,
            ["return"] => Line::Return,
            ["loop", ..] => Line::Round { id: number(1)?, first: number(2)?, last: number(3)? },
            ["name", _, name] => Line::Name { container: number(1)?, name },
            ["cut"] => {
                self.is_cut = true;
                return None;
            }
            [word, _, key, value, ..] => {
                let container = number(1)?;
                let kind = match word {
                    "hold" => Use::Hold,
                    "make" => Use::Make,
                    "read" => Use::Read,
                    "end" => Use::End,
                    _ => Use::Write,
                };
                if let Some(child) = child_in(fields) {
                    self.adopt(child, (container, key), kind);
                    return None;
                }
                if kind == Use::Write {
                    self.changed.or_insert(container, ());
                }
                let (root, keys) = self.path(container, key);
                let (line, variables) = (number(4).unwrap_or(0), fields.get(5).copied().unwrap_or(""));
                Line::Entry(kind, Slot { container, root, keys, value, line, variables })
            }
            _ => return None,
        };
        self.lines.push(line);
        Some(())
    }

    fn adopt(&mut self, child: u32, home: (u32, &'a str), kind: Use) {
        let earlier = std::mem::replace(self.parents.or_insert(child, home), home);
        if kind != Use::Write && earlier.0 == home.0 && earlier.1 != home.1 && !self.sharers.contains(&home.0)
        {
            self.sharers.push(home.0);
        }
    }

    fn path(&self, container: u32, key: &'a str) -> (u32, Vec<&'a str>) {
        let (mut root, mut keys) = (container, vec![key]);
        while let Some(&(parent, key)) = self.parents.get(&root).filter(|_| keys.len() <= MAX_DEPTH) {
            keys.insert(0, key);
            root = parent;
        }
        (root, keys)
    }

    /// A name that only ever holds another's containers is left out.
    pub fn variables(&self) -> Vec<Variable<'a>> {
        let mut all: Vec<Variable> = Vec::new();
        for line in &self.lines {
            let &Line::Name { container, name } = line else { continue };
            if self.parents.get(&container).is_some() {
                continue;
            }
            let at = all.iter().position(|known| known.name == name).unwrap_or(all.len());
            if at == all.len() {
                all.push(Variable { name, roots: SortedMap::default() });
            }
            all[at].roots.or_insert(container, ());
        }
        let covers = |outer: usize, inner: usize| {
            let (own, other) = (&all[inner].roots.0, &all[outer].roots);
            (other.0.len() > own.len() || outer < inner)
                && own.iter().all(|(root, ())| other.get(root).is_some())
        };
        let is_first = |&inner: &usize| !(0..all.len()).any(|outer| covers(outer, inner));
        (0..all.len()).filter(is_first).map(|at| all[at].clone()).collect()
    }

    /// The first line of the outermost loop that still begins rounds in the last half of the log.
    pub fn running_loop(&self) -> Option<u32> {
        let late = self.lines[self.lines.len() / 2..].iter().filter_map(|line| match *line {
            Line::Round { first, last, .. } => Some((last.saturating_sub(first), first)),
            _ => None,
        });
        late.max().map(|(_, first)| first)
    }
}
