//! How well a mapping explains a program's table, and which explains it best.

use num_bigint::BigInt;

use super::case::{Case, Reading};
use super::history::History;
use super::mapped::Mapped;
use super::mapping::{KeyMapping, mappings};

/// Fewer entries may follow the rule by chance.
const LEAST_FOLLOWED: i32 = 5;

#[derive(Clone, Copy, Default)]
pub(super) struct Fit {
    /// Entries that the program stored, and that follow from their sources, or do not.
    followed: i32,
    broken: i32,
    wrong_base_cases: i32,
    broken_beyond_base: i32,
    /// Those that are worked out from an entry that the rule would use, or only from others.
    wired: i32,
    miswired: i32,
    /// Entries that it writes outside our table, and entries of ours that its own has no room for.
    strays: i32,
    missing: i32,
    stops_short: bool,
    gives_answer: bool,
    holds_answer: bool,
    is_anchored: bool,
    pub may_end_exactly: bool,
    /// Whether it stores a base case where we do, which tells a table from its mirror image.
    starts_alike: bool,
}

impl Fit {
    fn of(history: &History, case: &Case, mapping: &KeyMapping) -> Fit {
        let mapped = Mapped::new(history, mapping, case.shape());
        let (reading, shape) = (case.reading(&mapped, mapping), case.shape());
        let (wired, miswired) = wiring(&reading);
        let mut fit = Fit {
            wired,
            miswired,
            strays: mapped.strays.0.len() as i32,
            stops_short: mapping.stops_short,
            gives_answer: reading.gives_answer(),
            holds_answer: reading.holds_answer(),
            may_end_exactly: reading.may_end_exactly(),
            is_anchored: reading.is_anchored(),
            ..Fit::default()
        };
        let recurrence = &*reading.right.recurrence;
        for state in recurrence.entries().into_iter().filter(|&state| recurrence.is_open(state)) {
            let index = shape.index(state);
            let is_absent = mapped.is_allocated && mapped.last[index].is_none();
            fit.missing += i32::from(is_absent && recurrence.rule(state).base.is_none());
            fit.wrong_base_cases +=
                i32::from(recurrence.rule(state).base.is_some() && reading.table.differs(state));
            if !mapped.is_written[index] {
                continue;
            }
            let holds_something =
                reading.table.entries[index].as_ref().is_some_and(|value| *value > BigInt::ZERO);
            let follows = reading.table.follows_rule(state);
            fit.followed += i32::from(holds_something && follows);
            fit.starts_alike |= holds_something && follows && recurrence.rule(state).base.is_some();
            let is_broken = !follows && !reading.is_garbled(state);
            fit.broken += i32::from(is_broken);
            fit.broken_beyond_base += i32::from(is_broken && recurrence.rule(state).base.is_none());
        }
        fit
    }

    /// Sure enough of the table's meaning to say that a cell is wrong. A mistake in the rule breaks most
    /// of a table, which then has to prove itself by where it keeps the answer, or by what it reads.
    fn is_clear(&self) -> bool {
        // One mistake spoils the base cases or the rule. A table with neither is about something else.
        if self.wrong_base_cases >= LEAST_FOLLOWED && self.broken_beyond_base >= LEAST_FOLLOWED {
            return false;
        }
        let allowed = if self.gives_answer { 3 * self.followed } else { self.followed / 6 };
        let by_values = self.followed >= LEAST_FOLLOWED && self.broken + self.strays <= allowed;
        let by_reads = self.wired >= LEAST_FOLLOWED && self.wired >= 4 * (self.miswired + self.strays);
        by_values || (by_reads && self.gives_answer) || self.holds_the_answer_where_we_do()
    }

    fn holds_the_answer_where_we_do(&self) -> bool {
        self.is_anchored && self.missing == 0
    }

    /// A flawless table whose answer is read from the wrong place would look faulty if it were shifted to end there.
    fn explains_away(&self, leader: &Fit) -> bool {
        let is_flawless = self.is_flawless() && self.followed >= leader.followed / 2;
        is_flawless
            && self.missing == 0
            && self.holds_answer
            && leader.broken > 0
            && (self.strays > 0 || self.followed > leader.followed)
    }

    pub fn is_flawless(&self) -> bool {
        self.broken == 0 && self.followed >= LEAST_FOLLOWED
    }

    /// Greater is better.
    pub fn score(&self) -> (bool, i32) {
        let agreeing =
            self.followed + self.wired + 3 * (i32::from(self.gives_answer) + i32::from(self.starts_alike));
        let against =
            self.broken + self.miswired + self.strays + 2 * self.missing + 3 * i32::from(self.stops_short);
        (self.holds_the_answer_where_we_do(), agreeing - against)
    }
}

/// The best clear one on the probe; among equals, the best on the input shown.
pub(super) fn likeliest(probe: (&History, &Case), shown: (&History, &Case)) -> Option<(KeyMapping, Fit)> {
    let all = mappings(probe.0, &probe.1.references);
    let mut fits: Vec<(KeyMapping, Fit)> =
        all.into_iter().map(|mapping| (mapping, Fit::of(probe.0, probe.1, &mapping))).collect();
    let best = fits.iter().filter(|(_, fit)| fit.is_clear()).map(|(_, fit)| fit.score()).max()?;
    let is_best = |(_, fit): &(KeyMapping, Fit)| fit.is_clear() && fit.score() == best;
    let (_, leader) = fits.iter().find(|it| is_best(it))?;
    let flawless = fits.iter().filter(|(_, fit)| fit.explains_away(leader));
    if let Some(found) = flawless.min_by_key(|(_, fit)| -fit.score().1) {
        return Some(*found).filter(|(_, fit)| fit.is_clear());
    }
    fits.retain(is_best);
    fits.into_iter().min_by_key(|(mapping, _)| std::cmp::Reverse(Fit::of(shown.0, shown.1, mapping).score()))
}

/// How many entries are worked out from one that the rule would use, and how many only from others.
fn wiring(Reading { right, mapped, .. }: &Reading) -> (i32, i32) {
    let shape = right.table.shape();
    let mut is_wired = vec![None; shape.states()];
    for store in &mapped.stores {
        let sources = right.recurrence.sources(store.state);
        for read in store.sources.iter().flatten().filter(|&&read| read != store.state && !sources.is_empty())
        {
            *is_wired[shape.index(store.state)].get_or_insert(false) |= sources.contains(read);
        }
    }
    let count = |wanted| is_wired.iter().filter(|&&it| it == Some(wanted)).count() as i32;
    (count(true), count(false))
}
