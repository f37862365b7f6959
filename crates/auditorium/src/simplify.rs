//! A mistake on a late date can need a whole crowd to push one booking there. Letting the bookings
//! ask for later dates themselves shows it without the crowd.

use std::iter;

use crate::generate::JUDGED;
use crate::{Booking, solve};

/// For some dates, the latest first: the bookings that end up on that date or after it, none of
/// them asking for an earlier one. They keep their final dates.
pub(crate) fn later_starts(bookings: &[Booking]) -> impl Iterator<Item = Vec<Booking>> {
    let given = solve(bookings).unwrap_or_default();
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
