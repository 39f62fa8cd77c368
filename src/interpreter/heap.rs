//! The values of a typed recurrence. Each is one word: a small number itself, or else a tag that says where it is.

use std::rc::Rc;

use num_bigint::BigInt;

use super::fault::{Fallible, RuleCause};
use crate::arithmetic::{Arithmetic, Combine, Large, Whole, Word};

pub(super) const MAX_DIGITS: usize = 10_000;
/// Any number of `MAX_DIGITS` digits fits.
pub(super) const MAX_BITS: u64 = 33_220;
/// In words of eight bytes.
const MAX_MEMORY: usize = 8_000_000;
const WORDS_AN_OBJECT: usize = 8;
const MAX_NESTING: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Datum(pub i64);

/// A product of two remainders by 10⁹ + 7 is still below this.
const SMALL: i64 = 1 << 60;
const TAGS: i64 = 1 << 62;
const LETTERS: i64 = TAGS + (1 << 32);
const PASSING: i64 = TAGS + (2 << 32);
const LASTING: i64 = TAGS + (3 << 32);

impl Datum {
    /// An entry that has no value yet, or the best of no terms.
    pub const NONE: Datum = Datum(TAGS);
    /// An entry that is being worked out.
    pub const WAITING: Datum = Datum(TAGS + 1);
    pub const INFINITY: Datum = Datum(TAGS + 2);
    pub const MINUS_INFINITY: Datum = Datum(TAGS + 3);

    #[inline(always)]
    pub fn small(number: i64) -> Option<Datum> {
        if -SMALL < number && number < SMALL { Some(Datum(number)) } else { None }
    }

    #[inline(always)]
    pub fn is_small(self) -> bool {
        self.0 < TAGS
    }

    /// Whether it equals only what has the same word.
    #[inline(always)]
    pub fn is_immediate(self) -> bool {
        self.0 < PASSING
    }

    #[inline(always)]
    pub fn is_missing(self) -> bool {
        self.0 >> 1 == TAGS >> 1
    }

    pub fn letter(self) -> Option<char> {
        char::from_u32(self.0 as u32).filter(|_| (LETTERS..PASSING).contains(&self.0))
    }

    /// 1 or −1 for an infinity, and otherwise 0.
    pub fn infinity(self) -> i64 {
        i64::from(self == Datum::INFINITY) - i64::from(self == Datum::MINUS_INFINITY)
    }

    /// `None` for a large number.
    #[inline(always)]
    pub fn word(self) -> Option<Word> {
        match self {
            _ if self.is_small() => Some(Word::constant(self.0)),
            Datum::INFINITY => Some(Word::nothing(Combine::Min)),
            Datum::MINUS_INFINITY => Some(Word::nothing(Combine::Max)),
            _ => None,
        }
    }
}

pub(super) enum Object {
    Large(Rc<Large>),
    /// Of any length but one, which is a letter.
    Text(Vec<Datum>),
    List {
        items: Vec<Datum>,
        nesting: u8,
    },
}

impl Object {
    fn words(&self) -> usize {
        WORDS_AN_OBJECT
            + match self {
                Object::Large(large) => large.number.bits() as usize / 64,
                Object::Text(items) | Object::List { items, .. } => items.len(),
            }
    }
}

#[derive(Default)]
pub(super) struct Heap {
    /// A stack: the data, and above it what the entries under way have made.
    passing: Vec<Object>,
    /// The large numbers that entries hold.
    lasting: Vec<Object>,
    words: usize,
    /// Operations that were spent on objects, which the machine adds to its own count.
    pub work: usize,
    /// Whether any number has outgrown a word.
    pub has_made_large: bool,
}

impl Heap {
    #[inline(always)]
    pub fn object(&self, datum: Datum) -> Option<&Object> {
        match datum.0 {
            LASTING.. => self.lasting.get(datum.0 as u32 as usize),
            PASSING.. => self.passing.get(datum.0 as u32 as usize),
            _ => None,
        }
    }

    /// A list's or a text's. A letter is a text of one.
    #[inline(always)]
    pub fn items<'a>(&'a self, datum: &'a Datum) -> Option<&'a [Datum]> {
        match self.object(*datum) {
            Some(Object::Text(items) | Object::List { items, .. }) => Some(items),
            _ => datum.letter().map(|_| std::slice::from_ref(datum)),
        }
    }

