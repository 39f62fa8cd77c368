use expect_test::expect;
use proptest::prelude::*;
use puddlejump::{Cell, Method, Problem, Solution, State, StepKind, read};

use crate::walker::whole_and_partial_routes;
use crate::{boards, seeded};

fn digits(solution: &Solution, (row, col, layer): (u32, u32, u32)) -> Option<String> {
    solution.value(State { cell: Cell { row, col }, layer }, u32::MAX).map(|value| value.digits)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_three_methods_agree(board in boards(7)) {
        let answer = Solution::new(board.clone()).answer();
        for method in [Method::Search, Method::Memo] {
            let solution = Solution::with_method(board.clone(), method);
            prop_assert_eq!(solution.step(solution.step_count()).unwrap().total, Some(answer.clone()));
            prop_assert_eq!(solution.answer(), answer.clone());
        }
    }

    #[test]
    fn the_search_enters_a_state_once_for_each_route_to_it(board in boards(5)) {
        let (routes, search) = (whole_and_partial_routes(&board), Solution::with_method(board.clone(), Method::Search));
        for place in routes.iter().map(|route| route[route.len() - 1]) {
            let count = routes.iter().filter(|route| route.ends_with(&[place])).count();
            prop_assert_eq!(digits(&search, place), Some(count.to_string()));
        }
    }

    #[test]
    fn the_memo_holds_the_answer_from_each_reached_state(board in boards(5)) {
        let (routes, memo) = (whole_and_partial_routes(&board), Solution::with_method(board.clone(), Method::Memo));
        let candy = |&(row, col, _): &(u32, u32, u32)| usize::from(board.cells()[(row * board.cols() + col) as usize]);
        for prefix in &routes {
            let endings = routes.iter().filter(|route| route.starts_with(prefix)).map(|route| &route[prefix.len() - 1..]);
            let whole = endings.filter(|rest| matches!(rest.last(), Some(&(row, col, _)) if (row + 1, col + 1) == (board.rows(), board.cols())));
            let expected = match board.problem() {
                Problem::Candy => whole.map(|rest| rest.iter().map(candy).sum()).max().unwrap(),
                _ => whole.count(),
            };
            prop_assert_eq!(digits(&memo, prefix[prefix.len() - 1]), Some(expected.to_string()));
        }
    }
}

/// Links name steps by number, so these orders must not change.
#[test]
fn search_and_memo_go_right_then_down() {
    let steps = |method| {
        let solution = Solution::with_method(read(Problem::Puddles, "3, 2, [[3, 1]]").unwrap().board, method);
        let steps = (1..).map_while(|number| solution.step(number));
        steps
            .map(|step| format!("{:?} {},{}; ", step.kind, step.focus.cell.row + 1, step.focus.cell.col + 1))
            .collect::<String>()
    };
    expect!["Enter 1,1; Enter 1,2; Blocked 1,3; Enter 2,2; Arrive 2,3; Return 2,2; Return 1,2; Enter 2,1; Enter 2,2; Arrive 2,3; Return 2,2; Return 2,1; Return 1,1; Total 1,1; "].assert_eq(&steps(Method::Search));
    expect!["Enter 1,1; Enter 1,2; Blocked 1,3; Enter 2,2; Arrive 2,3; Return 2,2; Return 1,2; Enter 2,1; Hit 2,2; Return 2,1; Return 1,1; Total 1,1; "].assert_eq(&steps(Method::Memo));
}

#[test]
fn a_long_search_stops_at_its_limit_and_the_answer_is_still_whole() {
    // 3,999 states deep, on a stack that recursion would overflow.
    let solve =
        || Solution::with_method(read(Problem::Puddles, "2000, 2000, []").unwrap().board, Method::Search);
    let thread = std::thread::Builder::new().stack_size(64 << 10);
    let seen = thread.spawn(move || {
        let search = solve();
        (search.step_count(), search.step(200_000).unwrap().kind == StepKind::Total, search.answer().digits)
    });
    // 3998 choose 1999, modulo 1,000,000,007.
    assert_eq!(seen.unwrap().join().unwrap(), (200_000, false, "676801527".into()));
}

#[test]
fn the_memo_takes_the_modulus_and_keeps_exact_counts_without_it() {
    let board = read(Problem::Puddles, "100, 100, [[7, 3]]").unwrap().board;
    for board in [board.clone(), board.with_modulus(false).unwrap()] {
        let memo = Solution::with_method(board.clone(), Method::Memo);
        assert_eq!(memo.step(memo.step_count()).unwrap().total, Some(Solution::new(board).answer()));
    }
}
