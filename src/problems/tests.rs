use super::candy::Candy;
use super::jump::Jump;
use super::pipe::Pipe;
use super::puddles::Puddles;
use super::*;
use crate::arithmetic::{Arithmetic, Best, Exact};
use crate::grid::Size;
use crate::methods::table::{Visit, pull, push};
use crate::rules::Rules;
use crate::{Solution, read};

fn boards(problem: Problem) -> impl Iterator<Item = Board> {
    (0..60).map(move |seed| {
        let mut rng = fastrand::Rng::with_seed(seed);
        let rows = rng.u32(2..12);
        let size = Size { rows, cols: if problem.spec().is_square() { rows } else { rng.u32(1..12) } };
        let cells = (0..size.area()).map(|_| (problem.spec().random_value)(&mut rng)).collect();
        Board::checked(problem, size, cells, false).unwrap()
    })
}

fn check_directions<A: Arithmetic, R: Rules>(rules: &R) {
    let shape = rules.shape();
    let (mut inward, mut outward) = (Vec::new(), Vec::new());
    for state in (0..shape.states()).map(|index| shape.state(index)) {
        rules.moves_into(state, |way| inward.push(way));
        rules.moves_out_of(state, |way| outward.push(way));
    }
    outward.retain(|way| shape.size.contains(way.to.cell));
    inward.sort();
    outward.sort();
    assert_eq!(inward, outward);
    assert!(inward.iter().all(|way| way.from < way.to));
    assert_eq!(pull::<A, _>(rules, Visit::Every).answer(), push::<A, _>(rules).answer());
}

#[test]
fn moves_in_and_out_are_inverses_so_pull_and_push_agree() {
    boards(Problem::Puddles).for_each(|board| check_directions::<Exact, _>(&Puddles(&board)));
    boards(Problem::Jump).for_each(|board| check_directions::<Exact, _>(&Jump(&board)));
    boards(Problem::Pipe).for_each(|board| check_directions::<Exact, _>(&Pipe(&board)));
    boards(Problem::Candy).for_each(|board| check_directions::<Best, _>(&Candy(&board)));
}

#[test]
fn examples_read_cleanly_and_only_no_route_has_none() {
    for problem in Problem::ALL {
        for &(id, text) in problem.spec().examples {
            let solution = Solution::new(read(problem, text).unwrap().board);
            assert_eq!(solution.excess(), None, "{problem:?} {id}");
            if id != "sample" {
                assert_eq!(solution.answer().digits == "0", id == "noRoute", "{problem:?} {id}");
            }
        }
    }
}

#[test]
fn the_exact_count_is_offered_just_where_it_differs() {
    let board = read(Problem::Puddles, "30, 24, [[9, 1], [1, 20], [7, 7], [29, 23]]").unwrap().board;
    let (modular, exact) =
        (Solution::new(board.clone()), Solution::new(board.clone().with_modulus(false).unwrap()));
    assert!(modular.answer().reduced);
    for cell in board.size().cells() {
        let [remainder, count] = [&modular, &exact].map(|it| it.value(cell.layer(0), u32::MAX).unwrap());
        assert_eq!(modular.exact_count(cell), (remainder.digits != count.digits).then_some(count));
    }
    let too_wide = Solution::new(read(Problem::Puddles, "501, 9, []").unwrap().board);
    assert_eq!((too_wide.answer().reduced, too_wide.exact_count(too_wide.board.size().last())), (true, None));
}
