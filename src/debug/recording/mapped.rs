//! A variable's history laid over our table.

use super::history::{Access, Event, History, is_filler};
use super::mapping::{Form, KeyMapping};
use super::sorted::SortedMap;
use crate::shape::{Shape, State};

pub(super) struct Store<'a> {
    pub state: State,
    pub access: &'a Access,
    /// Where each of its reads is, if on our table.
    pub sources: Vec<Option<State>>,
    /// Nothing was written: the value is from the row before, or from the start.
    pub is_kept: bool,
    /// The row that a rolling table was on.
    pub round: i32,
}

pub(super) struct Mapped<'a> {
    /// These go state by state.
    pub last: Vec<Option<&'a str>>,
    pub is_read: Vec<bool>,
    pub is_written: Vec<bool>,
    pub stores: Vec<Store<'a>>,
    /// Entries outside our table that were given a value, each with the first.
    pub strays: SortedMap<&'a str, &'a str>,
    /// Those of our states that it reads its answer from.
    pub closing: Vec<State>,
    /// Whether it was built with all its entries, as a dictionary is not.
    pub is_allocated: bool,
}

/// Which container, and where in it.
type Key<'a> = (u32, &'a [i32]);

/// The one row of a rolling table, or the few that take turns.
#[derive(Default)]
struct Rows<'a> {
    /// The last value at each key, and the state that it stood for then.
    held: SortedMap<Key<'a>, (&'a Access, Option<State>)>,
    /// The access that tells which of the rows is being filled.
    current: Option<&'a Access>,
}

impl<'a> Mapped<'a> {
    pub fn new(history: &'a History, mapping: &KeyMapping, shape: Shape) -> Mapped<'a> {
        let (count, last_row) = (shape.states(), mapping.row(shape, mapping.row_count(shape) - 1));
        let closing =
            history.closing_reads().into_iter().filter_map(|read| mapping.state(shape, &read.key, last_row));
        let mut mapped = Mapped {
            last: vec![None; count],
            is_read: vec![false; count],
            is_written: vec![false; count],
            stores: Vec::new(),
            strays: SortedMap::default(),
            closing: closing.collect(),
            is_allocated: history.events.iter().any(|event| matches!(event, Event::Hold(_))),
        };
        match mapping.form {
            Form::Rolling { clock, alternates, rows_before } => {
                mapped.roll(history, mapping, shape, (clock, rows_before), alternates);
                mapped.is_read = mapped.is_written.clone();
            }
            _ => mapped.lay(history, mapping, shape),
        }
        mapped
    }

    fn lay(&mut self, history: &'a History, mapping: &KeyMapping, shape: Shape) {
        let state = |access: &Access| mapping.state(shape, &access.key, 0);
        for event in &history.events {
            match event {
                Event::Hold(access) | Event::Read(access) => {
                    let Some(index) = state(access).map(|state| shape.index(state)) else { continue };
                    self.is_read[index] |= matches!(event, Event::Read(_));
                    if !self.is_written[index] {
                        self.last[index] = Some(&*access.value);
                    }
                }
                Event::Write(access) => {
                    self.store(shape, state(access), access, access.reads.iter().map(state).collect(), 0)
                }
                _ => {}
            }
        }
    }

    fn store(
        &mut self,
        shape: Shape,
        state: Option<State>,
        access: &'a Access,
        sources: Vec<Option<State>>,
        round: i32,
    ) {
        let Some(state) = state else {
            if !is_filler(&access.value) {
                self.strays.or_insert(&access.entry, &access.value);
            }
            return;
        };
        self.put(shape, Store { state, access, sources, is_kept: false, round });
    }

    fn put(&mut self, shape: Shape, store: Store<'a>) {
        let index = shape.index(store.state);
        (self.last[index], self.is_written[index]) = (Some(&*store.access.value), true);
        self.stores.push(store);
    }

    fn roll(
        &mut self,
        history: &'a History,
        mapping: &KeyMapping,
        shape: Shape,
        (clock, rows_before): (u32, i32),
        alternates: bool,
    ) {
        let (mut rows, mut passed) = (Rows::default(), rows_before - 1);
        // A row is first seen inside the loop, but was there before it.
        for event in &history.events {
            if let Event::Hold(access) = event
                && rows.current.get_or_insert(access).root == access.root
            {
                rows.held.or_insert((access.root, &access.key), (access, None));
            }
        }
        for event in &history.events {
            let row = mapping.row(shape, passed);
            match event {
                Event::Hold(access) => {
                    rows.held.or_insert((access.root, &access.key), (access, None));
                }
                Event::Write(access) => {
                    let state = mapping.state(shape, &access.key, row);
                    let home =
                        |read: &Access| rows.held.get(&(read.root, &read.key[..])).and_then(|held| held.1);
                    self.store(shape, state, access, access.reads.iter().map(home).collect(), row);
                    *rows.held.or_insert((access.root, &access.key), (access, None)) = (access, state);
                    rows.current = Some(access);
                }
                Event::Round(id) if *id == clock => {
                    self.keep_row(&mut rows, alternates, shape, mapping, row);
                    passed += 1;
                }
                _ => {}
            }
        }
        // Where the loop stops short, its last row is taken for the table's.
        for passed in passed..mapping.row_count(shape) {
            self.keep_row(&mut rows, alternates, shape, mapping, mapping.row(shape, passed));
        }
    }

    /// What a round left unwritten in its row stands for that row too.
    fn keep_row(
        &mut self,
        rows: &mut Rows<'a>,
        alternates: bool,
        shape: Shape,
        mapping: &KeyMapping,
        round: i32,
    ) {
        let Some(current) = rows.current else { return };
        for &mut ((root, key), (access, ref mut home)) in &mut rows.held.0 {
            let is_current = root == current.root && (!alternates || key.first() == current.key.first());
            if let Some(state) = mapping
                .state(shape, key, round)
                .filter(|&state| is_current && !self.is_written[shape.index(state)])
            {
                self.put(shape, Store { state, access, sources: Vec::new(), is_kept: true, round });
                *home = Some(state);
            }
        }
    }
}
