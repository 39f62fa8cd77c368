//! The registry. Each folder holds all that is particular to one problem, and nothing else names it.

#[cfg(test)]
mod tests;
pub(crate) mod typed;

use serde::{Deserialize, Serialize};

use crate::model::{Context, Input, Spec};
use crate::refusal::Refusal;
use crate::shape::Size;

macro_rules! registry {
    ($($variant:ident in $folder:ident,)*) => {
        $(mod $folder;)*

        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(rename_all = "lowercase")]
        #[non_exhaustive]
        pub enum Problem {
            $($variant,)*
            /// A link's `rule`, which the page plays. One that has a fault has no steps, and an empty answer.
            #[doc(hidden)]
            Typed = 1000,
        }

        impl Problem {
            /// The page opens on the first. New ones go last, so that no released variant changes its number.
            pub(crate) const ALL: &[Problem] = &[$(Problem::$variant,)*];

            pub(crate) fn spec(self) -> &'static Spec {
                match self {
                    $(Problem::$variant => &$folder::SPEC,)*
                    Problem::Typed => &typed::SPEC,
                }
            }
        }
    };
}

registry! {
    Puddles in puddles,
    Jump in jump,
    Pipe in pipe,
    Candy in candy,
    MinPath in minpath,
    Lcs in lcs,
    Chain in chain,
    Steps in steps,
    MakeOne in makeone,
    Frog in frog,
    Stairs in stairs,
    Robber in robber,
    Kadane in kadane,
    Lis in lis,
    Rgb in rgb,
    Triangle in triangle,
    Square in square,
    Downhill in downhill,
    MinCoins in mincoins,
    CoinWays in coinways,
    Knapsack in knapsack,
    Edit in edit,
    Palindrome in palindrome,
}

impl Problem {
    /// Its name in links.
    pub fn id(self) -> &'static str {
        self.spec().id
    }

    pub(crate) fn named(id: &str) -> Option<Problem> {
        Problem::ALL.iter().copied().chain([Problem::Typed]).find(|problem| problem.id() == id)
    }
}

impl Input {
    /// A board for a problem on a grid. `cells` go row by row: 1 for a puddle or wall, else the cell's number.
    /// The modulus is on, where the problem has one. Other inputs come from [`read`](crate::read).
    pub fn new(problem: Problem, rows: u32, cols: u32, cells: Vec<u8>) -> Result<Input, Refusal> {
        Ok(Input::of_cells(problem.spec(), Size { rows, cols }, &cells, Context::default())?)
    }

    pub fn problem(&self) -> Problem {
        Problem::named(self.spec.id).expect("every problem is in the registry")
    }
}
