//! A validated input. Whatever takes an `Input` can rely on its size and values.

use std::fmt::{self, Debug, Display, Formatter};
use std::rc::Rc;
use std::sync::Arc;

use super::{Context, Edit, Judge, Solutions, Spec, Statement};
use crate::arithmetic::Combine;
use crate::methods::costs::{Costs, costs};
use crate::methods::{Method, Solver, bottom_up, brute_force, top_down};
use crate::recurrence::{InOneRow, OneRow, Shared};
use crate::refusal::{Cause, Refusal, excerpt};
use crate::shape::{Cell, Size};
use crate::table::{Keep, Table};

/// With so many terms, exact counts take up to a fifth of a second.
const MAX_COUNTED_WORK: usize = 1_600_000;
/// That method is recorded in one piece, so a larger table would freeze the page.
const MAX_ENTRIES_IN_ONE_ROW: usize = 1_100_000;
pub(crate) const MAX_REPLAYED_ENTRIES: usize = 12_000_000;

/// One problem's input: a board of cells, or lists such as the letters of two words. A clone shares its data.
#[derive(Clone)]
pub struct Input {
    pub(crate) spec: &'static Spec,
    /// Set where one was chosen.
    pub(crate) chosen_judge: Option<&'static Judge>,
    pub(crate) modulus: bool,
    /// The board's, or else the table's.
    pub(crate) size: Size,
    pub(crate) cells: Arc<[u8]>,
    pub(crate) lists: Arc<Vec<Vec<i32>>>,
}

impl Input {
    /// For a grid. The modulus is on unless the context says otherwise, or the judge has none.
    pub(crate) fn of_cells(
        spec: &'static Spec,
        size: Size,
        cells: &[u8],
        context: Context,
    ) -> Result<Input, Cause> {
        let (chosen_judge, modulus) = (context.judge, context.modulus.unwrap_or(true));
        Input { spec, chosen_judge, modulus, size, cells: cells.into(), lists: Arc::default() }.checked()
    }

    pub(crate) fn of_lists(
        spec: &'static Spec,
        lists: Vec<Vec<i32>>,
        context: Context,
    ) -> Result<Input, Cause> {
        let (chosen_judge, modulus) = (context.judge, context.modulus.unwrap_or(true));
        let (size, cells) = (Size { rows: 1, cols: 1 }, Arc::default());
        Input { spec, chosen_judge, modulus, size, cells, lists: Arc::new(lists) }.checked()
    }

    /// The same problem and judge on another board.
    pub(crate) fn with_cells(&self, size: Size, cells: &[u8]) -> Result<Input, Cause> {
        Input { size, cells: cells.into(), ..self.clone() }.checked()
    }

    pub(crate) fn with_lists(&self, lists: Vec<Vec<i32>>) -> Result<Input, Cause> {
        Input { lists: Arc::new(lists), ..self.clone() }.checked()
    }

    pub(crate) fn checked(mut self) -> Result<Input, Cause> {
        self.modulus &= self.judge().modulus.is_some();
        self.size = self.spec.kind.check(&self)?;
        Ok(self)
    }

    /// Switches the modulus, where the problem has one. Exact counts have a lower size limit.
    pub fn with_modulus(self, on: bool) -> Result<Input, Refusal> {
        Ok(Input { modulus: on, ..self }.checked()?)
    }

    /// A board's. For any other input, its table's.
    pub fn rows(&self) -> u32 {
        self.size.rows
    }

    pub fn cols(&self) -> u32 {
        self.size.cols
    }

    /// A board's, row by row. Any other input has none.
    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    pub fn uses_modulus(&self) -> bool {
        self.modulus
    }

    /// The value of a link's `board` key. The problem, the judge and the modulus have keys of their own.
    pub fn code(&self) -> String {
        self.spec.kind.code(self)
    }

    #[inline(always)]
    pub(crate) fn at(&self, cell: Cell) -> u8 {
        self.cells[self.size.index(cell)]
    }

    pub(crate) fn obstacle_count(&self) -> usize {
        if self.spec.has_obstacles() { self.cells.iter().map(|&value| usize::from(value)).sum() } else { 0 }
    }

    pub(crate) fn statement(&self) -> Statement {
        Statement { spec: self.spec, judge: self.judge() }
    }

