//! From tokens to expressions. A parser for all of Python would be several times the size of the whole engine, and
//! would refuse a line that ends in `if` and a condition.

use super::fault::{Fallible, RuleCause, RuleFault};
use super::syntax::{Clause, Expr, Fold, Operator, Relation, binding};
use super::tokens::Token;
use crate::arithmetic::big::signed_decimal;
use crate::refusal::excerpt;

/// Of an expression's tree, which later stages walk by recursion.
const MAX_DEPTH: usize = 100;

pub(super) struct Parser {
    /// The last is an `End`.
    tokens: Vec<(Token, u32)>,
    at: usize,
    depth: usize,
}

impl Parser {
    pub fn new(tokens: Vec<(Token, u32)>) -> Parser {
        Parser { tokens, at: 0, depth: 0 }
    }

    pub fn is_done(&self) -> bool {
        self.at == self.tokens.len()
    }

    pub fn next(&self) -> &Token {
        &self.tokens[self.at].0
    }

    pub fn line(&self) -> u32 {
        self.tokens[self.at].1
    }

    pub fn is_at(&self, sign: &str) -> bool {
        matches!(self.next(), Token::Sign(next) if *next == sign)
    }

    /// Whether this sign comes after the next token.
    pub fn is_before(&self, sign: &str) -> bool {
        matches!(self.tokens.get(self.at + 1), Some((Token::Sign(next), _)) if *next == sign)
    }

    pub fn takes(&mut self, sign: &str) -> bool {
        let is_there = self.is_at(sign);
        self.at += usize::from(is_there);
        is_there
    }

    pub fn takes_end(&mut self) -> bool {
        let is_there = *self.next() == Token::End;
        self.at += usize::from(is_there);
        is_there
    }

    pub fn expect(&mut self, sign: &str) -> Fallible<()> {
        if self.takes(sign) { Ok(()) } else { Err(self.unexpected()) }
    }

    /// The likeliest cause of the next token being where it is.
    pub fn unexpected(&self) -> Box<RuleFault> {
        let fault = match self.next() {
            Token::End => RuleCause::EndsEarly.fault(),
            Token::Sign("/") => RuleCause::Division.fault(),
            Token::Sign("=") => RuleCause::SingleEquals.fault(),
            Token::Sign("if" | "?") => RuleCause::MissingElse.fault(),
            Token::Sign("+=") => RuleCause::NotALine.fault(),
            Token::Sign(sign) => RuleCause::Unexpected.about(sign),
            Token::Name(text) | Token::Text(text) => RuleCause::Unexpected.about(&excerpt(text)),
            Token::Number(number) => RuleCause::Unexpected.about(&excerpt(&signed_decimal(number))),
        };
        fault.on_line(self.line())
    }

    fn deepen(&mut self) -> Fallible<()> {
        self.depth += 1;
        if self.depth > MAX_DEPTH { Err(RuleCause::TooComplex.fault()) } else { Ok(()) }
    }

    /// An `if` with no `else` is left for the line, whose condition it is.
    pub fn expression(&mut self) -> Fallible<Expr> {
        let then = self.bound(binding::OR)?;
        let before_if = self.at;
        if !self.takes("if") {
            return Ok(then);
        }
        let condition = self.bound(binding::OR)?;
        if !self.takes("else") {
            self.at = before_if;
            return Ok(then);
        }
        self.deepen()?;
        let otherwise = self.expression()?;
        self.depth -= 1;
        Ok(Expr::Choice { condition: condition.into(), then: then.into(), otherwise: otherwise.into() })
    }

