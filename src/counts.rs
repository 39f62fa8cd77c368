//! Exact route counts, with no steps recorded. Each count is handed over as soon as it is complete, so a
//! caller that keeps none needs only a few rows of memory.

use std::mem::take;

use num_bigint::BigUint;

use crate::graph::Graph;
use crate::grid::State;

/// How many routes lead from the start to each state, in table order.
pub(crate) fn from_start(graph: &dyn Graph, visit: &mut dyn FnMut(State, BigUint)) {
    let shape = graph.shape();
    let mut counts = vec![BigUint::ZERO; shape.states()];
    counts[shape.index(graph.start())] = 1_u32.into();
    for index in 0..counts.len() {
        let (state, arrived) = (shape.state(index), take(&mut counts[index]));
        let count = if graph.is_open(state) { arrived } else { BigUint::ZERO };
        if count != BigUint::ZERO {
            graph.each_move_out_of(state, &mut |way| counts[shape.index(way.to)] += &count);
        }
        visit(state, count);
    }
}

/// How many routes lead from each state to a goal, in reverse table order.
pub(crate) fn to_goal(graph: &dyn Graph, visit: &mut dyn FnMut(State, BigUint)) {
    let shape = graph.shape();
    let mut counts = vec![BigUint::ZERO; shape.states()];
    for index in (0..counts.len()).rev() {
        let (state, onward) = (shape.state(index), take(&mut counts[index]));
        let count = match (graph.is_open(state), graph.is_goal(state)) {
            (false, _) => BigUint::ZERO,
            (true, true) => 1_u32.into(),
            (true, false) => onward,
        };
        if count != BigUint::ZERO {
            graph.each_move_into(state, &mut |way| counts[shape.index(way.from)] += &count);
        }
        visit(state, count);
    }
}

/// The number of whole routes, up to 255: cheap enough to vet random boards of any size.
pub(crate) fn routes_up_to_255(graph: &dyn Graph) -> u8 {
    let shape = graph.shape();
    let (mut routes, mut whole) = (vec![0_u8; shape.states()], 0_u8);
    routes[shape.index(graph.start())] = 1;
    for index in 0..routes.len() {
        let (here, state) = (routes[index], shape.state(index));
        if here > 0 && graph.is_open(state) {
            whole = whole.saturating_add(if graph.is_goal(state) { here } else { 0 });
            graph.each_move_out_of(state, &mut |way| {
                let there = &mut routes[shape.index(way.to)];
                *there = there.saturating_add(here);
            });
        }
    }
    whole
}
