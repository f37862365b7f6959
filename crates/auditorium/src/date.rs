//! The Gregorian calendar as consecutive day numbers.
//!
//! The plain way keeps a year, a month and a day, and steps to the next day by the month's length.
//! With a number for each day, the next day is one more, and a day can index an array.
//!
//! Day 0 is 1 March of year 0. With years that start in March the leap day comes last, so a date's
//! place in its year never depends on the year. January and February count to the year before.

// `export solution` takes this file, so it may use only `std` and the other files that it takes.

use std::fmt;

const DAYS_IN_400_YEARS: u32 = 146_097;
const DAYS_IN_4_YEARS: u32 = 1461;

/// For each month from January on, its first day's place in the year, and its usual length.
const MONTHS: [(u32, u32); 12] = [
    (306, 31),
    (337, 28),
    (0, 31),
    (31, 30),
    (61, 31),
    (92, 30),
    (122, 31),
    (153, 31),
    (184, 30),
    (214, 31),
    (245, 30),
    (275, 31),
];

/// The month and the day at each place in the year: `MONTHS` turned inside out while compiling, where
/// only `while` can loop. The last place, which no usual month covers, stays 29 February.
static DAYS: [(u8, u8); 366] = {
    let mut days = [(2, 29); 366];
    let mut month = 0;
    while month < 12 {
        let (first, length) = MONTHS[month];
        let mut day = 1;
        while day <= length {
            days[(first + day - 1) as usize] = (month as u8 + 1, day as u8);
            day += 1;
        }
        month += 1;
    }
    days
};

/// A day from 0001-01-01 to 9999-12-31. It displays as `YYYYMMDD`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date(u32);

impl Date {
    pub(crate) const LAST: Self = Self::new(9999, 12, 31).unwrap();

    /// The date with this year, month and day, if the calendar has it.
    pub const fn new(year: u32, month: u32, day: u32) -> Option<Self> {
        if !matches!((year, month), (1..=9999, 1..=12))
            || day == 0
            || day > days_in_month(year, month)
        {
            return None;
        }
        let (days_before, _) = MONTHS[month as usize - 1];
        let years = year - (month < 3) as u32;
        let leap_days = years / 4 - years / 100 + years / 400;
        Some(Self(365 * years + leap_days + days_before + day - 1))
    }

    /// The year, the month and the day.
    pub fn ymd(self) -> (u32, u32, u32) {
        // The plain way takes whole years off the number until less than a year is left. This is
        // the Neri-Schneider method, which divides by the average length of a century, then of a year.
        let (centuries, day_of_century) = split(self.0, DAYS_IN_400_YEARS);
        let (years, day_of_year) = split(day_of_century, DAYS_IN_4_YEARS);
        let (month, day) = DAYS[day_of_year as usize];
        (100 * centuries + years + u32::from(month < 3), month.into(), day.into())
    }

    pub(crate) const fn number(self) -> u32 {
        self.0
    }

    pub(crate) const fn from_number(number: u32) -> Self {
        Self(number)
    }

    /// The date so many `days` later, or the last one.
    pub(crate) fn plus(self, days: usize) -> Self {
        Self(self.0 + days.min((Self::LAST.0 - self.0) as usize) as u32)
    }

    /// The date as the number `YYYYMMDD`.
    pub(crate) fn yyyymmdd(self) -> u32 {
        let (year, month, day) = self.ymd();
        10_000 * year + 100 * month + day
    }
}

/// `split(400, 1461)` is `(1, 35)`: day 400 comes after one whole year, and 35 days of the next.
///
/// Four years have 1461 days, so a year has 1461 quarter days on average. A day goes to the year in
/// which its last quarter lies, `4 * day + 3`. So years start on the days 0, 365, 730, 1095 and 1461,
/// and the fourth has the leap day. The remainder is still in quarters, so the last `/ 4` turns it
/// back into days. Centuries work alike, since the last of four also has one day more.
fn split(day: u32, days_in_four: u32) -> (u32, u32) {
    let last_quarter = 4 * day + 3;
    (last_quarter / days_in_four, last_quarter % days_in_four / 4)
}

const fn is_leap(year: u32) -> bool {
    year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400))
}

/// The length of a `month` from 1 to 12.
pub(crate) const fn days_in_month(year: u32, month: u32) -> u32 {
    MONTHS[month as usize - 1].1 + (month == 2 && is_leap(year)) as u32
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{:08}", self.yyyymmdd()))
    }
}

impl fmt::Debug for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Date({self})")
    }
}
