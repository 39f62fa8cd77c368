//! What every problem in the registry must do. `tests/unit/problems.test.ts` checks its folder on the page.

mod listings;

use crate::debug::{Diagnosis, Output, Program, Showing, counterexample, diagnose, test_inputs};
use crate::kinds::MAX_SMALL_SIZE;
use crate::link::{Keys, Link};
use crate::model::{Edit, Input, Statement};
use crate::practice::{Exercise, ExerciseKind, Round};
use crate::reading::{Context, read_in};
use crate::shape::State;
use crate::{Method, Problem, Solution, StepKind, read};

pub(crate) fn statements() -> impl Iterator<Item = Statement> {
    let specs = Problem::ALL.iter().map(|problem| problem.spec());
    specs.flat_map(|spec| spec.judges.iter().map(move |judge| Statement { spec, judge }))
}

/// Small enough for brute force to finish, and not always within the judge's limits.
fn small_inputs() -> impl Iterator<Item = Input> {
    statements().flat_map(|statement| {
        let (kind, mut rng, mut inputs) = (statement.spec.kind, fastrand::Rng::with_seed(7), Vec::new());
        for size in 1..=6 {
            inputs.extend(kind.edge_cases(statement, size));
            inputs.extend((0..8).filter_map(|_| kind.random(statement, size.max(2), &mut rng)));
        }
        assert!(inputs.len() > 50, "{} has too few inputs", statement.judge.id);
        inputs
    })
}

#[test]
fn every_method_agrees_with_brute_force_and_costs_what_it_records() {
    for input in small_inputs() {
        let [search, memo, table] = Method::ALL.map(|method| Solution::with_method(input.clone(), method));
        assert!(!search.table.is_cut_short(), "{input:?}");
        assert_eq!([memo.answer(), table.answer()], [search.answer(), search.answer()], "{input:?}");
        let visits = |solution: &Solution| {
            let kinds = (1..).map_while(|number| solution.step(number)).map(|step| step.kind);
            kinds
                .filter(|kind| matches!(kind, StepKind::Enter | StepKind::Arrive | StepKind::Hit))
                .count()
                .to_string()
        };
        let costs = input.costs().unwrap();
        assert_eq!(
            [costs.search.visits.digits, costs.memo.visits.digits],
            [visits(&search), visits(&memo)],
            "{input:?}"
        );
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
fn the_solution_behind_the_answer_adds_up_to_it() {
    for input in small_inputs().filter(|input| !input.counts()) {
        let (recurrence, solution) = (input.recurrence(Method::Table), Solution::new(input.clone()));
        let own = |entry: State| recurrence.rule(entry).own + recurrence.rule(entry).base.unwrap_or(0);
        let choices = solution.trace_back(None).unwrap().choices;
        let sum: i64 = choices
            .iter()
            .map(|choice| own(choice.entry) + choice.term.map_or(0, |term| term.constant))
            .sum();
        assert_eq!(sum.to_string(), solution.answer().digits, "{input:?}");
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
        for (index, text) in input.spec.kind.fields(&input).into_iter().enumerate() {
            assert_eq!(input.edited(Edit::Field { index, text }).as_ref(), Ok(&input));
        }
    }
}

#[test]
fn each_mistake_is_exposed_named_and_shown() {
    for statement in Problem::ALL.iter().map(|problem| problem.spec().usual()) {
        let inputs = test_inputs(statement);
        assert!(!statement.spec.mistakes.is_empty() && inputs.iter().all(|input| statement.allows(input)));
        for mistake in statement.spec.mistakes {
            let program = Program(vec![mistake.forms[0]]);
            let input = counterexample(statement, &program).expect(mistake.id);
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
        for (level, least) in [(1, 5), (2, 9), (3, 14)] {
            for exercise in (0..3).map(|seed| Exercise { kind: ExerciseKind::Fill, level, seed }) {
                let input = exercise.input(statement).unwrap();
                let round = Round::new(input.recurrence(Method::Table), exercise).unwrap();
                assert!(
                    input.extent() <= MAX_SMALL_SIZE && round.progress().questions.len() == least,
                    "{input:?}"
                );
            }
        }
    }
}
