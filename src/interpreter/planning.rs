//! Finds a typed recurrence's extent, its values and an order that fills it, a slice at a time.
//!
//! Only the entries that the answer needs can be at fault. But a learner expects the whole table, as loops would fill
//! it, and loops are several times as fast as recursion. So the recursion only begins, which shows the extent and the
//! directions of the reads. Then loops are tried over that extent. If they meet a fault, or the table keeps growing,
//! their work is dropped, and the table holds just the entries that are needed.

use super::entries::{Extent, MAX_ENTRIES};
use super::fault::{Fallible, RuleCause};
use super::heap::Datum;
use super::lines::read;
use super::loops::{Loop, Region, Sweep, can_fill, find_loops, reads_inward};
use super::machine::{Halt, Machine};
use super::plan::{Order, Plan};
use super::syntax::Source;

pub(crate) const MAX_OPERATIONS: u64 = 400_000_000;
const MAX_DATA_OPERATIONS: usize = 10_000_000;
/// The recursion gets this far before loops are tried.
const FIRST_LOOK: u64 = 200_000;
/// The reads of an extent's entries may widen it, which calls for another sweep.
const MAX_SWEEPS: usize = 4;

/// A guess at where a whole table lies.
#[derive(Clone, Copy)]
struct Guess {
    region: Region,
    is_from_zero: bool,
}

const GUESSES: [Guess; 4] = [
    Guess { region: Region::Spans, is_from_zero: false },
    Guess { region: Region::Whole, is_from_zero: true },
    Guess { region: Region::Whole, is_from_zero: false },
    Guess { region: Region::Pyramid, is_from_zero: false },
];

enum Stage {
    /// The recursion from the answer, until the machine has done so many operations.
    Recursing {
        until: u64,
    },
    Sweeping {
        sweep: Sweep,
        next_run: u64,
        is_running: bool,
    },
    /// Every guess has failed, so the recursion notes the order in which its entries finish.
    Listing,
}

pub(crate) struct Planning {
    source: Source,
    machine: Machine,
    answer_address: usize,
    stage: Stage,
    guess: usize,
    sweeps: usize,
    max_operations: u64,
    /// The machine's count of operations at which the limit is reached.
    deadline: u64,
}

pub(crate) enum Progress {
    Unfinished(Box<Planning>),
    Done(Box<Plan>),
}

impl Planning {
    /// `given` is an input's data, as lines of text.
    pub fn new(text: &str, given: &str, max_operations: u64) -> Fallible<Box<Planning>> {
        let source = read(text, given)?;
        let mut machine = Machine::new(source.axes());
        for line in &source.data {
            let left = MAX_DATA_OPERATIONS.saturating_sub(machine.operations as usize);
            let value =
                machine.evaluate(&line.value, line.line, &[], left).map_err(|fault| match fault.cause {
                    RuleCause::TooManyOperations => fault.with_number(MAX_DATA_OPERATIONS),
                    _ => fault,
                })?;
            machine.data.push((line.name.clone(), value));
        }
        machine.compiler().rules(&source.rules)?;
        let answer_address = machine.compiler().expression(&source.answer, source.answer_line, &[])?;
        machine.operations = 0;
        machine.start(answer_address);
        Ok(Box::new(Planning {
            source,
            machine,
            answer_address,
            stage: Stage::Recursing { until: FIRST_LOOK },
            guess: 0,
            sweeps: 0,
            max_operations,
            deadline: max_operations,
        }))
    }

    pub fn finish(mut self: Box<Self>) -> Fallible<Plan> {
        loop {
            match self.advance(MAX_OPERATIONS)? {
                Progress::Unfinished(planning) => self = planning,
                Progress::Done(plan) => return Ok(*plan),
            }
        }
    }

    /// Does about so many operations.
    pub fn advance(mut self: Box<Self>, operations: u64) -> Fallible<Progress> {
        let pause = self.machine.operations + operations;
        while self.machine.operations < pause {
            let outcome = self.proceed(pause.min(self.deadline));
            match outcome {
                Ok(None) => {}
                Ok(Some((answer, order))) => {
                    return Ok(Progress::Done(Box::new(Plan::new(self.source, self.machine, answer, order))));
                }
                // Loops may have met an entry that is not needed, or used up what the recursion could have had.
                Err(fault) if self.is_sweeping() || (self.sweeps > 0 && fault.cause.is_limit()) => {
                    self.guess = if fault.cause.is_limit() { GUESSES.len() } else { self.guess + 1 };
                    self.begin_again();
                }
                Err(fault) => return Err(fault),
            }
        }
        Ok(Progress::Unfinished(self))
    }

    fn is_sweeping(&self) -> bool {
        matches!(self.stage, Stage::Sweeping { .. })
    }

