//! A chain of matrices, held as one list of sides.

use fastrand::Rng;

use super::read;
use crate::kinds::lists;
use crate::kinds::numbers::joined;
use crate::model::{Context, Edit, Input, InputKind, Samples, Spec, Statement};
use crate::reader::{Form, natural, numbers};
use crate::refusal::Cause;
use crate::shape::Size;

pub(super) const MAX_COUNT: u32 = 500;
/// Any order then costs less than 2⁶⁰.
pub(super) const MAX_SIDE: i32 = 100_000;
/// An interpreter takes about a second for this many.
const LONGEST_TRIED: u32 = 150;

pub(super) struct Matrices;

fn chain_of(statement: Statement, count: u32, side: &mut dyn FnMut(u32) -> i32) -> Option<Input> {
    Input::of_lists(statement.spec, vec![(0..=count).map(side).collect()], statement.context()).ok()
}

/// With sides small enough to multiply in one's head.
fn by_hand(statement: Statement, count: u32, seed: u32) -> Option<Input> {
    let mut rng = Rng::with_seed(seed.into());
    chain_of(statement, count, &mut |_| rng.i32(1..=6))
}

/// The judge sends a line for each matrix, below their count.
fn form_of(lines: &[&str]) -> Form {
    if natural(lines[0].trim_ascii()) == Some(lines.len() as u32 - 1) { Form::Plain } else { Form::Free }
}

impl InputKind for Matrices {
    fn check(&self, input: &Input) -> Result<Size, Cause> {
        let [sides] = &input.lists[..] else { return Err(Cause::TooFewNumbers { least: 2, found: 0 }) };
        if sides.len() < 2 {
            return Err(Cause::TooFewNumbers { least: 2, found: sides.len() });
        }
        if sides.len() - 1 > MAX_COUNT as usize {
            return Err(Cause::TooLong { most: MAX_COUNT });
        }
        match sides.iter().position(|side| !(1..=MAX_SIDE).contains(side)) {
            Some(at) => Err(Cause::BadNumber {
                position: at + 1,
                value: sides[at].to_string(),
                least: 1,
                most: MAX_SIDE,
            }),
            None => Ok(Size { rows: sides.len() as u32 - 1, cols: sides.len() as u32 - 1 }),
        }
    }

    fn dimensions(&self, input: &Input) -> Vec<u32> {
        vec![input.rows()]
    }

    fn read<'a>(
        &'a self,
        spec: &'static Spec,
        text: &'a str,
        context: Context,
    ) -> Result<Samples<'a>, Cause> {
        let blocks = numbers::blocks(text)?;
        if blocks.is_empty() {
            return Err(Cause::TooFewNumbers { least: 2, found: 0 });
        }
        let spans =
            blocks.iter().map(|lines| numbers::span(text, lines[0], lines[lines.len() - 1])).collect();
        let inputs = blocks.into_iter().map(move |lines| {
            Ok((Input::of_lists(spec, vec![read::sides(&lines)?], context)?, form_of(&lines)))
        });
        Ok(Samples::new(spans, inputs))
    }

    fn edit(&self, input: &Input, edit: Edit) -> Result<Input, Cause> {
        let sides = &input.lists[0];
        let sides = match edit {
            Edit::Field { text, .. } => read::typed_sides(&text)?,
            // A matrix shares each of its sides with a neighbour. More sides than two add matrices, and one takes it out.
            Edit::Label { position, text, .. } if position + 1 < sides.len() => {
                let typed = read::numbers(&text, 0)?;
                lists::spliced(
                    sides,
                    position..position + 2,
                    if typed.is_empty() { &sides[position..=position] } else { &typed },
                )
            }
            Edit::Random(seed) => {
                return Ok(by_hand(input.statement(), input.rows().max(3), seed).unwrap_or(input.clone()));
            }
            Edit::Clear => vec![1; sides.len()],
            _ => sides.clone(),
        };
        input.with_lists(vec![sides])
    }

    fn fields(&self, input: &Input) -> Vec<Option<String>> {
        vec![Some(joined(&input.lists[0], ","))]
    }

    fn code(&self, input: &Input) -> String {
        lists::code(input)
    }

    fn decode(&self, spec: &'static Spec, code: &str, context: Context) -> Result<Input, Cause> {
        lists::decode(spec, code, context)
    }

    fn costliest(&self, statement: Statement, count: u32) -> Option<Input> {
        chain_of(statement, count, &mut |_| 2)
    }

    /// All alike, growing, shrinking, and as large as the judge allows, which overtops a small stand-in for infinity.
    fn edge_cases(&self, statement: Statement, count: u32) -> Vec<Input> {
        let cases = [
            self.costliest(statement, count),
            chain_of(statement, count, &mut |at| at as i32 + 1),
            chain_of(statement, count, &mut |at| (count - at) as i32 + 1),
            chain_of(statement, count, &mut |_| 500),
        ];
        cases.into_iter().flatten().collect()
    }

    fn random(&self, statement: Statement, count: u32, rng: &mut Rng) -> Option<Input> {
        let most = if rng.bool() { 9 } else { 100 };
        chain_of(statement, count, &mut |_| rng.i32(1..=most))
    }

    fn largest(&self, statement: Statement, rng: &mut Rng) -> Vec<Input> {
        self.random(statement, LONGEST_TRIED, rng).into_iter().collect()
    }

    fn for_practice(&self, statement: Statement, level: u32, seed: u32) -> Option<Input> {
        by_hand(statement, level + 3, seed)
    }

    fn smaller(&'static self, input: Input) -> Box<dyn Iterator<Item = Input>> {
        lists::smaller(input, 1)
    }
}
