//! Each booking, what it got, and who has what it asked for.

use std::collections::HashMap;
use std::io;

use io_util::{Column, Output, Table};

use crate::{Booking, Date};

pub(crate) fn write(bookings: &[Booking], dates: &[Date], out: &mut Output) -> io::Result<()> {
    let outcomes = || (1_usize..).zip(bookings.iter().zip(dates));
    let holders: HashMap<_, _> =
        outcomes().map(|(number, (booking, &date))| ((date, booking.slot()), number)).collect();
    let columns = [
        Column::numbers("booking", bookings.len()),
        Column::text("type", 1),
        Column::text("slot", 1),
        Column::text("asked", 8),
        Column::text("given", 8),
        Column::numbers("days late", bookings.len()),
        Column::text("date asked is held by", 0),
    ];
    let mut table = Table::start(out, columns)?;
    for (number, (booking, given)) in outcomes() {
        let (kind, asked, slot) = (booking.kind(), booking.date(), booking.slot());
        let holder = match holders.get(&(asked, slot)) {
            Some(&holder) if holder != number => {
                let holder_kind = bookings[holder - 1].kind();
                let why = if holder_kind == kind { "booked earlier" } else { "a stronger type" };
                format!("booking {holder} ({}, {why})", holder_kind.letter())
            }
            _ => "itself".into(),
        };
        table.row([
            &number,
            &kind.letter(),
            &slot.letter(),
            &asked,
            given,
            &(given.number() - asked.number()),
            &holder,
        ])?;
    }
    Ok(())
}
