//! Cases that are written as lists in brackets, each with the number that goes with it.

use std::cmp::Ordering;

use super::case::{Case, Written};
use super::{Arrangement, NumbersKind};
use crate::model::Spec;
use crate::reader::literals::{Literal, NamedNumber};
use crate::reader::{Span, check_line, fields, integer, is_input_heading, is_one_of, offset};
use crate::refusal::Cause;

const TOTALS: [&str; 12] =
    ["amount", "k", "w", "capacity", "target", "sum", "total", "room", "limit", "x", "금액", "용량"];
const WEIGHTS: [&str; 6] = ["w", "wt", "weight", "weights", "cost", "무게"];
const VALUES: [&str; 8] = ["v", "val", "value", "values", "profit", "profits", "pages", "가치"];
/// How far from its list a number may stand, in bytes.
const REACH: usize = 60;

/// How sure it is that a list is an input.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Standing {
    /// As in `[11053]`, before a title.
    OneNumber,
    Bare,
    Named,
    /// By a judge's own name for it, or after an input label.
    Certain,
}

pub(super) struct Listed<'a, 'b> {
    pub kind: &'a NumbersKind,
    pub spec: &'static Spec,
    pub text: &'a str,
    pub literals: &'b [Literal<'a>],
    pub named: &'b [NamedNumber<'a>],
}

