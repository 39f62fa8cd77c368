//! A typed recurrence as a tree.

use num_bigint::BigInt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
    BitAnd,
    BitOr,
    BitXor,
    ShiftLeft,
    ShiftRight,
}

/// How tightly each kind of expression holds together, as in Python.
pub(super) mod binding {
    pub const CHOICE: u8 = 0;
    pub const OR: u8 = 1;
    pub const AND: u8 = 2;
    pub const NOT: u8 = 3;
    pub const COMPARISON: u8 = 4;
    pub const SUM: u8 = 9;
    pub const SIGN: u8 = 11;
    pub const ATOM: u8 = 13;
}

impl Operator {
    /// In the order of the variants, each with its sign and its binding.
    pub const ALL: [(Operator, &str, u8); 11] = [
        (Operator::Add, "+", binding::SUM),
        (Operator::Subtract, "-", binding::SUM),
        (Operator::Multiply, "*", 10),
        (Operator::Divide, "//", 10),
        (Operator::Remainder, "%", 10),
        (Operator::Power, "**", 12),
        (Operator::BitAnd, "&", 7),
        (Operator::BitOr, "|", 5),
        (Operator::BitXor, "^", 6),
        (Operator::ShiftLeft, "<<", 8),
        (Operator::ShiftRight, ">>", 8),
    ];

