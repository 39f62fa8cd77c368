//! Picks the expected answer out of the text around a board: the first number of the highest rank.

use super::draft::Found;
use super::scan::Scan;
use super::words::{
    ARROWS, Cue, cue, is_asserted, is_one_of, leading_number, number_follows, offset, starts_with_any,
};

/// How far from its board an answer may stand, in bytes.
const REACH: usize = 1 << 16;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    /// The number in "Output 1", which may only count the samples.
    Doubtful,
    /// Straight after the board, or called output: perhaps what a wrong program printed.
    Printed,
    /// Called the answer, or asserted.
    Promised,
}

/// The answer that comes with `boards[index]`.
pub(super) fn expected(text: &str, boards: &[Found], index: usize) -> Option<String> {
    let body = &boards[index].body;
    let end = if index + 1 < boards.len() { case_start(text, boards, index + 1) } else { text.len() };
    let mut picker = Picker::default();
    picker.read(&text[case_start(text, boards, index).min(body.start)..body.start], None);
    picker.read(&text[body.end..end.max(body.end)], Some(Rank::Printed));
    picker.best.map(|(_, number)| number)
}

/// Where the text about a board begins: at the assertion or record around it, or else with its line.
fn case_start(text: &str, boards: &[Found], index: usize) -> usize {
    let own = boards[index].start;
    let previous = index.checked_sub(1).map_or(0, |index| boards[index].body.end.min(own));
    let (mut start, mut depth, mut on_own_line) = (own, 0, true);
    for at in (previous..own).rev().take(REACH) {
        match text.as_bytes()[at] {
            b'\n' if on_own_line => (start, on_own_line) = (at + 1, false),
            b')' | b'}' => depth += 1,
            b'(' | b'{' if depth > 0 => depth -= 1,
            // A block of code, not a record.
            b'{' if !on_own_line && !text[at + 1..].trim_ascii_start().starts_with(['"', '\'']) => break,
            b'(' | b'{' => {
                let call = text[..at].skip_back("!");
                start = call.len() - call.last_name().len();
            }
            _ => {}
        }
    }
    start
}

/// Whether the line gives an answer itself, rather than heading one.
pub(super) fn is_given_in(line: &str) -> bool {
    let mut picker = Picker::default();
    picker.read(line, None);
    picker.best.is_some()
}

#[derive(Default)]
struct Picker {
    best: Option<(Rank, String)>,
    /// The rank of the next number, if that could be the answer.
    awaited: Option<Rank>,
    line: LineSoFar,
}

#[derive(Default)]
struct LineSoFar {
    /// A word such as "Output" came on this line, so words may follow the number too.
    announces: bool,
    /// It is about a wrong answer, or the writer's own.
    disowns: bool,
    heads_a_sample: bool,
    calls_a_solution: bool,
    /// A number that no word has followed yet.
    last_number: Option<String>,
}

impl Picker {
    fn read(&mut self, text: &str, awaited: Option<Rank>) {
        let text = text.head(REACH);
        self.awaited = awaited;
        for mut rest in text.lines().filter(|line| !is_code(line)) {
            self.line = LineSoFar::default();
            loop {
                let (gap, token) = rest.split_at(rest.find(char::is_alphanumeric).unwrap_or(rest.len()));
                let points = ARROWS.iter().any(|arrow| gap.trim_ascii_end().ends_with(arrow));
                if (self.line.calls_a_solution && gap.has_any(")"))
                    || (points && !self.line.disowns && self.line.last_number.is_none())
                {
                    self.awaited = self.awaited.max(Some(Rank::Printed));
                }
                let length = token.find(|it: char| !it.is_alphabetic()).unwrap_or(token.len());
                if length > 0 {
                    self.word(&token[..length]);
                    rest = &token[length..];
                    continue;
                }
                let at = offset(text, token) - usize::from(gap.ends_with(" -"));
                let signed = &text[at..offset(text, token) + token.len()];
                let Some((number, after)) = leading_number(signed) else { break };
                self.number(&text[..at], number, after);
                rest = after;
            }
        }
    }

