//! Whole routes through a cell: those that reach it, times those that lead on from it.

use num_bigint::BigUint;
use serde::Serialize;
use tsify::Tsify;

use super::Routes;
use crate::arithmetic::exact_figure;
use crate::figure::Figure;
use crate::grid::Cell;
use crate::view::tone;

#[derive(Serialize, Tsify)]
pub struct Through {
    pub count: Figure,
    /// All whole routes.
    pub whole: Figure,
    /// To one decimal, and never 0 or 100 unless it is exactly that.
    pub percent: String,
    /// Routes to it and on from it, for each layer that some route reaches.
    pub factors: Vec<(Figure, Figure)>,
}

impl Routes {
    fn factors(&self, cell: Cell) -> impl Iterator<Item = (&BigUint, &BigUint)> {
        let indices = self.shape.states_of(cell).map(|state| self.shape.index(state));
        indices.map(|index| (&self.forward[index], &self.backward[index])).filter(|(to, _)| to.bits() > 0)
    }

    pub fn through(&self, cell: Cell) -> Through {
        let count: BigUint = self.factors(cell).map(|(to, on)| to * on).sum();
        Through {
            percent: percent(&count, &self.whole),
            count: exact_figure(&count),
            whole: exact_figure(&self.whole),
            factors: self.factors(cell).map(|(to, on)| (exact_figure(to), exact_figure(on))).collect(),
        }
    }

    /// Each cell's tone, by the square root of its share, so that small shares can still be seen.
    pub fn tones(&self) -> Vec<u8> {
        let (whole, has_obstacles) = (log2(&self.whole), self.board.problem().spec().has_obstacles());
        let tone = |cell| {
            let used = self.factors(cell).filter(|(_, on)| on.bits() > 0);
            match used.map(|(to, on)| (log2(to) + log2(on) - whole).exp2()).reduce(|one, other| one + other) {
                _ if has_obstacles && self.board.at(cell) == 1 => tone::OBSTACLE,
                None => tone::ZERO,
                Some(share) => {
                    tone::LIGHTEST + (share.sqrt() * f64::from(tone::RAMP_LENGTH - 1)).round() as u8
                }
            }
        };
        self.shape.size.cells().map(tone).collect()
    }
}

fn log2(count: &BigUint) -> f64 {
    let mut words = count.iter_u32_digits();
    let mut word = || f64::from(words.next_back().unwrap_or(0));
    let leading = word() + word() / 2_f64.powi(32);
    leading.log2() + 32.0 * (count.iter_u32_digits().len() as f64 - 1.0)
}

fn percent(part: &BigUint, whole: &BigUint) -> String {
    if *part == BigUint::ZERO {
        return "0".into();
    }
    match u32::try_from((part * 2000_u32 / whole + 1_u32) / 2_u32).unwrap_or(0) {
        0 => "<0.1".into(),
        1000 if part < whole => ">99.9".into(),
        tenths if tenths % 10 == 0 => (tenths / 10).to_string(),
        tenths => format!("{}.{}", tenths / 10, tenths % 10),
    }
}