    pub fn sign(self) -> &'static str {
        Operator::ALL[self as usize].1
    }

    pub fn binding(self) -> u8 {
        Operator::ALL[self as usize].2
    }

    /// The least that its left and its right side need, to stand without brackets.
    pub fn side_bindings(self) -> (u8, u8) {
        if self == Operator::Power {
            (binding::ATOM, binding::SIGN)
        } else {
            (self.binding(), self.binding() + 1)
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Relation {
    Equal,
    Unequal,
    Less,
    AtLeast,
    Greater,
    AtMost,
    In,
    NotIn,
}

impl Relation {
    /// In the order of the variants, where each stands beside its opposite.
    pub const ALL: [(Relation, &str); 8] = [
        (Relation::Equal, "=="),
        (Relation::Unequal, "!="),
        (Relation::Less, "<"),
        (Relation::AtLeast, ">="),
        (Relation::Greater, ">"),
        (Relation::AtMost, "<="),
        (Relation::In, "in"),
        (Relation::NotIn, "not in"),
    ];

    pub fn sign(self) -> &'static str {
        Relation::ALL[self as usize].1
    }

    pub fn opposite(self) -> Relation {
        Relation::ALL[self as usize ^ 1].0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fold {
    Sum,
    Min,
    Max,
}

impl Fold {
    pub fn name(self) -> &'static str {
        ["sum", "min", "max"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Expr {
    Number(BigInt),
    Text(String),
    Name(String),
    /// A tuple is a list too.
    List(Vec<Expr>),
    /// An item for each turn of some loops.
    Generator(Box<Expr>, Vec<Clause>),
    Range(Vec<Expr>),
    /// `dp`, with its indices.
    Entry(Vec<Expr>),
    Index(Box<Expr>, Box<Expr>),
    Negate(Box<Expr>),
    Not(Box<Expr>),
    Len(Box<Expr>),
    Abs(Box<Expr>),
    Binary(Operator, Box<Expr>, Box<Expr>),
    Comparison(Box<Expr>, Vec<(Relation, Expr)>),
    And(Box<Expr>, Box<Expr>),
    Or(Box<Expr>, Box<Expr>),
    Choice {
        condition: Box<Expr>,
        then: Box<Expr>,
        otherwise: Box<Expr>,
    },
    /// Several arguments are held as one list.
    Fold {
        fold: Fold,
        items: Box<Expr>,
        default: Option<Box<Expr>>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Clause {
    /// Several names share out the parts of each item.
    For(Vec<String>, Expr),
    If(Expr),
}

impl Expr {
    pub fn number(number: i64) -> Expr {
        Expr::Number(number.into())
    }

    pub fn binding(&self) -> u8 {
        match self {
            Expr::Choice { .. } => binding::CHOICE,
            Expr::Or(..) => binding::OR,
            Expr::And(..) => binding::AND,
            Expr::Not(_) => binding::NOT,
            Expr::Comparison(..) => binding::COMPARISON,
            Expr::Binary(operator, ..) => operator.binding(),
            Expr::Negate(_) => binding::SIGN,
            _ => binding::ATOM,
        }
    }

    fn parts(&self) -> Vec<&Expr> {
        match self {
            Expr::Number(_) | Expr::Text(_) | Expr::Name(_) => Vec::new(),
            Expr::List(parts) | Expr::Range(parts) | Expr::Entry(parts) => parts.iter().collect(),
            Expr::Generator(item, clauses) => clauses
                .iter()
                .map(|(Clause::For(_, part) | Clause::If(part))| part)
                .chain([&**item])
                .collect(),
            Expr::Negate(part) | Expr::Not(part) | Expr::Len(part) | Expr::Abs(part) => vec![part],
            Expr::Index(one, other) | Expr::Binary(_, one, other) => vec![one, other],
            Expr::And(one, other) | Expr::Or(one, other) => vec![one, other],
            Expr::Comparison(first, rest) => {
                [&**first].into_iter().chain(rest.iter().map(|it| &it.1)).collect()
            }
            Expr::Choice { condition, then, otherwise } => vec![condition, then, otherwise],
            Expr::Fold { items, default, .. } => [&**items].into_iter().chain(default.as_deref()).collect(),
        }
    }

    /// Itself, and then all that lies within it.
    pub fn all_parts(&self) -> Vec<&Expr> {
        let (mut all, mut pending) = (Vec::new(), vec![self]);
        while let Some(next) = pending.pop() {
            pending.extend(next.parts().into_iter().rev());
            all.push(next);
        }
        all
    }

    pub fn reads_table(&self) -> bool {
        self.all_parts().iter().any(|part| matches!(part, Expr::Entry(_)))
    }

    /// Whether it names nothing.
    pub fn is_literal(&self) -> bool {
        !self.all_parts().iter().any(|part| matches!(part, Expr::Name(_) | Expr::Entry(_)))
    }

    /// As something and a small number added to it: `i - 1` is `i` and −1.
    pub fn split_offset(&self) -> (&Expr, i16) {
        if let Expr::Binary(operator @ (Operator::Add | Operator::Subtract), base, added) = self
            && let Expr::Number(number) = &**added
            && let Ok(size) = i16::try_from(number)
        {
            return (base, if *operator == Operator::Add { size } else { -size });
        }
        (self, 0)
    }

    pub fn is_name(&self, wanted: &str) -> bool {
        matches!(self, Expr::Name(name) if name == wanted)
    }
}

#[derive(Clone)]
pub(super) struct DataLine {
    /// 0 for one that an input gave.
    pub line: u32,
    pub name: String,
    pub value: Expr,
}

pub(super) struct RuleLine {
    pub line: u32,
    /// For each index, the name that this line gives it, if it has one of its own.
    pub names: Vec<Option<String>>,
    /// The indices that must have a certain value.
    pub pinned: Vec<(usize, Expr)>,
    pub value: Expr,
    pub condition: Option<Expr>,
}

impl RuleLine {
    pub fn all_parts(&self) -> Vec<&Expr> {
        self.condition.iter().chain([&self.value]).flat_map(Expr::all_parts).collect()
    }

    pub fn fits_all(&self) -> bool {
        self.pinned.is_empty() && self.condition.is_none()
    }

    /// Whether it fits every entry that the other does.
    pub fn covers(&self, other: &RuleLine) -> bool {
        let is_plain =
            |value: &Expr| !matches!(value, Expr::Name(name) if self.names.contains(&Some(name.clone())));
        let is_shared = |pin: &(usize, Expr)| {
            other.pinned.contains(pin) && (is_plain(&pin.1) || self.names == other.names)
        };
        self.condition.is_none() && self.pinned.iter().all(is_shared)
    }

    /// How far an index lies from this line's own on that axis, if that is the same for every entry.
    pub fn offset_on(&self, axis: usize, index: &Expr) -> Option<i16> {
        let (base, offset) = index.split_offset();
        base.is_name(self.names[axis].as_deref()?).then_some(offset)
    }
}

pub(super) struct Source {
    pub data: Vec<DataLine>,
    /// There is at least one.
    pub rules: Vec<RuleLine>,
    pub answer: Expr,
    pub answer_line: u32,
    /// Lines of data that give way to the input's, each with its name.
    pub replaced: Vec<(u32, String)>,
}

impl Source {
    /// How many indices `dp` has.
    pub fn axes(&self) -> usize {
        self.rules[0].names.len()
    }

    pub fn has_data(&self, name: &str) -> bool {
        self.data.iter().any(|line| line.name == name)
    }

    /// Of the rules and the answer.
    pub fn all_parts(&self) -> Vec<&Expr> {
        self.rules.iter().flat_map(RuleLine::all_parts).chain(self.answer.all_parts()).collect()
    }
}
