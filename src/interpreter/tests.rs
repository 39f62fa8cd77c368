use std::rc::Rc;

use expect_test::{Expect, expect};

use super::{MAX_OPERATIONS, Plan, Planning, Progress};
use crate::contract::listings::{output, skips};
use crate::contract::references::reference;
use crate::debug::{RuleTrial, given};
use crate::problems::typed::input_of;
use crate::reading::read_for;
use crate::table::view::{Region, View};
use crate::{Method, Problem, Solution};

fn planned(text: &str, given: &str) -> Result<Plan, String> {
    Planning::new(text, given, MAX_OPERATIONS).and_then(Planning::finish).map_err(|fault| {
        let line = fault.line.map_or(String::new(), |line| format!(" line {line}"));
        format!("{:?} {:?} {}{line} {:?}", fault.cause, fault.subject, fault.number, fault.entry)
    })
}

/// Its answer, or its fault.
fn outcome(text: &str) -> String {
    planned(text, "").map_or_else(|fault| fault, |plan| plan.answer_digits())
}

fn value_of(expression: &str) -> String {
    outcome(&format!("dp[0] = {expression}\nanswer = dp[0]"))
}

/// Each line of `expected` is a text with ` ¦ ` between its lines, then ` → `, and then its outcome.
fn check(outcome: fn(&str) -> String, expected: Expect) {
    let data = expected.data();
    let texts = data.lines().filter_map(|line| Some(line.trim().rsplit_once(" →")?.0));
    expected.assert_eq(
        &texts.map(|text| format!("{text} → {}\n", outcome(&text.replace(" ¦ ", "\n")))).collect::<String>(),
    );
}

const COMMON: &str = "a = 'PUDDLE'\nb = 'JUMPED'\ndp[i][j] = 0 if i == 0 or j == 0\n\
    dp[i][j] = dp[i-1][j-1] + 1 if a[i-1] == b[j-1]\ndp[i][j] = max(dp[i-1][j], dp[i][j-1])\nanswer = dp[len(a)][len(b)]";

/// Of many kinds, for the tests that every recurrence must pass.
const SAMPLES: [&str; 17] = [
    COMMON,
    "dp[0] = 1\ndp[n] = n * dp[n-1]\nanswer = dp[25] // 7 % 10**30",
    "dp[0] = 1\ndp[n] = sum(dp[k] * dp[n-1-k] for k in range(n))\nanswer = dp[7]",
    "t = [[1], [5, -2], [3, 9, 4]]\ndp[r][c] = t[r][c] if r == len(t) - 1\n\
     dp[r][c] = t[r][c] + max(dp[r+1][c], dp[r+1][c+1])\nanswer = dp[0][0]",
    "n = 6\ndp[n][0] = 1\ndp[n][k] = 1 if k == n\ndp[n][k] = dp[n-1][k-1] + dp[n-1][k]\nanswer = dp[n][2]",
    "dp[0] = 1\ndp[n] = dp[n // 1000] + dp[n // 3000]\nanswer = dp[10**12]",
    "dp[0] = 0\ndp[x] = min((dp[x-c] + 1 for c in [4, 6] if c <= x), default=inf)\nanswer = dp[9]",
    "s = '226'\nn = len(s)\ndp[n] = 1\ndp[i] = 0 if s[i] == '0'\n\
     dp[i] = dp[i+1] + (dp[i+2] if i + 1 < n and (s[i] == '1' or s[i] == '2' and s[i+1] in '0123456') else 0)\nanswer = dp[0]",
    "dp[0][j][k] = j == k\ndp[i][j][k] = sum(dp[i-1][x][k] for x in range(3) if x != j) - i\nanswer = abs(dp[3][2][1])",
    "dp[0][j][k] = k - j\ndp[i][j][k] = dp[i-1][j][k] + (dp[i][j][k-1] if k else 1)\nanswer = dp[2][1][5]",
    "wet = [(1, 1), (0, 2)]\ndp[0][0] = 1\ndp[r][c] = 0 if (r, c) in wet\n\
     dp[r][c] = (r and dp[r-1][c]) + (c and dp[r][c-1])\nanswer = dp[3][2]",
    "d = [[0, 2, 9], [1, 0, 6], [7, 3, 0]]\ndp[7][v] = d[v][0]\n\
     dp[seen][v] = min(d[v][u] + dp[seen | 1 << u][u] for u in range(3) if not seen >> u & 1)\nanswer = dp[1][0]",
    "items = [[2, 3], [3, 4]]\nvalue = 5\ndp[x] = max([0] + [dp[x-w] + v for w, v in items if w <= x])\nanswer = dp[value]",
    "dp[0] = -7\ndp[i] = dp[i-2] // -2 + dp[i-2] % 3 if i % 2 == 0\nanswer = dp[6] + dp[2]",
    "a = [3, 4]\ndp[0][s] = s == 0\ndp[i][s] = dp[i-1][s] or (s >= a[i-1] and dp[i-1][s-a[i-1]])\nanswer = dp[2][7]",
    "value, value_, System = 3, 4, 5\ndp[0] = 10 * value + value_\ndp[i] = dp[i-1] + System\nanswer = dp[2]",
    "dp[0] = inf\ndp[i] = dp[i-1] + 1\nanswer = -1 if dp[3] + 1 == inf else 7",
];

