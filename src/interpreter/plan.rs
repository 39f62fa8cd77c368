//! A typed recurrence that has been worked out, as a [`Recurrence`] that every method can run.

use std::cell::RefCell;
use std::rc::Rc;

use super::entries::{Extent, Key};
use super::heap::{Datum, Heap};
use super::layout::Layout;
use super::loops::{Loop, Region, Sweep, each_direction};
use super::machine::Machine;
use super::syntax::{Expr, Source};
use super::working::working;
use crate::arithmetic::{Arithmetic, Combine, Stored, Whole, Word};
use crate::methods::bottom_up;
use crate::recurrence::{Expressions, OneRow, Recurrence, Rule, Term, Working, order};
use crate::shape::{Axis, Outline, Shape, State};
use crate::table::{Frame, Keep, RowRecorder, Table};

/// A term of a built-in recurrence takes about as long as this many instructions.
const OPERATIONS_A_TERM: u64 = 2;

pub(super) enum Order {
    Whole(Sweep),
    /// Only the entries that the answer needs, in the order of the loops if any can fill them.
    Needed {
        keys: Vec<Key>,
        loops: Option<Vec<Loop>>,
    },
}

impl Order {
    /// `keys` are in the order in which a recursion finished them.
    pub fn of_needed(mut keys: Vec<Key>, loops: Option<Vec<Loop>>) -> Order {
        if let Some(loops) = &loops {
            let place = |key: &Key, level: usize| {
                loops
                    .get(level)
                    .map_or(0, |each| if each.descends { -key[each.axis] } else { key[each.axis] })
            };
            keys.sort_unstable_by_key(|key| [0, 1, 2].map(|level| place(key, level)));
        }
        Order::Needed { keys, loops }
    }
}

pub(crate) struct Plan {
    pub(super) source: Source,
    /// It works an entry out again whenever its reads are asked for.
    pub(super) machine: RefCell<Machine>,
    pub(super) answer: Datum,
    pub(super) order: Order,
    pub(super) extent: Extent,
    /// `None` where the entries lie too far apart to be drawn.
    pub(super) layout: Option<Layout>,
    pub(super) answer_reads: Vec<Key>,
    /// For each state, whether it reads no other, once that has been asked.
    base_cases: RefCell<Vec<Option<bool>>>,
    operations: u64,
}

impl Plan {
    pub(super) fn new(source: Source, mut machine: Machine, answer: Datum, order: Order) -> Plan {
        let extent = machine.entries.extent.unwrap_or(Extent { first: [0; 3], last: [0; 3] });
        let layout = match &order {
            Order::Whole(Sweep { region: Region::Spans, .. }) => Layout::new(2, extent, None, Outline::Spans),
            Order::Whole(_) => Layout::new(machine.axes, extent, None, Outline::Rectangle),
            Order::Needed { keys, .. } => Layout::new(machine.axes, extent, Some(keys), Outline::Rectangle),
        };
        let operations = machine.operations;
        machine.free_stack();
        let answer_reads = machine.reads_in(&source.answer);
        let (machine, base_cases) = (RefCell::new(machine), RefCell::default());
        Plan { source, machine, answer, order, extent, layout, answer_reads, base_cases, operations }
    }

    pub fn has_steps(&self) -> bool {
        self.layout.is_some()
    }

    pub fn answer_digits(&self) -> String {
        self.value(None).digits()
    }

    /// `None` if the table lacks it.
    #[cfg(test)]
    pub fn digits_at(&self, key: Key) -> Option<String> {
        let machine = self.machine.borrow();
        Some(machine.entries.get(key)).filter(|it| !it.is_missing()).map(|it| machine.heap.whole(it).digits())
    }

    fn key(&self, entry: State) -> Key {
        self.layout.as_ref().map_or([0; 3], |layout| layout.key(entry))
    }

    fn visit_keys(&self, keys: &[Key], visit: &mut dyn FnMut(State)) {
        if let Some(layout) = &self.layout {
            keys.iter().for_each(|&key| visit(layout.state(key)));
        }
    }

