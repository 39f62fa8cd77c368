//! What a problem's usual judge can send. A board beyond that is still solved, with a note.

use std::ops::RangeInclusive;

use serde::Serialize;
use tsify::Tsify;

use crate::board::Board;

pub(crate) struct Judge {
    pub sides: RangeInclusive<u32>,
    /// Whether `excess` looks at the answer.
    pub limits_answer: bool,
    /// Its other limits, given the board and the answer's digits.
    pub excess: fn(&Board, &str) -> Option<Excess>,
}

/// A judge's limit that a board passes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Excess {
    Side { least: u32, most: u32 },
    OneCell,
    PuddleOnEnd,
    PuddleCount { count: usize, most: usize },
    GoalNotZero,
    AnswerPast64Bits,
    WallOnPipe,
}

impl Judge {
    pub fn check(&self, board: &Board, answer: &str) -> Option<Excess> {
        if self.sides.contains(&board.rows()) && self.sides.contains(&board.cols()) {
            (self.excess)(board, answer)
        } else {
            Some(Excess::Side { least: *self.sides.start(), most: *self.sides.end() })
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Excess;
    use crate::{Problem, Solution, read};

    #[test]
    fn names_the_limit_that_is_passed() {
        let ones = |side: usize| {
            format!("{}{}0", format!("{}\n", "1".repeat(side)).repeat(side - 1), "1".repeat(side - 1))
        };
        let cases = [
            (Problem::Puddles, "101, 2, []", Some(Excess::Side { least: 1, most: 100 })),
            (Problem::Puddles, "1, 1, []", Some(Excess::OneCell)),
            (Problem::Puddles, "3, 2, [[3, 2]]", Some(Excess::PuddleOnEnd)),
            (Problem::Puddles, ".######\n#####..", Some(Excess::PuddleCount { count: 11, most: 10 })),
            (Problem::Puddles, ".######\n####...", None),
            (Problem::Jump, "1111\n1111\n1111\n1111", Some(Excess::GoalNotZero)),
            (Problem::Jump, &ones(34), None),
            (Problem::Jump, &ones(35), Some(Excess::AnswerPast64Bits)),
            (Problem::Pipe, "100\n000\n000", Some(Excess::WallOnPipe)),
        ];
        for (problem, text, excess) in cases {
            assert_eq!(Solution::new(read(problem, text).unwrap().board).excess(), excess, "{text}");
        }
    }
}
