//! How each method's cost grows with the input, up to the largest that a judge sends.

use crate::kinds::numbers::{items, with_numbers};
use crate::methods::Method;
use crate::methods::costs::costs;
use crate::model::{Input, Statement};

/// Up to so much work, a size is counted. Larger ones are estimated from the last of those.
const MAX_COUNTED_WORK: usize = 40_000;
/// Each size is about this many times the last, in tenths.
const GROWTH: u32 = 14;

/// Each cost is the base-10 logarithm of a number of calls, or for bottom-up, of terms.
pub(crate) struct GrowthPoint {
    pub size: u32,
    pub dimensions: Vec<u32>,
    /// `None` where it was not counted.
    pub search: Option<f32>,
    pub top_down: f32,
    pub table: f32,
}

fn counted(input: &Input, size: u32) -> GrowthPoint {
    let recurrence = input.recurrence(Method::Table);
    let (counts, mut terms) = (costs(&*input.recurrence(Method::Search), &*recurrence), 0);
    recurrence.each_entry(&mut |entry| terms += recurrence.terms_of(entry).len().max(1));
    GrowthPoint {
        size,
        dimensions: input.dimensions(),
        search: Some(counts.search.magnitude),
        top_down: counts.top_down.magnitude,
        table: (terms as f32).log10(),
    }
}

/// A total or a reach grows with the list, so that both come to the judge's limit together.
fn plainest(statement: Statement, size: u32) -> Option<Input> {
    let input = statement.spec.kind.costliest(statement, size)?;
    let Some(range) = &statement.judge.bounds.parameter else { return Some(input) };
    let power = (*range.end() as f32).log2() / (statement.max_size() as f32).log2();
    let parameter = ((size as f32).powf(power).round() as i32).clamp(*range.start(), *range.end());
    with_numbers(&input, items(&input).to_vec(), parameter).ok()
}

/// On the plainest input of each size, which gives brute force the most to do.
pub(crate) fn growth(statement: Statement) -> Vec<GrowthPoint> {
    let (largest, mut points, mut last_work) = (statement.max_size(), Vec::<GrowthPoint>::new(), 1);
    let next = |&size: &u32| (size < largest).then(|| (size * GROWTH / 10).clamp(size + 1, largest));
    for size in std::iter::successors(Some(2), next) {
        let Some(input) = plainest(statement, size) else { continue };
        let work = input.work();
        let point = match points.last() {
            Some(last) if work > MAX_COUNTED_WORK || size > statement.spec.max_counted_size.min(2000) => {
                let rise = (work as f32 / last_work as f32).log10();
                let (top_down, table) = (last.top_down + rise, last.table + rise);
                GrowthPoint { size, dimensions: input.dimensions(), search: None, top_down, table }
            }
            _ => counted(&input, size),
        };
        points.push(point);
        last_work = work;
    }
    points
}
