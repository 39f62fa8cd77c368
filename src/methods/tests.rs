//! The methods on a recurrence that no problem has: one axis, an order that the input dictates, negative
//! values, and entries that nothing reaches.

use std::rc::Rc;

use super::costs::costs;
use super::{bottom_up, brute_force, top_down};
use crate::arithmetic::Combine;
use crate::recurrence::{Recurrence, Rule, Shared, Term};
use crate::shape::{Cell, Shape, Size, State};
use crate::table::Table;
use crate::table::view::{Region, View};

/// The cheapest way downhill from the first stone, in hops of one or two; each stone adds its toll.
struct Stones {
    heights: Vec<u32>,
    tolls: Vec<i64>,
}

fn stone(col: usize) -> State {
    Cell { row: 0, col: col as u32 }.layer(0)
}

impl Recurrence for Stones {
    fn shape(&self) -> Shape {
        Shape::rectangle(Size { rows: 1, cols: self.heights.len() as u32 })
    }

    fn combine(&self) -> Combine {
        Combine::Min
    }

    fn rule(&self, entry: State) -> Rule {
        let rule = if entry == stone(0) { Rule::base(0) } else { Rule::PLAIN };
        Rule { own: self.tolls[entry.cell.col as usize], ..rule }
    }

    fn terms(&self, entry: State, visit: &mut dyn FnMut(Term)) {
        let here = entry.cell.col as usize;
        for from in here.saturating_sub(2)..(here + 3).min(self.heights.len()) {
            if self.heights[from] > self.heights[here] {
                visit(Term::of(stone(from)));
            }
        }
    }

    fn each_entry(&self, visit: &mut dyn FnMut(State)) {
        let mut stones: Vec<usize> = (0..self.heights.len()).collect();
        stones.sort_by_key(|&at| std::cmp::Reverse(self.heights[at]));
        stones.into_iter().map(stone).for_each(visit);
    }

    fn each_answer_entry(&self, visit: &mut dyn FnMut(State)) {
        [stone(3), stone(4)].into_iter().for_each(visit);
    }
}

fn stones() -> Shared {
    Rc::new(Stones { heights: vec![8, 3, 6, 1, 9], tolls: vec![2, -7, 1, -1, -50] })
}

fn labels(table: &Table, done: u32) -> String {
    View::new(table, Region::whole(table.shape().size), done).labels(9)
}

#[test]
fn a_table_plays_and_exports_with_no_input() {
    let table = bottom_up::fill(stones());
    assert_eq!([2, 3, 4].map(|done| labels(&table, done)), ["2;;;;∞", "2;;3;;∞", "2;-5;3;;∞"]);
    assert_eq!(table.text(false).unwrap(), "2\t-5\t3\t-6\t∞\n");
    let step = table.step(5).unwrap();
    let reads: Vec<_> = step.reads.iter().map(|read| (read.value.digits.as_str(), read.won)).collect();
    assert_eq!(reads, [("-5", true), ("3", false), ("∞", false)]);
    assert_eq!(table.visit(stone(1).cell, 0), Some(4));
}

#[test]
fn every_method_runs_it() {
    let search = brute_force::start(stones()).finish();
    for table in [&bottom_up::fill(stones()), &top_down::start(stones()).finish(), &search] {
        assert_eq!(table.answer().digits, "-6");
    }
    assert_eq!(labels(&search, u32::MAX), "3;1;2;1;4");
    assert_eq!(costs(&*stones(), &*stones()).search.visits.digits, "11");
}