#[test]
fn expressions_are_pythons() {
    check(
        value_of,
        expect![[r#"
            -7 // 2 → -4
            -7 % 3 → 2
            7 % -3 → -2
            -2 ** 2 → -4
            2 ** 3 ** 2 → 512
            (-3) ** 41 // 10**10 → -3647299638
            2**64 - 2**64 + 1 → 1
            10**30 % -7 → -6
            1 < 2 <= 2 < 1 → 0
            not 1 == 2 → 1
            0 or 5 and 7 → 7
            1 if 0 else 2 if 0 else 3 → 3
            sum(x * y for x in range(1, 4) for y in range(x, 0, -1) if x != y) → 11
            max([3, 9, 4]) + min(range(5, 8)) + sum([]) → 14
            len("가나" + "a" * 3) + len([0] * 4 + [1]) → 10
            "abc" < "abd" and [1, 2] == (1, 2) and "bc" in "abc" and 3 not in range(3) → 1
            min(inf + 1, 10**40) → 10000000000000000000000000000000000000000
            -inf * 2 → -∞
            1e9 + 7 + 1_000 → 1000001007
            5 & 3 | 8 ^ 1 << 2 → 13
            (-1) ** 10**20 → 1
        "#]],
    );
}

#[test]
fn a_fault_names_its_line_and_its_entry() {
    check(
        outcome,
        expect![[r#"
            dp[i] = dp[i-2] * 2 ¦ answer = dp[5] → NegativeIndex "dp[-1]" 0 line 1 [1]
            a = [1, 2] ¦ dp[i] = a[i-1] ¦ answer = dp[0] → NegativeDataIndex "a[-1]" 0 line 2 [0]
            a = [[1], [2]] ¦ dp[i] = a[i][i] ¦ answer = dp[1] → PastTheEnd "a[i][1]" 1 line 2 [1]
            dp[0][0] = 1 ¦ dp[i][j] = dp[i-1][j] if i > 0 ¦ answer = dp[2][1] → NoLineFits "" 0 line 2 [0, 1]
            dp[0] = dp[2] ¦ dp[i] = dp[i-1] ¦ answer = dp[4] → NeedsItself "dp[2]" 0 line 1 [0]
            dp[i] = min(dp[j] for j in range(i)) ¦ answer = dp[2] → NothingToChoose "" 0 line 1 [0]
            dp[i] = 1 // i ¦ answer = dp[0] → ByZero "" 0 line 1 [0]
            dp[i] = inf - inf ¦ answer = dp[0] → Infinite "-" 0 line 1 [0]
            dp[i] = 2 ** -i ¦ answer = dp[1] → NegativePower "" 0 line 1 [1]
            dp[i] = 'a' + 1 ¦ answer = dp[1] → WrongType "+" 0 line 1 [1]
            dp[i] = [i] ¦ answer = dp[1] → NotANumber "" 0 line 1 [1]
            x = 1 ¦ dp[i] = (i + [2 ¦ answer = dp[1] → UnclosedBracket "(" 0 line 2 []
            dp[i] = i / 2 ¦ answer = dp[1] → Division "" 0 line 1 []
            dp[i] = i % (10^9 + 7) ¦ answer = dp[1] → Caret "" 0 line 1 []
            dp[i] = 1 if i = 0 ¦ answer = dp[1] → SingleEquals "" 0 line 1 []
            dp[i] = 1 + ¦ answer = dp[1] → EndsEarly "" 0 line 1 []
            dp[i] = (1 if i) ¦ answer = dp[1] → MissingElse "" 0 line 1 []
            dp[i] = 0.5 ¦ answer = dp[1] → Fraction "" 0 line 1 []
            dp[i+1] = 1 ¦ answer = dp[1] → BadPattern "" 0 line 1 []
            dp[i] += 1 ¦ answer = dp[1] → NotALine "" 0 line 1 []
            dp[i] = 1 ¦ for i in range(3): ¦ answer = dp[1] → NotALine "" 0 line 2 []
            f[i] = 1 ¦ answer = f[1] → OtherTable "f" 0 line 1 []
            dp[i] = 1 ¦ answer = max(dp) → WholeTable "" 0 line 2 []
            dp[i] = 1 ¦ answer = dp[1][1] → IndexCount "" 1 line 2 []
            dp[i] = n ¦ answer = dp[1] → UnknownName "n" 0 line 1 []
            dp[i] = sqrt(i) ¦ answer = dp[1] → UnknownFunction "sqrt" 0 line 1 []
            a = "ab ¦ answer = 1 → UnclosedText "" 0 line 1 []
            dp[i] = 1 → NoAnswer "" 0 []
            answer = 1 → NoRule "" 0 []
        "#]],
    );
}

#[test]
fn entries_operations_digits_and_memory_are_bounded() {
    check(
        outcome,
        expect![[r#"
            dp[i] = dp[i+1] ¦ answer = dp[0] → TooManyEntries "" 2000000 line 1 [1999999]
            dp[0] = 0 ¦ dp[i] = dp[i-1] ¦ answer = dp[10**15] → TooManyEntries "" 200000 line 2 [999999999800000]
            dp[0] = 2 ¦ dp[i] = dp[i-1] ** 2 ¦ answer = dp[40] → TooManyDigits "" 10000 line 2 [16]
            dp[i] = 9 ** 9 ** 9 ¦ answer = dp[0] → TooManyDigits "" 10000 line 1 [0]
            a = [0] * 10**9 ¦ dp[i] = 0 ¦ answer = dp[0] → TooMuchMemory "" 64 line 1 []
            a = sum(range(10**12)) ¦ dp[i] = 0 ¦ answer = dp[0] → TooManyOperations "" 10000000 line 1 []
            a = [[[[[0]]]]] ¦ dp[i] = 0 ¦ answer = dp[0] → TooComplex "" 0 line 1 []
            a = [[0] * 9999] * 9999 ¦ b = [[0] * 9999] * 9999 ¦ dp[i] = a == b ¦ answer = dp[0] → TooManyOperations "" 20000000 line 3 [0]
        "#]],
    );
    let endless =
        Planning::new("dp[i] = sum(range(10**12))\nanswer = dp[0]", "", 1_000_000).unwrap().finish();
    assert_eq!(endless.err().map(|fault| (fault.number, fault.entry)), Some((1_000_000, vec![0])));
    for nested in
        ["(".repeat(9999) + "1" + &")".repeat(9999), "-".repeat(9999) + "1", "1+".repeat(9999) + "1"]
    {
        assert!(value_of(&nested).starts_with("TooComplex"));
    }
}

#[test]
fn text_as_people_type_it_means_the_same() {
    let changed = [
        COMMON.replace('\n', "\r\n\r\n  "),
        format!("\u{feff}LCS (two words)\n```python\nimport math\n{COMMON}\n```"),
        COMMON.replace('\'', "’").replace('-', "−").replace(" = ", " ＝ "),
        COMMON.replace("dp", "Dp").replace("answer", "Answer").replace("max", "MAX").replace("if", "If"),
        COMMON.replace('\n', "; "),
        COMMON.replace("][", ", ").replace(" or ", " || ").replace("max", "Math.max"),
        COMMON.replace(" if", ", if").replace("], dp", "],  # above\n dp"),
    ];
    for text in changed {
        assert_eq!(outcome(&text), "2", "{text}");
    }
}

#[test]
fn the_order_is_found_and_only_needed_entries_can_be_at_fault() {
    let order = |text: &str| {
        let plan = planned(text, "").unwrap();
        let (order, shape) = (plan.fill_order(), crate::recurrence::Recurrence::shape(&plan));
        let loops: String =
            order.loops.iter().map(|it| format!(" {} {}..{}", it.index, it.from, it.to)).collect();
        let size = format!("{}×{}×{}", shape.size.rows, shape.size.cols, shape.layers);
        format!("{} {size} {:?}{loops}\n", plan.answer_digits(), order.kind)
    };
    expect![[r#"
        2 7×7×1 Loops i 0..6 j 0..6
        2215887149047283712000000 1×26×1 Loops n 0..25
        429 1×8×1 Loops n 0..7
        15 3×3×1 Loops r 2..0 c 0..r
        15 6×3×1 Loops i 1..6 k 0..min(i, 2)
        17 1×12×1 OnlyNeeded n 0..1000000000000
        ∞ 1×10×1 Loops x 0..9
        3 1×4×1 Loops i 3..0
        8 4×3×2 Loops i 0..3 j 0..2 k 0..1
        21 6×6×1 Loops i 0..2 j 0..1 k 0..5
        3 4×3×1 Loops r 0..3 c 0..2
        13 8×3×1 Loops seen 7..0 v 0..2
        7 1×6×1 Loops x 0..5
        7 1×7×1 OnlyNeeded i 0..6
        1 3×8×1 Loops i 0..2 s 0..7
        44 1×3×1 Loops i 0..2
        -1 1×4×1 Loops i 0..3
    "#]]
    .assert_eq(&SAMPLES.map(order).concat());
}

#[test]
fn a_large_table_is_the_same_in_slices_and_by_loops() {
    let text = "dp[0][j] = j\ndp[i][0] = i\ndp[i][j] = (dp[i-1][j] + 3 * dp[i][j-1] + i) % 1009\nanswer = dp[300][200]";
    let mut rows: Vec<i64> = (0..=200).collect();
    for i in 1..=300 {
        rows[0] = i;
        (1..=200).for_each(|j| rows[j] = (rows[j] + 3 * rows[j - 1] + i) % 1009);
    }
    let mut planning = Planning::new(text, "", MAX_OPERATIONS).unwrap();
    let plan = loop {
        match planning.advance(37).unwrap() {
            Progress::Unfinished(rest) => planning = rest,
            Progress::Done(plan) => break Rc::<Plan>::from(plan),
        }
    };
    assert_eq!(plan.fill().len(), 301 * 201);
    assert_eq!(outcome(text), rows[200].to_string());
    assert_eq!(outcome("dp[1] = 1\ndp[i] = dp[i-1] + 1\nanswer = dp[10**6]"), "1000000");
    // Loops would divide by zero in an entry that is not needed.
    assert_eq!(outcome("dp[0] = 0\ndp[i] = dp[i-2] + 1 // (1 - i % 2)\nanswer = dp[400000]"), "200000");
}

#[test]
fn every_method_gives_the_same_values() {
    for text in SAMPLES {
        let input = input_of(text, "").unwrap();
        let table = Solution::new(input.clone());
        assert_eq!(table.answer().digits, outcome(text));
        for method in [Method::TopDown, Method::Search, Method::OneRow] {
            let other = Solution::with_method(input.clone(), method);
            assert_eq!(other.answer(), table.answer(), "{text}");
            for step in (1..=other.step_count()).filter_map(|number| other.step(number)) {
                let result =
                    if method == Method::Search { step.total } else { step.write.map(|write| write.new) };
                let is_entry = step.kind != crate::StepKind::Total && result.is_some();
                assert!(!is_entry || result == table.value(step.focus, u32::MAX), "{text}");
            }
        }
    }
}

#[test]
fn a_step_has_its_line_and_its_formula() {
    let last_entry = |text: &str| {
        let solution = Solution::new(input_of(text, "").unwrap());
        let step = (1..=solution.step_count())
            .filter_map(|number| solution.step(number))
            .rfind(|it| it.write.is_some());
        let step = step.unwrap();
        let read = |at: usize| {
            format!("‹{}{}›", step.reads[at].value.short, if step.reads[at].won { "!" } else { "" })
        };
        let pieces: Vec<String> =
            step.rule.pieces.iter().map(|it| it.read.map_or(it.text.clone(), read)).collect();
        format!("line {}: {}\n", step.rule.line.unwrap(), pieces.join(" "))
    };
    expect![[r#"
        line 5: max( ‹2!› , ‹2!› )
        line 2: 25 × ‹≈6.2e23›
        line 2: ‹1› × ‹132› + ‹1› × ‹42› + …
        line 3: 1 + max( ‹14!› , ‹7› )
        line 4: ‹5› + ‹10›
        line 2: ‹9› + ‹8›
        line 2: min( ‹∞!› + 1 , ‹∞!› + 1 )
        line 5: ‹2› + ‹1›
        line 2: ‹-3› + ‹-2› - 3
        line 2: ‹10› + ‹11›
        line 4: ( 3 and ‹1› ) + ( 2 and ‹2› )
        line 3: min( 7 + ‹13› , 3 + ‹13› , 0 + ‹4!› )
        line 3: max( 0 , 7 , 7 )
        line 2: ‹-1› // -2 + ‹-1› % 3
        line 3: ‹0› or 1 and ‹1›
        line 3: ‹39› + 5
        line 2: ‹∞› + 1
    "#]]
    .assert_eq(&SAMPLES.map(last_entry).concat());
}

#[test]
fn a_data_name_on_the_left_is_pinned_where_it_would_hide_a_later_line() {
    let suffixes = "a = [3, 5]\nn = 2\ndp[n][0] = 0\ndp[n][1] = 0\ndp[i][1] = dp[i+1][0]\n\
        dp[i][0] = max(dp[i+1][0], dp[i+1][1] + a[i])\nanswer = dp[0][0]";
    let choose =
        "n, k = 5, 2\ndp[n][0] = 1\ndp[0][k] = 0\ndp[n][k] = dp[n-1][k-1] + dp[n-1][k]\nanswer = dp[n][k]";
    assert_eq!([outcome(suffixes), outcome(choose)], ["5", "10"]);
}

#[test]
fn a_line_that_can_never_apply_is_found() {
    let text =
        "dp[1][j] = 1\ndp[1][0] = 0\ndp[i][i] = 2\ndp[i][j] = 3 if i > j\ndp[i][0] = 4\nanswer = dp[2][2]";
    assert_eq!(super::hidden_lines(text, ""), [[2, 1]]);
}

#[test]
fn practice_asks_about_a_table_that_is_wider_than_its_corner() {
    use crate::practice::{Exercise, ExerciseKind, Round};
    let text = "n = 3, last = 9\ndp[1][j] = 1\ndp[i][0] = dp[i-1][1]\ndp[i][9] = dp[i-1][8]\n\
        dp[i][j] = dp[i-1][j-1] + dp[i-1][j+1]\nanswer = sum(dp[n][j] for j in range(last + 1))";
    assert_eq!(planned(text, "").unwrap().fill_order().indices, ["i", "j"]);
    let exercise = Exercise { kind: ExerciseKind::Fill, level: 1, seed: 1 };
    assert!(Round::new(input_of(text, "").unwrap().recurrence(Method::Table), exercise).is_some());
}

#[test]
fn a_caret_is_an_exclusive_or_unless_it_follows_a_usual_base() {
    assert_eq!(outcome("dp[0] = 0\ndp[i] = dp[i//2] ^ (i & 1)\nanswer = dp[7]"), "1");
}

#[test]
fn a_heavy_entry_is_not_worked_out_again_in_full() {
    let plan = planned("dp[0] = 1\ndp[i] = sum(dp[0] for k in range(2000000))\nanswer = dp[1]", "").unwrap();
    let working = crate::recurrence::Expressions::working(&plan, Some(crate::shape::State::at(0, 1)));
    assert_eq!((plan.answer_digits().as_str(), working.line), ("2000000", 2));
    assert!(working.read_count < 1_000_000);
}

#[test]
fn one_that_never_ends_fails_its_trial_though_an_input_passed() {
    let text = "dp[1] = 1 if n == 1\ndp[2] = 0 if n == 1\ndp[i] = dp[i+1] + dp[i+2]\nanswer = dp[0]";
    let mut trial = RuleTrial::new(Problem::Steps.spec().usual(), text);
    while !trial.report.is_over {
        trial.advance();
    }
    assert!(trial.report.counterexample.unwrap().fault.unwrap().cause.is_limit());
}

#[test]
fn a_gap_in_the_table_stays_empty() {
    let table = Solution::new(input_of(SAMPLES[13], "").unwrap()).table;
    assert_eq!(View::new(&table, Region::whole(table.shape().size), u32::MAX).labels(9), "-7;;5;;-1;;2");
}

#[test]
fn an_input_replaces_typed_values_but_not_what_is_made_from_it() {
    let plan =
        planned("a = [9]\na = [0] + a\ndp[i] = a[i]\nanswer = dp[1] + n", "a = [5, 6]\nn = len(a)").unwrap();
    assert_eq!((plan.answer_digits(), plan.fill_order().replaced), ("7".into(), vec![(1, "a".into())]));
}

#[test]
fn a_wrong_recurrence_gets_a_small_counterexample_and_its_mistake_named() {
    let statement = Problem::Knapsack.spec().usual();
    let mut trial = RuleTrial::new(statement, &reference(statement).replace("dp[i-1][x-w", "dp[i][x-w"));
    while !trial.report.is_over {
        trial.advance();
    }
    let found = trial.report.counterexample.unwrap();
    assert_eq!((found.input.to_string().as_str(), found.expected.as_str()), ("1 2\n1 1\n", "1"));
    assert_eq!((found.got.as_deref(), found.suspects), (Some("2"), vec![vec!["item-reused"]]));
}

/// Every sample and reference in each method that it has a program for, with the answer that it must print.
fn programs(is_java: bool) -> Vec<(String, String)> {
    let references = Problem::ALL.iter().map(|problem| problem.spec()).map(|spec| {
        (reference(spec.usual()), given(&read_for(spec.usual(), spec.examples[0].1).unwrap()).unwrap())
    });
    let mut programs = Vec::new();
    for (text, given) in SAMPLES.map(|text| (text.to_owned(), String::new())).into_iter().chain(references) {
        let plan = planned(&text, &given).unwrap();
        // Java has no form for a list that a rule builds.
        assert_eq!(
            plan.program(Method::TopDown, is_java).is_none(),
            is_java && text == SAMPLES[12],
            "{text}"
        );
        for method in [Method::Table, Method::TopDown, Method::OneRow, Method::Search] {
            let Some(lines) = plan.program(method, is_java) else { continue };
            programs.push((
                lines.into_iter().map(|line| line.text + "\n").collect(),
                plan.answer_digits().replace('∞', "inf"),
            ));
        }
    }
    assert!(programs.len() > 100);
    programs
}

fn folder(name: &str) -> std::path::PathBuf {
    let folder = std::env::current_exe().unwrap().with_file_name("listings").join(name);
    std::fs::create_dir_all(&folder).unwrap();
    folder
}

#[test]
fn python_listings_print_the_answer() {
    if skips("python3") {
        return;
    }
    for (source, answer) in programs(false) {
        assert_eq!(output(&folder("typed-python"), &["python3", "-"], &source), answer, "{source}");
    }
}

#[test]
fn java_listings_print_the_answer() {
    if skips("javac") {
        return;
    }
    let (folder, programs) = (folder("typed-java"), programs(true));
    let files: Vec<String> = (0..programs.len()).map(|at| format!("Main{at}.java")).collect();
    for (at, (source, _)) in programs.iter().enumerate() {
        std::fs::write(folder.join(&files[at]), source.replace("class Main", &format!("class Main{at}")))
            .unwrap();
    }
    output(&folder, &["javac"].into_iter().chain(files.iter().map(String::as_str)).collect::<Vec<_>>(), "");
    for (at, (source, answer)) in programs.iter().enumerate() {
        assert_eq!(&output(&folder, &["java", "-cp", ".", &format!("Main{at}")], ""), answer, "{source}");
    }
}