    /// None for a gap in the table.
    fn reads_of(&self, entry: State, enough: usize) -> Vec<Key> {
        let (mut machine, key) = (self.machine.borrow_mut(), self.key(entry));
        if machine.entries.get(key).is_missing() { Vec::new() } else { machine.reads_of(key, enough) }
    }

    fn is_plain_rectangle(&self) -> bool {
        let Order::Whole(Sweep { loops, region: Region::Whole, .. }) = &self.order else { return false };
        loops.len() <= 2
            && loops.iter().enumerate().all(|(axis, &each)| each == Loop { axis, descends: false })
    }

    /// Bottom-up. The usual table needs no step list, only its values.
    pub fn fill(self: Rc<Plan>) -> Table {
        if !self.has_steps() {
            return Table::without_steps(Frame::of(&*self), self.value(None));
        }
        if !self.is_plain_rectangle() || self.machine.borrow().heap.has_large_entries() {
            return bottom_up::fill(self);
        }
        let (size, zero, first) = (self.shape().size, Word::constant(0), self.extent.first);
        let mut table = RowRecorder::new(size, Keep::Steps, zero);
        table.reach(size.last().layer(0));
        let machine = self.machine.borrow();
        for row in 0..size.rows {
            let start = [first[0] + i64::from(row), first[1], 0];
            for (col, value) in (0..size.cols).zip(machine.entries.onward_from(start)) {
                table.write(State::at(row, col), value.word().unwrap_or(zero));
            }
        }
        drop(machine);
        let total = self.answer.word().filter(|_| !bottom_up::ends_on_answer(&*self, size.last().layer(0)));
        table.finish(self, total)
    }

    /// The letters or numbers that the rules look up by this index, such as `a[i-1]`.
    fn labels(&self, axis: usize, first: u32) -> Option<Vec<String>> {
        let machine = self.machine.borrow();
        let looked_up = |(rule, part): (&super::syntax::RuleLine, &Expr)| {
            let Expr::Index(list, index) = part else { return None };
            let offset = rule.offset_on(axis, index)?;
            let (_, datum) = machine.data.iter().rfind(|(name, _)| list.is_name(name))?;
            let items = machine.heap.items(datum)?;
            let label = |index: u64| {
                let at = usize::try_from(i64::from(first) + index as i64 + i64::from(offset)).ok();
                at.and_then(|at| items.get(at))
                    .map_or(Some(String::new()), |&item| label_of(&machine.heap, item))
            };
            (0..self.extent.length(axis).min(items.len() as u64 + 2)).map(label).collect()
        };
        let mut parts = self
            .source
            .rules
            .iter()
            .flat_map(|rule| rule.all_parts().into_iter().map(move |part| (rule, part)));
        parts.find_map(looked_up)
    }
}

/// `None` for a list or a longer text.
fn label_of(heap: &Heap, item: Datum) -> Option<String> {
    match item.letter() {
        // A space would part a label from its detail.
        Some(letter) => Some(if letter.is_whitespace() { '␣' } else { letter }.to_string()),
        None => heap.is_number(item).then(|| heap.whole(item).value().short),
    }
}

/// To the methods, each read is a term, and the values come from [`Expressions`].
impl Recurrence for Plan {
    fn shape(&self) -> Shape {
        self.layout.as_ref().map_or(Shape::line(1), |layout| layout.shape)
    }

    fn combine(&self) -> Combine {
        Combine::Max
    }

    fn rule(&self, entry: State) -> Rule {
        let (shape, mut base_cases) = (self.shape(), self.base_cases.borrow_mut());
        base_cases.resize(shape.states(), None);
        let is_base =
            *base_cases[shape.index(entry)].get_or_insert_with(|| self.reads_of(entry, 1).is_empty());
        if is_base { Rule::base(0) } else { Rule::PLAIN }
    }

