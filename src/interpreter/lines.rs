//! Sorts a text's lines into data, rules and the answer.

use super::fault::{Fallible, RuleCause};
use super::parser::Parser;
use super::syntax::{DataLine, Expr, RuleLine, Source};
use super::tokens::{Token, tokens};
use crate::refusal::excerpt;

/// In characters.
pub(crate) const MAX_TEXT: usize = 100_000;
const MAX_AXES: usize = 3;
/// Names are looked up one by one.
const MAX_LINES: usize = 1000;

#[derive(Default)]
struct Lines {
    data: Vec<DataLine>,
    rules: Vec<RuleLine>,
    answer: Option<(u32, Expr)>,
}

fn rule(parser: &mut Parser, line: u32) -> Fallible<RuleLine> {
    let indices = parser.indices()?;
    if indices.is_empty() || indices.len() > MAX_AXES {
        return Err(RuleCause::BadPattern.fault());
    }
    let (mut names, mut pinned) = (Vec::new(), Vec::new());
    for (axis, index) in indices.into_iter().enumerate() {
        match index {
            Expr::Name(name) if name == "_" || !names.contains(&Some(name.clone())) => names.push(Some(name)),
            Expr::Name(_) | Expr::Number(_) => {
                names.push(None);
                pinned.push((axis, index));
            }
            _ => return Err(RuleCause::BadPattern.fault()),
        }
    }
    if !parser.takes("=") {
        return Err(RuleCause::NotALine.fault());
    }
    let value = parser.expression()?;
    if parser.is_before("if") {
        parser.takes(",");
    }
    let condition = if parser.takes("if") { Some(parser.expression()?) } else { None };
    Ok(RuleLine { line, names, pinned, value, condition })
}

/// `n, m = 3, 4` is two lines of data.
fn data(parser: &mut Parser, line: u32) -> Fallible<Vec<DataLine>> {
    let names = parser.names().map_err(|_| RuleCause::NotALine.fault())?;
    if parser.is_at("[") {
        return Err(RuleCause::OtherTable.about(&excerpt(&names[0])));
    }
    let mut lines = Vec::new();
    for name in names {
        if !parser.takes(if lines.is_empty() { "=" } else { "," }) {
            return Err(RuleCause::NotALine.fault());
        }
        let value = parser.expression()?;
        if value.reads_table() {
            return Err(RuleCause::TableInData.about(&excerpt(&name)));
        }
        lines.push(DataLine { line, name, value });
    }
    Ok(lines)
}

impl Lines {
    fn add(&mut self, parser: &mut Parser) -> Fallible<()> {
        let line = parser.line();
        if parser.takes("dp") {
            self.rules.push(rule(parser, line)?);
        } else if parser.takes("answer") {
            parser.expect("=")?;
            if self.answer.replace((line, parser.expression()?)).is_some() {
                return Err(RuleCause::SecondAnswer.fault());
            }
        } else if *parser.next() != Token::End {
            self.data.extend(data(parser, line)?);
            while parser.takes(",") {
                self.data.extend(data(parser, line)?);
            }
        }
        if parser.takes_end() { Ok(()) } else { Err(parser.unexpected()) }
    }

    fn of(text: &str) -> Fallible<Lines> {
        let (mut parser, mut lines) = (Parser::new(tokens(text)?), Lines::default());
        while !parser.is_done() {
            let line = parser.line();
            if lines.data.len() + lines.rules.len() > MAX_LINES {
                return Err(RuleCause::TooComplex.fault().on_line(line));
            }
            lines.add(&mut parser).map_err(|fault| fault.on_line(line))?;
        }
        Ok(lines)
    }
}

/// In `dp[n] = 0` above `dp[i] = …`, an `n` that is data means that one entry. Read as any index, it would leave
/// nothing for a line below.
fn pin_data_names(source: &mut Source) {
    for at in 0..source.rules.len() - 1 {
        if !source.rules[at + 1..].iter().any(|later| source.rules[at].covers(later)) {
            continue;
        }
        for axis in 0..source.rules[at].names.len() {
            if let Some(name) = source.rules[at].names[axis].clone().filter(|name| source.has_data(name)) {
                source.rules[at].names[axis] = None;
                source.rules[at].pinned.push((axis, Expr::Name(name)));
            }
        }
    }
}

/// `given` is an input's data, as lines of the same kind. It takes the place of typed values with the same names.
pub(super) fn read(text: &str, given: &str) -> Fallible<Source> {
    if text.chars().count() > MAX_TEXT {
        return Err(RuleCause::TooLong.fault().with_number(MAX_TEXT));
    }
    let (typed, mut data, mut replaced) = (Lines::of(text)?, Lines::of(given)?.data, Vec::new());
    data.iter_mut().for_each(|given| given.line = 0);
    let given_count = data.len();
    for line in typed.data {
        if line.value.is_literal() && data[..given_count].iter().any(|given| given.name == line.name) {
            replaced.push((line.line, line.name));
        } else {
            data.push(line);
        }
    }
    let axes = typed.rules.first().ok_or(RuleCause::NoRule.fault())?.names.len();
    if let Some(other) = typed.rules.iter().find(|rule| rule.names.len() != axes) {
        return Err(RuleCause::IndexCount.fault().with_number(axes).on_line(other.line));
    }
    let (answer_line, answer) = typed.answer.ok_or(RuleCause::NoAnswer.fault())?;
    let mut source = Source { data, rules: typed.rules, answer, answer_line, replaced };
    pin_data_names(&mut source);
    Ok(source)
}

/// The lines that can never apply, each with the one above it that takes all its entries.
pub(crate) fn hidden_lines(text: &str, given: &str) -> Vec<[u32; 2]> {
    let rules = read(text, given).map_or(Vec::new(), |source| source.rules);
    let hider = |(at, rule): (usize, &RuleLine)| {
        rules[..at].iter().find(|above| above.covers(rule)).map(|above| [rule.line, above.line])
    };
    rules.iter().enumerate().filter_map(hider).collect()
}
