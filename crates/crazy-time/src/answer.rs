//! The form of an answer's line: `HOUR YES` or `HOUR NO`.

use std::io;

use io_util::{Output, Piece, write_lines};

use crate::{Rule, Turn};

pub(crate) fn write(
    turns: impl ExactSizeIterator<Item = Turn> + Clone + Send,
    out: &mut Output,
) -> io::Result<()> {
    // Sixteen rows, so that a remainder can stand in for a bounds check.
    let lines: [[Piece; 2]; 16] = std::array::from_fn(|call| {
        ["NO", "YES"].map(|slap| Piece::new(format!("{call} {slap}\n").as_bytes()))
    });
    write_lines(out, turns, |turn| {
        [lines[usize::from(turn.call.get()) % 16][usize::from(turn.rule == Rule::Sync)]]
    })
}

/// Any whole number will do: a call of 0, 13 or -1 is a wrong answer, not a wrong format.
pub(crate) fn is_line(line: &str) -> bool {
    matches!(line.split_once(' '), Some((call, "YES" | "NO")) if call.parse::<i64>().is_ok())
}
