//! A table's last values with no steps recorded, for those who only ask questions of it.

use crate::arithmetic::{Arithmetic, Whole, Word};
use crate::recurrence::{Shared, Term, apply, winners};
use crate::shape::{Cell, Shape, Size, State};

pub(crate) struct Finished {
    pub recurrence: Shared,
    /// The corner's.
    pub shape: Shape,
    /// In the order that they are filled.
    pub entries: Vec<State>,
    values: Vec<Word>,
}

impl Finished {
    /// Of a table larger than `side`, only the top left corner. Its counts must fit a word.
    pub fn new(recurrence: Shared, side: u32) -> Finished {
        let whole = recurrence.shape();
        let size = Size { rows: whole.size.rows.min(side), cols: whole.size.cols.min(side) };
        let shape = Shape { size, ..whole };
        let mut entries = Vec::new();
        recurrence.each_entry(&mut |entry| {
            if size.contains(entry.cell) {
                entries.push(entry);
            }
        });
        let nothing = Word::nothing(recurrence.combine());
        let mut values = vec![nothing; shape.states()];
        for &entry in &entries {
            let read =
                |source: State| if shape.contains(source) { &values[shape.index(source)] } else { &nothing };
            let value = match recurrence.expressions().map(|expressions| expressions.value(Some(entry))) {
                Some(Whole::Word(word)) => word,
                Some(Whole::Large(_)) => nothing,
                None => apply(&*recurrence, entry, recurrence.rule(entry), &read),
            };
            values[shape.index(entry)] = value;
        }
        Finished { recurrence, shape, entries, values }
    }

    /// Whether the corner's entries read none outside it, without which its values are not the table's.
    pub fn is_self_contained(&self) -> bool {
        let mut sources = self.entries.iter().flat_map(|&entry| self.recurrence.sources(entry));
        // A typed recurrence's values come from its plan.
        self.recurrence.expressions().is_some() || sources.all(|source| self.shape.contains(source))
    }

    /// Whether each entry's value fits a word, which in a typed recurrence it need not.
    pub fn is_exact(&self) -> bool {
        let Some(expressions) = self.recurrence.expressions() else { return true };
        self.entries.iter().all(|&entry| matches!(expressions.value(Some(entry)), Whole::Word(_)))
    }

    pub fn word(&self, entry: State) -> Word {
        if self.shape.contains(entry) {
            self.values[self.shape.index(entry)]
        } else {
            Word::nothing(self.recurrence.combine())
        }
    }

    /// 0 if it is unreachable.
    pub fn value(&self, entry: State) -> i64 {
        self.word(entry).finite().unwrap_or(0)
    }

    pub fn is_reached(&self, entry: State) -> bool {
        !self.word(entry).is_nothing(self.recurrence.combine())
    }

    pub fn is_obstacle(&self, cell: Cell) -> bool {
        self.recurrence.obstacles().is_some_and(|cells| cells[self.recurrence.shape().size.index(cell)] == 1)
    }

    /// Its place in the order of filling.
    pub fn rank(&self, entry: State) -> Option<usize> {
        self.entries.iter().position(|&other| other == entry)
    }

    /// The terms of a max or min, each with its value and whether it wins.
    pub fn contest(&self, entry: State) -> Vec<(Term, Word, bool)> {
        let terms = self.recurrence.terms_of(entry);
        let outcomes = winners(&terms, self.recurrence.combine(), &|source| self.word(source));
        terms.into_iter().zip(outcomes).map(|(term, (value, wins))| (term, value, wins)).collect()
    }
}