    fn word(&mut self, word: &str) {
        const FILLERS: &[&str] =
            &["is", "should", "must", "be", "value", "copy", "복사", "값", "값은", "예", "총"];
        const DISOWNERS: &[&str] =
            &["wrong", "incorrect", "actual", "my", "your", "내", "제", "나의", "틀린"];
        let is_never_wrong =
            starts_with_any(word, &["expect", "correct", "정답", "기댓값", "기대", "나와야"]);
        let is_disowner = is_one_of(word, DISOWNERS) || starts_with_any(word, &["오답", "답변", "답글"]);
        self.line.disowns = (self.line.disowns || is_disowner) && !is_never_wrong;
        self.line.calls_a_solution |= starts_with_any(word, &["solution", "solve", "uniquePaths"]);
        self.line.heads_a_sample |= cue(word) == Some(Cue::Sample) || word.ends_with('例') || word == "예";
        // Korean puts the number first, with a particle between, and so does "3 (answer)".
        if word.chars().nth(1).is_some() || cue(word).is_some() {
            let number = self.line.last_number.take();
            self.offer(
                Rank::Doubtful,
                number.filter(|_| cue(word) == Some(Cue::Answer) && !self.line.disowns),
            );
        }
        self.awaited = match cue(word) {
            _ if self.line.disowns => None,
            Some(Cue::Answer) => Some(Rank::Promised),
            Some(Cue::Output) => self.awaited.max(Some(Rank::Printed)),
            Some(Cue::Sample) if self.line.announces => self.awaited,
            _ => self.awaited.filter(|_| is_one_of(word, FILLERS)),
        };
        self.line.announces |= cue(word) >= Some(Cue::Output);
    }

    fn number(&mut self, before: &str, number: String, after: &str) {
        let (ahead, next) = (before.skip_back(" "), after.trim_ascii_start());
        // `#2`, `[2]`, `2.`, `Output #2` or the end of a name.
        let is_heading = before.ends_with("\n#")
            || (self.line.announces && before.ends_with('#'))
            || before.ends_with(|it: char| it == '[' || it.is_ascii_alphabetic())
            || (before.ends_with('\n') && after.starts_with(['.', ')']));
        let is_in_a_phrase = number_follows(after)
            || starts_with_any(next, &["<=", "≤"])
            || (after.starts_with('-') && !after.starts_with("->"))
            || (next.starts_with(char::is_alphabetic) && !self.line.announces);
        let may_count_samples = self.line.announces && ahead.ends_with(char::is_alphabetic);
        let rank = match self.awaited {
            _ if is_asserted(before, after) => Some(Rank::Promised),
            _ if is_heading => return,
            _ if is_in_a_phrase => None,
            Some(Rank::Printed) if may_count_samples => {
                return self.offer(Rank::Doubtful, (!self.line.heads_a_sample).then_some(number));
            }
            rank => rank,
        };
        let is_free = !self.line.disowns && !self.line.heads_a_sample && !number_follows(after);
        (self.line.last_number, self.line.disowns, self.awaited) =
            (is_free.then(|| number.clone()), false, None);
        if let Some(rank) = rank {
            self.offer(rank, Some(number));
        }
    }

    fn offer(&mut self, rank: Rank, number: Option<String>) {
        if let Some(number) = number
            && self.best.as_ref().is_none_or(|best| rank > best.0)
        {
            self.best = Some((rank, number));
        }
    }
}

/// A fence, or a program's own `return 1;` or `ans = 0`.
fn is_code(line: &str) -> bool {
    let statement = line.skip_back("; ");
    let is_statement = line.starts_with("  ") || line.starts_with('\t') || line.ends_with(';');
    line.starts_with("```")
        || statement.ends_with("return 0")
        || (is_statement && line.has("return ") && !line.has_any("#"))
        || (statement.ends_with(" = 0") && !line.has("xpect"))
}
