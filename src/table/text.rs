//! The finished table as text.

use super::Table;
use super::view::{Region, View};
use crate::refusal::{Cause, MAX_MEGABYTES};
use crate::shape::Axis;

/// More would take seconds to write out, only to pass the limit.
const MAX_CELLS: usize = 5_000_000;

fn heading(axis: &Axis, position: u32) -> String {
    let index = axis.first + position;
    let label = axis.label(position);
    if label.is_empty() { index.to_string() } else { format!("{index} {label}") }
}

impl Table {
    /// Tab-separated, which spreadsheets take, or Markdown with the axes' indices and labels.
    pub fn text(&self, markdown: bool) -> Result<String, Cause> {
        let (size, [rows, cols]) = (self.shape().size, &self.frame.axes);
        if size.area() > MAX_CELLS {
            return Err(Cause::TableTooLong { megabytes: MAX_MEGABYTES });
        }
        let mut text = String::new();
        if markdown {
            let headings: String = (0..size.cols).map(|col| format!(" {} |", heading(cols, col))).collect();
            text = format!("| |{headings}\n|{}\n", " --: |".repeat(size.cols as usize + 1));
        }
        let view = View::new(self, Region::whole(size), u32::MAX);
        for cell in size.cells() {
            match (markdown, cell.col) {
                (true, 0) => text += &format!("| **{}** | ", heading(rows, cell.row)),
                (true, _) => text += " | ",
                (false, 0) => {}
                (false, _) => text += "\t",
            }
            // A spreadsheet would take 1,200,300 for one number.
            view.write_label(&mut text, cell, usize::MAX, " / ");
            if cell.col + 1 == size.cols {
                text += if markdown { " |\n" } else { "\n" };
            }
            if text.len() > MAX_MEGABYTES << 20 {
                return Err(Cause::TableTooLong { megabytes: MAX_MEGABYTES });
            }
        }
        Ok(text)
    }
}
