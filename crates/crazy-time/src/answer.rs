//! The form of an answer's line: `HOUR YES` or `HOUR NO`.
//!
//! The plain way is `writeln!(out, "{call} {slap}")` for each turn, as in `submission.rs`. There are
//! only 24 different lines, so each is formatted once, and then copied.

use std::io;

use io_util::{Output, Piece, write_lines};

use crate::{Rule, Turn};

pub(crate) fn write(
    turns: impl ExactSizeIterator<Item = Turn> + Clone + Send,
    out: &mut Output,
) -> io::Result<()> {
    let lines: [[Piece; 2]; 12] = std::array::from_fn(|row| {
        let call = row + 1;
        ["NO", "YES"].map(|slap| Piece::new(format!("{call} {slap}\n").as_bytes()))
    });
    write_lines(out, turns, |turn| {
        [lines[usize::from(turn.call.get()) - 1][usize::from(turn.rule == Rule::Sync)]]
    })
}

/// Any whole number will do: a call of 0, 13 or -1 is a wrong answer, not a wrong format.
pub(crate) fn is_line(line: &str) -> bool {
    matches!(line.split_once(' '), Some((call, "YES" | "NO")) if call.parse::<i64>().is_ok())
}
