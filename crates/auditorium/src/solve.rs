//! The plain way moves events one day at a time, which is quadratic when all ask for one day. But
//! no event ever moves for a weaker one. So serve the bookings from the strongest to the weakest,
//! give each the first free day from its own on, and nothing needs to move twice.

// `export solution` takes this file, so it may use only `std` and the other files that it takes.

use std::fmt;

use crate::booking::{Booking, Kind, Slot, indexes_of};
use crate::date::Date;
use crate::free_days::FreeDays;

/// The final date of each booking, in the order made.
///
/// # Errors
///
/// A booking would be postponed past 9999-12-31.
///
/// # Complexity
///
/// Linear time, and fixed memory besides the result.
pub fn solve(bookings: &[Booking]) -> Result<Vec<Date>, PostponedTooFar> {
    let mut calendars = Slot::ALL.map(|_| FreeDays::new());
    let mut dates = vec![Date::from_number(0); bookings.len()];
    for kind in Kind::ALL {
        for index in indexes_of(kind, bookings) {
            let booking = bookings[index];
            let date = calendars[booking.slot() as usize].take(booking.date());
            dates[index] = date.ok_or(PostponedTooFar { booking: index + 1 })?;
        }
    }
    Ok(dates)
}

/// The calendar ends before a booking finds a free day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PostponedTooFar {
    /// The number, from 1, of the strongest booking that is left without a date.
    pub booking: usize,
}

impl fmt::Display for PostponedTooFar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "booking {} would be postponed past 9999-12-31", self.booking)
    }
}

impl std::error::Error for PostponedTooFar {}
