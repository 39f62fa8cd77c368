//! Cases that are written as lines: under their count, as a judge sends them, or without one.

use super::case::{Case, Written};
use super::{Arrangement, NumbersKind};
use crate::model::Lines;
use crate::reader::numbers::span;
use crate::reader::{check_line, fields, natural, side, whole_number};
use crate::refusal::Cause;

/// A lone number this large above a case is the problem's.
const LEAST_PROBLEM_NUMBER: u32 = 1000;

type Row<'a> = Vec<&'a str>;

/// One group of lines on its way to being cases.
pub(super) struct Lined<'a> {
    pub kind: &'a NumbersKind,
    pub text: &'a str,
    /// How the open judge lays its items out, which settles what the text cannot.
    pub open_lines: Lines,
    /// Where it is named elsewhere in the text.
    pub parameter: Option<&'a str>,
}

fn lone(row: &Row) -> Option<u32> {
    if let [only] = row[..] { natural(only) } else { None }
}

impl<'a> Lined<'a> {
    pub fn cases(&self, lines: &[&'a str]) -> Result<Vec<Case<'a>>, Cause> {
        let mut rows: Vec<Row> = lines.iter().map(|line| fields(line).collect()).collect();
        rows.retain(|row| !row.is_empty());
        if rows.is_empty() {
            return Err(Cause::NoNumbers);
        }
        if self.kind.arrangement == Arrangement::Lone {
            return self.lone_numbers(lines, &rows);
        }
        let fault = match self.counted_cases(&rows) {
            Ok(cases) => return Ok(cases),
            Err(fault) => fault,
        };
        if let Some(above) = lone(&rows[0])
            && let Ok(cases) = self.counted_cases(&rows[1..])
            && (above as usize == cases.len() || above >= LEAST_PROBLEM_NUMBER)
        {
            return Ok(cases);
        }
        for (row, line) in (1..).zip(lines) {
            check_line(line, row)?;
        }
        Ok(vec![self.uncounted(&rows).ok_or(fault)??])
    }

    fn case(
        &self,
        rows: &[Row<'a>],
        items: Row<'a>,
        parameter: Option<&'a str>,
        written: Written<'a>,
    ) -> Case<'a> {
        let last = &rows[rows.len() - 1];
        let span = span(self.text, rows[0][0], last[last.len() - 1]);
        Case { items, parameter, width: last.len(), written, span }
    }

    /// A number of tests and then each, or numbers that may each have their answer beside or below them.
    fn lone_numbers(&self, lines: &[&'a str], rows: &[Row<'a>]) -> Result<Vec<Case<'a>>, Cause> {
        let case = |field: &'a str, written| self.case(&[vec![field]], Vec::new(), Some(field), written);
        if rows[0].len() > 1 && whole_number(lines[0]).is_some() {
            return Ok(vec![case(lines[0].trim_ascii(), Written::Freely)]);
        }
        if let Some(row) = rows.iter().position(|row| row.len() > 2 || row.len() != rows[0].len()) {
            return Err(Cause::RowLength { row: row as u32 + 1, expected: 1, found: rows[row].len() });
        }
        let tests = rows.len() - 1;
        // For n = 1 the answer is 0 or 1, which would pass for a single test.
        let may_be_answer =
            tests == 1 && self.open_lines != Lines::Tests && matches!(lone(&rows[1]), Some(0 | 1));
        match lone(&rows[0]) {
            Some(count) if count as usize == tests && tests > 0 && !may_be_answer => {
                Ok(rows[1..].iter().map(|row| case(row[0], Written::Counted(Lines::Tests))).collect())
            }
            Some(count) if tests > 1 => Err(Cause::ItemCount { expected: count, found: tests }),
            Some(_) => Ok(vec![case(rows[0][0], Written::Freely)]),
            None => Ok(rows.iter().map(|row| case(row[0], Written::Freely)).collect()),
        }
    }

    /// One after another, each perhaps with its answer below it.
    fn counted_cases(&self, mut rows: &[Row<'a>]) -> Result<Vec<Case<'a>>, Cause> {
        let (first, used) = self.counted(rows)?;
        let (whole, mut cases) = (rows, vec![first]);
        rows = &rows[used..];
        while !rows.is_empty() {
            let mut next = self.counted(rows);
            if next.is_err() && rows[0].len() == 1 {
                rows = &rows[1..];
                if rows.is_empty() {
                    break;
                }
                next = self.counted(rows);
            }
            let Ok((case, used)) = next else {
                return Err(self.miscount(whole));
            };
            cases.push(case);
            rows = &rows[used..];
        }
        Ok(cases)
    }

    /// How many numbers stand before the items.
    fn header_length(&self, first_row: &Row) -> usize {
        match self.kind.arrangement {
            Arrangement::ListWithTotal | Arrangement::PairsWithTotal if self.parameter.is_some() => 1,
            Arrangement::ListWithTotal | Arrangement::PairsWithTotal | Arrangement::Matrix => 2,
            Arrangement::ListWithReach { .. } | Arrangement::Rows if first_row.len() == 2 => 2,
            _ => 1,
        }
    }

    /// The case at the top, and how many rows it takes.
    fn counted(&self, rows: &[Row<'a>]) -> Result<(Case<'a>, usize), Cause> {
        let kind = self.kind;
        let first = rows.first().ok_or(Cause::NoNumbers)?;
        let length = self.header_length(first);
        // With its line breaks lost, a list with nothing but a count cannot be told from a longer list.
        let is_one_line = first.len() > length + usize::from(kind.fills_cells())
            && (kind.has_total() || kind.fills_cells())
            && rows.len() <= 2;
        let header_rows = match rows {
            _ if is_one_line => 0,
            [_, second, ..] if length == 2 && first.len() == 1 && second.len() == 1 => 2,
            _ if first.len() == length => 1,
            _ => return Err(Cause::CountLine { expected: length, found: first.len() }),
        };
        let header: Row = rows.iter().flatten().copied().take(length).collect();
        let count = side(header[0])? as usize;
        kind.check_count(count)?;
        let body = &rows[header_rows..];
        let width = match (kind.arrangement, body) {
            (Arrangement::Rows | Arrangement::Matrix, _) if length == 2 => side(header[1])? as usize,
            (Arrangement::Rows, _) if is_one_line => (first.len() - 1) / count,
            (Arrangement::Rows, [row, ..]) => row.len(),
            _ => 0,
        };
        if kind.fills_cells() && (width > 0 || !body.is_empty()) && !kind.parameter.contains(&(width as i32))
        {
            return Err(kind.bad_parameter(width.to_string()));
        }

        let (needed, skipped) = (kind.start(count, width as i32), if is_one_line { length } else { 0 });
        let (mut items, mut used) = (Vec::new(), 0);
        while items.len() < needed && used < body.len() {
            items.extend(&body[used][if used == 0 { skipped } else { 0 }..]);
            used += 1;
        }
        // A lone number above a longer line is another case's count.
        let has_count_inside =
            !kind.fills_cells() && body[..used].windows(2).any(|two| two[0].len() == 1 && two[1].len() > 1);
        if items.len() != needed || body.is_empty() || has_count_inside {
            return Err(self.miscount(rows));
        }
        let lines = self.layout(&body[..used], count, width)?;
        if lines == Lines::TwoLists {
            items = (0..needed).map(|at| items[at % 2 * count + at / 2]).collect();
        }
        let parameter = header.get(1).copied().or(self.parameter).filter(|_| !kind.fills_cells());
        let case = self.case(&rows[..header_rows + used], items, parameter, Written::Counted(lines));
        Ok((Case { width, ..case }, header_rows + used))
    }

    fn layout(&self, body: &[Row], count: usize, width: usize) -> Result<Lines, Cause> {
        if self.kind.arrangement == Arrangement::PairsWithTotal {
            // Two items make two lines of two either way.
            if body.len() == 1 || (count == 2 && body.len() == 2 && body[0].len() == 2) {
                return Ok(self.open_lines);
            }
            if body.len() == 2 && body[0].len() == count {
                return Ok(Lines::TwoLists);
            }
        } else if body.len() == 1 || !self.kind.fills_cells() {
            return Ok(Lines::OneLine);
        }
        self.check_rows(body, width).map(|()| Lines::LineAnItem)
    }

    fn check_rows(&self, body: &[Row], width: usize) -> Result<(), Cause> {
        self.kind.check_rows(&mut body.iter().map(Vec::len), width)
    }

    /// Why the rows are not what their first line says.
    fn miscount(&self, rows: &[Row]) -> Cause {
        let (kind, body) = (self.kind, &rows[1..]);
        let expected = natural(rows[0][0]).unwrap_or(0);
        if !kind.fills_cells() && kind.arrangement != Arrangement::PairsWithTotal {
            return Cause::ItemCount { expected, found: body.iter().map(Vec::len).sum() };
        }
        let stated_width = rows[0].get(1).and_then(|field| natural(field)).map(|width| width as usize);
        let width = stated_width.or(body.first().map(Vec::len)).unwrap_or(0);
        match body {
            [weights, values] if kind.has_total() && weights.len() > 2 => {
                let row = if weights.len() == expected as usize { 2 } else { 1 };
                Cause::RowLength { row, expected, found: if row == 1 { weights.len() } else { values.len() } }
            }
            _ => {
                self.check_rows(body, width).err().unwrap_or(Cause::RowCount { expected, found: body.len() })
            }
        }
    }

    /// `None` where the first line is likelier to be a count that the rest does not meet.
    fn uncounted(&self, rows: &[Row<'a>]) -> Option<Result<Case<'a>, Cause>> {
        let kind = self.kind;
        let free = |rows: &[Row<'a>], parameter| self.case(rows, rows.concat(), parameter, Written::Freely);
        let width = rows[0].len();
        match (kind.arrangement, rows) {
            (Arrangement::ListWithTotal, [total, list] | [list, total])
                if self.parameter.is_none() && total.len() == 1 && list.len() > 2 =>
            {
                Some(Ok(self.case(rows, list.clone(), Some(total[0]), Written::Freely)))
            }
            (Arrangement::ListWithTotal, [_]) if self.parameter.is_none() => Some(Err(Cause::NoTotal)),
            (Arrangement::PairsWithTotal, _) => {
                Some(self.check_rows(rows, 2).map(|()| free(rows, self.parameter)))
                    .filter(|_| self.parameter.is_some())
            }
            (Arrangement::Triangle, _) => self.check_rows(rows, 0).ok().map(|()| Ok(free(rows, None))),
            (Arrangement::Rows | Arrangement::Matrix, _) if width > 2 => {
                Some(self.check_rows(rows, width).map(|()| free(rows, None)))
            }
            (Arrangement::Rows | Arrangement::Matrix, _) => {
                let may_be_size = width == 1 || natural(rows[0][1]) == Some(2);
                self.check_rows(rows, width).ok().filter(|()| !may_be_size).map(|()| Ok(free(rows, None)))
            }
            (_, [list]) if !kind.has_total() || list.len() > 1 => Some(Ok(free(rows, self.parameter))),
            // The second line is the answer.
            (_, [list, below]) if list.len() > 2 && below.len() == 1 && !kind.has_total() => {
                Some(Ok(free(&rows[..1], self.parameter)))
            }
            _ => None,
        }
    }
}

impl NumbersKind {
    pub(super) fn check_rows(
        &self,
        lengths: &mut dyn Iterator<Item = usize>,
        width: usize,
    ) -> Result<(), Cause> {
        for (position, found) in lengths.enumerate() {
            let expected = self.width(position, width as i32);
            if found != expected {
                return Err(Cause::RowLength { row: position as u32 + 1, expected: expected as u32, found });
            }
        }
        Ok(())
    }
}
