//! Gives each of a variable's accesses the key of the cell that shows it.

use super::history::{Access, Event, History};
use super::sorted::SortedMap;

pub(super) type Key = Vec<i32>;

pub(super) enum Role {
    Held,
    Read,
    /// With the key of each of its reads.
    Write(Vec<Key>),
    /// What the cell holds in the end, which a change that was not noted may have put there.
    Last,
}

pub(super) struct Placed<'a> {
    pub key: Key,
    pub access: &'a Access,
    pub role: Role,
}

/// Under their own keys. Where the variable holds one list after another, they all share its cells.
pub(super) fn as_it_is(history: &History) -> Vec<Placed<'_>> {
    let (depth, mut all) = (history.depth(), Vec::new());
    for event in &history.events {
        let (access, role) = match event {
            Event::Hold(access) => (access, Role::Held),
            Event::Read(access) => (access, Role::Read),
            Event::End(access) => (access, Role::Last),
            Event::Write(access) => {
                (access, Role::Write(access.reads.iter().map(|read| read.key.clone()).collect()))
            }
            Event::Round(_) => continue,
        };
        if access.key.len() == depth {
            all.push(Placed { key: access.key.clone(), access, role });
        }
    }
    all
}

/// Rolling rows, each of which gets a new row of cells whenever its turn to be written comes.
#[derive(Default)]
struct Turns<'a> {
    placed: Vec<Placed<'a>>,
    /// For each list, the last that is known of each entry.
    contents: SortedMap<u32, SortedMap<i32, &'a Access>>,
    /// The latest of each list.
    rows: SortedMap<u32, i32>,
    row_count: i32,
}

impl<'a> Turns<'a> {
    fn know(&mut self, access: &'a Access) {
        *self.contents.or_insert(access.root, SortedMap::default()).or_insert(access.key[0], access) = access;
    }

    fn begin_row(&mut self, root: u32) -> i32 {
        let row = self.row_count;
        self.row_count += 1;
        *self.rows.or_insert(root, row) = row;
        for &(col, access) in self.contents.get(&root).map_or(&[][..], |entries| &entries.0) {
            self.placed.push(Placed { key: vec![row, col], access, role: Role::Held });
        }
        row
    }

    fn key_of(&mut self, access: &Access) -> Key {
        let row = self.rows.get(&access.root).copied().unwrap_or_else(|| self.begin_row(access.root));
        vec![row, access.key[0]]
    }
}

/// `None` unless the variable is a row that several lists take turns to be.
pub(super) fn turn_by_turn(history: &History) -> Option<Vec<Placed<'_>>> {
    /// Each turn copies a row, so this bounds the work.
    const MAX_PLACED: usize = 300_000;
    let (mut turns, mut written) = (Turns::default(), None);
    if history.depth() != 1 {
        return None;
    }
    for event in &history.events {
        match event {
            Event::Hold(access) | Event::Read(access) if access.key.len() == 1 => turns.know(access),
            Event::Write(access) if access.key.len() == 1 => {
                let mut reads = Vec::new();
                for read in access.reads.iter().filter(|read| read.root != access.root) {
                    turns.key_of(read);
                }
                if written.replace(access.root) != Some(access.root) {
                    turns.begin_row(access.root);
                }
                for read in &access.reads {
                    reads.push(turns.key_of(read));
                }
                let key = turns.key_of(access);
                turns.placed.push(Placed { key, access, role: Role::Write(reads) });
                turns.know(access);
            }
            _ => {}
        }
        if turns.placed.len() > MAX_PLACED {
            return None;
        }
    }
    (turns.row_count > 1).then_some(turns.placed)
}
