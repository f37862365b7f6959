//! The form of an answer: the program again, with `WAIT` lines.

use std::hint::select_unpredictable;
use std::io;

use io_util::{Output, Piece, write_lines};

use crate::{Command, Name};

pub(crate) fn write(commands: &[Command], waits: &[bool], out: &mut Output) -> io::Result<()> {
    write_lines(out, commands.iter().zip(waits), |(command, &wait)| {
        let writes = u8::from(command.target().is_some());
        [
            select_unpredictable(writes == 1, Piece::new(b"WRITE "), Piece::new(b"READ ")),
            name(Some(command.source())),
            Piece::new(b" TO ").truncated(4 * writes),
            name(command.target()),
            Piece::new(b"\nWAIT\n").truncated(1 + 5 * u8::from(wait)),
        ]
    })?;
    out.write_all(b"EXIT\n")
}

#[inline(always)]
fn name(name: Option<Name>) -> Piece {
    let (letters, length) = Name::letters(name);
    Piece::new(&letters).truncated(length)
}
