//! The compact board in a link, version 1. `docs/links.md` gives the format.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use crate::board::{Board, check_size};
use crate::grid::Size;
use crate::problems::Problem;
use crate::refusal::Cause;

const PACKED: char = 'p';
const RUNS: char = 'r';

impl Board {
    /// The value of a link's `board` key. The problem and the modulus have keys of their own.
    pub fn code(&self) -> String {
        let width = bits_per_cell(self.problem());
        let (form, mut bytes) = match runs(self.cells(), (self.cells().len() * width).div_ceil(8)) {
            Some(bytes) => (RUNS, bytes),
            None => (PACKED, pack(self.cells(), width)),
        };
        bytes.extend(checksum(self.problem(), self.size(), &bytes));
        format!("{}x{}.{form}{}", self.rows(), self.cols(), URL_SAFE_NO_PAD.encode(bytes))
    }
}

pub(super) fn decode(problem: Problem, code: &str, modulus: bool) -> Result<Board, Cause> {
    let split = || {
        let (size, body) = code.split_once('.')?;
        let (rows, cols) = size.split_once('x')?;
        Some((Size { rows: rows.parse().ok()?, cols: cols.parse().ok()? }, body))
    };
    let (size, body) = split().ok_or(Cause::DamagedBoard)?;
    check_size(problem, size, modulus)?;
    let cells = || {
        let bytes = URL_SAFE_NO_PAD.decode(body.get(1..)?).ok()?;
        let (bytes, sum) = bytes.split_last_chunk()?;
        match body.chars().next().filter(|_| *sum == checksum(problem, size, bytes))? {
            PACKED => unpack(bytes, bits_per_cell(problem), size.area()),
            RUNS => expand(bytes, size.area()),
            _ => None,
        }
    };
    Board::checked(problem, size, cells().ok_or(Cause::DamagedBoard)?, modulus)
}

fn checksum(problem: Problem, size: Size, bytes: &[u8]) -> [u8; 4] {
    let mut sum = adler2::Adler32::new();
    sum.write_slice(format!("{}{}x{}", problem.id(), size.rows, size.cols).as_bytes());
    sum.write_slice(bytes);
    sum.checksum().to_be_bytes()
}

fn bits_per_cell(problem: Problem) -> usize {
    problem.spec().largest_value.ilog2() as usize + 1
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
        let mut length = run.len();
        while length >= 0x80 {
            bytes.push(length as u8 | 0x80);
            length >>= 7;
        }
        bytes.push(length as u8);
        if bytes.len() >= limit {
            return None;
        }
    }
    Some(bytes)
}

fn expand(mut bytes: &[u8], count: usize) -> Option<Vec<u8>> {
    let mut cells = Vec::with_capacity(count);
    while let Some((&value, rest)) = bytes.split_first() {
        let (digits, rest) = rest.split_at(rest.iter().take(4).position(|&byte| byte < 0x80)? + 1);
        let length = digits.iter().rev().fold(0, |length, &byte| length << 7 | usize::from(byte & 0x7f));
        if length > count - cells.len() {
            return None;
        }
        cells.resize(cells.len() + length, value);
        bytes = rest;
    }
    (cells.len() == count).then_some(cells)
}
