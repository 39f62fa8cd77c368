//! The instructions that nearly all of a table's work consists of, on small numbers. The loop calls nothing, which lets
//! a browser keep its variables in the processor's registers.

use super::super::code::{ANY_DIRECTION, Instruction, REGISTERS, direction_of};
use super::super::entries::slot_in;
use super::super::heap::Datum;
use super::Machine;

impl Machine {
    /// Stops before the first instruction that needs more, or once the fuel has run out. Gives the fuel that is left.
    #[inline(never)]
    pub(super) fn hot_loop<const HAS_LAYERS: bool>(
        &mut self,
        instructions: &[Instruction],
        mut fuel: i64,
    ) -> i64 {
        use Instruction::*;
        let is_watched = self.reads.is_some() || self.finished.is_some();
        let is_in_run = !is_watched && self.callers.is_empty() && self.heap.mark() == self.mark;
        let [rows, cols, layers] = self.entries.sides;
        let sides = [rows, cols, if HAS_LAYERS { layers } else { 1 }];
        // A run goes through the block in even strides.
        let (axis, step) = (self.run.axis.min(2), self.run.step);
        let stride = ([cols * layers, layers, 1][axis] as i64 * step) as isize;
        let own_slot = slot_in(sides, self.key()).filter(|_| is_in_run);
        let (mut slot, could_enter) = own_slot.map_or((0, 0), |slot| (slot, self.run.left as usize));
        let (mut address, mut directions, mut may_enter) = (self.address, self.directions, could_enter);
        let (registers, block, heap) = (&mut *self.registers, &mut self.entries.block[..], &self.heap);
        macro_rules! at {
            ($register:expr) => {
                registers[$register as usize % REGISTERS]
            };
        }
        // The check of the fuel also keeps the jump a branch, which a processor can predict. Without it, it would be
        // compiled to a select, and the next instruction would have to wait for the comparison.
        macro_rules! go_to {
            ($target:expr) => {{
                (address, fuel) = ($target as usize, fuel - 1);
                if fuel <= 0 {
                    break;
                }
                continue;
            }};
        }
        // Leaves the loop unless both operands are of that sort.
        macro_rules! operands {
            ($is_usable:ident, $left:ident, $right:ident) => {{
                let (left, right) = (at!($left), at!($right));
                if !left.$is_usable() || !right.$is_usable() {
                    break;
                }
                (left.0, right.0)
            }};
        }
        macro_rules! jump_if {
            ($is_usable:ident, $left:ident $sign:tt $right:ident, $target:ident) => {{
                let (left, right) = operands!($is_usable, $left, $right);
                if left $sign right {
                    go_to!($target);
                }
            }};
        }
        macro_rules! add {
            ($to:ident = $left:ident $sign:tt $right:ident) => {{
                let (left, right) = operands!(is_small, $left, $right);
                let Some(result) = Datum::small(left $sign right) else { break };
                at!($to) = result;
            }};
        }
        while let Some(instruction) = instructions.get(address) {
            match *instruction {
                Move { to, from } => at!(to) = at!(from),
                Add { to, left, right } => add!(to = left + right),
                Subtract { to, left, right } => add!(to = left - right),
                Max { to, best, rival } => {
                    let (best, rival) = operands!(is_small, best, rival);
                    at!(to) = Datum(best.max(rival));
                }
                Min { to, best, rival } => {
                    let (best, rival) = operands!(is_small, best, rival);
                    at!(to) = Datum(best.min(rival));
                }
                Jump { target } => go_to!(target),
                JumpIfEqual { left, right, target } => jump_if!(is_immediate, left == right, target),
                JumpIfUnequal { left, right, target } => jump_if!(is_immediate, left != right, target),
                JumpIfLess { left, right, target } => jump_if!(is_small, left < right, target),
                JumpIfAtLeast { left, right, target } => jump_if!(is_small, left >= right, target),
                Index { to, of, index, offset } => {
                    let (whole, place) = (at!(of), (at!(index).0 + i64::from(offset)) as u64);
                    match heap.items(&whole) {
                        Some(items) if place < items.len() as u64 => at!(to) = items[place as usize],
                        _ => break,
                    }
                }
                Loop { variable, target } => {
                    let (next, end, step) = (at!(variable + 1).0, at!(variable + 2).0, at!(variable + 3).0);
                    if if step > 0 { next < end } else { next > end } {
                        at!(variable) = Datum(next);
                        at!(variable + 1) = Datum(next + step);
                        go_to!(target);
                    }
                }
                Read { to, indices, offsets, mut direction } if !is_watched => {
                    let key = [
                        at!(indices[0]).0 + i64::from(offsets[0]),
                        at!(indices[1]).0 + i64::from(offsets[1]),
                        if HAS_LAYERS { at!(indices[2]).0 + i64::from(offsets[2]) } else { 0 },
                    ];
                    let value = slot_in(sides, key).and_then(|slot| block.get(slot));
                    let Some(&value) = value.filter(|value| !value.is_missing()) else { break };
                    if direction == ANY_DIRECTION {
                        direction = direction_of([key[0] - at!(0).0, key[1] - at!(1).0, key[2] - at!(2).0]);
                    }
                    directions |= 1 << direction;
                    at!(to) = value;
                }
                Return { value } if may_enter > 0 && at!(value).is_small() => {
                    let next = slot.wrapping_add_signed(stride);
                    if block.get(next) != Some(&Datum::NONE) {
                        break;
                    }
                    (block[slot], block[next]) = (at!(value), Datum::WAITING);
                    (slot, may_enter) = (next, may_enter - 1);
                    at!(axis).0 += step;
                    go_to!(0);
                }
                _ => break,
            }
            (address, fuel) = (address + 1, fuel - 1);
        }
        (self.address, self.directions) = (address, directions);
        self.run.advance((could_enter - may_enter) as u64);
        self.entries.count += could_enter - may_enter;
        fuel
    }
}
