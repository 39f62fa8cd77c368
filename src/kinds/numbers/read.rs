//! Decides which of a text's lists and lines are its inputs.

use std::ops::Range;

use super::case::{Case, Written};
use super::lined::Lined;
use super::listed::{Listed, Standing};
use super::{Arrangement, NumbersKind};
use crate::model::{Context, Lines, Samples, Spec};
use crate::reader::literals::{Literal, NamedNumber, literals, named_numbers};
use crate::reader::numbers::span;
use crate::reader::{Group, groups, offset, whole_number};
use crate::refusal::Cause;

/// Each case, and its answer where the usual search would take another case's.
type Found<'a> = Vec<Result<(Case<'a>, Option<Option<String>>), Cause>>;

/// What is no line of numbers, in order.
fn taken(text: &str, literals: &[Literal], named: &[NamedNumber]) -> Vec<Range<usize>> {
    let mut taken: Vec<Range<usize>> = literals.iter().map(|literal| literal.range.clone()).collect();
    for NamedNumber { value, .. } in named {
        let start = offset(text, value);
        taken.insert(taken.partition_point(|other| other.start < start), start..start + value.len());
    }
    taken
}

/// The cases under a heading, or else those with a count, or else those of the longest group. Also whether they are
/// in a judge's form.
fn lined_cases<'a>(lined: &Lined<'a>, mut groups: Vec<Group<'a>>) -> (Found<'a>, bool) {
    let cases_of = |group: &Group<'a>| -> Found<'a> {
        let cases = match lined.cases(&group.lines) {
            Ok(cases) => cases,
            Err(cause) if matches!(lined.kind.arrangement, Arrangement::Rows | Arrangement::Matrix) => {
                return vec![Err(group.blank.clone().unwrap_or(cause))];
            }
            Err(cause) => return vec![Err(cause)],
        };
        // Several cases in one input have their answers together below it.
        let (count, answers) = (cases.len(), &group.answers);
        let answer = |index: usize| {
            answers.get(index).filter(|_| answers.len() == count).and_then(|it| whole_number(it))
        };
        let is_shared = count > 1 && !answers.is_empty();
        cases
            .into_iter()
            .enumerate()
            .map(|(index, case)| Ok((case, is_shared.then(|| answer(index)))))
            .collect()
    };
    if groups.iter().any(|group| group.is_headed) {
        groups.retain(|group| group.is_headed);
        return (groups.iter().flat_map(cases_of).collect(), true);
    }
    let mut counted: Found = groups.iter().flat_map(cases_of).collect();
    counted.retain(|found| matches!(found, Ok((Case { written: Written::Counted(_), .. }, _))));
    if !counted.is_empty() {
        return (counted, true);
    }
    let length = |group: &&Group| group.lines.iter().map(|line| line.len()).sum::<usize>();
    let likeliest = if lined.kind.arrangement == Arrangement::Lone {
        groups.first()
    } else {
        groups.iter().rev().max_by_key(length)
    };
    (likeliest.map_or(Vec::new(), cases_of), false)
}

impl NumbersKind {
    fn find<'a>(&'a self, spec: &'static Spec, text: &'a str, open_lines: Lines) -> Result<Found<'a>, Cause> {
        let (literals, named) = (literals(text)?, named_numbers(text));
        let parameters =
            || named.iter().filter(|named| self.is_parameter_name(named.name)).map(|named| named.value);
        let lined = Lined { kind: self, text, open_lines, parameter: parameters().next() };
        let groups = groups(text, &taken(text, &literals, &named))?;

        if self.arrangement == Arrangement::Lone {
            if parameters().next().is_none() || groups.iter().any(|group| group.is_headed) {
                return Ok(lined_cases(&lined, groups).0);
            }
            let case = |value| {
                let span = span(text, value, value);
                Ok((
                    Case {
                        items: Vec::new(),
                        parameter: Some(value),
                        width: 0,
                        written: Written::Freely,
                        span,
                    },
                    None,
                ))
            };
            return Ok(parameters().map(case).collect());
        }

        let listed = Listed { kind: self, spec, text, literals: &literals, named: &named };
        let Some((standing, lists)) = listed.cases() else { return Ok(lined_cases(&lined, groups).0) };
        if standing < Standing::Certain {
            let (lines, are_judges) = lined_cases(&lined, groups);
            let has_lines = lines.first().is_some_and(Result::is_ok) && !self.has_total();
            if are_judges || (has_lines && standing == Standing::OneNumber) {
                return Ok(lines);
            }
        }
        Ok(lists.into_iter().map(|case| Ok((case?, None))).collect())
    }

    pub(super) fn samples<'a>(
        &'a self,
        spec: &'static Spec,
        text: &'a str,
        context: Context,
    ) -> Result<Samples<'a>, Cause> {
        let found = self.find(spec, text, context.judge.unwrap_or(&spec.judges[0]).lines)?;
        if let Err(cause) = found.first().ok_or(Cause::NoNumbers)? {
            return Err(cause.clone());
        }
        let unread = found.iter().filter(|found| found.is_err()).count();
        let (cases, answers): (Vec<Case>, _) = found.into_iter().flatten().unzip();
        let spans = cases.iter().map(|case| case.span.clone()).collect();
        let inputs = Box::new(cases.into_iter().map(move |case| self.input_of(spec, &case, context)));
        Ok(Samples { spans, inputs, answers, unread })
    }
}
