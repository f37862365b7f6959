//! Writes millions of short lines without the formatting machinery.
//!
//! A line is a few [`Piece`]s. Each is copied as eight bytes whatever its length, and the next one
//! overwrites the excess, so no branch depends on the data.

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
    #[inline(always)]
    pub const fn new(text: &[u8]) -> Self {
        let length = if text.len() < PIECE_BYTES { text.len() } else { PIECE_BYTES };
        let mut bytes = [0; PIECE_BYTES];
        bytes.split_at_mut(length).0.copy_from_slice(text.split_at(length).0);
        Self { bytes, length: length as u8 }
    }

    /// At most the first `length` bytes of this piece.
    #[inline(always)]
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
            items = skipped(items.clone(), batch.lines);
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

/// By value, so that the compiler keeps the iterator's state in registers.
#[inline(never)]
fn skipped<I: Iterator>(mut items: I, count: usize) -> I {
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
    for item in items {
        let line = &mut text[length..][..N * PIECE_BYTES];
        let mut end = 0;
        for piece in spell(item) {
            line[end..end + PIECE_BYTES].copy_from_slice(&piece.bytes);
            end += usize::from(piece.length);
        }
        length += end;
    }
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