impl<'a> Listed<'a, '_> {
    /// Whether its line, or the one above a line with only its name, begins with `Input`.
    fn has_label(&self, literal: &Literal) -> bool {
        let near = literal.range.start.saturating_sub(REACH);
        let before = (near..).find_map(|start| self.text.get(start..literal.range.start)).unwrap_or_default();
        let lines = before.rsplit('\n').take(if before.ends_with("=\n") { 3 } else { 1 });
        lines.filter_map(|line| line.split(':').next()).any(is_input_heading)
    }

    fn standing(&self, literal: &Literal) -> Standing {
        if self.has_label(literal) || self.spec.judges_naming(literal.name) > 0 {
            Standing::Certain
        } else if !literal.name.is_empty() && !is_one_of(literal.name, &["dp", "memo", "d", "explanation"]) {
            Standing::Named
        } else if literal.is_nested || fields(literal.rows[0]).nth(1).is_some() {
            Standing::Bare
        } else {
            Standing::OneNumber
        }
    }

    /// The cases of the lists that stand highest.
    pub fn cases(&self) -> Option<(Standing, Vec<Result<Case<'a>, Cause>>)> {
        let best = self.literals.iter().map(|literal| self.standing(literal)).max()?;
        // Among bare lists, `[2]` on a line of its own is one more.
        let is_case = |literal: &&Literal| {
            let standing = self.standing(literal);
            standing == best || (best == Standing::Bare && self.fills_its_line(literal))
        };
        let lists: Vec<&Literal> = self.literals.iter().filter(is_case).collect();
        let cases: Vec<_> = if self.kind.arrangement == Arrangement::PairsWithTotal && !lists[0].is_nested {
            lists.chunks(2).map(|two| self.of_two_lists(two)).collect()
        } else {
            lists.into_iter().map(|literal| self.of_one_list(literal)).collect()
        };
        Some((best, self.with_parameters(cases)))
    }

    fn fills_its_line(&self, literal: &Literal) -> bool {
        let before = self.text[..literal.range.start].trim_end_matches(' ');
        let after = self.text[literal.range.end..].trim_start_matches(' ');
        (before.is_empty() || before.ends_with('\n')) && (after.is_empty() || after.starts_with('\n'))
    }

    /// A number between two lists is near both. The first case shows on which side of its list each has its own.
    fn with_parameters(&self, cases: Vec<Result<Case<'a>, Cause>>) -> Vec<Result<Case<'a>, Cause>> {
        let (mut side, mut found) = (None, Vec::new());
        for case in cases {
            let case = case.and_then(|case| self.with_parameter(case, side));
            if let (None, Ok(Case { parameter: Some(value), items, .. })) = (side, &case) {
                side = items.first().map(|item| value.as_ptr().cmp(&item.as_ptr()));
            }
            found.push(case);
        }
        found
    }

    fn of_one_list(&self, literal: &Literal<'a>) -> Result<Case<'a>, Cause> {
        let kind = self.kind;
        let rows: Vec<Vec<&str>> = literal.rows.iter().map(|row| fields(row).collect()).collect();
        for (row, line) in (1..).zip(&literal.rows) {
            check_line(line, row)?;
        }
        let width = rows[0].len();
        if kind.fills_cells() || rows.len() > 1 {
            kind.check_rows(&mut rows.iter().map(Vec::len), width)?;
        }
        let written = Written::Listed {
            name: literal.name,
            has_label: self.has_label(literal),
            is_nested: literal.is_nested,
        };
        Ok(Case { items: rows.concat(), parameter: None, width, written, span: span_of(literal) })
    }

    /// The weights come first, unless a list's name says otherwise.
    fn of_two_lists(&self, lists: &[&Literal<'a>]) -> Result<Case<'a>, Cause> {
        let [first, second] = lists else { return Err(Cause::RowCount { expected: 2, found: 1 }) };
        let [mut weights, mut values] = [first, second].map(|list| fields(list.rows[0]).collect::<Vec<_>>());
        if values.len() != weights.len() {
            return Err(Cause::RowLength { row: 2, expected: weights.len() as u32, found: values.len() });
        }
        if is_one_of(second.name, &WEIGHTS) || is_one_of(first.name, &VALUES) {
            (weights, values) = (values, weights);
        }
        let items = weights.into_iter().zip(values).flat_map(<[&str; 2]>::from).collect();
        let span = Span { body: first.range.start..second.range.end, ..span_of(first) };
        Ok(Case { items, parameter: None, width: 2, written: Written::Freely, span })
    }

    /// The nearest number with a fitting name, or else one that stands right beside the list.
    fn with_parameter(&self, mut case: Case<'a>, side: Option<Ordering>) -> Result<Case<'a>, Cause> {
        let body = case.span.body.clone();
        let distance = |value: &str| {
            let at = offset(self.text, value);
            at.saturating_sub(body.end).max(body.start.saturating_sub(at + value.len()))
        };
        // Each example's own number is on its line, and another's is not.
        let is_apart = |value: &str| {
            let at = offset(self.text, value);
            self.text[at.min(body.end)..at.max(body.start).max(at.min(body.end))].contains('\n')
        };
        let is_off_side =
            |value: &str| side.is_some_and(|side| offset(self.text, value).cmp(&body.start) != side);
        let fitting = self.named.iter().filter(|named| self.kind.is_parameter_name(named.name));
        case.parameter = fitting
            .map(|named| named.value)
            .min_by_key(|value| (is_apart(value), is_off_side(value), distance(value)));
        if case.parameter.is_none() && self.kind.has_total() {
            case.parameter =
                self.numbers_beside(&case.span).into_iter().min_by_key(|value| is_off_side(value));
            case.parameter.ok_or(Cause::NoTotal)?;
        }
        if let Some(value) = case.parameter.filter(|value| distance(value) <= REACH) {
            let at = offset(self.text, value);
            case.span =
                Span { start: case.span.start.min(at), body: body.start..body.end.max(at + value.len()) };
        }
        Ok(case)
    }

    /// The likeliest first.
    fn numbers_beside(&self, span: &Span) -> Vec<&'a str> {
        let is_gap = |character: char| character.is_ascii_whitespace() || character == ',';
        let (before, after) = (&self.text[..span.body.start], &self.text[span.body.end..]);
        let line_before =
            before.trim_end_matches(is_gap).rsplit(['\n', '(', ':', '=']).next().unwrap_or_default();
        let on_own_line =
            fields(after.split('\n').next().unwrap_or_default()).next().filter(|_| after.starts_with(','));
        let candidates = [on_own_line, line_before.rsplit(is_gap).next(), fields(after).next()];
        candidates.into_iter().flatten().filter(|field| integer(field).is_some()).collect()
    }
}

impl NumbersKind {
    pub(super) fn is_parameter_name(&self, name: &str) -> bool {
        match self.arrangement {
            Arrangement::Lone => is_one_of(name, &["n", "x"]),
            Arrangement::ListWithReach { .. } => is_one_of(name, &["k"]),
            _ => self.has_total() && is_one_of(name, &TOTALS),
        }
    }
}

fn span_of(literal: &Literal) -> Span {
    Span { start: literal.range.start, body: literal.range.clone() }
}