    /// An expression whose operators bind at least this tightly.
    fn bound(&mut self, least: u8) -> Fallible<Expr> {
        let depth = self.depth;
        self.deepen()?;
        let mut left = if least <= binding::NOT && self.takes("not") {
            Expr::Not(self.bound(binding::NOT)?.into())
        } else if self.takes("-") {
            Expr::Negate(self.bound(binding::SIGN)?.into())
        } else if self.takes("+") {
            self.bound(binding::SIGN)?
        } else {
            self.indexed()?
        };
        loop {
            left = if least <= binding::OR && self.takes("or") {
                Expr::Or(left.into(), self.bound(binding::AND)?.into())
            } else if least <= binding::AND && self.takes("and") {
                Expr::And(left.into(), self.bound(binding::NOT)?.into())
            } else if least <= binding::COMPARISON && self.relation().is_some() {
                self.comparison(left)?
            } else if let Some(operator) = self.operator().filter(|operator| operator.binding() >= least) {
                self.binary(operator, left)?
            } else {
                self.depth = depth;
                return Ok(left);
            };
            self.deepen()?;
        }
    }

    fn operator(&self) -> Option<Operator> {
        Operator::ALL.iter().find(|(_, sign, _)| self.is_at(sign)).map(|&(operator, ..)| operator)
    }

    fn binary(&mut self, operator: Operator, left: Expr) -> Fallible<Expr> {
        // `10^9` is meant as a power, and Python would quietly take it for an exclusive or.
        let follows_base =
            [2, 10].iter().any(|&base| self.tokens[self.at - 1].0 == Token::Number(base.into()));
        if operator == Operator::BitXor && follows_base {
            return Err(RuleCause::Caret.fault());
        }
        self.at += 1;
        Ok(Expr::Binary(operator, left.into(), self.bound(operator.side_bindings().1)?.into()))
    }

    fn relation(&self) -> Option<Relation> {
        if self.is_at("not") && self.is_before("in") {
            return Some(Relation::NotIn);
        }
        Relation::ALL.iter().find(|(_, sign)| self.is_at(sign)).map(|&(relation, _)| relation)
    }

    fn comparison(&mut self, first: Expr) -> Fallible<Expr> {
        let mut rest = Vec::new();
        while let Some(relation) = self.relation() {
            self.at += if relation == Relation::NotIn { 2 } else { 1 };
            rest.push((relation, self.bound(binding::COMPARISON + 1)?));
        }
        Ok(Expr::Comparison(first.into(), rest))
    }

    /// What stands in square brackets after a name. `[i, j]` is `[i][j]`.
    pub fn indices(&mut self) -> Fallible<Vec<Expr>> {
        let mut indices = Vec::new();
        while self.takes("[") {
            while !self.is_at(":") {
                indices.push(self.expression()?);
                if !self.takes(",") {
                    break;
                }
            }
            if self.is_at(":") {
                return Err(RuleCause::Slice.fault());
            }
            self.expect("]")?;
        }
        Ok(indices)
    }

    fn indexed(&mut self) -> Fallible<Expr> {
        if self.takes("dp") {
            let indices = self.indices()?;
            return if indices.is_empty() {
                Err(RuleCause::WholeTable.fault())
            } else {
                Ok(Expr::Entry(indices))
            };
        }
        let mut whole = self.atom()?;
        for index in self.indices()? {
            self.deepen()?;
            whole = Expr::Index(whole.into(), index.into());
        }
        Ok(whole)
    }

    fn atom(&mut self) -> Fallible<Expr> {
        let token = self.next().clone();
        if matches!(token, Token::End | Token::Sign(_)) && !self.is_at("(") && !self.is_at("[") {
            return Err(self.unexpected());
        }
        self.at += 1;
        match token {
            Token::Number(number) => Ok(Expr::Number(number)),
            Token::Text(text) => Ok(Expr::Text(text)),
            // As in `math.inf` or `Math.max`.
            Token::Name(name) if name.eq_ignore_ascii_case("math") && self.takes(".") => {
                self.deepen()?;
                self.atom()
            }
            Token::Name(name) if self.takes("(") => self.call(&name),
            Token::Name(name) => Ok(Expr::Name(name)),
            Token::Sign("(") => self.bracketed(")"),
            _ => self.bracketed("]"),
        }
    }

