//! A placed table as steps for the player, each with the program's own words for it.

use serde::Serialize;
use tsify::Tsify;

use super::history::Access;
use super::placed::{Placed, Store};
use crate::arithmetic::Text;
use crate::figure::Figure;
use crate::grid::{Heading, Shape, State};
use crate::trace::{Recorder, StepKind, Trace};

#[derive(Clone, Serialize, Tsify)]
pub struct Mention {
    /// As the program would write it: `dp[2][3]`.
    pub entry: String,
    pub value: Figure,
    pub heading: Option<Heading>,
}

/// What a step is in the program.
#[derive(Clone, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Note {
    /// Unset where a value was merely kept.
    pub line: Option<u32>,
    pub write: Mention,
    pub reads: Vec<Mention>,
    pub read_lines: Vec<u32>,
}

/// The move between the two, whichever way the table runs.
fn heading(source: State, target: State) -> Option<Heading> {
    let (from, to) = (source.cell.min(target.cell), source.cell.max(target.cell));
    (from != to).then(|| from.heading_to(to))
}

pub(super) fn trace(placed: &Placed, shape: Shape) -> Trace {
    let mut recorder = Recorder::new(shape, placed.stores.len(), 0);
    for store in &placed.stores {
        for &source in store.sources.iter().flatten().filter(|&&source| source != store.state) {
            recorder.read(source, heading(source, store.state));
        }
        // As a walk, since a program visits cells in any order.
        recorder.descend(0).write(StepKind::Pull, store.state, Text(store.access.value.clone()));
    }
    recorder.finish()
}

pub(super) fn note(Store { state, access, sources, is_kept }: &Store) -> Note {
    let mention = |access: &Access, heading| Mention {
        entry: access.entry.clone(),
        value: Figure::new(access.value.clone(), false),
        heading,
    };
    // A memo looks its own entry up before it works it out.
    let is_lookup = |read: &Access| read.entry == access.entry && read.line != access.line;
    let reads: Vec<_> = access.reads.iter().zip(sources).filter(|(read, _)| !is_lookup(read)).collect();
    Note {
        line: (!is_kept).then_some(access.line),
        write: mention(access, None),
        read_lines: reads.iter().map(|(read, _)| read.line).collect(),
        reads: reads
            .iter()
            .map(|(read, source)| mention(read, source.and_then(|it| heading(it, *state))))
            .collect(),
    }
}
