//! What every problem in the registry must do. `tests/unit/problems.test.ts` checks its folder on the page.

pub(crate) mod listings;
pub(crate) mod references;

use crate::arithmetic::{Arithmetic, Stored, Word};
use crate::debug::{Diagnosis, Output, Program, Showing, counterexample, diagnose, test_inputs};
use crate::link::{Keys, Link};
use crate::methods::bottom_up;
use crate::model::{Context, Edit, Input, MAX_REPLAYED_ENTRIES, Statement};
use crate::practice::{Exercise, ExerciseKind, Round};
use crate::reading::{read_for, read_in};
use crate::shape::{Size, State};
use crate::table::Keep;
use crate::{Method, Problem, Solution, StepKind, read};

pub(crate) fn statements() -> impl Iterator<Item = Statement> {
    Problem::ALL.iter().flat_map(|problem| problem.spec().statements())
}

/// Small enough for brute force to finish, and not always within the judge's limits.
fn small_inputs() -> impl Iterator<Item = Input> {
    statements().flat_map(small_inputs_for)
}

pub(super) fn small_inputs_for(statement: Statement) -> Vec<Input> {
    let (kind, mut rng, mut inputs) = (statement.spec.kind, fastrand::Rng::with_seed(7), Vec::new());
    for size in 1..=6 {
        inputs.extend(kind.edge_cases(statement, size));
        inputs.extend((0..8).filter_map(|_| kind.random(statement, size.max(2), &mut rng)));
    }
    assert!(inputs.len() > 50, "{} has too few inputs", statement.judge.id);
    inputs
}

/// For a problem's own test: `oracle` must answer every small input as the table does, by other means.
pub(crate) fn assert_agrees_with(problem: Problem, oracle: impl Fn(&Input) -> i64) {
    for input in problem.spec().statements().flat_map(small_inputs_for) {
        assert_eq!(input.answer(), oracle(&input).to_string(), "{input:?}");
    }
}

/// Each solution behind the answer to a text, in words.
pub(crate) fn solutions(problem: Problem, text: &str) -> Vec<String> {
    let solution = Solution::new(read(problem, text).unwrap().board);
    let count = solution.trace_back(None, 0, 100).map_or(0, |traced| traced.count);
    (0..count).map(|ordinal| solution.trace_back(None, ordinal, 100).unwrap().text).collect()
}

/// What a program with this mistake prints.
pub(crate) fn mistaken(problem: Problem, judge: &str, text: &str, id: &str) -> String {
    let input =
        read_for(Statement { spec: problem.spec(), judge: problem.spec().judge(judge).unwrap() }, text)
            .unwrap();
    let mistake = input.statement().mistakes().into_iter().find(|mistake| mistake.id == id).unwrap();
    let Output::Prints { value } = Program(vec![mistake.forms[0]]).output(&input) else {
        panic!("{id} crashes")
    };
    value.digits
}

/// Every way to pick some of so many items, as the indices picked.
pub(crate) fn subsets(count: usize) -> impl Iterator<Item = Vec<usize>> {
    (0_u32..1 << count).map(move |bits| (0..count).filter(|at| bits >> at & 1 == 1).collect())
}

#[test]
fn every_method_agrees_with_brute_force_and_costs_what_it_records() {
    for input in small_inputs() {
        let [search, memo, table, top_down, one_row, _] =
            Method::ALL.map(|method| Solution::with_method(input.clone(), method));
        assert!(!search.table.is_cut_short(), "{input:?}");
        assert!(
            [&memo, &table, &top_down, &one_row].iter().all(|it| it.answer() == search.answer()),
            "{input:?}"
        );
        let visits = |solution: &Solution| {
            let kinds = (1..).map_while(|number| solution.step(number)).map(|step| step.kind);
            kinds
                .filter(|kind| matches!(kind, StepKind::Enter | StepKind::Arrive | StepKind::Hit))
                .count()
                .to_string()
        };
        let costs = input.costs().unwrap();
        assert_eq!(
            [costs.search.visits.digits, costs.top_down.visits.digits],
            [visits(&search), visits(&top_down)],
            "{input:?}"
        );
    }
}

#[test]
fn top_down_and_one_row_fill_the_same_table_as_bottom_up() {
    for input in small_inputs().step_by(2) {
        let table = input.record(Method::Table);
        for other in [Method::TopDown, Method::OneRow].map(|method| input.record(method)) {
            for index in 0..table.shape().states() {
                let Some(value) = other.value(index, u32::MAX) else { continue };
                assert_eq!(Some(value), table.shown(index, u32::MAX), "{input:?}");
            }
        }
    }
}

#[test]
fn the_wrong_way_spoils_every_table_that_has_one_row() {
    let mut tried = 0;
    for &problem in Problem::ALL {
        let input = read(problem, problem.spec().examples[0].1).unwrap().board;
        if !input.one_row_methods().is_empty() {
            let wrong = Solution::with_method(input.clone(), Method::WrongWay);
            assert_eq!(wrong.answer().digits, input.answer());
            assert_ne!(wrong.table.fingerprints(), input.record(Method::Table).fingerprints(), "{problem:?}");
            tried += 1;
        }
    }
    assert!(tried >= 10);
}

