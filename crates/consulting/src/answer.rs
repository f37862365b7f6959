//! The form of an answer: the program again, with `WAIT` lines.
//!
//! The plain way is `writeln!(out, "{command}")`, then `WAIT` if one is due, as in `submission.rs`.
//! Here every line is the same six pieces, some of them empty, so that nothing branches on the data.

use std::io;

use io_util::{Output, Piece, write_lines};

use crate::{Command, Name};

/// Only the first `length` of the letters count. There are four, which are quicker to copy than three.
#[derive(Clone, Copy)]
struct Spelling {
    letters: [u8; 4],
    length: u8,
}

/// What `Display` works out for a name, for every [`Name::index`], worked out while compiling.
static SPELLINGS: [Spelling; Name::INDEXES] = {
    let mut spellings = [Spelling { letters: [0; 4], length: 0 }; Name::INDEXES];
    let mut index = 0;
    while index < Name::INDEXES {
        let [first, second, third] = Name::digits(index);
        spellings[index] = Spelling {
            letters: [b'A' - 1 + first, b'A' - 1 + second, b'A' - 1 + third, 0],
            length: (first > 0) as u8 + (second > 0) as u8 + (third > 0) as u8,
        };
        index += 1;
    }
    spellings
};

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

/// The letters of `name`, or an empty piece.
fn name(name: Option<Name>) -> Piece {
    let Spelling { letters, length } = SPELLINGS[Name::index(name)];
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
