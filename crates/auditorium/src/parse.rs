//! The grammar of a booking: `TYPE DATE SLOT`.

use io_util::grammar::{Found, Keywords, Parsed, Value, field, lookahead, map_opt, matched};
use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::take_while_m_n;
use nom::character::complete::{char, one_of, u32};

use crate::date::days_in_month;
use crate::{Booking, Date, Kind, Slot};

static KINDS: Keywords<Kind> = Keywords::new(&Kind::WORDS);
static SLOTS: Keywords<Slot> = Keywords::new(&Slot::WORDS);

/// A year, a month and a day that the calendar may not have.
type Ymd = (u32, u32, u32);

#[inline(always)]
pub(crate) fn booking(text: &[u8]) -> Parsed<'_, Booking> {
    let kind = field(KINDS.parser(), |found| format!("expected the type O, C or P, found {found}"));
    let date = field(map_opt(ymd, |(year, month, day)| Date::new(year, month, day)), no_date);
    let slot = field(SLOTS.parser(), |found| format!("expected the slot M, A or E, found {found}"));
    (kind, date, slot).map(|(kind, date, slot)| Booking::new(kind, date, slot)).parse(text)
}

#[inline(always)]
fn ymd(text: &[u8]) -> Value<'_, Ymd> {
    alt((eight_digits, punctuated)).parse(text)
}

/// `20250411`, checked and converted as one 64-bit word.
#[inline(always)]
fn eight_digits(text: &[u8]) -> Value<'_, Ymd> {
    const EACH: u64 = u64::from_le_bytes([1; 8]);
    let digits = lookahead(text) ^ (u64::from(b'0') * EACH);
    // A byte is below 10 if it is below 16 and stays so with 6 added.
    let all_digits = (digits | digits.wrapping_add(6 * EACH)) & (0xf0 * EACH) == 0;
    let pairs = digits.wrapping_mul(10).wrapping_add(digits >> 8).to_le_bytes();
    let [century, year, month, day] = [0, 2, 4, 6].map(|index| u32::from(pairs[index]));
    matched(text, 8, all_digits.then_some((100 * century + year, month, day)))
}

/// `2025-04-11`, `2025/4/11` or `2025.04.11`.
#[cold]
fn punctuated(text: &[u8]) -> Value<'_, Ymd> {
    let number =
        |least, most| take_while_m_n(least, most, |byte: u8| byte.is_ascii_digit()).and_then(u32);
    let (text, (year, mark)) = (number(4, 4), one_of("-/.")).parse(text)?;
    (number(1, 2), char(mark), number(1, 2)).map(|(month, _, day)| (year, month, day)).parse(text)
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
