//! An input as it was found in a text, and the judge that its form points to.

use super::{Arrangement, NumbersKind};
use crate::model::{Context, Input, Judge, Lines, Parameter, Spec};
use crate::reader::{Form, Span, integer, whole_number};
use crate::refusal::{Cause, excerpt};

/// Its numbers are still slices of the text.
pub(super) struct Case<'a> {
    pub items: Vec<&'a str>,
    /// Where it is stated.
    pub parameter: Option<&'a str>,
    /// Of its rows, where they are alike.
    pub width: usize,
    pub written: Written<'a>,
    pub span: Span,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Written<'a> {
    /// A list, which may have a name. LeetCode's examples have an input label before that.
    Listed { name: &'a str, has_label: bool, is_nested: bool },
    /// Lines under their count.
    Counted(Lines),
    /// In no judge's form.
    Freely,
}

impl NumbersKind {
    /// Whether the case is written just as this judge writes it.
    fn is_form_of(&self, judge: &Judge, case: &Case) -> bool {
        let has_width =
            judge.bounds.parameter.as_ref().is_none_or(|widths| widths.contains(&(case.width as i32)));
        let has_parts = match self.arrangement {
            Arrangement::Rows => has_width,
            Arrangement::Lone => true,
            _ => self.states_parameter(judge) == case.parameter.is_some(),
        };
        has_parts
            && match (case.written, &judge.call) {
                (Written::Listed { name: "", is_nested, .. }, Some(call)) => {
                    is_nested && self.fills_cells() && !call.is_method
                }
                (Written::Listed { name, has_label, .. }, Some(call)) => {
                    call.parameters.iter().any(|&(own, _)| own == name) && (call.is_method || !has_label)
                }
                (Written::Counted(lines), None) => lines.is_read_like(judge.lines),
                _ => false,
            }
    }

    /// The open judge, unless the case is in another's form and not in its own. All lists look alike to a judge
    /// that calls a function, but for LeetCode's label and a name that only one judge gives its list.
    fn judge_for(&self, spec: &'static Spec, case: &Case, open: &'static Judge) -> &'static Judge {
        let takes_any_list = match (case.written, &open.call) {
            (Written::Listed { has_label, .. }, Some(call)) => call.is_method || !has_label,
            _ => false,
        };
        let needs_reach = case.parameter.is_some() && !self.states_parameter(open) && !case.items.is_empty();
        if needs_reach {
            return spec.judges.iter().find(|judge| self.states_parameter(judge)).unwrap_or(open);
        }
        let is_named = matches!(case.written, Written::Listed { name, .. } if spec.judges_naming(name) == 1);
        if (takes_any_list && !is_named) || self.is_form_of(open, case) {
            return open;
        }
        spec.judges.iter().find(|judge| self.is_form_of(judge, case)).unwrap_or(open)
    }

    pub(super) fn input_of(
        &self,
        spec: &'static Spec,
        case: &Case,
        context: Context,
    ) -> Result<(Input, Form), Cause> {
        let parameter = match case.parameter {
            Some(field) => self.parameter_of(field)?,
            None if matches!(self.arrangement, Arrangement::Rows | Arrangement::Matrix) => case.width as i32,
            None => self.default_parameter(),
        };
        let open = context.judge.unwrap_or(&spec.judges[0]);
        let judge = self.judge_for(spec, case, open);
        let input_for = |judge: &'static Judge| {
            let context =
                if judge.id == open.id { context } else { Context { judge: Some(judge), ..context } };
            Input::of_lists(spec, vec![self.numbers_of(&case.items)?, vec![parameter]], context)
        };
        let with_modulus =
            spec.judges.iter().find(|other| other.modulus.is_some() && self.is_form_of(other, case));
        let input = match (input_for(judge), with_modulus) {
            // Too large to count exactly, and in the form of a judge that asks for a remainder.
            (Err(Cause::NeedsModulus), Some(other)) if judge.modulus.is_none() => input_for(other)?,
            (input, _) => input?,
        };
        let is_own =
            spec.judges.iter().any(|judge| self.is_form_of(judge, case) && has_order_of(judge, case));
        Ok((input, if is_own { Form::Plain } else { Form::Free }))
    }

    /// It stands alone, so it may have commas between its thousands.
    pub(super) fn parameter_of(&self, text: &str) -> Result<i32, Cause> {
        let number = integer(text.trim()).or_else(|| integer(&whole_number(text)?));
        number.ok_or_else(|| self.bad_parameter(excerpt(text.trim())))
    }

    pub(super) fn numbers_of(&self, fields: &[&str]) -> Result<Vec<i32>, Cause> {
        let mut numbers = Vec::with_capacity(fields.len());
        for (index, field) in fields.iter().enumerate() {
            numbers.push(integer(field).ok_or_else(|| self.bad_item(index, excerpt(field)))?);
        }
        Ok(numbers)
    }
}

/// Two problems may differ only in whether the list or the number is the first argument.
fn has_order_of(judge: &Judge, case: &Case) -> bool {
    let (Some(call), Some(parameter), Some(item)) = (&judge.call, case.parameter, case.items.first()) else {
        return true;
    };
    matches!(call.parameters[0], (_, Parameter::Int)) == (parameter.as_ptr() < item.as_ptr())
}
