//! Bookings that probe seniority, every edge of the calendar, array sizes and running time.
//!
//! Only `spread`, at sizes far beyond `judge`'s, asks for a date outside [`JUDGED`].

use std::ops::RangeInclusive;

use io_util::{Random, Shape};

use crate::date::days_in_month;
use crate::{Booking, Date, Kind, Slot};

/// The dates that `judge` asks for: the contest's samples stay in this century.
pub(crate) const JUDGED: RangeInclusive<Date> = FIRST..=LAST;
const FIRST: Date = Date::new(2000, 1, 1).unwrap();
const LAST: Date = Date::new(2100, 12, 31).unwrap();
const YEARS: usize = 101;
const SAMPLE_DAY: Date = Date::new(2025, 4, 11).unwrap();

pub(crate) const SHAPES: &[Shape<Booking>] = &[
    Shape::new("few-days", "a crowd on a few neighbouring days", few_days),
    Shape::new("month-ends", "a crowd at the end of one month after another", month_ends),
    Shape::new("year-ends", "crowds at the ends of years", year_ends),
    Shape::new(
        "februaries",
        "crowds at the end of February in 2000, 2028, 2100 and other years",
        februaries,
    ),
    Shape::new(
        "lookalikes",
        "dates that differ only in year or month, or in where the zeros stand",
        lookalikes,
    ),
    Shape::new("spread", "any slot of a run of days, with as many slots as bookings", spread),
    Shape::new("cascade", "a full run of days, which late official bookings push along", cascade),
    Shape::new("one-day", "every booking on one day, in all three slots", one_day),
    Shape::new(
        "one-slot",
        "every booking in one slot on the last day of 2100: the worst case for time",
        one_slot,
    ),
];

fn few_days(random: &mut Random, size: usize) -> Vec<Booking> {
    let days = 2 + size / 100;
    let start = FIRST.plus(random.below(365 * YEARS));
    let slots = if random.one_in(3) { Slot::ALL.to_vec() } else { vec![random.pick(&Slot::ALL)] };
    (0..size).map(|_| book(start.plus(random.below(days)).min(LAST), &slots, random)).collect()
}

fn month_ends(random: &mut Random, size: usize) -> Vec<Booking> {
    let mut month = random.below(12 * YEARS);
    crowds_at_ends(random, size, |_| {
        month = (month + 1) % (12 * YEARS);
        (2000 + month / 12, 1 + month % 12)
    })
}

fn year_ends(random: &mut Random, size: usize) -> Vec<Booking> {
    crowds_at_ends(random, size, |random| (telling_year(random), 12))
}

fn februaries(random: &mut Random, size: usize) -> Vec<Booking> {
    crowds_at_ends(random, size, |random| (telling_year(random), 2))
}

fn lookalikes(random: &mut Random, size: usize) -> Vec<Booking> {
    const DAYS: [(u32, u32); 10] =
        [(1, 1), (1, 11), (11, 1), (1, 12), (12, 1), (11, 2), (1, 31), (2, 1), (3, 1), (12, 31)];
    let slot = random.pick(&Slot::ALL);
    let next = |_| {
        let (month, day) = random.pick(&DAYS);
        let date = Date::new(random.pick(&[2000, 2100, 2024, 2025]), month, day).unwrap_or(FIRST);
        book(date, &[slot], random)
    };
    (0..size).map(next).collect()
}

fn spread(random: &mut Random, size: usize) -> Vec<Booking> {
    (0..size)
        .map(|_| book(SAMPLE_DAY.plus(random.below(size.div_ceil(3))), &Slot::ALL, random))
        .collect()
}

fn cascade(random: &mut Random, size: usize) -> Vec<Booking> {
    let (start, slot) = (FIRST.plus(random.below(365 * 80)), random.pick(&Slot::ALL));
    let (weak, pushers) = (random.pick(&[Kind::Club, Kind::Personal]), size.div_ceil(3).min(10));
    let row = (0..size - pushers).map(|day| Booking::new(weak, start.plus(day).min(LAST), slot));
    row.chain((0..pushers).map(|_| Booking::new(Kind::Official, start, slot))).collect()
}

fn one_day(random: &mut Random, size: usize) -> Vec<Booking> {
    (0..size).map(|_| book(SAMPLE_DAY, &Slot::ALL, random)).collect()
}

fn one_slot(random: &mut Random, size: usize) -> Vec<Booking> {
    let slot = random.pick(&Slot::ALL);
    (0..size).map(|_| book(LAST, &[slot], random)).collect()
}

/// Four bookings around the last day of each `year_and_month`, of which one at least must cross it.
fn crowds_at_ends(
    random: &mut Random,
    size: usize,
    mut year_and_month: impl FnMut(&mut Random) -> (usize, usize),
) -> Vec<Booking> {
    let mut bookings = Vec::with_capacity(size + 4);
    while bookings.len() < size {
        let (year, month) = year_and_month(random);
        let (year, month, slot) = (year as u32, month as u32, random.pick(&Slot::ALL));
        let near_end = Date::new(year, month, days_in_month(year, month) - 2).unwrap_or(FIRST);
        let offsets = [2, 2, 1, random.below(4)];
        bookings.extend(offsets.map(|days| book(near_end.plus(days).min(LAST), &[slot], random)));
    }
    bookings.truncate(size);
    random.shuffle(&mut bookings);
    bookings
}

/// Each rule for leap years has its year here.
fn telling_year(random: &mut Random) -> usize {
    let any = 2000 + random.below(YEARS);
    random.pick(&[2000, 2028, 2100, 2099, any])
}

fn book(date: Date, slots: &[Slot], random: &mut Random) -> Booking {
    Booking::new(random.pick(&Kind::ALL), date, random.pick(slots))
}
