//! The form of an answer: the program again, with `WAIT` lines.

use std::io;

use io_util::{Output, Piece, write_lines};

use crate::{Command, Name};

pub(crate) fn write(commands: &[Command], waits: &[bool], out: &mut Output) -> io::Result<()> {
    const VERBS: [Piece; 2] = [Piece::new(b"READ "), Piece::new(b"WRITE ")];
    const ENDS: [Piece; 2] = [Piece::new(b"\n"), Piece::new(b"\nWAIT\n")];
    write_lines(out, commands.iter().copied().zip(waits.iter().copied()), |&(command, wait)| {
        let writes = command.target().is_some();
        [
            VERBS[usize::from(writes)],
            name(Some(command.source())),
            Piece::new(b" TO ").only_if(writes),
            name(command.target()),
            ENDS[usize::from(wait)],
        ]
    })?;
    out.write_all(b"EXIT\n")
}

#[inline]
fn name(name: Option<Name>) -> Piece {
    let (letters, length) = Name::letters(name);
    Piece::new(&letters).truncated(length)
}
