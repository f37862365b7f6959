//! Auditorium: the date that each booking ends up with, once stronger ones have pushed it later.
//!
//! ```
//! let input = "3\nC 20250411 M\nO 20250411 M\nC 20250411 M\n";
//! let bookings = auditorium::parse(input.as_bytes())?.records;
//! let dates: Vec<_> = auditorium::solve(&bookings)?.iter().map(|date| date.ymd()).collect();
//! assert_eq!(dates, [(2025, 4, 12), (2025, 4, 11), (2025, 4, 13)]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answer;
mod booking;
mod date;
mod explain;
mod free_days;
mod generate;
mod parse;
mod simplify;
mod solve;

use std::io::Read;
use std::time::Duration;

use anyhow::Context;
use io_util::grammar::Parsed;
use io_util::{Framing, Output, Problem, Shape};

pub use booking::{Booking, Kind, Slot};
pub use date::Date;
pub use io_util::{Input, InputError};
pub use solve::{PostponedTooFar, solve};

/// Reads the bookings of an input in any form that the program accepts.
///
/// # Errors
///
/// The input is malformed, past a limit or unreadable.
pub fn parse(source: impl Read + Send) -> Result<Input<Booking>, InputError> {
    io_util::read::<Auditorium>(source, "<input>")
}

/// The problem, for [`io_util::run`].
#[derive(Clone, Copy, Debug)]
pub struct Auditorium;

impl Problem for Auditorium {
    type Record = Booking;

    const NAME: &str = env!("CARGO_PKG_NAME");
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    const ABOUT: &str = env!("CARGO_PKG_DESCRIPTION");
    const RECORD_NOUN: &str = "booking";
    const FRAMING: Framing = Framing::Counted;
    // The statement sets no bound, but the contest's solutions are sized for 5,000.
    const MAX_SIZE: usize = usize::MAX;
    const MAX_JUDGED_SIZE: usize = 5000;
    const SHAPES: &[Shape<Booking>] = generate::SHAPES;
    const EXAMPLE: &str = "2\nC 20250430 M\nO 20250430 M\n";
    const ANSWER_FORM: &str = "a date as YYYYMMDD";
    const JUDGED_RECORDS: &str = "that ask for the years 2000 to 2100";
    const TIME_LIMIT: Option<Duration> = Some(Duration::from_secs(1));
    const OPTIMIZE_REFUSED_BY: &str = "Luogu";
    const STATEMENT: &str = include_str!("../statement.tex");
    const INPUT_VALIDATOR: &str = include_str!("../validator.ctd");
    const SUBMISSION: &[(&str, &str)] = &[
        ("submission", include_str!("submission.rs")),
        ("solve", include_str!("solve.rs")),
        ("free_days", include_str!("free_days.rs")),
        ("booking", include_str!("booking.rs")),
        ("date", include_str!("date.rs")),
    ];

    fn record(text: &[u8]) -> Parsed<'_, Booking> {
        parse::booking(text)
    }

    fn answer(bookings: &[Booking], out: &mut Output) -> anyhow::Result<()> {
        answer::write(&solve(bookings)?, out).context("cannot write the dates")
    }

    fn explain(bookings: &[Booking], out: &mut Output) -> anyhow::Result<()> {
        explain::write(bookings, &solve(bookings)?, out).context("cannot write the explanation")
    }

    fn is_answer_line(line: &str) -> bool {
        answer::is_line(line)
    }

    fn is_judged(booking: Booking) -> bool {
        generate::JUDGED.contains(&booking.date())
    }

    fn simplify(bookings: &[Booking]) -> impl Iterator<Item = Vec<Booking>> {
        simplify::simpler_bookings(bookings)
    }
}
