//! The form of an answer's line: `HOUR YES` or `HOUR NO`.

use std::io;

use io_util::{Output, Piece, write_lines};

use crate::{Rule, Turn};

pub(crate) fn write(turns: impl Iterator<Item = Turn> + Send, out: &mut Output) -> io::Result<()> {
    const SLAPS: [Piece; 2] = [Piece::new(b" NO\n"), Piece::new(b" YES\n")];
    write_lines(out, turns, |turn| {
        let call = turn.call.get();
        [
            Piece::new(b"1").only_if(call >= 10),
            Piece::new(&[b'0' + call % 10]),
            SLAPS[usize::from(turn.rule == Rule::Sync)],
        ]
    })
}
