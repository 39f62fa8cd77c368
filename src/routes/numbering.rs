//! Numbers a cell's routes from 1: by their last move, then by the move before, and so on back.

use num_bigint::BigUint;
use serde::Deserialize;
use tsify::Tsify;

use super::Routes;
use crate::grid::{Cell, State};
use crate::input::whole_number;

/// Which route to show. Numbers are decimal text, since they outgrow every machine type.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Pick {
    Number(String),
    /// Both go round at the ends.
    After(String),
    Before(String),
    /// From this seed.
    Random(u32),
}

impl Routes {
    /// A route's number and its states from the start; `None` if there is no route of that number.
    pub fn route(&self, cell: Cell, pick: &Pick) -> Option<(BigUint, Vec<State>)> {
        let count = Some(self.count(cell)).filter(|count| *count != BigUint::ZERO)?;
        let parse = |text: &str| whole_number(text)?.parse::<BigUint>().ok();
        let number = match pick {
            Pick::Number(text) => {
                parse(text).filter(|number| *number != BigUint::ZERO && *number <= count)?
            }
            Pick::After(text) => parse(text)? % &count + 1_u32,
            Pick::Before(text) => (parse(text)? + &count + &count - 2_u32) % &count + 1_u32,
            Pick::Random(seed) => {
                let mut rng = fastrand::Rng::with_seed((*seed).into());
                // Two spare words leave no bias to speak of.
                let words = (0..count.iter_u32_digits().len() + 2).map(|_| rng.u32(..));
                BigUint::new(words.collect()) % &count + 1_u32
            }
        };
        let (graph, mut rest) = (self.board.graph(), number.clone());
        let mut route = Vec::new();
        let mut choices: Vec<State> = self.shape.states_of(cell).collect();
        while let Some(&state) = choices.iter().find(|&&state| self.holds(state, &mut rest)) {
            route.push(state);
            choices = self.last_moves(&*graph, state).iter().map(|way| way.from).collect();
        }
        route.reverse();
        Some((number, route))
    }

    /// Whether route number `rest` is one of this state's. If not, they are counted off.
    fn holds(&self, state: State, rest: &mut BigUint) -> bool {
        let holds = *rest <= *self.counted(state);
        if !holds {
            *rest -= self.counted(state);
        }
        holds
    }
}
