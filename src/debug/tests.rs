use expect_test::expect;
use proptest::prelude::*;

use super::*;
use crate::testing::{PROBLEMS, boards, seeded};
use crate::{Board, Problem, Solution, read};

fn suspects(problem: Problem, board: &str, printed: Option<&str>) -> String {
    match diagnose(&read(problem, board).unwrap().board, printed) {
        Diagnosis::Suspects { sets } => sets.iter().map(|set| set.join("+")).collect::<Vec<_>>().join(" "),
        other => format!("{other:?}"),
    }
}

fn program(problem: Problem, id: &str) -> Program {
    Program(vec![problem.spec().mistakes.iter().find(|mistake| mistake.id == id).unwrap().forms[0]])
}

fn is_wrong(program: &Program, board: &Board) -> bool {
    !matches!(program.output(board), Output::Prints { value: it } if it.digits == Solution::new(board.clone()).answer().digits)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn with_no_mistake_the_program_is_right(board in boards(7)) {
        prop_assert!(!is_wrong(&Program::default(), &board));
    }

    #[test]
    fn what_a_mistake_prints_leads_back_to_it(board in boards(6), pick: prop::sample::Index) {
        let mistake = pick.get(board.problem().spec().mistakes);
        let program = program(board.problem(), mistake.id);
        let Output::Prints { value: printed } = program.output(&board) else { panic!("{} crashed", mistake.id) };
        match diagnose(&board, Some(&printed.digits)) {
            Diagnosis::Suspects { sets } => {
                prop_assert!(sets.contains(&vec![mistake.id]));
                prop_assert!(Showing::new(&program, &board).unwrap().parting.is_some());
            }
            other => prop_assert!(other == Diagnosis::Right && !is_wrong(&program, &board)),
        }
    }
}

#[test]
fn counterexamples_are_small() {
    let mut found = String::new();
    for problem in PROBLEMS {
        let statement = problem.spec().usual();
        for mistake in problem.spec().mistakes {
            let board = counterexample(statement, &program(problem, mistake.id)).unwrap();
            found += &format!("{} {}x{}; ", mistake.id, board.rows(), board.cols());
        }
        found += &format!("{} inputs\n", test_inputs(statement).len());
    }
    expect![[r#"
        swapped-xy 1x3; no-modulus 17x18; late-modulus-32 18x18; late-modulus-64 30x40; late-modulus-float 31x32; border-ones 1x3; 2 inputs
        overflow-32 18x18; float-rounding 31x31; visited-flag 4x4; goal-pushes 4x4; any-zero-is-goal 4x4; 2 inputs
        diagonal-one-cell 3x3; wall-goal 3x3; right-angle-turns 3x3; border-ones 5x5; overflow-32 22x22; 3 inputs
        greedy 2x2; start-not-counted 1x1; 4 inputs
    "#]].assert_eq(&found);
}

/// The numbers are from the same mistakes written out in Java and JavaScript.
#[test]
fn wrong_numbers_name_their_mistakes() {
    let open = "40, 40, []";
    assert_eq!(suspects(Problem::Puddles, open, Some("-928,733,961")), "late-modulus-32");
    assert_eq!(suspects(Problem::Puddles, open, Some("971859060")), "late-modulus-64");
    assert_eq!(suspects(Problem::Puddles, open, Some("932813279")), "late-modulus-float");
    assert_eq!(
        suspects(Problem::Puddles, open, Some("2.7217014869199036e+22")),
        "no-modulus+late-modulus-float"
    );
    assert_eq!(suspects(Problem::Puddles, "5, 2, [[4, 1]]", None), "swapped-xy");
    // The whole first row and column are set to 1, puddles included.
    assert_eq!(suspects(Problem::Puddles, "4, 3, [[2, 1], [1, 2]]", Some("10")), "border-ones");
    assert_eq!(suspects(Problem::Jump, "2\n1 1\n1 0", None), "");
    assert_eq!(suspects(Problem::Candy, "2 3\n4 2 0\n1 0 9", Some("11")), "start-not-counted");
    // With diagonal moves and without.
    for printed in ["6", "8"] {
        assert_eq!(suspects(Problem::Candy, "3 3\n0 2 2\n1 0 4\n30 0 0", Some(printed)), "greedy");
    }
    assert_eq!(suspects(Problem::Puddles, "4, 3, [[2, 2]]", Some(" 4 ")), "Right");
    for text in ["four", "1,23", "4.5", "", "1e99999999999"] {
        assert_eq!(suspects(Problem::Puddles, open, Some(text)), "NotANumber", "{text}");
    }
}

#[test]
fn two_suspects_are_told_apart() {
    let programs = ["swapped-xy", "border-ones"].map(|id| program(Problem::Puddles, id));
    let (board, outputs) = tell_apart(Problem::Puddles.spec().usual(), &programs).unwrap();
    assert!(outputs[0] != outputs[1] && board.size.area() <= 6);
}