    fn terms(&self, entry: State, visit: &mut dyn FnMut(Term)) {
        self.visit_keys(&self.reads_of(entry, usize::MAX), &mut |source| visit(Term::of(source)));
    }

    fn each_answer_entry(&self, visit: &mut dyn FnMut(State)) {
        self.visit_keys(&self.answer_reads, visit);
    }

    fn always_totals(&self) -> bool {
        !matches!(self.source.answer, Expr::Entry(_))
    }

    fn each_entry(&self, visit: &mut dyn FnMut(State)) {
        match (&self.order, &self.layout) {
            (Order::Whole(Sweep { region: Region::Spans, .. }), _) => {
                order::by_length(self.shape().size.rows, visit)
            }
            (Order::Whole(sweep), Some(layout)) => sweep.each_key(&mut |key| visit(layout.state(key))),
            (Order::Needed { keys, .. }, _) => self.visit_keys(keys, visit),
            (Order::Whole(_), None) => {}
        }
    }

    fn axes(&self) -> [Axis; 2] {
        let Some(layout) = &self.layout else { return [Axis::QUANTITY, Axis::QUANTITY] };
        layout.axes().map(|(axis, counted)| {
            match counted.and_then(|counted| self.labels(counted, axis.first)) {
                Some(labels) => axis.labelled(move |at| labels.get(at as usize).cloned().unwrap_or_default()),
                None => axis,
            }
        })
    }

    fn work(&self) -> usize {
        (self.operations / OPERATIONS_A_TERM) as usize
    }

    /// Every read must be written as one of this row or the last, and the answer must lie in the last row of all.
    fn one_row(&self) -> Option<OneRow> {
        let Order::Whole(Sweep { loops, region: Region::Whole | Region::Pyramid, .. }) = &self.order else {
            return None;
        };
        let is_in_last_row = |key: &Key| key[0] == self.extent.last[0];
        if loops.len() != 2
            || loops[0] != (Loop { axis: 0, descends: false })
            || !self.answer_reads.iter().all(is_in_last_row)
        {
            return None;
        }
        let (mut has_diagonal, mut has_other_above) = (false, false);
        for rule in &self.source.rules {
            for part in rule.all_parts() {
                let Expr::Entry(indices) = part else { continue };
                match (rule.offset_on(0, &indices[0])?, rule.offset_on(1, &indices[1])) {
                    (0, _) | (-1, Some(0)) => {}
                    (-1, Some(-1)) => has_diagonal = true,
                    (-1, _) => has_other_above = true,
                    _ => return None,
                }
            }
        }
        let directions = self.machine.borrow().directions;
        // The row holds this row's values behind the loop, and the last row's ahead of it.
        let suits = |step: i64| {
            each_direction(directions)
                .all(|[up, side, _]| if up == 0 { side == -step } else { side != -step })
        };
        let reads_left = each_direction(directions).all(|[up, side, _]| up < 0 || side < 0);
        match (suits(1), suits(-1)) {
            (true, _) => Some(OneRow::RIGHTWARD),
            (_, true) => Some(OneRow::LEFTWARD),
            _ => (has_diagonal && !has_other_above && reads_left).then_some(OneRow::WITH_DIAGONAL),
        }
    }

    fn expressions(&self) -> Option<&dyn Expressions> {
        Some(self)
    }
}

impl Expressions for Plan {
    fn value(&self, entry: Option<State>) -> Whole {
        let machine = self.machine.borrow();
        machine.heap.whole(entry.map_or(self.answer, |entry| machine.entries.get(self.key(entry))))
    }

    fn working(&self, entry: Option<State>) -> Working {
        let Some(layout) = &self.layout else { return Working::default() };
        working(&self.source, &mut self.machine.borrow_mut(), layout, entry.map(|entry| layout.key(entry)))
    }

    fn has_entry(&self, state: State) -> bool {
        !self.machine.borrow().entries.get(self.key(state)).is_missing()
    }

    fn has_gaps(&self) -> bool {
        self.machine.borrow().entries.count < self.shape().entry_count()
    }
}
