//! The form of an answer: the program again, with `WAIT` lines.

use std::io;

use io_util::{Output, Piece, write_lines};

use crate::{Command, Name};

pub(crate) fn write(commands: &[Command], waits: &[bool], out: &mut Output) -> io::Result<()> {
    write_lines(out, commands.iter().zip(waits), |(command, &waits)| {
        let writes = command.target().is_some();
        [
            Piece::either(writes, Piece::new(b"WRITE "), Piece::new(b"READ ")),
            name(Some(command.source())),
            Piece::new(b" TO ").when(writes),
            name(command.target()),
            Piece::new(b"\n"),
            Piece::new(b"WAIT\n").when(waits),
        ]
    })?;
    out.write_all(b"EXIT\n")
}

fn name(name: Option<Name>) -> Piece {
    let (letters, length) = Name::spelling(name);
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
