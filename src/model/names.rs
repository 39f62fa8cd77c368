//! The names under which an input's data is given to a typed recurrence.

/// A part of an input.
#[derive(Clone, Copy)]
pub(crate) enum Given {
    /// The items of a list.
    Items,
    /// Of items that are pairs: 0 for the first numbers, and 1 for the second.
    OfPairs(usize),
    /// A lone number, a total or a reach.
    Parameter,
    /// A board, or rows of numbers, as a list of lists.
    Rows,
    Word(usize),
    /// The length of what the name at this place stands for.
    Length(usize),
    /// The length of its first row.
    Width(usize),
}
