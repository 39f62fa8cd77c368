//! Each problem's reference recurrence, in its folder on the page, against the one in Rust.

use super::{small_inputs_for, statements};
use crate::debug::{RuleTrial, given};
use crate::interpreter::{MAX_OPERATIONS, Planning};
use crate::methods::Method;
use crate::model::Statement;

/// The file's first part, unless a later one begins with `##` and this judge.
pub(crate) fn reference(statement: Statement) -> String {
    let file = std::fs::read_to_string(format!("www/problems/{}/recurrence.txt", statement.spec.id)).unwrap();
    let mut parts = file.split("## ");
    let usual = parts.next().unwrap();
    let own = parts
        .filter_map(|part| part.split_once('\n'))
        .find(|(judges, _)| judges.split(' ').any(|id| id == statement.judge.id));
    own.map_or(usual, |(_, text)| text).to_owned()
}

#[test]
fn it_fills_the_same_table() {
    for statement in statements() {
        let (text, mut compared) = (reference(statement), 0);
        for input in small_inputs_for(statement).into_iter().filter(|input| statement.allows(input)) {
            let planning = Planning::new(&text, &given(&input).unwrap(), MAX_OPERATIONS);
            let plan =
                planning.and_then(Planning::finish).unwrap_or_else(|fault| panic!("{input:?}: {fault:?}"));
            assert_eq!(plan.answer_digits(), input.answer(), "{input:?}");
            let (table, recurrence) = (input.record(Method::Table), input.recurrence(Method::Table));
            let [rows, cols] = recurrence.axes().map(|axis| i64::from(axis.first));
            for entry in recurrence.entries() {
                let (row, col) = (i64::from(entry.cell.row) + rows, i64::from(entry.cell.col) + cols);
                let is_line = table.shape().outline == crate::shape::Outline::Line;
                let key = if is_line { [col, 0, 0] } else { [row, col, entry.layer.into()] };
                let Some(digits) = plan.digits_at(key) else { continue };
                assert_eq!(
                    digits,
                    table.shown(table.shape().index(entry), u32::MAX).unwrap().digits,
                    "{input:?} {key:?}"
                );
                compared += 1;
            }
        }
        assert!(compared > 50, "{}", statement.judge.id);
    }
}

#[test]
fn it_passes_the_trial_on_every_input() {
    for statement in statements() {
        let mut trial = RuleTrial::new(statement, &reference(statement));
        while !trial.report.is_over {
            trial.advance();
        }
        let report = trial.report;
        assert!(report.counterexample.is_none() && report.passed >= 8, "{}", statement.judge.id);
        assert_eq!(report.untried, 0, "{}", statement.judge.id);
    }
}
