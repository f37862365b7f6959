//! Auditorium (Luogu B4319), for an online judge: clean input in, the answer out.

// The modules are the solver's own files, and this program needs only part of them.
#![allow(dead_code)]

pub mod booking;
pub mod date;
pub mod free_days;
pub mod solve;

use std::error::Error;
use std::io::{self, BufWriter, Write};

use booking::{Booking, Kind, Slot};
use date::Date;
use solve::solve;

fn main() -> Result<(), Box<dyn Error>> {
    let input = io::read_to_string(io::stdin())?;
    let bookings = bookings(&input).ok_or("the input is not a count and that many bookings")?;
    let mut out = BufWriter::new(io::stdout().lock());
    for date in solve(&bookings)? {
        writeln!(out, "{date}")?;
    }
    Ok(out.flush()?)
}

fn bookings(input: &str) -> Option<Vec<Booking>> {
    let mut words = input.split_whitespace();
    let count: usize = words.next()?.parse().ok()?;
    let booking = |_| {
        let (kind, date, slot) = (words.next()?, words.next()?, words.next()?);
        let kind = *Kind::ALL.iter().find(|known| known.letter() == kind)?;
        let slot = *Slot::ALL.iter().find(|known| known.letter() == slot)?;
        let date: u32 = date.parse().ok()?;
        Some(Booking::new(kind, Date::new(date / 10_000, date / 100 % 100, date % 100)?, slot))
    };
    (0..count).map(booking).collect()
}
