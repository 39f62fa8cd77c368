//! Holds a learner's printed table against the right one.

mod judging;
mod layout;
mod read;
mod reference;
#[cfg(test)]
mod tests;

pub(super) use judging::LearnersTable;
use layout::layouts;
pub(crate) use layout::{Layout, Packing};
pub(super) use layout::{ORDERS, paddings};
pub(super) use reference::Reference;

use crate::arithmetic::Value;
use crate::model::Input;
use crate::table::Step;

const MAX_CELLS: usize = 101 * 101;

#[derive(Debug, PartialEq, Eq)]
pub enum Fault {
    Empty,
    TooLarge,
    Stray { line: usize, position: usize, value: String },
    Ragged { line: usize, expected: usize, found: usize },
    Shape { rows: usize, cols: usize },
}

/// The worst of a cell's entries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Finding {
    Same,
    /// Different, but no run of differences leads from it to the answer.
    Harmless,
    /// Follows the rule from wrong sources.
    Inherited,
    Wrong,
    FirstWrong,
}

#[derive(Debug)]
pub struct Findings {
    pub layout: Layout,
    pub has_marks: bool,
    pub is_unreduced: bool,
    /// It is filled from the other end.
    pub runs_backward: bool,
    /// These two go cell by cell.
    pub labels: Vec<String>,
    pub cells: Vec<Finding>,
    /// The learner's value, and how the rule works the entry out.
    pub first: Option<(Value, Step)>,
}

pub(crate) fn compare(input: &Input, text: &str) -> Result<Findings, Fault> {
    if input.size.area() > MAX_CELLS {
        return Err(Fault::TooLarge);
    }
    let rows = read::rows(text)?;
    let (count, length, entries) = (rows.len(), rows[0].len(), rows.concat());
    let (references, mut likeliest) = (Reference::all(input), None);
    for right in &references {
        for layout in layouts(count, length, right) {
            let strays = layout.strays(&entries, right);
            // Padding may hold a seed or two, but not a table's worth of values.
            if strays > 2 {
                continue;
            }
            let table = LearnersTable::new(right, layout.in_order(&entries, right), layout);
            let (oddity, agreeing) = (table.oddity() + strays, table.agreeing());
            // Few programs run backward, so a flawed table must show some sign of it.
            if right.runs_backward && oddity > 0 && agreeing == 0 {
                continue;
            }
            let rank = (oddity == 0, if oddity == 0 { 0 } else { agreeing as i32 - 2 * oddity as i32 });
            if likeliest.as_ref().is_none_or(|&(best, _)| rank > best) {
                likeliest = Some((rank, table));
            }
        }
    }
    let (_, table) = likeliest.ok_or(Fault::Shape { rows: count, cols: length })?;
    Ok(table.findings())
}
