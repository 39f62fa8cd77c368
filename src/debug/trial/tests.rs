use expect_test::expect;

use super::report::Verdict;
use super::run::{Crash, CrashKind};
use super::*;
use crate::Solution;
use crate::contract::statements;
use crate::debug::{Output, Program};
use crate::reading::read_for;
use crate::testing::PROBLEMS;

fn named(id: &str) -> Statement {
    statements().find(|statement| statement.judge.id.ends_with(id)).unwrap()
}

fn prints(text: String) -> Run {
    Run { output: text + "\n", ..Run::default() }
}

fn right(board: &Input) -> Run {
    prints(Solution::new(board.clone()).answer().digits)
}

fn crash(kind: CrashKind) -> Run {
    Run { crash: Some(Crash { kind, message: String::new(), line: Some(3) }), ..Run::default() }
}

fn tried(id: &str, mut program: impl FnMut(&Input, &Task) -> Run) -> Trial {
    tried_in(Language::Js, id, |board, task| {
        assert!(named(id).allows(board), "{id} would not send {board}");
        program(board, task)
    })
}

/// The program sees only the task's text. Our listing takes a millisecond for every thousand cells.
fn tried_in(language: Language, id: &str, mut program: impl FnMut(&Input, &Task) -> Run) -> Trial {
    let mut trial = Trial::new(named(id), language);
    while let Some(task) = trial.task() {
        // Two bare numbers are not an input that anyone pastes.
        let named_size = || read_for(named(id), &format!("m = {}", task.input.replace(", ", ", n = ")));
        let board = read_for(named(id), &task.input).or_else(named_size).unwrap();
        let timed = Run { millis: board.size.area() as f64 / 1000.0, ..Run::default() };
        trial.take(&if task.listing.is_some() { timed } else { program(&board, &task) });
    }
    trial
}

