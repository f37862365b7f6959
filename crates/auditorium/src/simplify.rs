//! A mistake on a late date can need a whole crowd to push one booking there. Letting the bookings
//! ask for later dates themselves shows it without the crowd.

use std::iter;

use crate::generate::JUDGED;
use crate::{Booking, Date, solve};

/// From 2000-12-31 to 2100-12-31.
const DAYS_IN_A_CENTURY: u32 = 36_524;

pub(crate) fn simpler_bookings(bookings: &[Booking]) -> impl Iterator<Item = Vec<Booking>> {
    let given = solve(bookings).unwrap_or_default();
    // No booking may ask for a date past the bounds, so a crowd that ends there must move back.
    let is_past_bounds = given.iter().any(|date| date > JUDGED.end());
    let moved_back = is_past_bounds.then(|| bookings.iter().map(a_century_earlier).collect());
    moved_back.into_iter().chain(later_starts(bookings, given))
}

fn a_century_earlier(booking: &Booking) -> Booking {
    let date = Date::from_number(booking.date().number().saturating_sub(DAYS_IN_A_CENTURY));
    Booking::new(booking.kind(), date.max(*JUDGED.start()), booking.slot())
}

/// For some dates, the latest first: the bookings that end up on that date or after it, none of
/// them asking for an earlier one. They keep the dates that they were `given`.
fn later_starts(bookings: &[Booking], given: Vec<Date>) -> impl Iterator<Item = Vec<Booking>> {
    let mut dates: Vec<_> = given.iter().map(|&date| date.min(*JUDGED.end())).collect();
    dates.sort_unstable_by(|one, other| other.cmp(one));
    dates.dedup();
    let count = dates.len();
    iter::successors(Some(0), |skipped| Some(skipped + 1 + skipped / 4))
        .take_while(move |&skipped| skipped < count)
        .map(move |skipped| {
            let start = dates[skipped];
            let kept = bookings.iter().zip(&given).filter(|&(_, &date)| date >= start);
            kept.map(|(booking, _)| {
                Booking::new(booking.kind(), booking.date().max(start), booking.slot())
            })
            .collect()
        })
}
