//! From the tree to instructions.

use super::code::{
    ANY_DIRECTION, Address, Code, FIRST_FREE, Instruction, NO_DIRECTION, REGISTERS, Register, direction_of,
};
use super::fault::{Fallible, RuleCause};
use super::heap::{Datum, Heap};
use super::syntax::{Clause, Expr, Fold, Operator, Relation, RuleLine};
use super::writing::python_text;
use crate::refusal::excerpt;

/// Each entry under way keeps its working registers, and there may be millions of those.
const MAX_WORKING_REGISTERS: Register = 256;

/// Names with their values. A later one hides an earlier one.
pub(super) type Names = [(String, Datum)];
/// The places of jumps that do not know their target yet.
type Jumps = Vec<usize>;
type Body<'a, 'b> = &'b mut dyn FnMut(&mut Compiler<'a>, Register) -> Fallible<()>;

pub(super) struct Compiler<'a> {
    code: &'a mut Code,
    heap: &'a mut Heap,
    data: &'a Names,
    axes: usize,
    variables: Vec<(String, Register)>,
    next_free: Register,
    line: u32,
    is_in_rule: bool,
}

impl<'a> Compiler<'a> {
    pub fn new(code: &'a mut Code, heap: &'a mut Heap, data: &'a Names, axes: usize) -> Compiler<'a> {
        Compiler {
            code,
            heap,
            data,
            axes,
            variables: Vec::new(),
            next_free: FIRST_FREE,
            line: 0,
            is_in_rule: false,
        }
    }

    /// Each line is tried in turn.
    pub fn rules(mut self, rules: &[RuleLine]) -> Fallible<()> {
        self.is_in_rule = true;
        for rule in rules {
            self.rule(rule).map_err(|fault| fault.on_line(rule.line))?;
        }
        self.emit(Instruction::NoLineFits);
        self.code.end_of_rules = self.code.instructions.len();
        Ok(())
    }

    fn rule(&mut self, rule: &RuleLine) -> Fallible<()> {
        (self.line, self.next_free) = (rule.line, FIRST_FREE);
        self.variables =
            rule.names.iter().zip(0..).filter_map(|(name, axis)| Some((name.clone()?, axis))).collect();
        let mut misfits = Jumps::new();
        for (axis, value) in &rule.pinned {
            let value = self.value(value)?;
            misfits.push(self.jump_if(Relation::Unequal, *axis as Register, value));
        }
        if let Some(condition) = &rule.condition {
            misfits.extend(self.jumps_if(false, condition)?);
        }
        let value = self.value(&rule.value)?;
        self.emit(Instruction::Return { value });
        self.land(misfits);
        Ok(())
    }

    /// An expression outside the rules, in which `bound` names come before the data. Gives its address.
    pub fn expression(mut self, expr: &Expr, line: u32, bound: &Names) -> Fallible<usize> {
        let start = self.code.instructions.len();
        self.line = line;
        for (name, datum) in bound {
            let register = self.constant(*datum)?;
            self.variables.push((name.clone(), register));
        }
        let value = self.value(expr).map_err(|fault| fault.on_line(line))?;
        self.emit(Instruction::Finish { value });
        Ok(start)
    }

    fn emit(&mut self, instruction: Instruction) -> usize {
        self.code.instructions.push(instruction);
        self.code.lines.push(self.line);
        self.code.instructions.len() - 1
    }

    fn here(&self) -> Address {
        self.code.instructions.len() as Address
    }

    fn land(&mut self, jumps: Jumps) {
        let here = self.here();
        jumps.into_iter().for_each(|jump| self.code.instructions[jump].aim_at(here));
    }

    fn jump(&mut self) -> Jumps {
        vec![self.emit(Instruction::Jump { target: 0 })]
    }

    fn fresh(&mut self) -> Fallible<Register> {
        self.next_free += 1;
        if self.next_free > MAX_WORKING_REGISTERS {
            Err(RuleCause::TooComplex.fault())
        } else {
            Ok(self.next_free - 1)
        }
    }

    fn constant(&mut self, datum: Datum) -> Fallible<Register> {
        let constants = &mut self.code.constants;
        let at = constants.iter().position(|&known| known == datum).unwrap_or(constants.len());
        if at >= REGISTERS - MAX_WORKING_REGISTERS as usize {
            return Err(RuleCause::TooComplex.fault());
        }
        if at == constants.len() {
            constants.push(datum);
        }
        Ok((REGISTERS - 1 - at) as Register)
    }

    /// `None` unless it is written out in full. Data may be long, and takes no instructions this way.
    fn literal(&mut self, expr: &Expr) -> Fallible<Option<Datum>> {
        Ok(match expr {
            Expr::Number(number) => Some(self.heap.number(number.clone())?),
            Expr::Negate(size) if matches!(**size, Expr::Number(_)) => match self.literal(size)? {
                Some(size) => Some(self.heap.operate(Operator::Subtract, Datum(0), size)?),
                None => None,
            },
            Expr::Text(text) => Some(self.heap.text(text)?),
            Expr::List(parts) => {
                let mut items = Vec::with_capacity(parts.len());
                for part in parts {
                    let Some(item) = self.literal(part)? else { return Ok(None) };
                    items.push(item);
                }
                Some(self.heap.list(items)?)
            }
            _ => None,
        })
    }

    fn named(&mut self, name: &str) -> Fallible<Register> {
        if let Some(&(_, register)) = self.variables.iter().rfind(|(known, _)| known == name) {
            return Ok(register);
        }
        match self.data.iter().rfind(|(known, _)| known == name) {
            Some(&(_, datum)) => self.constant(datum),
            None if name.eq_ignore_ascii_case("inf") => self.constant(Datum::INFINITY),
            None => Err(RuleCause::UnknownName.about(&excerpt(name))),
        }
    }

    /// Gives the register that will hold it: a name's own, a constant's, or the first free one, which is then taken.
    fn value(&mut self, expr: &Expr) -> Fallible<Register> {
        if let Some(datum) = self.literal(expr)? {
            return self.constant(datum);
        }
        if let Expr::Name(name) = expr {
            return self.named(name);
        }
        let to = self.fresh()?;
        self.put(expr, to)?;
        self.next_free = to + 1;
        Ok(to)
    }

    fn put_any(&mut self, expr: &Expr, to: Register) -> Fallible<()> {
        let next_free = self.next_free;
        let from = self.value(expr)?;
        self.emit(Instruction::Move { to, from });
        self.next_free = next_free;
        Ok(())
    }

    /// For what is neither a name nor a literal. `to` is the last register that is taken.
    fn put(&mut self, expr: &Expr, to: Register) -> Fallible<()> {
        let instruction = match expr {
            Expr::Number(_) | Expr::Text(_) | Expr::Name(_) => {
                Instruction::Move { to, from: self.value(expr)? }
            }
            Expr::Entry(indices) => self.read(indices, to)?,
            Expr::Len(of) => Instruction::Len { to, of: self.value(of)? },
            Expr::Abs(of) => Instruction::Abs { to, of: self.value(of)? },
            Expr::Negate(of) => {
                Instruction::Subtract { to, left: self.constant(Datum(0))?, right: self.value(of)? }
            }
            Expr::Binary(operator, left, right) => match (*operator, self.value(left)?, self.value(right)?) {
                (Operator::Add, left, right) => Instruction::Add { to, left, right },
                (Operator::Subtract, left, right) => Instruction::Subtract { to, left, right },
                (operator, left, right) => Instruction::Operate { operator, to, left, right },
            },
            Expr::Index(whole, index) => {
                let (index, offset) = index.split_offset();
                let instruction =
                    Instruction::Index { to, of: self.value(whole)?, index: self.value(index)?, offset };
                self.code.subjects.push((self.code.instructions.len(), excerpt(&python_text(whole))));
                instruction
            }
            Expr::List(_) | Expr::Generator(..) | Expr::Range(_) => {
                self.emit(Instruction::NewList { to });
                return self.each_item(expr, &mut |compiler, item| {
                    compiler.emit(Instruction::Append { list: to, item });
                    Ok(())
                });
            }
            Expr::Not(_) | Expr::Comparison(..) => {
                return self.choice(expr, &Expr::number(1), &Expr::number(0), to);
            }
            Expr::Choice { condition, then, otherwise } => {
                return self.choice(condition, then, otherwise, to);
            }
            Expr::And(first, second) | Expr::Or(first, second) => {
                self.put_any(first, to)?;
                let truth = matches!(expr, Expr::Or(..));
                let decided = self.emit(Instruction::JumpIfTruth { truth, of: to, target: 0 });
                self.put_any(second, to)?;
                self.land(vec![decided]);
                return Ok(());
            }
            Expr::Fold { fold, items, default } => return self.fold(*fold, items, default.as_deref(), to),
        };
        self.emit(instruction);
        Ok(())
    }

    fn read(&mut self, written: &[Expr], to: Register) -> Fallible<Instruction> {
        if written.len() != self.axes {
            return Err(RuleCause::IndexCount.fault().with_number(self.axes));
        }
        // An index that `dp` lacks is 0 in its register too.
        let (mut indices, mut offsets) = ([0, 1, 2], [0; 3]);
        for (axis, index) in written.iter().enumerate() {
            let (base, offset) = index.split_offset();
            (indices[axis], offsets[axis]) = (self.value(base)?, offset);
        }
        let direction = match indices {
            _ if !self.is_in_rule => NO_DIRECTION,
            [0, 1, 2] => direction_of(offsets.map(i64::from)),
            _ => ANY_DIRECTION,
        };
        Ok(Instruction::Read { to, indices, offsets, direction })
    }

    fn choice(&mut self, condition: &Expr, then: &Expr, otherwise: &Expr, to: Register) -> Fallible<()> {
        let fails = self.jumps_if(false, condition)?;
        self.put_any(then, to)?;
        let done = self.jump();
        self.land(fails);
        self.put_any(otherwise, to)?;
        self.land(done);
        Ok(())
    }

    fn jump_if(&mut self, relation: Relation, left: Register, right: Register) -> usize {
        let target = 0;
        self.emit(match relation {
            Relation::Equal => Instruction::JumpIfEqual { left, right, target },
            Relation::Unequal => Instruction::JumpIfUnequal { left, right, target },
            Relation::Less => Instruction::JumpIfLess { left, right, target },
            Relation::AtLeast => Instruction::JumpIfAtLeast { left, right, target },
            Relation::Greater => Instruction::JumpIfLess { left: right, right: left, target },
            Relation::AtMost => Instruction::JumpIfAtLeast { left: right, right: left, target },
            Relation::In | Relation::NotIn => Instruction::JumpIf { relation, left, right, target },
        })
    }

    /// The jumps that are taken if the condition has this truth. Otherwise the code runs on.
    fn jumps_if(&mut self, truth: bool, condition: &Expr) -> Fallible<Jumps> {
        let (next_free, mut taken, mut runs_on) = (self.next_free, Jumps::new(), Jumps::new());
        match condition {
            Expr::Not(opposite) => taken = self.jumps_if(!truth, opposite)?,
            Expr::And(first, second) | Expr::Or(first, second) => {
                let deciding = matches!(condition, Expr::Or(..));
                *(if deciding == truth { &mut taken } else { &mut runs_on }) =
                    self.jumps_if(deciding, first)?;
                taken.extend(self.jumps_if(truth, second)?);
            }
            Expr::Comparison(first, rest) => {
                let mut left = self.value(first)?;
                for (at, (relation, right)) in rest.iter().enumerate() {
                    let right = self.value(right)?;
                    match (truth, at + 1 == rest.len()) {
                        (true, true) => taken.push(self.jump_if(*relation, left, right)),
                        (true, false) => runs_on.push(self.jump_if(relation.opposite(), left, right)),
                        (false, _) => taken.push(self.jump_if(relation.opposite(), left, right)),
                    }
                    left = right;
                }
            }
            _ => {
                let of = self.value(condition)?;
                taken.push(self.emit(Instruction::JumpIfTruth { truth, of, target: 0 }));
            }
        }
        self.land(runs_on);
        self.next_free = next_free;
        Ok(taken)
    }

    fn fold(&mut self, fold: Fold, items: &Expr, default: Option<&Expr>, to: Register) -> Fallible<()> {
        let merge = |best, rival| match fold {
            Fold::Sum => Instruction::Add { to, left: best, right: rival },
            Fold::Min => Instruction::Min { to, best, rival },
            Fold::Max => Instruction::Max { to, best, rival },
        };
        if let Expr::List(listed) = items
            && let [first, second, rest @ ..] = &listed[..]
        {
            let instruction = merge(self.value(first)?, self.value(second)?);
            self.emit(instruction);
            for item in rest {
                self.next_free = to + 1;
                let rival = self.value(item)?;
                self.emit(merge(to, rival));
            }
            return Ok(());
        }
        let nothing = self.constant(if fold == Fold::Sum { Datum(0) } else { Datum::NONE })?;
        self.emit(Instruction::Move { to, from: nothing });
        self.each_item(items, &mut |compiler, item| {
            compiler.emit(merge(to, item));
            Ok(())
        })?;
        if fold != Fold::Sum {
            let has_best = self.jump_if(Relation::Unequal, to, nothing);
            match default {
                Some(default) => self.put_any(default, to)?,
                None => drop(self.emit(Instruction::NothingToChoose)),
            }
            self.land(vec![has_best]);
        }
        Ok(())
    }

    /// Emits `body` for the items of a list, a range or a generator, none of which is built for it.
    fn each_item(&mut self, items: &Expr, body: Body<'a, '_>) -> Fallible<()> {
        let next_free = self.next_free;
        match items {
            Expr::List(listed) => {
                for item in listed {
                    let item = self.value(item)?;
                    body(self, item)?;
                    self.next_free = next_free;
                }
            }
            Expr::Generator(item, clauses) => self.clauses(clauses, item, body)?,
            _ => self.looped(items, body)?,
        }
        self.next_free = next_free;
        Ok(())
    }

    /// Emits `body` once, inside a loop.
    fn looped(&mut self, items: &Expr, body: Body<'a, '_>) -> Fallible<()> {
        let list = if matches!(items, Expr::Range(_)) { None } else { Some(self.value(items)?) };
        let [variable, next, end, step] = [self.fresh()?, self.fresh()?, self.fresh()?, self.fresh()?];
        let bounds = if let Expr::Range(bounds) = items { &bounds[..] } else { &[] };
        self.put_any(bounds.first().filter(|_| bounds.len() > 1).unwrap_or(&Expr::number(0)), next)?;
        match list {
            Some(of) => drop(self.emit(Instruction::Len { to: end, of })),
            None => self.put_any(&bounds[usize::from(bounds.len() > 1)], end)?,
        }
        self.put_any(bounds.get(2).unwrap_or(&Expr::number(1)), step)?;
        self.emit(Instruction::CheckRange { variable });
        let (to_test, start) = (self.jump(), self.here());
        if let Some(of) = list {
            self.emit(Instruction::Index { to: variable, of, index: variable, offset: 0 });
        }
        body(self, variable)?;
        self.land(to_test);
        self.emit(Instruction::Loop { variable, target: start });
        Ok(())
    }

    fn clauses(&mut self, clauses: &[Clause], item: &Expr, body: Body<'a, '_>) -> Fallible<()> {
        match clauses {
            [] => {
                let item = self.value(item)?;
                body(self, item)
            }
            [Clause::If(condition), rest @ ..] => {
                let fails = self.jumps_if(false, condition)?;
                self.clauses(rest, item, body)?;
                self.land(fails);
                Ok(())
            }
            [Clause::For(names, items), rest @ ..] => self.looped(items, &mut |compiler, each| {
                let known = compiler.variables.len();
                compiler.bind(names, each)?;
                compiler.clauses(rest, item, body)?;
                compiler.variables.truncate(known);
                Ok(())
            }),
        }
    }

    /// One name stands for the item, and several for its parts.
    fn bind(&mut self, names: &[String], item: Register) -> Fallible<()> {
        if let [name] = names {
            self.variables.push((name.clone(), item));
            return Ok(());
        }
        self.emit(Instruction::CheckParts { of: item, count: names.len() as u16 });
        for (name, offset) in names.iter().zip(0..) {
            let (to, index) = (self.fresh()?, self.constant(Datum(0))?);
            self.emit(Instruction::Index { to, of: item, index, offset });
            self.variables.push((name.clone(), to));
        }
        Ok(())
    }
}
