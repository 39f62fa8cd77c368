use std::collections::BTreeMap;

use proptest::prelude::*;
use puddlejump::{Board, Cell, Problem, Solution, State, Step, StepKind};

use crate::{boards, seeded, walker::walk};

fn states(board: &Board) -> Vec<State> {
    let cells = (0..board.rows()).flat_map(|row| (0..board.cols()).map(move |col| Cell { row, col }));
    cells.flat_map(|cell| (0..3).map(move |layer| State { cell, layer })).collect()
}

fn steps(solution: &Solution) -> Vec<Step> {
    (1..=solution.step_count()).map(|number| solution.step(number).unwrap()).collect()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_entry_agrees_with_the_walker(board in boards(7)) {
        let (walked, solution) = (walk(&board), Solution::new(board.clone()));
        let walked_at = |row, col, layer| walked.get(&(row, col, layer)).copied().unwrap_or(0);
        for state in states(&board) {
            let digits = solution.value(state, solution.step_count()).map_or("0".into(), |value| value.digits);
            prop_assert_eq!(digits, walked_at(state.cell.row, state.cell.col, state.layer).to_string());
        }
        let answer: u64 = (0..3).map(|layer| walked_at(board.rows() - 1, board.cols() - 1, layer)).sum();
        prop_assert_eq!(solution.answer().digits, answer.to_string());
    }

    #[test]
    fn applying_steps_one_by_one_gives_the_looked_up_table(board in boards(6)) {
        let solution = Solution::new(board.clone());
        let mut table = BTreeMap::new();
        prop_assert!(states(&board).into_iter().all(|state| solution.value(state, 0).is_none()));
        for step in steps(&solution) {
            for read in &step.reads {
                let held = table.get(&read.state).map_or("0", |value: &puddlejump::Figure| &value.digits);
                prop_assert_eq!(&read.value.digits, held);
            }
            if let Some(write) = step.write {
                prop_assert_eq!(table.insert(write.state, write.new), write.old);
            }
            for state in states(&board) {
                prop_assert_eq!(solution.value(state, step.number), table.get(&state).cloned());
            }
        }
    }

    #[test]
    fn a_step_reads_only_finished_entries(board in boards(9)) {
        let solution = Solution::new(board);
        for step in steps(&solution) {
            for read in step.reads {
                prop_assert_eq!(solution.value(read.state, step.number - 1), solution.value(read.state, u32::MAX));
            }
        }
    }

    #[test]
    fn what_a_step_writes_follows_from_what_it_read(board in boards(9)) {
        let number = |figure: &puddlejump::Figure| figure.digits.parse::<u64>().unwrap();
        for step in steps(&Solution::new(board.clone())) {
            let Some(write) = step.write.filter(|_| step.kind != StepKind::Start) else { continue };
            let reads = step.reads.iter().map(|read| number(&read.value));
            let own = board.cells()[(write.state.cell.row * board.cols() + write.state.cell.col) as usize];
            let expected = match board.problem() {
                Problem::Candy => reads.max().unwrap() + u64::from(own),
                _ => reads.sum::<u64>() + write.old.as_ref().map_or(0, number),
            };
            prop_assert_eq!(number(&write.new), expected);
        }
    }
}
