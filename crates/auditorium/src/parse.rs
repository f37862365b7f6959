//! The grammar of a booking: `TYPE DATE SLOT`.

use io_util::grammar::{Found, Keywords, Parsed, Value, digits, field_of};
use nom::Parser;
use nom::branch::alt;
use nom::character::complete::char;
use nom::sequence::preceded;

use crate::date::days_in_month;
use crate::{Booking, Date, Kind, Slot};

static KINDS: Keywords<Kind> = Keywords::new(&Kind::WORDS);
static SLOTS: Keywords<Slot> = Keywords::new(&Slot::WORDS);

/// A year, a month and a day that the calendar may not have.
type Ymd = (u32, u32, u32);

pub(crate) fn booking(text: &[u8]) -> Parsed<'_, Booking> {
    let kind = field_of(KINDS.parser(), no_kind);
    let date = field_of(ymd.map_opt(|(year, month, day)| Date::new(year, month, day)), no_date);
    let slot = field_of(SLOTS.parser(), no_slot);
    (kind, date, slot).map(|(kind, date, slot)| Booking::new(kind, date, slot)).parse(text)
}

#[inline(always)] // `no_date` calls it too, and a call here adds 8% to a run's instructions.
fn ymd(text: &[u8]) -> Value<'_, Ymd> {
    let yyyymmdd = (digits::<4>, digits::<2>, digits::<2>);
    alt((yyyymmdd, punctuated('-'), punctuated('/'), punctuated('.'))).parse(text)
}

/// `2025-04-11` or `2025-4-11`, where the `mark` is `-`.
fn punctuated<'a>(mark: char) -> impl Parser<&'a [u8], Output = Ymd, Error = ()> {
    let month_or_day = || preceded(char(mark), alt((digits::<2>, digits::<1>)));
    (digits::<4>, month_or_day(), month_or_day())
}

fn no_kind(found: Found) -> String {
    format!("expected the type O, C or P, found {found}")
}

fn no_slot(found: Found) -> String {
    format!("expected the slot M, A or E, found {found}")
}

fn no_date(found: Found) -> String {
    const FORM: &str = "a date that starts with its year, as YYYYMMDD or YYYY-MM-DD";
    const MONTHS: [&str; 12] = [
        "January",
        "February",
        "March",
        "April",
        "May",
        "June",
        "July",
        "August",
        "September",
        "October",
        "November",
        "December",
    ];
    match ymd(found.bytes()) {
        Ok(([], (0, _, _))) => "there is no year 0: years run from 0001 to 9999".into(),
        Ok(([], (_, 1..=12, 0))) => "there is no day 0: a month starts with day 1".into(),
        Ok(([], (year, month @ 1..=12, _))) => {
            format!("{} {year} has {} days", MONTHS[month as usize - 1], days_in_month(year, month))
        }
        Ok(([], (_, month, _))) => format!("there is no month {month}: expected {FORM}"),
        _ => format!("expected {FORM}, found {found}"),
    }
}
