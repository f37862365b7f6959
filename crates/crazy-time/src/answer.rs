//! The form of an answer's line: `HOUR YES` or `HOUR NO`.

use std::io;

use io_util::{Output, Piece, write_lines};

use crate::{Rule, Turn};

pub(crate) fn write(
    turns: impl Iterator<Item = Turn> + Clone + Send,
    out: &mut Output,
) -> io::Result<()> {
    let lines: [Piece; 26] = std::array::from_fn(|i| {
        let s = format!("{} {}\n", i / 2, ["NO", "YES"][i % 2]);
        let mut b = [0; 8];
        b[..s.len()].copy_from_slice(s.as_bytes());
        Piece::new(&b).truncated(s.len())
    });
    write_lines(
        out,
        turns.map(|turn| 2 * turn.call.get() + u8::from(turn.rule == Rule::Sync)),
        |&line| [lines[usize::from(line)]],
    )
}
