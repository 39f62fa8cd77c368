//! How one entry was worked out, as a formula: its line with the data put in, and each read left as a place for a value.

use super::entries::Key;
use super::fault::Fallible;
use super::heap::Datum;
use super::layout::Layout;
use super::machine::{MAX_OPERATIONS_AGAIN, Machine};
use super::syntax::{Clause, Expr, Fold, Operator, Source, binding};
use crate::arithmetic::Stored;
use crate::recurrence::{Piece, Working};

/// Of a sum, a max or a min with more, only a few are written out.
const MAX_TERMS: usize = 4;
const MAX_READS: usize = 24;

type Bound = Vec<(String, Datum)>;

struct Writer<'a> {
    machine: &'a mut Machine,
    pieces: Vec<Piece>,
    /// Each with whether it is in a term that won, or in no contest at all.
    reads: Vec<(Key, bool)>,
    has_contest: bool,
}

impl Writer<'_> {
    fn value(&mut self, expr: &Expr, bound: &Bound) -> Fallible<Datum> {
        self.machine.evaluate(expr, 0, bound, MAX_OPERATIONS_AGAIN)
    }

    fn items(&mut self, list: &Expr, bound: &Bound) -> Fallible<Vec<Datum>> {
        let list = self.value(list, bound)?;
        Ok(self.machine.heap.items(&list).unwrap_or_default().to_vec())
    }

    fn say(&mut self, text: &str) {
        self.pieces.push(Piece { text: text.to_owned(), read: None });
    }

    fn say_value(&mut self, value: Datum) {
        let text = match value.letter() {
            Some(letter) => format!("\"{letter}\""),
            None if self.machine.heap.is_number(value) => self.machine.heap.whole(value).value().short,
            None => "[…]".to_owned(),
        };
        self.say(&text);
    }

    /// In brackets if it binds less tightly than `least`.
    fn write(&mut self, expr: &Expr, bound: &Bound, least: u8, wins: bool) -> Fallible<()> {
        let own = match expr {
            _ if !expr.reads_table() => binding::ATOM,
            Expr::Choice { condition, then, otherwise } => {
                let truth = self.value(condition, bound)?;
                return self.write(
                    if self.machine.heap.is_true(truth) { then } else { otherwise },
                    bound,
                    least,
                    wins,
                );
            }
            Expr::Fold { fold: Fold::Sum, .. } => binding::SUM,
            _ => expr.binding(),
        };
        if own < least {
            self.say("(");
        }
        self.write_bare(expr, bound, wins)?;
        if own < least {
            self.say(")");
        }
        Ok(())
    }

    fn write_bare(&mut self, expr: &Expr, bound: &Bound, wins: bool) -> Fallible<()> {
        match expr {
            Expr::Entry(indices) => {
                let mut key = [0; 3];
                for (axis, index) in indices.iter().enumerate() {
                    key[axis] = self.value(index, bound)?.0;
                }
                self.pieces.push(Piece { text: String::new(), read: Some(self.reads.len()) });
                self.reads.push((key, wins));
            }
            Expr::Binary(operator, left, right) if expr.reads_table() => {
                let (left_binding, right_binding) = operator.side_bindings();
                self.write(left, bound, left_binding, wins)?;
                self.say(if *operator == Operator::Multiply { "×" } else { operator.sign() });
                self.write(right, bound, right_binding, wins)?;
            }
            Expr::Comparison(left, rest) if expr.reads_table() && rest.len() == 1 => {
                self.write(left, bound, binding::COMPARISON + 1, wins)?;
                self.say(rest[0].0.sign());
                self.write(&rest[0].1, bound, binding::COMPARISON + 1, wins)?;
            }
            Expr::And(first, second) | Expr::Or(first, second) if expr.reads_table() => {
                let (is_or, truth) = (matches!(expr, Expr::Or(..)), self.value(first, bound)?);
                self.write(first, bound, expr.binding(), wins)?;
                if self.machine.heap.is_true(truth) != is_or {
                    self.say(if is_or { "or" } else { "and" });
                    self.write(second, bound, expr.binding() + 1, wins)?;
                }
            }
            Expr::Not(part) | Expr::Negate(part) if expr.reads_table() => {
                self.say(if matches!(expr, Expr::Not(_)) { "not" } else { "-" });
                self.write(part, bound, expr.binding(), wins)?;
            }
            Expr::Abs(part) if expr.reads_table() => {
                self.say("abs(");
                self.write(part, bound, binding::CHOICE, wins)?;
                self.say(")");
            }
            Expr::Fold { fold, items, .. } if items.reads_table() => {
                self.write_fold(expr, *fold, items, bound, wins)?
            }
            _ => {
                let value = self.value(expr, bound)?;
                self.say_value(value);
            }
        }
        Ok(())
    }

    /// The term at this place among the items, with the names that are bound for it.
    fn term<'e>(&mut self, items: &'e Expr, at: usize, bound: &Bound) -> Fallible<Option<(&'e Expr, Bound)>> {
        let (item, clauses) = match items {
            Expr::List(listed) => return Ok(Some((&listed[at], bound.clone()))),
            Expr::Generator(item, clauses) => (item, clauses),
            _ => return Ok(None),
        };
        let mut inner = bound.clone();
        for clause in clauses {
            let Clause::For(names, _) = clause else { continue };
            for name in names {
                let turns = Expr::Generator(Expr::Name(name.clone()).into(), clauses.clone());
                inner.push((name.clone(), self.items(&turns, bound)?[at]));
            }
        }
        Ok(Some((item, inner)))
    }

    fn write_fold(
        &mut self,
        whole: &Expr,
        fold: Fold,
        items: &Expr,
        bound: &Bound,
        wins: bool,
    ) -> Fallible<()> {
        let (result, values) = (self.value(whole, bound)?, self.items(items, bound)?);
        let is_contest = fold != Fold::Sum && values.len() > 1;
        let mut winners = Vec::new();
        for &value in &values {
            winners.push(!is_contest || self.machine.heap.compare(value, result)?.is_eq());
        }
        let shown = match values.len() {
            0 => {
                self.say_value(result);
                return Ok(());
            }
            count @ ..=MAX_TERMS => (0..count).collect(),
            _ if is_contest => Vec::from_iter(winners.iter().position(|&won| won)),
            _ => vec![0, 1],
        };
        let (separator, least) = if fold == Fold::Sum { ("+", binding::SUM) } else { (",", binding::CHOICE) };
        let is_call = fold != Fold::Sum;
        self.has_contest |= is_contest;
        if is_call {
            self.say(&format!("{}(", fold.name()));
        }
        for &at in &shown {
            match self.term(items, at, bound)? {
                Some((term, inner)) => self.write(term, &inner, least, wins && winners[at])?,
                None => self.say_value(values[at]),
            }
            self.say(separator);
        }
        if shown.len() < values.len() {
            self.say("…");
        } else {
            self.pieces.pop();
        }
        if is_call {
            self.say(")");
        }
        Ok(())
    }
}

