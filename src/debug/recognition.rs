//! Which problem and judge a program was written for: by the function that it names, or by the inputs that it answers.

use super::language::Language;
use super::trial::{CrashKind, Run, Task, Trial};
use crate::model::{Call, Input, Spec, Statement};
use crate::problems::Problem;

/// What a program that reads standard input has in it, in any of the four languages.
const READING: [&str; 11] = [
    "input(",
    "stdin",
    "open(",
    "readFile",
    "readline",
    "os.read",
    "System.in",
    "cin >>",
    "cin>>",
    "scanf",
    "getchar",
];
/// The name that Programmers gives every function.
const COMMON_NAME: &str = "solution";
/// Of the inputs that a program must answer before it gets a judge's whole trial.
const SAMPLE_SIZES: [u32; 4] = [6, 7, 5, 8];
const SAMPLE_MILLIS: f64 = 1000.0;

pub(super) fn reads_input(source: &str) -> bool {
    READING.iter().any(|sign| source.contains(sign))
}

pub(super) fn is_name_letter(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// What stands between the brackets wherever a function of this name is defined or called, outside a comment.
fn parameter_lists<'a>(source: &'a str, name: &'a str) -> impl Iterator<Item = &'a str> {
    source.match_indices(name).filter_map(move |(at, _)| {
        let (before, after) = (source[..at].rsplit('\n').next()?, source[at + name.len()..].lines().next()?);
        let is_comment =
            before.contains("//") || before.contains('#') || before.trim_start().starts_with(['*', '/']);
        let is_code = !before.ends_with(is_name_letter) && after.trim_start().starts_with(['(', '=']);
        let list = after.split_once('(').map_or(after, |(_, list)| list);
        list.split(')').next().filter(|_| is_code && !is_comment)
    })
}

fn names(source: &str, call: &Call) -> bool {
    parameter_lists(source, call.name).any(|list| !list.trim().is_empty() || !source.contains("input("))
}

/// For the common name, only the judge's own names for the parameters tell one problem from another.
fn names_exactly(source: &str, call: &Call) -> bool {
    let has_parameters = |list: &str| {
        let given: Vec<&str> = list.split(',').collect();
        let is_named = |(given, (name, _)): (&&str, &(&str, _))| {
            given.split(|it| !is_name_letter(it)).any(|word| word == *name)
        };
        given.len() == call.parameters.len() && given.iter().zip(call.parameters).all(is_named)
    };
    parameter_lists(source, call.name).any(|list| call.name != COMMON_NAME || has_parameters(list))
}

fn statements() -> impl Iterator<Item = Statement> {
    Problem::ALL.iter().flat_map(|problem| problem.spec().statements())
}

/// The problem's judges whose function the program names, and any that send the standard input which it reads.
/// Empty if it does neither.
fn in_form(spec: &'static Spec, source: &str) -> Vec<Statement> {
    let called =
        spec.statements().filter(|it| it.judge.call.as_ref().is_some_and(|call| names(source, call)));
    let piped = spec.statements().filter(|it| it.judge.call.is_none() && reads_input(source));
    // Many give the common name to a function of their own, which they call on what they have read.
    let calls_its_own = parameter_lists(source, COMMON_NAME).count() > 1;
    if calls_its_own { piped.chain(called).collect() } else { called.chain(piped).collect() }
}

/// The judges that the program could be for, likeliest first. They are another problem's if it names that one's
/// function, and none of this one's.
pub(crate) fn suited_judges(spec: &'static Spec, source: &str) -> Vec<Statement> {
    let own = in_form(spec, source);
    let is_named = |it: &Statement| it.judge.call.as_ref().is_some_and(|call| names_exactly(source, call));
    let is_plain = |it: &Statement| it.judge.call.as_ref().is_some_and(|call| call.name != COMMON_NAME);
    // Any parameters will do for this problem's own `solution`, and a program may define a function that it calls itself.
    if own.iter().any(|it| it.judge.call.is_some() || !source.contains("class Solution")) {
        return own;
    }
    let is_alone =
        statements().filter(is_named).all(|it| is_plain(&it)) || statements().filter(is_named).count() == 1;
    let others: Vec<Statement> = statements().filter(|it| is_named(it) && is_alone).collect();
    [others, own].into_iter().find(|some| !some.is_empty()).unwrap_or_else(|| spec.statements().collect())
}

/// Looks for another judge whose trial a failed program passes.
pub(crate) struct Recognition {
    language: Language,
    /// In both, the last is the one being tried.
    candidates: Vec<Statement>,
    samples: Vec<Input>,
    trial: Option<Trial>,
}

impl Recognition {
    /// The `failed` judge's siblings come first. Other problems follow if the search `goes_far`.
    pub fn new(failed: Statement, language: Language, source: &str, goes_far: bool) -> Recognition {
        let mut candidates = in_form(failed.spec, source);
        for spec in Problem::ALL
            .iter()
            .map(|problem| problem.spec())
            .filter(|spec| goes_far && spec.id != failed.spec.id)
        {
            candidates.extend(in_form(spec, source));
        }
        // A program that is too slow has been tried for an easier judge already.
        candidates.retain(|other| other.judge.id != failed.judge.id && !other.judge.accepts_brute_force);
        candidates.reverse();
        candidates.push(failed);
        let mut recognition = Recognition { language, candidates, samples: Vec::new(), trial: None };
        recognition.pass_over();
        recognition
    }

    /// The one being tried, or in the end the one that was found.
    pub fn candidate(&self) -> Option<Statement> {
        self.candidates.last().copied()
    }

    fn pass_over(&mut self) {
        self.candidates.pop();
        (self.samples, self.trial) = (Vec::new(), None);
        let Some(statement) = self.candidate() else { return };
        let mut rng = fastrand::Rng::with_seed(1);
        let drawn = SAMPLE_SIZES
            .repeat(4)
            .into_iter()
            .filter_map(|size| statement.spec.kind.random(statement, size, &mut rng));
        self.samples = drawn.filter(|input| statement.allows(input)).take(SAMPLE_SIZES.len()).collect();
        self.begin_trial();
    }

    fn begin_trial(&mut self) {
        if self.samples.is_empty() {
            self.trial = self.candidate().map(|statement| Trial::new(statement, self.language));
        }
    }

    /// Nothing once it is over.
    pub fn task(&self) -> Option<Task> {
        match &self.trial {
            Some(trial) => trial.task(),
            None => self.samples.last().map(|input| Task::new(input, SAMPLE_MILLIS)),
        }
    }

    pub fn take(&mut self, run: &Run) {
        let has_failed = match (&mut self.trial, self.samples.pop()) {
            (Some(trial), _) => {
                trial.take(run);
                trial.has_fault()
            }
            (None, Some(sample)) => run.answer().0 != Some(&sample.answer()),
            (None, None) => return,
        };
        // Each such run costs a new runtime, and the next input would do the same.
        if run
            .crash
            .as_ref()
            .is_some_and(|crash| matches!(crash.kind, CrashKind::Timeout | CrashKind::Memory))
        {
            self.candidates.clear();
            self.pass_over();
        } else if has_failed {
            self.pass_over();
        } else if self.trial.is_none() {
            self.begin_trial();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reading::read_for;

    fn suited(problem: Problem, source: &str) -> String {
        suited_judges(problem.spec(), source).iter().map(|it| it.judge.id).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_functions_name_tells_the_judge() {
        let method = |name: &str| format!("class Solution:\n  def {name}(self, x): pass");
        assert_eq!(suited(Problem::Puddles, &method("uniquePathsWithObstacles")), "leetcode-63");
        assert_eq!(suited(Problem::Puddles, "var uniquePaths = function(m, n) {}"), "leetcode-62");
        assert_eq!(suited(Problem::Puddles, &method("rob")), "leetcode-198 leetcode-213");
        assert_eq!(suited(Problem::Puddles, "def solution(a, b, c): pass"), "programmers-42898");
        assert_eq!(suited(Problem::Puddles, "h, w = input().split()"), "atcoder-dp-h cses-1638");
        assert_eq!(suited(Problem::Lcs, "def solution(land): pass"), "programmers-12913");
        assert_eq!(suited(Problem::Triangle, "def solution():\n  n = input()\nsolution()"), "boj-1932");
        assert_eq!(suited(Problem::Lcs, "def rob(x): pass\nprint(rob(input()))"), "boj-9251");
        let commented = "// My solution (coin change = hard)\n/* rob(x) */ readFileSync(0)";
        assert_eq!(suited(Problem::Puddles, commented), "atcoder-dp-h cses-1638");
        assert_eq!(suited(Problem::Lcs, "# TODO change(this)\nchange it"), "boj-9251 leetcode-1143");
        let own = "def solution(rows): pass\nprint(solution(input()))";
        assert_eq!(suited(Problem::Triangle, own), "boj-1932 programmers-43105");
        assert_eq!(suited(Problem::Lcs, ""), "boj-9251 leetcode-1143");
    }

    /// For a program that is right for the `meant` judge, whatever text it is given.
    fn recognised(failed: &str, meant: &str, goes_far: bool) -> Option<&'static str> {
        let [failed, meant] = [failed, meant].map(|id| statements().find(|it| it.judge.id == id).unwrap());
        let mut recognition = Recognition::new(failed, Language::Js, "readFileSync(0)", goes_far);
        while let Some(task) = recognition.task() {
            let output = read_for(meant, &task.input).map_or(String::new(), |input| input.answer());
            recognition.take(&Run { output, ..Run::default() });
        }
        recognition.candidate().map(|it| it.judge.id)
    }

    #[test]
    fn the_inputs_that_it_answers_tell_the_judge() {
        assert_eq!(recognised("boj-11726", "boj-1904", false), Some("boj-1904"));
        assert_eq!(recognised("boj-11726", "boj-1463", false), None);
        assert_eq!(recognised("boj-11726", "boj-1463", true), Some("boj-1463"));
    }
}
