//! A table's values, whatever their type. Each is named by the step that produced it.

use super::log::Log;
use crate::arithmetic::{Stored, Value, Word};

pub(super) trait Values {
    fn digits(&self, step: u32) -> String;
    fn value(&self, step: u32) -> Value;
    fn word(&self, step: u32) -> Option<Word>;
    fn weight(&self, step: u32) -> u32;
    fn greatest_weight(&self) -> u32;
    fn first_reduced(&self) -> Option<u32>;
    /// Of each state's last value.
    fn fingerprints(&self, log: &Log, states: usize) -> Vec<u32>;
    /// For each state, whether its last value has another fingerprint than this.
    fn differ(&self, log: &Log, fingerprints: &[u32]) -> Vec<bool>;
}

impl<A: Stored> Values for Vec<A> {
    fn digits(&self, step: u32) -> String {
        self[step as usize].digits()
    }

    fn value(&self, step: u32) -> Value {
        self[step as usize].value()
    }

    fn word(&self, step: u32) -> Option<Word> {
        self[step as usize].word()
    }

    fn weight(&self, step: u32) -> u32 {
        self[step as usize].weight()
    }

    fn greatest_weight(&self) -> u32 {
        self.iter().fold(0, |greatest, value| greatest.max(value.weight()))
    }

    fn first_reduced(&self) -> Option<u32> {
        self.iter().position(A::is_reduced).map(|step| step as u32)
    }

    fn fingerprints(&self, log: &Log, states: usize) -> Vec<u32> {
        (0..states).map(|index| self[log.last_write(index) as usize].fingerprint()).collect()
    }

    fn differ(&self, log: &Log, fingerprints: &[u32]) -> Vec<bool> {
        let differs = |(index, &old)| self[log.last_write(index) as usize].fingerprint() != old;
        fingerprints.iter().enumerate().map(differs).collect()
    }
}
