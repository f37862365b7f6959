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
    length: usize,
}

impl Piece {
    /// The piece that holds `text`. Text longer than eight bytes does not compile.
    #[inline]
    pub const fn new<const N: usize>(text: &[u8; N]) -> Self {
        const { assert!(N <= PIECE_BYTES) };
        let mut bytes = [0; PIECE_BYTES];
        bytes.split_at_mut(N).0.copy_from_slice(text);
        Self { bytes, length: N }
    }

    /// At most the first `length` bytes of this piece.
    #[inline]
    pub fn truncated(self, length: usize) -> Self {
        Self { length: self.length.min(length), ..self }
    }

    /// This piece, or an empty one.
    #[inline]
    pub fn only_if(self, wanted: bool) -> Self {
        Self { length: self.length * usize::from(wanted), ..self }
    }
}

/// Writes the pieces that `spell` gives for each item. They include the line end.
///
/// # Errors
///
/// The first failed write.
pub fn write_lines<T, const N: usize>(
    out: &mut Output,
    mut items: impl Iterator<Item = T> + Clone + Send,
    spell: impl Fn(&T) -> [Piece; N] + Sync,
) -> io::Result<()> {
    pipeline::run(
        |batch: &mut Batch<T>| {
            // The compiler keeps a local copy's state in registers.
            let mut rest = items.clone();
            batch.items.clear();
            batch.items.extend(rest.by_ref().take(BATCH_LINES));
            items = rest;
            !batch.items.is_empty()
        },
        |batch| {
            batch.text.resize(batch.items.len() * N * PIECE_BYTES, 0);
            batch.length = fill(&mut batch.text, &batch.items, &spell);
        },
        |batch| out.write_all(&batch.text[..batch.length]),
    )
}

#[inline(never)]
fn fill<T, const N: usize>(
    text: &mut [u8],
    items: &[T],
    spell: impl Fn(&T) -> [Piece; N],
) -> usize {
    let mut length = 0;
    for item in items {
        let line = &mut text[length..][..N * PIECE_BYTES];
        let mut end = 0;
        for piece in spell(item) {
            line[end..end + PIECE_BYTES].copy_from_slice(&piece.bytes);
            end += piece.length.min(PIECE_BYTES);
        }
        length += end;
    }
    length
}

struct Batch<T> {
    items: Vec<T>,
    text: Vec<u8>,
    length: usize,
}

impl<T> Default for Batch<T> {
    fn default() -> Self {
        Self { items: Vec::new(), text: Vec::new(), length: 0 }
    }
}

impl<T> pipeline::Job for Batch<T> {
    fn is_full(&self) -> bool {
        self.items.len() == BATCH_LINES
    }
}
