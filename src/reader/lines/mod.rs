//! Groups the lines that are rows into sections.

mod columns;
mod kinds;
mod marks;
mod tables;

use std::ops::Range;

use super::scan::Scan;
use super::words::{fields, is_input_heading, natural, offset, words};
use super::{MAX_PARTS, answers};
use crate::reader::format::{GridFormat, Layout};
use crate::refusal::Cause;
use kinds::{Line, TELLING, classify, is_damaged};
use marks::{split_marks, without_remark};

#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub text: &'a str,
    pub fields: usize,
    /// Whether a blank line or a rule comes before it.
    pub after_gap: bool,
    /// The text with the tabs around it, which may stand for blank cells.
    pub padded: &'a str,
}

impl<'a> Row<'a> {
    fn new(text: &'a str, after_gap: bool) -> Row<'a> {
        Row { text, fields: fields(text).count(), after_gap, padded: text }
    }

    /// The rows and columns that the line would call for as a size line.
    pub fn as_size(&self) -> (usize, usize) {
        let side = |field: Option<&str>| field.and_then(natural).unwrap_or(0) as usize;
        (side(fields(self.text).next()), side(fields(self.text).last()))
    }
}

pub(super) enum Section<'a> {
    /// Rows with nothing but blank lines between them.
    Rows(Vec<Row<'a>>),
    /// A heading such as `Sample input 1`.
    Input,
    /// A line about the answer. It is a heading if the answer is the next thing to come.
    Answer { is_heading: bool },
}

/// The rows being gathered into one section.
#[derive(Default)]
struct Block<'a> {
    rows: Vec<Row<'a>>,
    /// The line directly above the rows, and the first of them as written.
    title: &'a str,
    first_line: &'a str,
    /// The comment marks on the last row, and whether it had a label.
    marks: &'a str,
    is_labelled: bool,
}

impl<'a> Block<'a> {
    /// Rows that are commented out are apart from those that are not. A bullet or `/*` marks only the first.
    fn takes(&self, marks: &str, is_labelled: bool) -> bool {
        let opened =
            self.rows.len() == 1 && self.marks.starts_with(['-', '>']) || self.marks.starts_with("/*");
        (self.is_labelled || !is_labelled) && (opened || marks.is_empty() == self.marks.is_empty())
    }

    fn push(&mut self, text: &'a str, line: &'a str, after_gap: bool) {
        let mut row = Row::new(text, after_gap);
        if text.len() == line.trim_ascii().len() {
            row.padded = line;
        }
        if self.rows.is_empty() && !after_gap && is_damaged(self.title, &row) {
            self.rows.push(Row::new(self.title, after_gap));
        }
        self.rows.push(row);
    }

    fn close(&mut self, format: &GridFormat, sections: &mut Vec<Section<'a>>) {
        if !self.rows.is_empty() {
            let Block { mut rows, title, first_line, .. } = std::mem::take(self);
            tables::drop_headers(title, first_line, &mut rows);
            if format.layout != Layout::Ragged {
                tables::drop_answer_cells(&mut rows);
            }
            rows.shrink_to_fit();
            sections.push(Section::Rows(rows));
        }
    }
}

/// Lines that reach into `taken`, which is in order, are passed over.
pub(super) fn sections<'a>(
    format: &GridFormat,
    text: &'a str,
    mut taken: &[Range<usize>],
) -> Result<Vec<Section<'a>>, Cause> {
    let (mut sections, mut block) = (Vec::new(), Block::default());
    let (mut after_gap, mut parts) = (false, 0);
    for written in text.lines() {
        let (marks, content) = split_marks(format, written);
        let start = offset(text, content);
        taken = &taken[taken.partition_point(|range| range.end <= start)..];
        let above = block.rows.last().filter(|_| !after_gap);
        if taken.first().is_some_and(|range| reaches(format, content, range.start.saturating_sub(start))) {
            block.close(format, &mut sections);
            block.title = "";
            continue;
        }
        let line = match classify(format, content, above) {
            Line::Gap | Line::Title if above.is_some_and(|row| is_damaged(written.trim_ascii(), row)) => {
                block.push(written.trim_ascii(), written, false);
                continue;
            }
            line => line,
        };
        parts += 1;
        match line {
            Line::Gap => after_gap = true,
            Line::Border => {}
            Line::Row(data) | Line::Labelled(data) => {
                let is_labelled = matches!(line, Line::Labelled(_));
                if !block.takes(marks, is_labelled) {
                    block.close(format, &mut sections);
                }
                if block.rows.is_empty() {
                    if is_input_heading(&content[..offset(content, data)]) {
                        sections.push(Section::Input);
                    }
                    block.first_line = written;
                }
                (block.marks, block.is_labelled) = (marks, is_labelled);
                for (index, row) in tables::rows_on(data).take(MAX_PARTS).enumerate() {
                    block.push(
                        row,
                        if row.len() == data.len() { written } else { row },
                        std::mem::take(&mut after_gap),
                    );
                    parts += usize::from(index > 0);
                }
            }
            Line::Title | Line::Answer => {
                block.close(format, &mut sections);
                (block.title, after_gap) = (content, false);
                if matches!(line, Line::Answer) {
                    block.title = "";
                    sections.push(Section::Answer { is_heading: answers::is_heading(content.head(TELLING)) });
                } else if is_input_heading(content) {
                    sections.push(Section::Input);
                } else if let Some(Section::Answer { is_heading }) = sections.last_mut() {
                    *is_heading &= words(content).all(answers::is_filler);
                }
            }
        }
        if parts > MAX_PARTS {
            return Err(Cause::TooManyParts { most: MAX_PARTS });
        }
    }
    block.close(format, &mut sections);
    columns::pass_over(&mut sections);
    Ok(sections)
}

/// Whether the line goes on to this offset, any remark aside.
fn reaches(format: &GridFormat, line: &str, offset: usize) -> bool {
    let before = line.head(offset).trim_ascii_end();
    offset < line.len() && without_remark(format, before, None).len() == before.len()
}
