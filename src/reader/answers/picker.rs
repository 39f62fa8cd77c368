//! Reads text word by word, and ranks each number that could be the answer.
//!
//! A wrong expected answer does more harm than none, so once the text has moved on to other things, only
//! a plain label or a call of the solution gives one.

use super::phrases::{
    answer_cue, calculates, complains, counts_replies, demands, disowns, ends_statement, is_code,
    is_condition, is_connective, is_filler, names_a_run, names_a_sample, points, vouches,
};
use crate::reader::scan::Scan;
use crate::reader::words::{
    Cue, has_digit, is_asserted, is_input_heading, leading_number, number_follows, offset, starts_with_any,
    whole_number,
};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    /// The number in "Output 1", which may only count the samples.
    Doubtful,
    /// Straight after the board, or called output: perhaps what a wrong program printed.
    Printed,
    /// Called the answer, or asserted.
    Promised,
    /// Under a sample's own output heading.
    Published,
}

#[derive(Default)]
pub(super) struct Picker {
    best: Option<(Rank, String)>,
    /// The text also names another number, so no answer up to this rank can be trusted.
    disputed: Option<Rank>,
    /// The rank of the next number, if that could be the answer.
    awaited: Option<Rank>,
    /// A line of prose or code has come since the board.
    has_moved_on: bool,
    /// The best number so far is a bare output, which the text may go on to correct.
    is_open_to_correction: bool,
    line: LineSoFar,
}

#[derive(Default)]
struct LineSoFar {
    /// A word such as "Output" came on this line.
    announces: bool,
    /// It is about a wrong answer, or the writer's own.
    disowns: bool,
    /// It has a word such as "expected".
    vouches: bool,
    /// Its last word was one such as "program".
    names_a_run: bool,
    /// It calls something wrong, and no number has followed to say what.
    complains: bool,
    /// It has a word such as "should", or stands under a label such as "New output".
    demands: bool,
    /// It has a number that differs from the best so far.
    names_another: bool,
    /// It has words that are not about answers.
    is_prose: bool,
    /// It states a rule or does arithmetic, so no later number on it is this board's answer.
    is_general: bool,
    /// It has a word such as "test" or "sample", which a number may follow as a count.
    heads_a_case: bool,
    heads_a_sample: bool,
    calls_a_solution: bool,
    asserts: bool,
    assigns: bool,
    /// A number that no word has followed yet.
    last_number: Option<String>,
}

impl LineSoFar {
    /// `ans = 1` may be a program's variable, which `expected = 1` and `solve(board) == 1` are not.
    fn is_assignment(&self) -> bool {
        self.assigns && !self.vouches && !self.calls_a_solution
    }
}

impl Picker {
    pub fn answer(self) -> Option<String> {
        self.best.filter(|best| Some(best.0) > self.disputed).map(|(_, number)| number)
    }

    pub fn read_after_board(&mut self, text: &str) {
        (self.awaited, self.has_moved_on) = (Some(Rank::Printed), false);
        // An output under another input belongs to that one, even if it could not be read.
        let next_input = text.lines().skip(1).find(|line| is_input_heading(line));
        self.read(&text[..next_input.map_or(text.len(), |line| offset(text, line))]);
    }

    pub fn read(&mut self, text: &str) {
        let mut is_under_a_label = false;
        for line in text.lines() {
            if is_code(line) {
                self.has_moved_on = true;
                continue;
            }
            if counts_replies(line) {
                (self.awaited, self.has_moved_on) = (None, true);
                continue;
            }
            self.line = LineSoFar { demands: is_under_a_label, ..LineSoFar::default() };
            self.read_line(text, line);
            if !line.trim_ascii().is_empty() {
                is_under_a_label =
                    self.line.announces && !self.line.disowns && !self.line.vouches && !has_digit(line);
            }
            let corrects = self.line.complains || (self.line.demands && self.line.names_another);
            if corrects && self.is_open_to_correction {
                self.disputed = self.disputed.max(Some(Rank::Printed));
            }
            if self.line.heads_a_sample && self.line.announces && self.awaited.is_some() {
                self.awaited = Some(Rank::Published);
            }
            if self.line.is_general || (self.line.is_prose && self.has_moved_on && !self.line.heads_a_sample)
            {
                self.awaited = None;
            }
            self.has_moved_on |= self.line.is_prose || self.line.is_general;
        }
    }

