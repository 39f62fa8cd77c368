//! The inputs that a program is tried on, small first. They are the same each time, so that a mended
//! program meets the input that broke it.

use super::clock::work;
use crate::debug::inputs::sizes;
use crate::kinds::{HEAVY_WORK, MAX_SMALL_SIZE};
use crate::model::{Input, Statement};
use crate::reading::read_for;

const RANDOM_SMALL_INPUTS: usize = 40;
/// Nearly any input shows a wrong max or min, and programs often set up a million cells for each.
const RANDOM_SMALL_INPUTS_FOR_A_CHOICE: usize = 12;
const RANDOM_LARGE_INPUTS: usize = 3;

pub(in crate::debug) fn inputs(statement: Statement) -> Vec<Input> {
    let (kind, mut rng) = (statement.spec.kind, fastrand::Rng::with_seed(1));
    // Heavy ones come only at the end, and few of them.
    let is_light = |input: &Input| {
        input.work() <= HEAVY_WORK && statement.allows(input) && work(input) <= HEAVY_WORK as f64
    };
    let mut all: Vec<Input> =
        statement.spec.examples.iter().filter_map(|(_, text)| read_for(statement, text)).collect();
    let small_count =
        if all.iter().all(Input::counts) { RANDOM_SMALL_INPUTS } else { RANDOM_SMALL_INPUTS_FOR_A_CHOICE };
    all.extend(kind.edge_cases(statement, 1));
    all.retain(is_light);
    for size in sizes(statement) {
        all.extend(kind.edge_cases(statement, size).into_iter().filter(is_light));
        if kind.costliest(statement, size).is_some_and(|input| input.work() > HEAVY_WORK) {
            continue;
        }
        let count = if size <= MAX_SMALL_SIZE { small_count } else { RANDOM_LARGE_INPUTS };
        // The judge would not send many of them.
        let drawn = (0..4 * count).filter_map(|_| kind.random(statement, size, &mut rng));
        all.extend(drawn.filter(is_light).take(count));
    }
    let mut sorted: Vec<Input> = Vec::new();
    for input in all {
        if !sorted.contains(&input) {
            sorted.insert(sorted.partition_point(|other| other.extent() <= input.extent()), input);
        }
    }
    for input in kind.largest(statement, &mut rng) {
        if statement.allows(&input) && !sorted.contains(&input) {
            sorted.push(input);
        }
    }
    sorted
}