#[test]
fn a_right_program_passes_many_inputs_up_to_large_ones() {
    let mut seen = String::new();
    for Statement { judge, .. } in statements() {
        let (mut sides, mut longest, mut max_millis) = (Vec::new(), 0, 0.0_f64);
        let trial = tried(judge.id, |board, task| {
            assert!(task.max_millis >= 2000.0);
            let run = right(board);
            sides.push(board.extent());
            (longest, max_millis) = (longest.max(run.output.len() - 1), max_millis.max(task.max_millis));
            run
        });
        assert_eq!((trial.report.verdict, trial.report.total), (Some(Verdict::Pass), sides.len()));
        assert!(
            sides.len() >= 100.min(*judge.sizes.end() as usize) / 2
                // The last two are the largest, each in its own way.
                && sides[..sides.len() - 1].is_sorted()
                && sides.iter().max() >= Some(&100.min(*judge.sizes.end())),
            "{}",
            judge.id
        );
        seen += &format!("{}: {} inputs, {longest} digits, {max_millis} ms\n", judge.id, sides.len());
    }
    expect![[r#"
        programmers-42898: 337 inputs, 9 digits, 2000 ms
        leetcode-62: 98 inputs, 10 digits, 2000 ms
        leetcode-63: 359 inputs, 10 digits, 2000 ms
        atcoder-dp-h: 296 inputs, 9 digits, 10000 ms
        cses-1638: 284 inputs, 9 digits, 10000 ms
        boj-1890: 298 inputs, 19 digits, 2000 ms
        boj-3372: 306 inputs, 59 digits, 2000 ms
        boj-17069: 257 inputs, 15 digits, 2000 ms
        boj-17070: 232 inputs, 6 digits, 2000 ms
        boj-11048: 242 inputs, 6 digits, 10000 ms
        leetcode-64: 244 inputs, 5 digits, 2000 ms
        boj-9251: 220 inputs, 3 digits, 10020.01 ms
        leetcode-1143: 218 inputs, 3 digits, 10020.01 ms
        boj-11049: 197 inputs, 10 digits, 2000 ms
        leetcode-70: 33 inputs, 10 digits, 2000 ms
        boj-11726: 66 inputs, 4 digits, 2000 ms
        boj-1904: 71 inputs, 5 digits, 10000.01 ms
        boj-9095: 10 inputs, 3 digits, 2000 ms
        programmers-12914: 71 inputs, 7 digits, 2000 ms
        cses-1633: 71 inputs, 9 digits, 10000.01 ms
        boj-1463: 72 inputs, 2 digits, 10000 ms
        atcoder-dp-b: 223 inputs, 7 digits, 2000 ms
        atcoder-dp-a: 224 inputs, 9 digits, 2000 ms
        leetcode-746: 227 inputs, 6 digits, 2000 ms
        boj-2579: 226 inputs, 7 digits, 2000 ms
        leetcode-198: 231 inputs, 5 digits, 2000 ms
        leetcode-213: 231 inputs, 5 digits, 2000 ms
        programmers-42897: 204 inputs, 8 digits, 6000 ms
        leetcode-53: 232 inputs, 10 digits, 2000 ms
        boj-1912: 232 inputs, 9 digits, 2000 ms
        leetcode-300: 225 inputs, 2 digits, 2000 ms
        boj-11053: 219 inputs, 2 digits, 2000 ms
        boj-1149: 227 inputs, 7 digits, 2000 ms
        atcoder-dp-c: 224 inputs, 9 digits, 3000 ms
        programmers-12913: 222 inputs, 7 digits, 4000 ms
        programmers-43105: 224 inputs, 7 digits, 2500 ms
        boj-1932: 224 inputs, 7 digits, 2500 ms
        leetcode-120: 232 inputs, 8 digits, 2000 ms
        programmers-12905: 227 inputs, 4 digits, 10000 ms
        boj-1915: 227 inputs, 4 digits, 10000 ms
        leetcode-221: 231 inputs, 5 digits, 2000 ms
        boj-1520: 411 inputs, 9 digits, 2500 ms
        leetcode-322: 148 inputs, 2 digits, 2000 ms
        boj-2294: 255 inputs, 3 digits, 2000 ms
        cses-1634: 197 inputs, 2 digits, 2000 ms
        leetcode-518: 346 inputs, 10 digits, 2000 ms
        boj-2293: 394 inputs, 10 digits, 2000 ms
        cses-1636: 362 inputs, 9 digits, 20000.02 ms
        boj-12865: 265 inputs, 5 digits, 11000.11 ms
        atcoder-dp-d: 203 inputs, 11 digits, 11000.11 ms
        cses-1158: 238 inputs, 5 digits, 11000.11 ms
        leetcode-72: 262 inputs, 3 digits, 2510.01 ms
        cses-1639: 218 inputs, 4 digits, 10052.01 ms
        boj-15483: 219 inputs, 3 digits, 10020.01 ms
        leetcode-516: 168 inputs, 3 digits, 10000 ms
    "#]]
    .assert_eq(&seen);
}

#[test]
fn every_known_mistake_is_caught_shrunk_and_named() {
    let mut found = String::new();
    for problem in PROBLEMS {
        for mistake in problem.spec().mistakes {
            let trial = tried(problem.spec().judges[0].id, |board, _| {
                // Only the search for slowness gets this far, and does not look at the answer.
                match (board.extent() <= 40).then(|| Program(vec![mistake.forms[0]]).output(board)) {
                    Some(Output::Prints { value }) => prints(value.digits),
                    _ => crash(CrashKind::Exception),
                }
            });
            let (failure, board) = (trial.report.failure.unwrap(), trial.failing.unwrap());
            assert!(failure.suspects.contains(&vec![mistake.id]), "{}: {failure:?}", mistake.id);
            let verdict = trial.report.verdict.unwrap();
            found += &format!("{} {verdict:?} {}x{}\n", mistake.id, board.rows(), board.cols());
        }
    }
    expect![[r#"
        swapped-xy Wrong 3x1
        no-modulus Wrong 17x18
        late-modulus-32 Wrong 18x18
        late-modulus-64 Wrong 30x40
        late-modulus-float Wrong 31x32
        border-ones Wrong 1x3
        overflow-32 Wrong 18x18
        float-rounding Wrong 32x32
        visited-flag Wrong 4x4
        goal-pushes Wrong 4x4
        any-zero-is-goal Wrong 4x4
        diagonal-one-cell Wrong 3x3
        wall-goal Wrong 3x3
        right-angle-turns Wrong 3x3
        border-ones Wrong 5x5
        overflow-32 Wrong 22x22
        greedy Wrong 2x2
        start-not-counted Wrong 1x1
    "#]]
    .assert_eq(&found);
}

#[test]
fn a_program_that_is_wrong_and_slow_is_told_both() {
    let report = tried("42898", |board, _| match board.extent() {
        ..16 => prints("1".into()),
        _ => crash(CrashKind::Timeout),
    })
    .report;
    assert_eq!((report.verdict, report.slow.unwrap().dimensions[0]), (Some(Verdict::Wrong), 16));

    let mut runs = std::iter::repeat_n(crash(CrashKind::Timeout), 2);
    let report = tried("1890", |_, _| runs.next().unwrap_or(prints("-1".into()))).report;
    assert_eq!((report.verdict, report.slow.unwrap().is_small), (Some(Verdict::Wrong), true));
}

#[test]
fn one_stall_is_forgiven_and_a_small_board_that_never_ends_is_shown() {
    let mut stalls = [crash(CrashKind::Timeout)].into_iter();
    let report = tried("1890", |board, _| stalls.next().unwrap_or_else(|| right(board))).report;
    assert_eq!(report.verdict, Some(Verdict::Pass));

    let trial =
        tried("1890", |board, _| if board.rows() == 5 { crash(CrashKind::Timeout) } else { right(board) });
    assert_eq!((trial.report.verdict, trial.failing.unwrap().rows()), (Some(Verdict::Slow), 5));
    assert!(trial.report.failure.unwrap().is_about_input);
}

#[test]
fn puddles_come_in_any_order_and_a_failure_keeps_its_own() {
    for is_sorted in [true, false] {
        let trial = tried("42898", |board, task| {
            let stumbles = board.obstacle_count() > 1 && (task.input == board.to_string()) == is_sorted;
            if stumbles { prints("-1".into()) } else { right(board) }
        });
        let (board, call) = (trial.failing.unwrap(), trial.report.failure.unwrap().call.unwrap());
        assert_eq!((board.obstacle_count(), call == board.to_string()), (2, is_sorted));
    }
}

#[test]
fn a_sum_that_overflows_only_on_long_routes_shrinks_to_a_narrow_board() {
    let short = |board: &Input, _: &Task| {
        let sum: u32 = right(board).output.trim().parse().unwrap();
        Run { millis: board.size.area() as f64 / 20.0, ..prints((sum as u16).to_string()) }
    };
    let board = tried("11048", short).failing.unwrap();
    assert!(board.rows() <= 30, "{} x {}", board.rows(), board.cols());
}

#[test]
fn a_search_passes_17070_and_is_too_slow_for_17069() {
    let search = |most: f64| {
        move |board: &Input, _: &Task| {
            if has_more_states_than(most, board) { crash(CrashKind::Timeout) } else { right(board) }
        }
    };
    let outcome = |id, most| {
        let report = tried(id, search(most)).report;
        (report.verdict.unwrap(), report.easier)
    };
    assert_eq!(outcome("17069", 5e6), (Verdict::Slow, Some("boj-17070")));
    assert_eq!(outcome("17069", 2e5), (Verdict::Slow, None));
    assert_eq!(outcome("17070", 5e6), (Verdict::Pass, None));
}

/// A right Python program for Pipe, but for the boards on which `fault` gives a crash.
fn python_outcome(
    id: &str,
    mut fault: impl FnMut(&Input) -> Option<CrashKind>,
) -> (Verdict, Option<&'static str>) {
    let report =
        tried_in(Language::Py, id, |board, _| fault(board).map_or_else(|| right(board), crash)).report;
    (report.verdict.unwrap(), report.python_search)
}

fn has_more_states_than(most: f64, board: &Input) -> bool {
    clock::work(&board.clone().for_judge("17070").unwrap()) > most
}

#[test]
fn a_python_search_passes_17070_with_a_warning_on_a_machine_of_any_speed() {
    for most in [5e6, 1e12] {
        for kind in [CrashKind::Timeout, CrashKind::Memory] {
            let search = |board: &Input| has_more_states_than(most, board).then_some(kind);
            assert_eq!(python_outcome("17070", search), (Verdict::Pass, Some("boj-17070")));
        }
    }
    let search = |board: &Input| has_more_states_than(5e6, board).then_some(CrashKind::Timeout);
    assert_eq!(python_outcome("17069", search), (Verdict::Slow, Some("boj-17070")));
    let with_short_arrays =
        |board: &Input| if board.rows() > 16 { Some(CrashKind::Exception) } else { search(board) };
    assert_eq!(python_outcome("17070", with_short_arrays), (Verdict::Pass, Some("boj-17070")));
}

#[test]
fn a_python_table_gets_no_warning_even_if_it_stalls_or_has_short_arrays() {
    assert_eq!(python_outcome("17070", |_| None), (Verdict::Pass, None));
    let with_short_arrays = |board: &Input| (board.rows() > 16).then_some(CrashKind::Exception);
    assert_eq!(python_outcome("17070", with_short_arrays), (Verdict::Pass, None));
    let mut stall = Some(CrashKind::Timeout);
    assert_eq!(python_outcome("17070", |board| stall.take_if(|_| board.rows() > 16)), (Verdict::Pass, None));
}

#[test]
fn a_crash_is_shrunk_unless_no_board_is_to_blame() {
    let trial =
        tried("11048", |board, _| if board.cols() > 45 { crash(CrashKind::Recursion) } else { right(board) });
    assert_eq!(trial.report.verdict, Some(Verdict::Error));
    assert_eq!(trial.failing.map(|board| (board.rows(), board.cols())), Some((1, 46)));

    let mut runs = 0;
    let trial = tried("11048", |_, _| {
        runs += 1;
        crash(CrashKind::Syntax)
    });
    assert_eq!((runs, trial.report.failure.unwrap().is_about_input), (1, false));
}

#[test]
fn the_answer_is_the_last_line_exactly() {
    let with = |before: &str, after: &str| {
        let report =
            tried("17069", |board, _| prints(format!("{before}{}{after}", right(board).output.trim())))
                .report;
        (report.verdict.unwrap(), report.extra_output)
    };
    assert_eq!(with("dp ready\r\n", " \r\n\n"), (Verdict::Pass, Some("dp ready".into())));
    assert_eq!(with("", "n"), (Verdict::Wrong, None));
}

#[test]
fn our_listing_is_timed_in_the_form_that_it_is_written_for() {
    let mut timings = 0;
    let mut trial = Trial::new(named("leetcode-1143"), Language::Js);
    while let Some(task) = trial.task() {
        assert_eq!(task.call.is_none(), task.listing.is_some());
        timings += usize::from(task.listing.is_some());
        trial.take(&right(&read_for(named("leetcode-1143"), &task.input).unwrap()));
    }
    assert!(timings > 0);
}
