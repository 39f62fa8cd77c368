//! From what a program printed to the mistakes that print it.

use serde::Serialize;
use tsify::Tsify;

use super::mistakes::{Change, Mistake, mistakes_of};
use super::program::{Output, Program};
use super::{maker, printed, shrinker};
use crate::board::Board;
use crate::problems::Problem;
use crate::solution::Solution;

const MOST_AT_ONCE: usize = 3;
/// Every mistake shows on a board this large.
pub(super) const LARGEST_TELLING_SIDE: u32 = 40;

#[derive(Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Diagnosis {
    NotANumber,
    /// Past the limit for exact counts, which some mistakes need.
    TooLarge,
    Right,
    /// Each is one mistake, or if none fits alone, the fewest that fit together. There may be none.
    Suspects(Vec<Vec<&'static str>>),
}

/// With no text, the program crashed.
pub(crate) fn diagnose(board: &Board, text: Option<&str>) -> Diagnosis {
    let number = text.map(printed::answer);
    if number == Some(None) {
        return Diagnosis::NotANumber;
    }
    let number = number.flatten();
    if !board.allows_exact_counts() && !board.problem().spec().chooses() {
        return Diagnosis::TooLarge;
    }
    if number
        .as_ref()
        .is_some_and(|number| number.to_string() == Solution::new(board.clone()).answer().digits)
    {
        return Diagnosis::Right;
    }
    let all = mistakes_of(board.problem());
    let of_size = |count: usize| -> Vec<Vec<&'static str>> {
        let choices = (0_u32..1 << all.len()).filter(|bits| bits.count_ones() as usize == count);
        let sets = choices.map(|bits| {
            (0..all.len()).filter(|at| bits >> at & 1 == 1).map(|at| &all[at]).collect::<Vec<_>>()
        });
        let fitting =
            sets.filter(|set| programs(set).iter().any(|program| program.gives(board, number.as_ref())));
        fitting.map(|set| set.iter().map(|mistake| mistake.id).collect()).collect()
    };
    Diagnosis::Suspects(
        (1..=MOST_AT_ONCE).map(of_size).find(|suspects| !suspects.is_empty()).unwrap_or_default(),
    )
}

/// The mistakes behind what a program gave on a board. Many give the same on a tiny one by chance, so
/// only those are kept that best explain what it gave on the `others`.
pub(super) fn suspects(
    board: &Board,
    text: Option<&str>,
    others: &[(Board, Option<String>)],
) -> Vec<Vec<&'static str>> {
    let Diagnosis::Suspects(all) = diagnose(board, text) else { return Vec::new() };
    let explained = |program: &Program| {
        let gives = |(board, text): &&(Board, Option<String>)| {
            program.gives(board, text.as_deref().and_then(printed::answer).as_ref())
        };
        others.iter().filter(gives).count()
    };
    let score = |ids: &Vec<&str>| {
        let named = mistakes_of(board.problem()).iter().filter(|mistake| ids.contains(&mistake.id));
        programs(&named.collect::<Vec<_>>()).iter().map(explained).max()
    };
    let scores: Vec<_> = all.iter().map(score).collect();
    let best = scores.iter().max();
    all.into_iter().zip(&scores).filter(|&(_, score)| Some(score) == best).map(|(ids, _)| ids).collect()
}

/// These mistakes, written in the way that printed the text, or else in their first way.
pub(crate) fn program_behind(board: &Board, mistakes: &[&Mistake], text: Option<&str>) -> Program {
    let (all, number) = (programs(mistakes), text.and_then(printed::answer));
    let fitting = all.iter().find(|program| number.is_some() && program.gives(board, number.as_ref()));
    fitting.or(all.first()).cloned().unwrap_or_default()
}

/// Every way to write these mistakes together. No program counts in two types.
fn programs(mistakes: &[&Mistake]) -> Vec<Program> {
    let mut programs = vec![Program::default()];
    for mistake in mistakes {
        let with = |program: &Program, form: Change| {
            let clashes = program.numbers().is_some() && matches!(form, Change::Numbers(_));
            (!clashes).then(|| Program([&program.0[..], &[form]].concat()))
        };
        programs = programs
            .iter()
            .flat_map(|program| mistake.forms.iter().filter_map(|&form| with(program, form)))
            .collect();
    }
    programs
}

/// A small board on which as many of the programs as possible print different things; `None` if none parts them.
pub(crate) fn tell_apart(problem: Problem, programs: &[Program]) -> Option<(Board, Vec<Output>)> {
    let outputs = |board: &Board| programs.iter().map(|program| program.output(board)).collect::<Vec<_>>();
    let variety = |board: &Board| {
        let outputs = outputs(board);
        (0..outputs.len()).filter(|&at| !outputs[..at].contains(&outputs[at])).count()
    };
    let mut best = (1, None);
    for board in maker::boards(problem, 1).take_while(|board| board.rows() <= LARGEST_TELLING_SIDE) {
        if best.0 == programs.len() {
            break;
        }
        let kinds = variety(&board);
        if kinds > best.0 {
            best = (kinds, Some(board));
        }
    }
    let board = shrinker::shrink(best.1?, &mut |board| variety(board) >= best.0);
    let printed = outputs(&board);
    Some((board, printed))
}
