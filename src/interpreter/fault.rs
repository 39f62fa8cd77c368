//! What can be wrong with a typed recurrence. The page has words for each cause, in each language.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RuleCause {
    // In the text.
    StrayCharacter,
    UnclosedBracket,
    UnclosedText,
    Unexpected,
    EndsEarly,
    NotALine,
    Division,
    Caret,
    Fraction,
    Slice,
    SingleEquals,
    MissingElse,
    BadPattern,
    IndexCount,
    WholeTable,
    OtherTable,
    UnknownFunction,
    BadArguments,
    UnknownName,
    TableInData,
    NoRule,
    NoAnswer,
    SecondAnswer,
    // While an entry is worked out.
    NegativeIndex,
    NegativeDataIndex,
    PastTheEnd,
    NoLineFits,
    NeedsItself,
    NothingToChoose,
    ByZero,
    NegativePower,
    Infinite,
    WrongType,
    NotANumber,
    // Our limits.
    TooLong,
    TooMuchData,
    TooComplex,
    TooManyEntries,
    TooManyOperations,
    TooManyDigits,
    TooMuchMemory,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RuleFault {
    pub cause: RuleCause,
    /// The word, name or place that it is about.
    pub subject: String,
    /// A length, a count or a limit.
    pub number: usize,
    /// Counted from 1.
    pub line: Option<u32>,
    /// The indices of the entry that was being worked out. Empty outside one.
    pub entry: Vec<i64>,
}

/// Boxed, so that a result is no larger than a value.
pub(crate) type Fallible<T> = Result<T, Box<RuleFault>>;

impl RuleCause {
    #[cold]
    pub fn fault(self) -> Box<RuleFault> {
        Box::new(RuleFault { cause: self, subject: String::new(), number: 0, line: None, entry: Vec::new() })
    }

    pub fn about(self, subject: &str) -> Box<RuleFault> {
        let mut fault = self.fault();
        fault.subject = subject.to_owned();
        fault
    }

    pub fn is_limit(self) -> bool {
        use RuleCause::*;
        matches!(self, TooManyEntries | TooManyOperations | TooManyDigits | TooMuchMemory | TooMuchData)
    }
}

impl RuleFault {
    pub fn with_number(mut self: Box<Self>, number: usize) -> Box<RuleFault> {
        self.number = number;
        self
    }

    /// Unless it knows its line already.
    pub fn on_line(mut self: Box<Self>, line: u32) -> Box<RuleFault> {
        self.line.get_or_insert(line);
        self
    }
}