#[test]
fn costs_are_plotted_up_to_each_judges_largest_input() {
    for statement in statements() {
        let points = crate::debug::growth(statement);
        assert_eq!(points.last().unwrap().size, statement.max_size(), "{}", statement.judge.id);
        let counted = points.iter().rfind(|point| point.search.is_some()).unwrap();
        assert!(counted.search.unwrap() > counted.top_down, "{}", statement.judge.id);
    }
}

#[test]
fn each_opening_example_has_a_call_tree_with_a_repeat() {
    for &problem in Problem::ALL {
        let input = read(problem, problem.spec().examples[0].1).unwrap().board;
        let calls = crate::methods::call_tree::call_tree(&*input.recurrence(Method::Search));
        assert!(calls.iter().any(|call| call.is_repeat), "{problem:?}");
    }
}

#[test]
fn a_rule_reads_only_entries_that_are_filled_already() {
    for input in small_inputs() {
        for recurrence in
            [Some(input.recurrence(Method::Table)), input.backward_recurrence()].into_iter().flatten()
        {
            let entries = recurrence.entries();
            assert_eq!(entries.len(), recurrence.shape().entry_count());
            for (at, &entry) in entries.iter().enumerate() {
                assert!(
                    recurrence.sources(entry).iter().all(|source| entries[..at].contains(source)),
                    "{input:?}"
                );
            }
            assert_eq!(
                crate::methods::top_down::start(recurrence).finish().answer().digits,
                input.answer(),
                "{input:?}"
            );
        }
    }
}

#[test]
fn routes_take_the_same_moves_in_both_directions() {
    for input in small_inputs().filter(|input| input.spec.has_routes()) {
        let (forward, onward) = (input.recurrence(Method::Table), input.recurrence(Method::Memo));
        let (mut into, mut out_of) = (Vec::new(), Vec::new());
        for entry in forward.entries() {
            forward.terms(entry, &mut |term| into.extend(term.reads().map(|from| (from, entry))));
            onward.terms(entry, &mut |term| out_of.extend(term.reads().map(|to| (entry, to))));
        }
        into.sort();
        out_of.sort();
        assert_eq!(into, out_of, "{input:?}");
    }
}

#[test]
fn a_fast_fill_takes_the_same_steps() {
    for input in small_inputs().step_by(3) {
        let (fast, plain) = (input.record(Method::Table), bottom_up::fill(input.recurrence(Method::Table)));
        assert!((1..=fast.len() + 1).all(|number| fast.step(number) == plain.step(number)), "{input:?}");
    }
}

#[test]
fn a_solve_taken_in_slices_ends_the_same() {
    for input in small_inputs().step_by(7) {
        for method in Method::ALL {
            let mut solver = input.solver(method);
            while solver.advance(3) < 1.0 {}
            let (sliced, whole) = (solver.finish(), input.record(method));
            assert_eq!((sliced.len(), sliced.answer()), (whole.len(), whole.answer()), "{input:?}");
        }
    }
}

#[test]
fn a_table_too_large_to_replay_needs_only_two_rows() {
    let may_be_too_large = |statement: &Statement| {
        let most_cols = statement.judge.bounds.parameter.as_ref().map_or(0, |range| *range.end() as u32);
        let is_one_row = statement.spec.kind.costliest(*statement, 3).is_some_and(|input| input.rows() == 1);
        let size = Size { rows: statement.max_size(), cols: most_cols.max(statement.max_size()) };
        !is_one_row
            && statement.spec.kind.number_cells().is_none()
            && size.rows <= 5000
            && size.area() > MAX_REPLAYED_ENTRIES
    };
    let mut tried = 0;
    for input in small_inputs().filter(|input| may_be_too_large(&input.statement())) {
        let table = input.spec.fast_fill.unwrap()(&input, Keep::Answer).finish();
        assert_eq!((table.len(), table.answer().digits), (0, input.answer()), "{input:?}");
        tried += 1;
    }
    assert!(tried > 150);
}

#[test]
fn the_opening_example_defeats_greed_and_brute_force() {
    for &problem in Problem::ALL {
        let input = read(problem, problem.spec().examples[0].1).unwrap().board;
        assert_eq!(input.judge().id, problem.spec().judges[0].id);
        let costs = input.costs().unwrap();
        let [search, table] =
            [costs.search, costs.table].map(|cost| cost.visits.digits.parse::<u32>().unwrap());
        assert!(2 * search >= 3 * table, "{problem:?}: {search} against {table}");
        let greedy = input.statement().mistakes().into_iter().filter(|mistake| mistake.id == "greedy");
        for &form in greedy.flat_map(|mistake| mistake.forms) {
            assert_ne!(Program(vec![form]).output(&input), Program::default().output(&input), "{problem:?}");
        }
    }
}

