use crate::model::{Direction, Edit};
use crate::refusal::Cause;
use crate::{Problem, Solution, read};

fn words(text: &str) -> Result<String, Cause> {
    let input = read(Problem::Lcs, text).map_err(|refusal| refusal.cause)?.board;
    Ok(input.spec.kind.fields(&input).into_iter().flatten().collect::<Vec<_>>().join(" "))
}

fn is_subsequence(part: &str, word: &str) -> bool {
    let mut letters = word.chars();
    part.chars().all(|wanted| letters.any(|letter| letter == wanted))
}

#[test]
fn the_answer_is_the_longest_of_all_common_subsequences() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..200 {
        let [one, other] =
            [(); 2].map(|()| (0..rng.u8(1..9)).map(|_| rng.char('A'..='C')).collect::<String>());
        let part = |bits: u32| {
            one.chars()
                .enumerate()
                .filter(|(at, _)| bits >> at & 1 == 1)
                .map(|(_, letter)| letter)
                .collect::<String>()
        };
        let longest = (0..1 << one.len())
            .map(part)
            .filter(|part| is_subsequence(part, &other))
            .map(|part| part.len())
            .max();
        let solution = Solution::new(read(Problem::Lcs, &format!("{one}\n{other}")).unwrap().board);
        let letters = solution.trace_back(None, 0, 1).unwrap().text;
        assert_eq!((solution.answer().digits.parse().ok(), Some(letters.len())), (longest, longest));
        assert!(is_subsequence(&letters, &one) && is_subsequence(&letters, &other));
    }
}

#[test]
fn words_are_found_as_people_copy_them() {
    let texts = [
        "ACAYKP CAPCAK",
        "\u{feff}ACAYKP\r\n\r\nCAPCAK\r\n",
        "ACAYKP,CAPCAK",
        "ACAYKP\tCAPCAK\n",
        "LCS\n\nACAYKP\nCAPCAK",
        "My test input\nACAYKP\nCAPCAK",
        "예제 입력 1 복사\nACAYKP\nCAPCAK\n예제 출력 1 복사\n4",
        "```\nACAYKP\nCAPCAK\n```",
        "\"ACAYKP\"\n\"CAPCAK\"",
        "a = 'ACAYKP'\nb = 'CAPCAK'",
        "String a = \"ACAYKP\";\nString b = \"CAPCAK\";",
        "{\"text1\": \"ACAYKP\", \"text2\": \"CAPCAK\"}",
        "lcs(\"ACAYKP\", \"CAPCAK\")",
    ];
    for text in texts {
        assert_eq!(words(text).as_deref(), Ok("ACAYKP CAPCAK"), "{text}");
    }
    assert_eq!(words("바나나\n나비").as_deref(), Ok("바나나 나비"));
}

#[test]
fn samples_bring_their_answers_and_their_judge() {
    let text = "Example 1:\n\nInput: text1 = \"rain\", text2 = \"ran\"\nOutput: 3\nExplanation: It is \"ran\", of length 3.\n\
        Example 2:\n\nInput: text1 = \"up\", text2 = \"down\"\nOutput: 0\n";
    let reading = read(Problem::Lcs, text).unwrap();
    assert_eq!((reading.board.judge().id, reading.others.len()), ("leetcode-1143", 1));
    assert_eq!(
        [&reading.expected, &reading.others[0].expected].map(Option::as_deref),
        [Some("3"), Some("0")]
    );
    assert_eq!(read(Problem::Lcs, "예제 입력\nAB\nB\n예제 출력\n1").unwrap().expected.as_deref(), Some("1"));
}

#[test]
fn a_refusal_names_its_cause() {
    assert_eq!(words(&"1\n".repeat(1_000_001)), Err(Cause::TooManyParts { most: 1_000_000 }));
    assert_eq!(words("ALONE"), Err(Cause::WordCount { found: 1 }));
    assert_eq!(words("\"a b\", \"c\""), Err(Cause::BadLetter { value: " ".into() }));
    assert_eq!(words(&format!("A\n{}", "B".repeat(2001))), Err(Cause::TooLong { most: 2000 }));
}

#[test]
fn a_letter_on_an_axis_can_be_replaced_widened_or_removed() {
    let input = read(Problem::Lcs, "CAT\nDOG").unwrap().board;
    let typed = |axis, position, text: &str| {
        input.edited(Edit::Label { axis, position, text: text.into() }).unwrap().to_string()
    };
    assert_eq!(typed(Direction::Rows, 2, "OA"), "COAT\nDOG\n");
    assert_eq!(typed(Direction::Cols, 3, ""), "CAT\nDO\n");
}

#[test]
fn titles_menus_and_code_are_not_the_words() {
    let texts = [
        "LCS\nACAYKP\nCAPCAK",
        "Title\n\nACAYKP\n\nCAPCAK",
        "Home\nProblems\n\nLogin\nRegister\n\nACAYKP\nCAPCAK",
        "입력\n낱말이 주어진다\n출력\n길이\n예제 입력 1\nACAYKP\nCAPCAK",
        "입력\nACAYKP\nCAPCAK\n감사합니다",
        "text1,text2\nACAYKP,CAPCAK",
        "\"text1\",\"text2\"\n\"ACAYKP\",\"CAPCAK\"",
        "| text1 | text2 |\n|---|---|\n| ACAYKP | CAPCAK |",
        "문자열 1: ACAYKP\n문자열 2: CAPCAK",
        "> ACAYKP\n> CAPCAK",
        "a = list('ACAYKP')\nb = list('CAPCAK')",
        "a = ' ' + 'ACAYKP'\nb = ' ' + 'CAPCAK'",
        "input1 = 'ACAYKP'\ninput2 = 'CAPCAK'",
        "\"\"\"Return the length.\"\"\"\na = \"\"\nb = \"\"\nprint(f(\"ACAYKP\", \"CAPCAK\"))",
        "Take 'ox', 'box'.\nInput: text1 = 'ACAYKP', text2 = 'CAPCAK'",
    ];
    for text in texts {
        assert_eq!(words(text).as_deref(), Ok("ACAYKP CAPCAK"), "{text}");
    }
}

#[test]
fn an_answer_may_follow_the_words() {
    for text in
        ["ACAYKP CAPCAK 4", "반례\nACAYKP\nCAPCAK\n답\n4", "text1\ttext2\texpected\nACAYKP\tCAPCAK\t4"]
    {
        assert_eq!(read(Problem::Lcs, text).unwrap().expected.as_deref(), Some("4"), "{text}");
    }
}

#[test]
fn no_other_words_stand_in_for_a_faulty_sample() {
    let marred = "예제 입력 1\nACA-YKP\nCAPCAK\n예제 출력 1\n4\n출처\n알고리즘";
    assert_eq!(words(marred), Err(Cause::BadLetter { value: "-".into() }));
    assert_eq!(words("'abc', 'abd', 'abe'"), Err(Cause::WordCount { found: 3 }));
    assert_eq!(words("['A','C','A','Y'], ['C','A','P']"), Err(Cause::WordCount { found: 4 }));
    assert_eq!(words("b = input()\nprint(dp)"), Err(Cause::WordCount { found: 0 }));
}
