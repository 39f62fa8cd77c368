//! What the grid reader needs to know of a problem: how its boards are written, and what they may hold.

use crate::refusal::Cause;
use crate::shape::Size;

const MAX_WORD_SIDE: u32 = 2000;
pub(crate) const MAX_EXACT_SIDE: u32 = 500;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Layout {
    /// `m, n, [[x, y], ...]`
    Coordinates,
    /// `N`, then N rows. Only these boards must be square.
    Square,
    /// `rows columns`, then the rows.
    Rectangle,
    /// No board: lines of any length, whose numbers may be negative.
    Ragged,
}

/// What a table entry holds, which decides how large a board may be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Entries {
    Words,
    ExactCounts,
    /// Words with the modulus on, exact counts with it off.
    CountsWithModulus,
}

pub(crate) struct GridFormat {
    pub layout: Layout,
    pub entries: Entries,
    pub min_side: u32,
    /// A cell holds 0 up to this.
    pub max_value: u8,
    /// A 1 is then an obstacle, which can be painted.
    pub has_obstacles: bool,
}

impl GridFormat {
    /// Any rectangle of numbers.
    pub const NUMBERS: GridFormat = GridFormat {
        layout: Layout::Rectangle,
        entries: Entries::Words,
        min_side: 1,
        max_value: u8::MAX,
        has_obstacles: false,
    };

    pub const RAGGED: GridFormat = GridFormat { layout: Layout::Ragged, ..GridFormat::NUMBERS };

    pub fn is_square(&self) -> bool {
        self.layout == Layout::Square
    }

    pub fn has_modulus(&self) -> bool {
        self.entries == Entries::CountsWithModulus
    }

    /// Call this before allocating anything of that size.
    pub fn check_size(&self, Size { rows, cols }: Size, modulus: bool) -> Result<(), Cause> {
        let exact = self.entries == Entries::ExactCounts || (self.has_modulus() && !modulus);
        let most = if exact { MAX_EXACT_SIDE } else { MAX_WORD_SIDE };
        if rows.max(cols) > most {
            Err(Cause::TooLarge { most, exact })
        } else if self.is_square() && rows != cols {
            Err(Cause::NotSquare { rows, cols })
        } else if rows.min(cols) < self.min_side {
            Err(Cause::TooSmall { least: self.min_side })
        } else {
            Ok(())
        }
    }
}
