//! The grammar of a card: `KIND HOUR`.

use io_util::grammar::{Keywords, Parsed, Value, field, lookahead, matched};
use nom::Parser;
use nom::branch::alt;
use nom::character::complete::u8;

use crate::{Card, Hour, Kind};

static KINDS: Keywords<Kind> = Keywords::new(&Kind::WORDS);

#[inline(always)]
pub(crate) fn card(text: &[u8]) -> Parsed<'_, Card> {
    let kind =
        field(KINDS.parser(), |found| format!("expected CLOCK, WATCH or HOURGLASS, found {found}"));
    let hour = field(hour, |found| format!("expected an hour from 1 to 12, found {found}"));
    (kind, hour).map(|(kind, hour)| Card { kind, hour }).parse(text)
}

#[inline(always)]
fn hour(text: &[u8]) -> Value<'_, Hour> {
    let (text, number) = one_or_two_digits(text).or_else(|_| {
        std::hint::cold_path();
        u8(text)
    })?;
    matched(text, 0, Hour::new(number))
}

/// Which of the two it is cannot be predicted, so the length is computed, not branched on.
#[inline(always)]
fn one_or_two_digits(text: &[u8]) -> Value<'_, u8> {
    let [first, second, ..] = lookahead(text).to_le_bytes().map(|byte| byte.wrapping_sub(b'0'));
    let has_two = second < 10;
    let number = std::hint::select_unpredictable(
        has_two,
        first.wrapping_mul(10).wrapping_add(second),
        first,
    );
    matched(text, 1 + usize::from(has_two), matches!(first, 1..=9).then_some(number))
}
