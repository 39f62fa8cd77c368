//! The compact board in a link, version 1. `docs/links.md` gives the format.

use crate::kinds::checksum::{read_leb128, seal, unseal, write_leb128};
use crate::model::{Context, Input, Spec};
use crate::reader::format::GridFormat;
use crate::refusal::Cause;
use crate::shape::Size;

const PACKED: char = 'p';
const RUNS: char = 'r';

pub(super) fn encode(format: &GridFormat, board: &Input) -> String {
    let width = bits_per_cell(format);
    let (form, bytes) = match runs(board.cells(), (board.cells().len() * width).div_ceil(8)) {
        Some(bytes) => (RUNS, bytes),
        None => (PACKED, pack(board.cells(), width)),
    };
    format!("{}x{}.{form}{}", board.rows(), board.cols(), seal(&heading(board.spec, board.size), bytes))
}

pub(super) fn decode(
    format: &GridFormat,
    spec: &'static Spec,
    code: &str,
    context: Context,
) -> Result<Input, Cause> {
    let split = || {
        let (size, body) = code.split_once('.')?;
        let (rows, cols) = size.split_once('x')?;
        Some((Size { rows: rows.parse().ok()?, cols: cols.parse().ok()? }, body))
    };
    let (size, body) = split().ok_or(Cause::DamagedBoard)?;
    format.check_size(size, context.modulus.unwrap_or(true))?;
    let cells = || {
        let bytes = unseal(&heading(spec, size), body.get(1..)?)?;
        match body.chars().next()? {
            PACKED => unpack(&bytes, bits_per_cell(format), size.area()),
            RUNS => expand(&bytes, size.area()),
            _ => None,
        }
    };
    Input::of_cells(spec, size, &cells().ok_or(Cause::DamagedBoard)?, context)
}

fn heading(spec: &Spec, size: Size) -> String {
    format!("{}{}x{}", spec.id, size.rows, size.cols)
}

fn bits_per_cell(format: &GridFormat) -> usize {
    format.max_value.ilog2() as usize + 1
}

fn pack(cells: &[u8], width: usize) -> Vec<u8> {
    let mut bytes = vec![0; (cells.len() * width).div_ceil(8) + 1];
    for (index, &value) in cells.iter().enumerate() {
        let bit = index * width;
        let [low, high] = (u16::from(value) << (bit % 8)).to_le_bytes();
        bytes[bit / 8] |= low;
        bytes[bit / 8 + 1] |= high;
    }
    bytes.pop();
    bytes
}

fn unpack(bytes: &[u8], width: usize, count: usize) -> Option<Vec<u8>> {
    let cell = |index: usize| {
        let bit = index * width;
        let pair = u16::from_le_bytes([bytes[bit / 8], bytes.get(bit / 8 + 1).copied().unwrap_or(0)]);
        (pair >> (bit % 8) & ((1 << width) - 1)) as u8
    };
    (bytes.len() == (count * width).div_ceil(8)).then(|| (0..count).map(cell).collect())
}

/// Each run as its value and its length in LEB128, if that takes fewer than `limit` bytes.
fn runs(cells: &[u8], limit: usize) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    for run in cells.chunk_by(u8::eq) {
        bytes.push(run[0]);
        write_leb128(&mut bytes, run.len() as u32);
        if bytes.len() >= limit {
            return None;
        }
    }
    Some(bytes)
}

fn expand(mut bytes: &[u8], count: usize) -> Option<Vec<u8>> {
    let mut cells = Vec::with_capacity(count);
    while let Some(&value) = bytes.split_off_first() {
        let length = read_leb128(&mut bytes)? as usize;
        if length > count - cells.len() {
            return None;
        }
        cells.resize(cells.len() + length, value);
    }
    (cells.len() == count).then_some(cells)
}
