//! A typed recurrence in the place of a problem, so that all that takes an input takes one too. Its input is its text,
//! and beside that the data of another problem's input, as text of the same kind. Any text is a valid input: what is
//! wrong with it shows when it is planned.

pub(crate) mod planned;

use fastrand::Rng;

use crate::interpreter::MAX_TEXT;
use crate::kinds::lists;
use crate::kinds::words::text_of;
use crate::model::{Context, Edit, Input, InputKind, Judge, Samples, Solutions, Spec, Statement};
use crate::reader::{Form, Span};
use crate::refusal::Cause;
use crate::shape::Size;

const OPENING: &str = "a = \"PUDDLE\"
b = \"JUMPED\"
dp[i][j] = 0 if i == 0 or j == 0
dp[i][j] = dp[i-1][j-1] + 1 if a[i-1] == b[j-1]
dp[i][j] = max(dp[i-1][j], dp[i][j-1])
answer = dp[len(a)][len(b)]
";

pub(crate) fn input_of(text: &str, given: &str) -> Result<Input, Cause> {
    let lists = [text, given].map(|text| text.chars().map(|letter| letter as i32).collect());
    Input::of_lists(&SPEC, lists.into(), Context::default())
}

pub(crate) fn text(input: &Input) -> String {
    text_of(&input.lists[0])
}

/// The text behind an input's code.
pub(crate) fn decoded(code: &str) -> Option<String> {
    lists::decode(&SPEC, code, Context::default()).ok().as_ref().map(text)
}

struct TypedKind;

impl InputKind for TypedKind {
    fn check(&self, input: &Input) -> Result<Size, Cause> {
        match &input.lists[..] {
            [text, _] if text.len() > MAX_TEXT => Err(Cause::RecurrenceTooLong { most: MAX_TEXT }),
            [_, _] => Ok(Size { rows: 1, cols: 1 }),
            _ => Err(Cause::DamagedBoard),
        }
    }

    /// Its lines.
    fn dimensions(&self, input: &Input) -> Vec<u32> {
        vec![text(input).lines().count() as u32]
    }

    fn has_steps(&self, input: &Input) -> bool {
        planned::plan(input).is_ok_and(|plan| plan.has_steps())
    }

    fn read<'a>(&'a self, _: &'static Spec, text: &'a str, _: Context) -> Result<Samples<'a>, Cause> {
        if !text.to_ascii_lowercase().contains("dp") {
            return Err(Cause::NoRecurrence);
        }
        let inputs = std::iter::once(input_of(text, "").map(|input| (input, Form::Plain)));
        Ok(Samples {
            answers: vec![Some(None)],
            ..Samples::new(vec![Span { start: 0, body: 0..text.len() }], inputs)
        })
    }

    fn edit(&self, input: &Input, edit: Edit) -> Result<Input, Cause> {
        if let Edit::Field { text, .. } = edit { input_of(&text, "") } else { Ok(input.clone()) }
    }

    fn fields(&self, input: &Input) -> Vec<Option<String>> {
        vec![Some(text(input))]
    }

    fn code(&self, input: &Input) -> String {
        lists::code(input)
    }

    fn decode(&self, spec: &'static Spec, code: &str, context: Context) -> Result<Input, Cause> {
        lists::decode(spec, code, context)
    }

    // Nothing is known of what other data a text would take.

    fn costliest(&self, _: Statement, _: u32) -> Option<Input> {
        None
    }

    fn edge_cases(&self, _: Statement, _: u32) -> Vec<Input> {
        Vec::new()
    }

    fn random(&self, _: Statement, _: u32, _: &mut Rng) -> Option<Input> {
        None
    }

    fn largest(&self, _: Statement, _: &mut Rng) -> Vec<Input> {
        Vec::new()
    }

    fn for_practice(&self, _: Statement, _: u32, _: u32) -> Option<Input> {
        None
    }

    fn smaller(&'static self, _: Input) -> Box<dyn Iterator<Item = Input>> {
        Box::new(std::iter::empty())
    }
}

pub(super) static SPEC: Spec = Spec {
    id: "typed",
    link_version: 2,
    kind: &TypedKind,
    judges: &[Judge::new("typed", 0..=u32::MAX, text)],
    examples: &[("opening", OPENING)],
    mistakes: &[],
    names: &[],
    recurrence: planned::recurrence,
    fast_fill: Some(planned::fill),
    max_counted_size: u32::MAX,
    solutions: Solutions::Unknown,
};
