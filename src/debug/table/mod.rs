//! Holds a learner's printed table against the right one.

mod judging;
mod layout;
mod read;
#[cfg(test)]
mod tests;

use serde::Serialize;
use tsify::Tsify;

use crate::board::Board;
use crate::figure::Figure;
use crate::methods::Method;
use crate::solution::Solution;
use crate::trace::Step;
pub(super) use judging::Table;
use layout::layouts;
pub(super) use layout::{Layout, ORDERS, PADDINGS, Packing};

const LARGEST_SIDE: u32 = 100;

#[derive(Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Fault {
    Empty,
    TooLarge,
    Stray { line: usize, position: usize, value: String },
    Ragged { line: usize, expected: usize, found: usize },
    Shape { rows: usize, cols: usize },
}

/// The worst of a cell's entries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Finding {
    Same,
    /// Different, but no run of differences leads from it to the answer.
    Harmless,
    /// Follows the rule from wrong sources.
    Inherited,
    Wrong,
    FirstWrong,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Findings {
    pub layout: Layout,
    pub has_marks: bool,
    pub is_unreduced: bool,
    /// It holds the answer from each cell to the goal, as a memo does.
    pub runs_backward: bool,
    /// These two go cell by cell.
    pub labels: Vec<String>,
    pub cells: Vec<Finding>,
    /// The learner's value, and how the rule works the entry out.
    pub first: Option<(Figure, Step)>,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Comparison {
    Refused(Fault),
    Read(Box<Findings>),
}

pub(crate) fn compare(board: &Board, text: &str) -> Comparison {
    findings(board, text).map_or_else(Comparison::Refused, |findings| Comparison::Read(Box::new(findings)))
}

fn findings(board: &Board, text: &str) -> Result<Findings, Fault> {
    if board.size().side() > LARGEST_SIDE {
        return Err(Fault::TooLarge);
    }
    let rows = read::rows(text)?;
    let (count, length, graph) = (rows.len(), rows[0].len(), &*board.graph());
    let (entries, shape) = (rows.concat(), graph.shape());
    let mut layouts = layouts(count, length, shape);
    // Padding may hold a seed or two, but not a table's worth of values.
    layouts.retain(|layout| layout.strays(&entries, shape) <= 2);
    let [forward, backward] =
        [Method::Table, Method::Memo].map(|method| Solution::with_method(board.clone(), method));
    let tables = [&forward, &backward].into_iter().flat_map(|right| {
        let entries = &entries;
        layouts.iter().map(move |&layout| {
            let in_order = (0..shape.states()).map(|index| entries[layout.index(shape.state(index))].clone());
            Table { right, graph, entries: in_order.collect(), layout }
        })
    });
    let likeliest = tables.min_by_key(|table| table.oddity() + table.layout.strays(&entries, shape));
    Ok(likeliest.ok_or(Fault::Shape { rows: count, cols: length })?.findings())
}
