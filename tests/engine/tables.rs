//! Small drawn boards and the steps they give. Links name steps by number, so these orders must not change.

use expect_test::{Expect, expect};
use puddlejump::{Cell, Problem, Solution, State, read};

fn solve(problem: Problem, text: &str) -> Solution {
    Solution::new(read(problem, text).unwrap().board)
}

fn check(problem: Problem, text: &str, expected: Expect) {
    let solution = solve(problem, text);
    let cell = |cell: Cell| format!("{},{}", cell.row + 1, cell.col + 1);
    let state = |state: State| match problem {
        Problem::Pipe => format!("{}{}", cell(state.cell), ['-', '|', '\\'][state.layer as usize]),
        _ => cell(state.cell),
    };
    let mut lines = String::new();
    for step in (1..).map_while(|number| solution.step(number)) {
        lines += &format!("{:?} {}", step.kind, state(step.focus));
        for read in step.reads {
            lines += &format!(
                " ({}: {}{})",
                state(read.state),
                read.value.digits,
                if read.won { " won" } else { "" }
            );
        }
        lines.extend(step.blocker.map(|blocker| format!(" by {}", cell(blocker))));
        lines.extend(step.write.map(|write| format!(" => {} = {}", state(write.state), write.new.digits)));
        lines.extend(step.total.map(|total| format!(" => {}", total.digits)));
        lines += "\n";
    }
    expected.assert_eq(&lines);
}

#[test]
fn puddles_takes_one_step_a_cell() {
    check(
        Problem::Puddles,
        ".#.\n...",
        expect![[r#"
        Start 1,1 => 1,1 = 1
        Blocked 1,2 by 1,2 => 1,2 = 0
        Pull 1,3 (1,2: 0) => 1,3 = 0
        Pull 2,1 (1,1: 1) => 2,1 = 1
        Pull 2,2 (1,2: 0) (2,1: 1) => 2,2 = 1
        Pull 2,3 (1,3: 0) (2,2: 1) => 2,3 = 1
    "#]],
    );
}

#[test]
fn jump_pushes_right_then_down_and_skips_unreached_cells() {
    check(
        Problem::Jump,
        "3\n1 2 5\n1 1 0\n7 1 4",
        expect![[r#"
        Start 1,1 => 1,1 = 1
        Push 1,1 (1,1: 1) => 1,2 = 1
        Push 1,1 (1,1: 1) => 2,1 = 1
        OffBoard 1,2 (1,2: 1)
        Push 1,2 (1,2: 1) => 3,2 = 1
        Push 2,1 (2,1: 1) => 2,2 = 1
        Push 2,1 (2,1: 1) => 3,1 = 1
        Push 2,2 (2,2: 1) => 2,3 = 1
        Push 2,2 (2,2: 1) => 3,2 = 2
        DeadEnd 2,3 (2,3: 1)
        OffBoard 3,1 (3,1: 1)
        OffBoard 3,1 (3,1: 1)
        Push 3,2 (3,2: 2) => 3,3 = 2
        OffBoard 3,2 (3,2: 2)
        Total 3,3 (3,3: 2) => 2
    "#]],
    );
}

#[test]
fn pipe_visits_only_states_that_some_push_tries_to_enter() {
    check(
        Problem::Pipe,
        "4\n0000\n0000\n0000\n0010",
        expect![[r#"
        Start 1,2- => 1,2- = 1
        Pull 1,3- (1,2-: 1) (1,2\: 0) => 1,3- = 1
        Pull 1,4- (1,3-: 1) (1,3\: 0) => 1,4- = 1
        Pull 2,3\ (1,2-: 1) (1,2|: 0) (1,2\: 0) => 2,3\ = 1
        Pull 2,4- (2,3-: 0) (2,3\: 1) => 2,4- = 1
        Pull 2,4\ (1,3-: 1) (1,3|: 0) (1,3\: 0) => 2,4\ = 1
        Pull 3,3| (2,3|: 0) (2,3\: 1) => 3,3| = 1
        Pull 3,4| (2,4|: 0) (2,4\: 1) => 3,4| = 1
        Pull 3,4\ (2,3-: 0) (2,3|: 0) (2,3\: 1) => 3,4\ = 1
        Blocked 4,3| by 4,3 => 4,3| = 0
        Pull 4,4| (3,4|: 1) (3,4\: 1) => 4,4| = 2
        Blocked 4,4\ by 4,3 => 4,4\ = 0
        Total 4,4\ (4,4-: 0) (4,4|: 2) (4,4\: 0) => 2
    "#]],
    );
}

#[test]
fn candy_names_the_winner_and_ties() {
    check(
        Problem::Candy,
        "2 3\n1 4 0\n4 2 9",
        expect![[r#"
        Start 1,1 => 1,1 = 1
        Pull 1,2 (1,1: 1 won) => 1,2 = 5
        Pull 1,3 (1,2: 5 won) => 1,3 = 5
        Pull 2,1 (1,1: 1 won) => 2,1 = 5
        Pull 2,2 (1,2: 5 won) (2,1: 5 won) (1,1: 1) => 2,2 = 7
        Pull 2,3 (1,3: 5) (2,2: 7 won) (1,2: 5) => 2,3 = 16
    "#]],
    );
}

#[test]
fn counts_are_exact_past_every_machine_type() {
    // C(198, 99), and its remainder.
    let exact = "22750883079422934966181954039568885395604168260154104734000";
    assert_eq!(solve(Problem::Puddles, "m = 100, n = 100").answer().digits, exact);
    assert_eq!(solve(Problem::Jump, &format!("{}\n", "1".repeat(100)).repeat(100)).answer().digits, exact);
    let reduced = solve(Problem::Puddles, "100, 100, []").answer();
    assert_eq!((reduced.digits.as_str(), reduced.reduced), ("690285631", true));
    let pipe = format!("{}\n", "0".repeat(22)).repeat(22);
    assert_eq!(solve(Problem::Pipe, &pipe).answer().digits, "4345413252");
}

#[test]
fn the_modulus_bites_where_a_sum_first_passes_it() {
    let solution = solve(Problem::Puddles, "18, 18, []");
    let bitten =
        (1..).map_while(|number| solution.step(number)).find(|step| step.unreduced.is_some()).unwrap();
    assert_eq!(bitten.focus.cell, Cell { row: 16, col: 17 });
    assert_eq!(bitten.unreduced.unwrap().digits, "1166803110");
    assert_eq!(bitten.write.unwrap().new.digits, "166803103");
}