    /// `rest` is a line of `text`.
    fn read_line<'a>(&mut self, text: &'a str, mut rest: &'a str) {
        loop {
            let (gap, token) = rest.split_at(rest.find(char::is_alphanumeric).unwrap_or(rest.len()));
            self.gap(gap, text[..offset(text, gap)].ends_with('\n'));
            let length = token.find(|it: char| !it.is_alphabetic()).unwrap_or(token.len());
            if length > 0 {
                self.word(&token[..length]);
                rest = &token[length..];
                continue;
            }
            let before_sign = text[..offset(text, token)].strip_suffix('-').filter(|_| !gap.is_empty());
            let is_negative =
                before_sign.is_some_and(|before| before.ends_with([' ', '\t', '\n', ':', '=', '(']));
            let at = offset(text, token) - usize::from(is_negative);
            let end = offset(text, token) + token.len();
            let Some((number, after)) = leading_number(&text[at..end]) else { break };
            let after = without_zero_fraction(after);
            if after.trim_ascii().is_empty() && starts_a_column(&text[..at], &text[end..]) {
                (self.awaited, self.has_moved_on) = (None, true);
            }
            self.number(&text[..at], number, after);
            rest = after;
        }
    }

    fn gap(&mut self, gap: &str, starts_line: bool) {
        // At the start of a line, the same marks are bullets.
        self.line.is_general |= !starts_line && calculates(gap);
        self.line.assigns |= gap.has_any("=") && !points(gap);
        // `ans[0]` is a program's variable.
        self.line.is_prose |= self.line.announces && gap.starts_with('[');
        // Within a program, a number after a call is more often another argument than its result.
        let shows_result = !self.has_moved_on || self.line.asserts || gap.has_any("#/=>→");
        let follows_call = self.line.calls_a_solution && gap.has_any(")") && shows_result;
        let points_from_board = points(gap) && !self.has_moved_on && !self.line.is_prose;
        if follows_call || (points_from_board && !self.line.disowns && self.line.last_number.is_none()) {
            self.awaited = self.awaited.max(Some(Rank::Printed));
        }
    }

    fn word(&mut self, word: &str) {
        let (line, role) = (&mut self.line, answer_cue(word));
        line.vouches |= vouches(word);
        let is_printed_by_a_run = line.names_a_run && role == Some(Cue::Output) && !line.vouches;
        line.disowns = (line.disowns || disowns(word) || is_printed_by_a_run) && !vouches(word);
        line.names_a_run = names_a_run(word);
        line.complains |= complains(word);
        line.demands |= demands(word);
        // A line that opens with "일 때" has the board itself as its condition.
        line.is_general |= is_condition(word) && (line.is_prose || !is_connective(word));
        line.asserts |= starts_with_any(word, &["assert"]);
        line.calls_a_solution |= starts_with_any(word, &["solution", "solve", "uniquePaths"]);
        line.heads_a_sample |= names_a_sample(word);
        line.heads_a_case |= line.heads_a_sample || role == Some(Cue::Sample);
        line.announces |= role >= Some(Cue::Output);
        let is_on_topic = role.is_some() || is_filler(word) || is_connective(word) || line.disowns;
        line.is_prose |= !is_on_topic;
        line.is_general |= word == "return" && self.has_moved_on;
        // Korean puts the number first, with a particle between, and so does "3 (answer)".
        if !matches!(word, "이" | "가" | "은" | "는" | "개" | "개가" | "가지가") {
            let number = line.last_number.take();
            if role == Some(Cue::Answer) && !line.disowns && !line.is_general && !self.has_moved_on {
                self.offer(Rank::Doubtful, number);
            }
        }
        self.awaited = match role {
            _ if self.line.disowns => None,
            Some(Cue::Answer) => Some(Rank::Promised),
            Some(Cue::Output) => self.awaited.max(Some(Rank::Printed)),
            Some(Cue::Sample) if self.line.announces => self.awaited,
            _ => self.awaited.filter(|_| is_filler(word)),
        };
    }

    fn number(&mut self, before: &str, number: String, after: &str) {
        // `#2`, `[2]`, `(2)`, `2.`, `Output #2` or the end of a name.
        let is_heading = before.ends_with("\n#")
            || (self.line.announces && before.ends_with('#'))
            || (self.line.announces && before.ends_with(" ("))
            || before.ends_with(|it: char| it == '[' || it.is_ascii_alphabetic())
            || (before.ends_with('\n') && after.starts_with(['.', ')']));
        let follows_its_word = self.line.announces && before.skip_back(" ").ends_with(char::is_alphabetic);
        let rank = match self.awaited {
            _ if is_asserted(before, after) && ends_statement(after) => Some(Rank::Promised),
            _ if is_heading => return,
            // In "Output 1:" or "Sample output 2", the answer is still to come.
            Some(Rank::Printed | Rank::Published) if follows_its_word => {
                let may_be_answer = !self.line.heads_a_case && self.rank(before, after).is_some();
                return self.offer(Rank::Doubtful, may_be_answer.then_some(number));
            }
            _ => self.rank(before, after),
        };
        if self.disputes(&number, after) {
            self.disputed = self.rank_so_far();
        }
        let has_particle = after.starts_with(char::is_alphabetic);
        let differs = self.best.as_ref().is_some_and(|best| best.1 != number);
        self.line.names_another |=
            differs && ends_statement(after) && !self.line.disowns && !self.line.is_general;
        self.line.complains &= !self.line.disowns;
        if rank == Some(Rank::Printed) && self.rank_so_far() < rank {
            self.is_open_to_correction = self.line.announces || !has_particle;
        }
        let is_claimed = self.line.disowns || self.line.heads_a_case || (self.line.is_prose && !has_particle);
        let is_free = !is_claimed && !number_follows(after);
        (self.line.last_number, self.line.disowns, self.awaited) =
            (is_free.then(|| number.clone()), false, None);
        if let Some(rank) = rank {
            self.offer(rank, Some(number));
        }
    }

    /// The awaited rank, lowered or lost as the number between these looks less like a plain answer.
    fn rank(&self, before: &str, after: &str) -> Option<Rank> {
        let line = &self.line;
        let is_in_a_sentence = before.skip_back(" ").ends_with(char::is_alphabetic) && !line.vouches;
        let is_labelled =
            line.calls_a_solution || !(line.is_prose || is_in_a_sentence || line.is_assignment());
        let is_about_something_else =
            line.is_general || (line.is_assignment() && line.is_prose) || (self.has_moved_on && !is_labelled);
        if is_about_something_else || !ends_statement(after) {
            return None;
        }
        let is_offhand = self.has_moved_on || line.is_assignment() || (line.is_prose && !line.vouches);
        match self.awaited {
            Some(Rank::Promised) if is_offhand => Some(Rank::Printed),
            rank => rank,
        }
    }

    /// Whether the number casts doubt on an earlier one. An output may be a wrong program's if another
    /// number is called the answer or the output, and of two samples' outputs in a row either may be this board's.
    fn disputes(&self, number: &str, after: &str) -> bool {
        let line = &self.line;
        let is_claim = !line.is_general && !line.is_assignment() && ends_statement(after);
        let is_passing_remark = self.has_moved_on && line.is_prose && !line.vouches;
        match (&self.best, self.awaited) {
            (Some((Rank::Printed, best)), Some(Rank::Promised))
            | (Some((Rank::Published, best)), Some(Rank::Published)) => {
                best != number && is_claim && !is_passing_remark
            }
            (Some((Rank::Printed, best)), Some(Rank::Printed)) => {
                best != number && is_claim && !line.calls_a_solution
            }
            _ => false,
        }
    }

    fn rank_so_far(&self) -> Option<Rank> {
        self.best.as_ref().map(|best| best.0)
    }

    fn offer(&mut self, rank: Rank, number: Option<String>) {
        if let Some(number) = number
            && Some(rank) > self.rank_so_far()
        {
            self.best = Some((rank, number));
        }
    }
}

/// Spreadsheets and JSON write 17 as `17.0`.
fn without_zero_fraction(after: &str) -> &str {
    let rest = after.strip_prefix(".0").map_or(after, |zeros| zeros.skip("0"));
    if rest.starts_with(char::is_alphanumeric) { after } else { rest }
}

/// Whether the number between these has a line to itself and another under it, as a listing's line
/// numbers and the outputs of several cases do.
fn starts_a_column(before: &str, below: &str) -> bool {
    before.ends_with('\n') && below.lines().nth(1).is_some_and(|line| whole_number(line).is_some())
}