    pub(crate) fn judge(&self) -> &'static Judge {
        self.chosen_judge.unwrap_or(&self.spec.judges[0])
    }

    /// Whether its judge is one of these.
    pub(crate) fn is_for(&self, judges: &[&str]) -> bool {
        judges.contains(&self.judge().id)
    }

    /// The judge's, while it is switched on.
    #[inline(always)]
    pub(crate) fn divisor(&self) -> Option<u32> {
        self.judge().modulus.filter(|_| self.modulus)
    }

    /// How its counts add up.
    pub(crate) fn sum(&self) -> Combine {
        self.divisor().map_or(Combine::Sum, Combine::SumModulo)
    }

    /// A board's sides, or the lengths of the lists.
    pub(crate) fn dimensions(&self) -> Vec<u32> {
        self.spec.kind.dimensions(self)
    }

    /// The largest of its dimensions, which is what limits are stated in.
    pub(crate) fn extent(&self) -> u32 {
        self.dimensions().into_iter().max().unwrap_or(0)
    }

    pub(crate) fn allows_exact_counts(&self) -> bool {
        self.extent() <= self.spec.max_counted_size && self.work() <= MAX_COUNTED_WORK
    }

    pub(crate) fn edited(&self, edit: Edit) -> Result<Input, Cause> {
        match edit {
            Edit::Modulus(on) => Input { modulus: on, ..self.clone() }.checked(),
            Edit::Judge(name) => self.clone().for_judge(&name),
            _ => self.spec.kind.edit(self, edit),
        }
    }

    pub(crate) fn for_judge(self, name: &str) -> Result<Input, Cause> {
        let judge = self
            .spec
            .judge(name)
            .ok_or_else(|| Cause::BadLinkValue { key: "judge", value: excerpt(name) })?;
        // The new judge's modulus is on, unless the last one's was switched off.
        let modulus = self.modulus || self.judge().modulus.is_none();
        self.spec.kind.fit_to_judge(Input { chosen_judge: Some(judge), modulus, ..self }).checked()
    }

    /// Only to be written out: every listing takes its input in the form of the problem's first judge.
    pub(crate) fn for_listing(&self) -> Input {
        Input { chosen_judge: None, modulus: self.spec.judges[0].modulus.is_some(), ..self.clone() }
    }

    /// The one that this method runs.
    pub(crate) fn recurrence(&self, method: Method) -> Shared {
        match self.spec.solutions {
            Solutions::Routes { onward } if matches!(method, Method::Search | Method::Memo) => onward(self),
            _ => (self.spec.recurrence)(self),
        }
    }

    /// One that fills the same table from the other end.
    pub(crate) fn backward_recurrence(&self) -> Option<Shared> {
        match self.spec.solutions {
            Solutions::Routes { onward } => Some(onward(self)),
            Solutions::Choices { backward, .. } => backward.map(|backward| backward(self)),
            Solutions::Unknown => None,
        }
    }

    /// Whether its entries are counts, which may outgrow a word, rather than the best of something.
    pub(crate) fn counts(&self) -> bool {
        !self.recurrence(Method::Table).combine().chooses()
    }

    /// About how many terms bottom-up takes.
    pub(crate) fn work(&self) -> usize {
        self.recurrence(Method::Table).work()
    }

    /// Whether its table is small enough for the steps to be kept.
    pub(crate) fn is_replayed(&self) -> bool {
        self.size.area() <= MAX_REPLAYED_ENTRIES && self.spec.kind.has_steps(self)
    }

    /// Those besides the ones that every input has.
    pub(crate) fn one_row_methods(&self) -> &'static [Method] {
        let recurrence = self.recurrence(Method::Table);
        match recurrence.one_row().filter(|_| recurrence.shape().states() <= MAX_ENTRIES_IN_ONE_ROW) {
            None => &[],
            // The values of a typed recurrence are known only for the reads that it names.
            Some(_) if recurrence.expressions().is_some() => &[Method::OneRow],
            Some(_) => &[Method::OneRow, Method::WrongWay],
        }
    }

    /// The method that runs when this one is asked for.
    pub(crate) fn method_for(&self, wanted: Method) -> Method {
        match wanted {
            Method::Memo if !self.spec.has_routes() => Method::TopDown,
            Method::OneRow | Method::WrongWay if !self.one_row_methods().contains(&wanted) => Method::Table,
            _ => wanted,
        }
    }

    /// Where no steps are kept, every method gives way to bottom-up.
    pub(crate) fn solver(&self, method: Method) -> Box<dyn Solver> {
        let method = self.method_for(method);
        match (method, self.spec.fast_fill) {
            (_, Some(fill)) if !self.is_replayed() => fill(self, Keep::Answer),
            (Method::Table, Some(fill)) => fill(self, Keep::Steps),
            (Method::Table, None) => Box::new(bottom_up::fill(self.recurrence(method))),
            (Method::Memo | Method::TopDown, _) => top_down::start(self.recurrence(method)),
            (Method::Search, _) => brute_force::start(self.recurrence(method)),
            (Method::OneRow | Method::WrongWay, _) => {
                let full = self.recurrence(method);
                let way = full.one_row().unwrap_or(OneRow::RIGHTWARD);
                Box::new(bottom_up::fill(Rc::new(InOneRow {
                    full,
                    way,
                    is_turned: method == Method::WrongWay,
                })))
            }
        }
    }

    pub(crate) fn record(&self, method: Method) -> Table {
        self.solver(method).finish()
    }

    /// In decimal.
    pub(crate) fn answer(&self) -> String {
        self.record(Method::Table).answer().digits
    }

    /// `None` past the limit for exact counts.
    pub(crate) fn costs(&self) -> Option<Costs> {
        self.allows_exact_counts()
            .then(|| costs(&*self.recurrence(Method::Search), &*self.recurrence(Method::Table)))
    }
}

impl PartialEq for Input {
    fn eq(&self, other: &Input) -> bool {
        self.judge().id == other.judge().id
            && (self.size, self.modulus) == (other.size, other.modulus)
            && self.cells == other.cells
            && self.lists == other.lists
    }
}

impl Eq for Input {}

/// In its judge's format, which [`read`](crate::read) turns back into the same input.
impl Display for Input {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(&(self.judge().write)(self))
    }
}

impl Debug for Input {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        write!(out, "{} for {}: {:?}", self.spec.id, self.judge().id, self.to_string())
    }
}
