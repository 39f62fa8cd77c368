use proptest::prelude::*;

use super::*;
use crate::Solution;
use crate::methods::Method;
use crate::shape::State;
use crate::table::view::{Region, View};
use crate::testing::{boards, seeded};

/// The log of a program that stores the right table under these keys, with `error` added at one state.
fn run_of(board: &Input, key: &dyn Fn(State) -> String, error: Option<(usize, u32)>) -> Run {
    let (recurrence, mut log) = (board.recurrence(Method::Table), "name\t0\tdp\n".to_owned());
    let (shape, chooses) = (recurrence.shape(), !board.counts());
    let mut table = vec![0; shape.states()];
    for index in 0..table.len() {
        let state = shape.state(index);
        let rule = recurrence.rule(state);
        let mut value = rule.base.unwrap_or(0);
        // Otherwise a run of zeros from the start would be taken for setting the table up.
        log += &format!("read\t0\t{}\t0\t3\n", key(state));
        for from in recurrence.sources(state) {
            let source = table[shape.index(from)];
            value = if chooses { value.max(source) } else { value + source };
            log += &format!("read\t0\t{}\t{source}\t4\n", key(from));
        }
        table[index] = i64::from(rule.blocker.is_none()) * (value + rule.own);
        table[index] += error.filter(|&(at, _)| at == index).map_or(0, |(_, more)| i64::from(more));
        log += &format!("write\t0\t{}\t{}\t5\n", key(state), table[index]);
    }
    let answer: i64 = table[table.len() - shape.layers as usize..].iter().sum();
    Run { output: answer.to_string(), log: Some(log), ..Run::default() }
}

fn shown(board: &Input, style: u8, error: Option<(usize, u32)>) -> (Showcase, Table, Vec<Note>) {
    let has_layers = board.recurrence(Method::Table).shape().layers > 1;
    let key = |State { cell, layer }: State| {
        let mut parts = vec![cell.row + u32::from(style & 1), cell.col + u32::from(style & 1)];
        parts.rotate_left(usize::from(style >> 1 & 1));
        if has_layers {
            parts.insert(usize::from(style & 4) / 2, (layer + u32::from(style >> 3)) % 3);
        }
        parts.iter().map(u32::to_string).collect::<Vec<_>>().join(", ")
    };
    let probe = Recordings::probe(board.statement()).unwrap();
    let (run, probe_run) = (run_of(board, &key, error), run_of(&probe, &key, None));
    Recordings::compared(&Recording::of(board, &run), &Recording::of(&probe, &probe_run)).show(0).unwrap()
}

fn labels(table: &Table, done: u32) -> String {
    View::new(table, Region::whole(table.shape().size), done).labels(usize::MAX)
}

/// The first offer of a log written with spaces and semicolons: its size, its labels at the start, and at the end.
fn watched(log: &str) -> String {
    let run = Run { log: Some(log.replace("; ", "\n").replace(' ', "\t")), ..Run::default() };
    let (_, table, _) = Recordings::new(&run).show(0).unwrap();
    let size = table.shape().size;
    format!("{}x{} {} {}", size.rows, size.cols, labels(&table, 0), labels(&table, u32::MAX))
}

#[test]
fn a_table_keeps_its_own_shape_and_what_it_began_with() {
    let row = "name 0 dp; make 0 0 1 1; make 0 1 -1 1; make 0 2 -1 1; read 0 0 1 2; write 0 1 7 2";
    assert_eq!(watched(row), "1x3 1;-1;-1 1;7;-1");
    // A change that was not noted shows at the end.
    assert_eq!(watched(&format!("{row}; end 0 0 1; end 0 1 7; end 0 2 9")), "1x3 1;-1;-1 1;7;9");
    assert_eq!(watched("name 0 memo; write 0 500 1 1; write 0 -3 2 1; write 0 left 3 1"), "1x3 ;; 2;1;3");
    assert_eq!(watched("name 0 memo; write 0 0,0,1 4 1; write 0 0,1,0 5 1"), "1x2 ; ,4;5,");
}

#[test]
fn rows_that_swap_get_a_row_of_cells_for_each_turn() {
    let log = "name 0 a; hold 0 0 1; name 1 b; hold 1 0 0; read 0 0 1 1; write 1 0 2 1; name 1 a; name 0 b; \
               read 1 0 2 1; write 0 0 4 1; read 0 0 4 1; write 1 0 8 1";
    assert_eq!(watched(log), "4x1 1;0;1;2 1;2;4;8");
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_right_table_in_any_layout_has_the_right_values_beside_it(board in boards(5), style in 0..24_u8) {
        let (showcase, table, notes) = shown(&board, style, None);
        let comparison = showcase.comparison.unwrap();
        prop_assert!(comparison.first_wrong.is_none());
        prop_assert_eq!(comparison.right_labels.join(";"), labels(&table, u32::MAX));
        prop_assert!(notes.iter().all(|note| note.line == Some(5)));
    }

    #[test]
    fn a_planted_error_is_the_first_wrong_step_just_when_it_reaches_the_answer(
        board in boards(5), style in 0..24_u8, place: prop::sample::Index,
    ) {
        let at = place.index(board.recurrence(Method::Table).shape().states());
        let (showcase, ..) = shown(&board, style, Some((at, 1000)));
        let is_right = run_of(&board, &|_| String::new(), Some((at, 1000))).output == Solution::new(board).answer().digits;
        let step = showcase.comparison.and_then(|it| it.first_wrong).map(|first| first.step);
        prop_assert_eq!(step, (!is_right).then_some(at as u32 + 1));
    }

    #[test]
    fn no_log_panics(
        board in boards(3),
        log in r"((name\t[0-2]\t[ab]|(hold|make|read|write|end)\t[0-2]\t(-?[0-3]|[0-3], -?[0-9]{1,10}|é|)\t(@[0-2]|-?[0-9]{1,14}|é{14}|)\t[0-2]|loop\t[01]\t0\t2|call|return)\n){0,40}",
    ) {
        let run = Run { log: Some(log), ..Run::default() };
        let all = Recordings::compared(&Recording::of(&board, &run), &Recording::of(&board, &run));
        for (_, replay, notes) in (0..all.offers.len()).filter_map(|index| all.show(index)) {
            prop_assert!((1..=notes.len() as u32).all(|step| replay.step(step).is_some()));
        }
    }
}