    /// A list, a generator, or an expression that is only set apart.
    fn bracketed(&mut self, closing: &str) -> Fallible<Expr> {
        let mut items = Vec::new();
        while !self.takes(closing) {
            let item = self.expression()?;
            if items.is_empty() && self.is_at("for") {
                let generator = self.generator(item)?;
                return self.expect(closing).map(|()| generator);
            }
            if items.is_empty() && closing == ")" && self.takes(closing) {
                return Ok(item);
            }
            items.push(item);
            if !self.is_at(closing) {
                self.expect(",")?;
            }
        }
        Ok(Expr::List(items))
    }

    /// One name, or several with commas between them.
    pub fn names(&mut self) -> Fallible<Vec<String>> {
        let (is_bracketed, mut names) = (self.takes("("), Vec::new());
        while names.is_empty() || self.takes(",") {
            let Token::Name(name) = self.next() else { return Err(self.unexpected()) };
            names.push(name.clone());
            self.at += 1;
        }
        if is_bracketed {
            self.expect(")")?;
        }
        Ok(names)
    }

    fn generator(&mut self, item: Expr) -> Fallible<Expr> {
        let (depth, mut clauses) = (self.depth, Vec::new());
        loop {
            if self.takes("for") {
                let names = self.names()?;
                self.expect("in")?;
                clauses.push(Clause::For(names, self.bound(binding::OR)?));
            } else if self.takes("if") {
                clauses.push(Clause::If(self.bound(binding::OR)?));
            } else {
                self.depth = depth;
                return Ok(Expr::Generator(item.into(), clauses));
            }
            self.deepen()?;
        }
    }

    /// Those in order, and the one named `default`.
    fn arguments(&mut self) -> Fallible<(Vec<Expr>, Option<Box<Expr>>)> {
        let (mut arguments, mut default) = (Vec::new(), None);
        while !self.takes(")") {
            if matches!(self.next(), Token::Name(name) if name.eq_ignore_ascii_case("default"))
                && self.is_before("=")
            {
                self.at += 2;
                default = Some(self.expression()?.into());
            } else {
                let argument = self.expression()?;
                arguments.push(if self.is_at("for") { self.generator(argument)? } else { argument });
            }
            if !self.is_at(")") {
                self.expect(",")?;
            }
        }
        Ok((arguments, default))
    }

    fn call(&mut self, name: &str) -> Fallible<Expr> {
        let (function, (mut arguments, default)) = (name.to_ascii_lowercase(), self.arguments()?);
        let infinity = || Expr::Name("inf".to_owned());
        let fold = [Fold::Sum, Fold::Min, Fold::Max].into_iter().find(|fold| fold.name() == function);
        Ok(match (function.as_str(), fold, &arguments[..], default) {
            (_, Some(fold), [_], default) if fold != Fold::Sum || default.is_none() => {
                Expr::Fold { fold, items: arguments.remove(0).into(), default }
            }
            (_, Some(fold @ (Fold::Min | Fold::Max)), [_, _, ..], None) => {
                Expr::Fold { fold, items: Expr::List(arguments).into(), default: None }
            }
            ("len", _, [_], None) => Expr::Len(arguments.remove(0).into()),
            ("abs", _, [_], None) => Expr::Abs(arguments.remove(0).into()),
            ("range", _, [_] | [_, _] | [_, _, _], None) => Expr::Range(arguments),
            ("float", _, [Expr::Text(text)], None) if text == "inf" => infinity(),
            ("float", _, [Expr::Text(text)], None) if text == "-inf" => Expr::Negate(infinity().into()),
            ("sum" | "min" | "max" | "len" | "abs" | "range", ..) => {
                return Err(RuleCause::BadArguments.about(&function));
            }
            _ => return Err(RuleCause::UnknownFunction.about(&excerpt(name))),
        })
    }
}