    pub fn is_list(&self, datum: Datum) -> bool {
        matches!(self.object(datum), Some(Object::List { .. }))
    }

    pub fn is_number(&self, datum: Datum) -> bool {
        self.items(&datum).is_none()
    }

    /// `None` for all but a finite number.
    pub fn integer(&self, datum: Datum) -> Option<BigInt> {
        match self.object(datum) {
            Some(Object::Large(large)) => Some(large.number.clone()),
            _ => datum.is_small().then(|| datum.0.into()),
        }
    }

    /// Of a number.
    pub fn whole(&self, datum: Datum) -> Whole {
        match self.object(datum) {
            Some(Object::Large(large)) => Whole::Large(large.clone()),
            _ => Whole::Word(datum.word().unwrap_or(Word::constant(0))),
        }
    }

    pub fn check_room(&self, words: usize) -> Fallible<()> {
        if words > MAX_MEMORY - self.words.min(MAX_MEMORY) {
            return Err(RuleCause::TooMuchMemory.fault().with_number(MAX_MEMORY * 8 / 1_000_000));
        }
        Ok(())
    }

    fn add(&mut self, object: Object) -> Fallible<Datum> {
        let words = object.words();
        self.check_room(words)?;
        (self.words, self.work) = (self.words + words, self.work + 2 * words);
        self.passing.push(object);
        Ok(Datum(PASSING + self.passing.len() as i64 - 1))
    }

    pub fn number(&mut self, number: BigInt) -> Fallible<Datum> {
        if let Some(small) = i64::try_from(&number).ok().and_then(Datum::small) {
            return Ok(small);
        }
        if number.bits() > MAX_BITS {
            return Err(RuleCause::TooManyDigits.fault().with_number(MAX_DIGITS));
        }
        self.has_made_large = true;
        self.add(Object::Large(Rc::new(Large::new(number))))
    }

    pub fn text(&mut self, text: &str) -> Fallible<Datum> {
        self.text_of(text.chars().map(|letter| Datum(LETTERS + letter as i64)).collect())
    }

    pub fn text_of(&mut self, letters: Vec<Datum>) -> Fallible<Datum> {
        if let [only] = letters[..] { Ok(only) } else { self.add(Object::Text(letters)) }
    }

    fn nesting_around(&self, item: Datum) -> Fallible<u8> {
        match self.object(item) {
            Some(Object::List { nesting: MAX_NESTING.., .. }) => Err(RuleCause::TooComplex.fault()),
            Some(Object::List { nesting, .. }) => Ok(nesting + 1),
            _ => Ok(1),
        }
    }

    pub fn list(&mut self, items: Vec<Datum>) -> Fallible<Datum> {
        let mut nesting = 1;
        for &item in &items {
            nesting = nesting.max(self.nesting_around(item)?);
        }
        self.add(Object::List { items, nesting })
    }

    pub fn append(&mut self, list: Datum, item: Datum) -> Fallible<()> {
        self.check_room(1)?;
        let needed = self.nesting_around(item)?;
        if let Object::List { items, nesting } = &mut self.passing[list.0 as u32 as usize] {
            items.push(item);
            *nesting = needed.max(*nesting);
            self.words += 1;
        }
        Ok(())
    }

    /// The same number, where it outlives the entry that made it.
    pub fn keep(&mut self, datum: Datum) -> Fallible<Datum> {
        match self.object(datum) {
            Some(Object::Large(large)) if datum.0 < LASTING => {
                let object = Object::Large(large.clone());
                self.words += object.words();
                self.lasting.push(object);
                Ok(Datum(LASTING + self.lasting.len() as i64 - 1))
            }
            _ if self.is_number(datum) => Ok(datum),
            _ => Err(RuleCause::NotANumber.fault()),
        }
    }

    #[inline(always)]
    pub fn mark(&self) -> usize {
        self.passing.len()
    }

    /// Frees what has been made since the mark.
    #[inline(always)]
    pub fn release(&mut self, mark: usize) {
        if self.passing.len() > mark {
            self.words -= self.passing.drain(mark..).map(|object| object.words()).sum::<usize>();
        }
    }

    pub fn forget_entries(&mut self) {
        self.words -= self.lasting.drain(..).map(|object| object.words()).sum::<usize>();
    }

    pub fn has_large_entries(&self) -> bool {
        !self.lasting.is_empty()
    }
}
