//! Writes millions of short lines without the formatting machinery.
//!
//! A line is a few [`Piece`]s. Each is copied as eight bytes whatever its length, and the next one
//! overwrites the excess, so no branch depends on the data.

use std::hint::select_unpredictable;
use std::io::{self, Write};

use crate::pipeline;

const PIECE_BYTES: usize = 8;
const BATCH_LINES: usize = 1 << 14;

/// Where answers and explanations go.
pub type Output<'a> = dyn Write + Send + 'a;

/// Up to eight bytes of a line.
#[derive(Clone, Copy, Debug)]
pub struct Piece {
    bytes: [u8; PIECE_BYTES],
    length: u8,
}

impl Piece {
    /// The piece that holds `text`, or its first eight bytes.
    #[inline]
    pub const fn new(text: &[u8]) -> Self {
        let length = if text.len() < PIECE_BYTES { text.len() } else { PIECE_BYTES };
        let mut bytes = [0; PIECE_BYTES];
        bytes.split_at_mut(length).0.copy_from_slice(text.split_at(length).0);
        Self { bytes, length: length as u8 }
    }

    /// The last eight digits of `number`, with leading zeros.
    #[inline]
    pub fn eight_digits(number: u32) -> Self {
        // Each step halves every group of digits in the word at once.
        let fours = u64::from(number / 10_000 % 10_000) | u64::from(number % 10_000) << 32;
        let hundreds = (fours * 5243) >> 19 & 0x0000_007f_0000_007f;
        let pairs = hundreds | (fours - 100 * hundreds) << 16;
        let tens = (pairs * 103) >> 10 & 0x000f_000f_000f_000f;
        let digits = tens | (pairs - 10 * tens) << 8;
        Self::new(&(digits | u64::from_le_bytes([b'0'; 8])).to_le_bytes())
    }

    /// One piece if `condition` holds, and `otherwise` the other.
    #[inline]
    pub fn either(condition: bool, then: Self, otherwise: Self) -> Self {
        select_unpredictable(condition, then, otherwise)
    }

    /// This piece if `condition` holds, and otherwise nothing.
    #[inline]
    pub fn when(self, condition: bool) -> Self {
        self.truncated(self.length * u8::from(condition))
    }

    /// At most the first `length` bytes of this piece.
    #[inline]
    pub fn truncated(self, length: u8) -> Self {
        Self { length: self.length.min(length), ..self }
    }
}

/// Writes the pieces that `spell` gives for each item. They include the line end.
///
/// Two threads share the work, each skipping the other's items with `nth`.
///
/// # Errors
///
/// The first failed write.
pub fn write_lines<I: ExactSizeIterator + Clone + Send, const N: usize>(
    out: &mut Output,
    mut items: I,
    spell: impl Fn(I::Item) -> [Piece; N] + Sync,
) -> io::Result<()> {
    pipeline::run(
        || Batch { items: None, lines: 0, text: Vec::new(), length: 0 },
        |batch| {
            batch.lines = items.len().min(BATCH_LINES);
            batch.items = Some(items.clone());
            items = skipped(&items, batch.lines);
            batch.lines > 0
        },
        |batch| {
            batch.text.resize(batch.lines * N * PIECE_BYTES, 0);
            batch.length = batch
                .items
                .take()
                .map_or(0, |items| fill(&mut batch.text, items.take(batch.lines), &spell));
        },
        |batch| out.write_all(&batch.text[..batch.length]),
    )
}

/// The copy lets the compiler keep the iterator's state in registers.
#[inline(never)]
fn skipped<I: Iterator + Clone>(items: &I, count: usize) -> I {
    let mut items = items.clone();
    items.nth(count.saturating_sub(1));
    items
}

#[inline(never)]
fn fill<T, const N: usize>(
    text: &mut [u8],
    items: impl Iterator<Item = T>,
    spell: impl Fn(T) -> [Piece; N],
) -> usize {
    let mut length = 0;
    items.for_each(|item| {
        let line = &mut text[length..][..N * PIECE_BYTES];
        let mut end = 0;
        for piece in spell(item) {
            line[end..end + PIECE_BYTES].copy_from_slice(&piece.bytes);
            end += usize::from(piece.length);
        }
        length += end;
    });
    length
}

struct Batch<I> {
    items: Option<I>,
    lines: usize,
    text: Vec<u8>,
    length: usize,
}

impl<I> pipeline::Job for Batch<I> {
    fn is_full(&self) -> bool {
        self.lines == BATCH_LINES
    }
}
