//! The form of an answer's line: `YYYYMMDD`.

use std::io;

use io_util::{Output, Piece, write_lines};

use crate::Date;

pub(crate) fn write(dates: &[Date], out: &mut Output) -> io::Result<()> {
    write_lines(out, dates.iter(), |date| [Piece::eight_digits(date.yyyymmdd()), Piece::new(b"\n")])
}

/// Any eight digits will do: 31 April is a wrong answer, not a wrong format.
pub(crate) fn is_line(line: &str) -> bool {
    line.len() == 8 && line.bytes().all(|digit| digit.is_ascii_digit())
}