    fn begin_again(&mut self) {
        self.machine.forget_entries();
        self.machine.start(self.answer_address);
        self.sweeps = 0;
        if self.guess < GUESSES.len() {
            self.stage = Stage::Recursing { until: self.machine.operations + FIRST_LOOK };
        } else {
            (self.stage, self.machine.finished) = (Stage::Listing, Some(Vec::new()));
            self.deadline = self.machine.operations + self.max_operations;
        }
    }

    /// Gives the answer and the order once they are known.
    fn proceed(&mut self, pause: u64) -> Fallible<Option<(Datum, Order)>> {
        if self.machine.operations >= self.deadline {
            let fault = RuleCause::TooManyOperations.fault().with_number(self.max_operations as usize);
            return Err(self.machine.locate(fault));
        }
        let fuel_until = |until: u64| until.min(pause).saturating_sub(self.machine.operations).max(1) as i64;
        match self.stage {
            Stage::Sweeping { .. } => self.sweep(fuel_until(pause)).map(|()| None),
            Stage::Listing => match self.machine.resume(fuel_until(pause))? {
                Halt::OutOfFuel => Ok(None),
                Halt::Done(answer) => {
                    let keys = self.machine.finished.take().unwrap_or_default();
                    let loops = find_loops(self.machine.axes, self.machine.directions);
                    Ok(Some((self.keep(answer)?, Order::of_needed(keys, loops))))
                }
            },
            Stage::Recursing { until } => match self.machine.resume(fuel_until(until))? {
                Halt::OutOfFuel if self.machine.operations < until => Ok(None),
                Halt::OutOfFuel => {
                    self.try_loops();
                    Ok(None)
                }
                Halt::Done(answer) => {
                    let answer = self.keep(answer)?;
                    let whole = self
                        .guessed()
                        .filter(|sweep| sweep.entry_count() == self.machine.entries.count as u64);
                    if let Some(sweep) = whole {
                        return Ok(Some((answer, Order::Whole(sweep))));
                    }
                    self.try_loops();
                    Ok(None)
                }
            },
        }
    }

    fn keep(&mut self, answer: Datum) -> Fallible<Datum> {
        self.machine.heap.keep(answer).map_err(|fault| fault.on_line(self.source.answer_line))
    }

    /// The loops for the current guess, unless what is known so far rules it out.
    fn guessed(&self) -> Option<Sweep> {
        let (Machine { entries, axes, directions, .. }, Guess { region, is_from_zero }) =
            (&self.machine, *GUESSES.get(self.guess)?);
        let seen = entries.extent?;
        let (has_above, has_below) = entries.sides_of_diagonal;
        let mut loops = find_loops(*axes, *directions)?;
        let extent = match region {
            Region::Whole if is_from_zero => Extent { first: [0; 3], ..seen },
            Region::Whole => seen,
            Region::Spans
                if *axes == 2
                    && has_above
                    && !has_below
                    && seen.length(0) > 1
                    && reads_inward(*directions) =>
            {
                loops = vec![Loop { axis: 0, descends: true }, Loop { axis: 1, descends: false }];
                let (first, last) = (seen.first[0], seen.last[1]);
                Extent { first: [first, first, 0], last: [last, last, 0] }
            }
            Region::Pyramid if *axes == 2 && !has_above && loops[0].axis == 0 => seen,
            _ => return None,
        };
        let sweep = Sweep { loops, extent, region };
        let is_near = extent.volume() <= seen.volume().saturating_mul(4).saturating_add(200);
        let fits = extent.volume() <= 2 * MAX_ENTRIES as u64 && sweep.entry_count() <= MAX_ENTRIES as u64;
        (is_near && fits && can_fill(&sweep.loops, *directions)).then_some(sweep)
    }

    fn try_loops(&mut self) {
        // Until loops have run, the entries are only those that are needed, and so serve any guess.
        while self.sweeps == 0 && self.guess < GUESSES.len() && self.guessed().is_none() {
            self.guess += 1;
        }
        let Some(sweep) = self.guessed().filter(|_| self.sweeps < MAX_SWEEPS) else {
            self.guess += 1;
            return self.begin_again();
        };
        self.machine.abandon();
        if !self.machine.entries.take_in(sweep.extent) {
            self.guess += 1;
            return self.begin_again();
        }
        self.sweeps += 1;
        self.stage = Stage::Sweeping { sweep, next_run: 0, is_running: false };
    }

    fn sweep(&mut self, fuel: i64) -> Fallible<()> {
        let Stage::Sweeping { sweep, next_run, is_running } = &mut self.stage else { return Ok(()) };
        if *is_running {
            *is_running = matches!(self.machine.resume(fuel)?, Halt::OutOfFuel);
        } else if *next_run < sweep.run_count() {
            *is_running = self.machine.start_run(sweep.run(*next_run));
            (*next_run, self.machine.operations) = (*next_run + 1, self.machine.operations + 1);
        } else {
            self.machine.start(self.answer_address);
            self.stage = Stage::Recursing { until: u64::MAX };
        }
        Ok(())
    }
}
