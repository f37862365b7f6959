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

pub(crate) fn is_line(line: &str) -> bool {
    let is_name = |name: &str| {
        matches!(name.len(), 1..=3) && name.bytes().all(|letter| letter.is_ascii_uppercase())
    };
    match line.splitn(5, ' ').collect::<Vec<_>>()[..] {
        ["WAIT" | "EXIT"] => true,
        ["READ", source] => is_name(source),
        ["WRITE", source, "TO", target] => is_name(source) && is_name(target),
        _ => false,
    }
}
