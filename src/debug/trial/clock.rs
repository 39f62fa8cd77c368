//! How long a program may take. Runtimes and machines differ, so the limit follows our own listing's time.

use super::run::{Run, Task};
use crate::arithmetic::big::{parse_natural, to_float};
use crate::kinds::MAX_SMALL_SIZE;
use crate::methods::Method;
use crate::model::{Input, Judge};

pub(super) const MIN_MILLIS: f64 = 2000.0;
const LISTING_MILLIS: f64 = 60_000.0;
/// A memo through a cache of tuples takes several times a table's time, and is accepted.
const TIMES_A_TABLE: f64 = 10.0;
/// A search is close to the judge's limit already.
const TIMES_A_SEARCH: f64 = 3.0;

/// States visited by the slowest method that fits the judge's time limit.
pub(super) fn work(input: &Input) -> f64 {
    let searched = || Some(to_float(&parse_natural(&input.costs()?.search.visits.digits)?));
    input.judge().accepts_brute_force.then(searched).flatten().unwrap_or(input.work() as f64)
}

pub(super) struct Clock {
    accepts_brute_force: bool,
    /// The work of the input that our listing was last timed on, and its time.
    timed: (f64, f64),
}

impl Clock {
    pub fn new(judge: &Judge) -> Clock {
        Clock {
            accepts_brute_force: judge.accepts_brute_force,
            timed: (f64::from(MAX_SMALL_SIZE.pow(2)), 0.0),
        }
    }

    /// Whether the input is far more work than any that our listing was timed on.
    pub fn needs_listing(&self, input: &Input) -> bool {
        work(input) > 2.0 * self.timed.0
    }

    pub fn limit(&self, input: &Input) -> f64 {
        let times = if self.accepts_brute_force { TIMES_A_SEARCH } else { TIMES_A_TABLE };
        MIN_MILLIS.max(times * self.timed.1 * work(input) / self.timed.0)
    }

    pub fn task(&self, input: &Input) -> Task {
        let method = if self.accepts_brute_force { Method::Search } else { Method::Table };
        if !self.needs_listing(input) {
            return Task::new(input, self.limit(input));
        }
        Task { listing: Some(method), ..Task::new(&input.for_listing(), LISTING_MILLIS) }
    }

    pub fn set(&mut self, input: &Input, listing: &Run) {
        self.timed = (work(input), listing.millis);
    }
}
