//! A trace's values, whatever their arithmetic. Each is named by the step that produced it.

use crate::arithmetic::Arithmetic;
use crate::figure::Figure;

pub(super) trait Values {
    fn chooses(&self) -> bool;
    fn digits(&self, step: u32) -> String;
    fn figure(&self, step: u32) -> Figure;
    fn unreduced(&self, parts: &[u32]) -> Option<Figure>;
    fn weight(&self, step: u32) -> u32;
    fn greatest_weight(&self) -> u32;
    fn first_reduced(&self) -> Option<u32>;
    fn fingerprints(&self, steps: &[u32]) -> Vec<u32>;
    /// For each of `steps`, whether its fingerprint differs from the one beside it.
    fn differ(&self, steps: &[u32], fingerprints: &[u32]) -> Vec<bool>;
}

impl<A: Arithmetic> Values for Vec<A> {
    fn chooses(&self) -> bool {
        A::CHOOSES
    }

    fn digits(&self, step: u32) -> String {
        self[step as usize].digits()
    }

    fn figure(&self, step: u32) -> Figure {
        self[step as usize].figure()
    }

    fn unreduced(&self, parts: &[u32]) -> Option<Figure> {
        A::unreduced(&parts.iter().map(|&step| &self[step as usize]).collect::<Vec<_>>())
    }

    fn weight(&self, step: u32) -> u32 {
        self[step as usize].weight()
    }

    fn greatest_weight(&self) -> u32 {
        self.iter().map(A::weight).fold(0, u32::max)
    }

    fn first_reduced(&self) -> Option<u32> {
        self.iter().position(A::is_reduced).map(|step| step as u32)
    }

    fn fingerprints(&self, steps: &[u32]) -> Vec<u32> {
        steps.iter().map(|&step| self[step as usize].fingerprint()).collect()
    }

    fn differ(&self, steps: &[u32], fingerprints: &[u32]) -> Vec<bool> {
        steps.iter().zip(fingerprints).map(|(&step, &old)| self[step as usize].fingerprint() != old).collect()
    }
}