/// Of an entry, or with no key, of the answer.
pub(super) fn working(source: &Source, machine: &mut Machine, layout: &Layout, key: Option<Key>) -> Working {
    let (mut line, mut expr, mut bound) = (source.answer_line, &source.answer, Bound::new());
    let all_reads = match key {
        Some(key) => {
            let reads = machine.reads_of(key, usize::MAX);
            let rule = &source.rules[machine.last_rule()];
            bound.extend(
                rule.names.iter().zip(key).filter_map(|(name, index)| Some((name.clone()?, Datum(index)))),
            );
            (line, expr) = (rule.line, &rule.value);
            reads
        }
        None => machine.reads_in(expr),
    };
    let mark = machine.heap.mark();
    let mut writer = Writer { machine, pieces: Vec::new(), reads: Vec::new(), has_contest: false };
    // Listing a great many terms may pass a limit that adding them up did not.
    if writer.write(expr, &bound, binding::CHOICE, true).is_err() || writer.reads.len() > MAX_READS {
        (writer.pieces, writer.reads) = (Vec::new(), Vec::new());
        writer.say("…");
    }
    let Writer { machine, pieces, mut reads, has_contest } = writer;
    machine.heap.release(mark);
    for &read in all_reads.iter().rev().take(2 * MAX_READS) {
        if reads.len() < MAX_READS && reads.iter().all(|&(known, _)| known != read) {
            reads.push((read, false));
        }
    }
    let reads = reads.into_iter().map(|(key, wins)| (layout.state(key), wins && has_contest)).collect();
    Working { line, pieces, reads, read_count: all_reads.len() }
}