#[test]
fn a_count_has_just_so_many_solutions() {
    for input in small_inputs().filter(|input| input.counts() && !input.spec.has_routes()) {
        let solution = Solution::new(input.clone());
        let found = solution.trace_back(None, 0, 200).map_or(0, |traced| traced.count);
        assert_eq!(found, solution.answer().digits.parse::<usize>().unwrap().min(200), "{input:?}");
    }
}

#[test]
fn every_solution_behind_the_answer_adds_up_to_it() {
    for input in small_inputs().filter(|input| !input.counts()) {
        let (recurrence, solution) = (input.recurrence(Method::Table), Solution::new(input.clone()));
        let own = |entry: State| recurrence.rule(entry).own + recurrence.rule(entry).base.unwrap_or(0);
        for ordinal in [0, 1, 5] {
            let choices = solution.trace_back(None, ordinal, 6).map_or(Vec::new(), |traced| traced.choices);
            let sum: i64 = choices
                .iter()
                .map(|choice| own(choice.entry) + choice.term.map_or(0, |term| term.constant))
                .sum();
            let best =
                if choices.is_empty() { Word::nothing(recurrence.combine()) } else { Word::constant(sum) };
            assert_eq!(
                best.finished(recurrence.answer_rule().finish).digits(),
                solution.answer().digits,
                "{input:?}"
            );
        }
    }
}

#[test]
fn examples_read_and_keep_a_judges_limits() {
    for &problem in Problem::ALL {
        for &(id, text) in problem.spec().examples {
            let solution = Solution::new(read(problem, text).unwrap().board);
            assert_eq!(solution.breach(), None, "{problem:?} {id}");
        }
    }
}

#[test]
fn text_and_links_round_trip() {
    for input in small_inputs() {
        let (problem, judge) = (input.problem(), input.judge());
        let from_text = read_in(Context { modulus: None, judge: Some(judge) }, problem, &input.to_string());
        assert_eq!(from_text.map(|reading| reading.board).as_ref(), Ok(&input));
        let keys = Keys {
            problem: Some(problem),
            judge: Some(judge.id.into()),
            code: Some(input.code()),
            ..Keys::default()
        };
        let link = keys.write();
        assert_eq!(Link::parse(&link).unwrap().board.as_ref(), Some(&input));
        assert!(Link::parse(&link[..link.len() - 2]).is_err(), "{link}");
    }
}

#[test]
fn the_editor_and_the_shrinker_keep_the_problem_and_the_judge() {
    for input in small_inputs().step_by(5) {
        let edited = [Edit::Random(3), Edit::Clear].map(|edit| input.edited(edit).unwrap());
        for other in edited.into_iter().chain(input.spec.kind.smaller(input.clone()).take(20)) {
            assert_eq!(other.judge().id, input.judge().id);
        }
        for (index, text) in input.spec.kind.fields(&input).into_iter().flatten().enumerate() {
            assert_eq!(input.edited(Edit::Field { index, text }).as_ref(), Ok(&input));
        }
    }
}

#[test]
fn each_mistake_is_exposed_named_and_shown() {
    for statement in statements().filter(|statement| !statement.judge.accepts_brute_force) {
        let inputs = test_inputs(statement);
        assert!(!statement.spec.mistakes.is_empty() && inputs.iter().all(|input| statement.allows(input)));
        for mistake in statement.mistakes() {
            let program = Program(vec![mistake.forms[0]]);
            let input = counterexample(statement, &program)
                .unwrap_or_else(|| panic!("{} never shows for {}", mistake.id, statement.judge.id));
            let Output::Prints { value } = program.output(&input) else { panic!("{} crashes", mistake.id) };
            let Diagnosis::Suspects { sets } = diagnose(&input, Some(&value.digits)) else {
                panic!("{} is right", mistake.id)
            };
            assert!(sets.contains(&vec![mistake.id]) && statement.allows(&input), "{}", mistake.id);
            assert!(Showing::new(&program, &input).unwrap().parting.is_some(), "{}", mistake.id);
            assert!(
                inputs.iter().any(|input| program.output(input) != Program::default().output(input)),
                "{}",
                mistake.id
            );
        }
    }
}

#[test]
fn each_level_of_practice_has_enough_to_ask() {
    for statement in statements() {
        for (level, least, most) in [(1, 3, 5), (2, 4, 9), (3, 5, 14)] {
            for exercise in (0..3).map(|seed| Exercise { kind: ExerciseKind::Fill, level, seed }) {
                let input = exercise.input(statement).unwrap();
                let round = Round::new(input.recurrence(Method::Table), exercise).unwrap();
                assert!(
                    input.size.side() <= 10 && (least..=most).contains(&round.progress().questions.len()),
                    "{input:?}"
                );
            }
        }
    }
}
