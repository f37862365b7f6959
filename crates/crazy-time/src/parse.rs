//! The grammar of a card: `KIND HOUR`.

use std::hint::{cold_path, select_unpredictable};

use io_util::grammar::{Keywords, Parsed, Value, field, lookahead, map_opt, matched};
use nom::Parser;
use nom::character::complete::u8;

use crate::{Card, Hour, Kind};

static KINDS: Keywords<Kind> = Keywords::new(&Kind::WORDS);

#[inline(always)]
pub(crate) fn card(text: &[u8]) -> Parsed<'_, Card> {
    let kind =
        field(KINDS.parser(), |found| format!("expected CLOCK, WATCH or HOURGLASS, found {found}"));
    let hour = field(map_opt(number, Hour::new), |found| {
        format!("expected an hour from 1 to 12, found {found}")
    });
    (kind, hour).map(|(kind, hour)| Card { kind, hour }).parse(text)
}

/// One digit or two, which cannot be predicted and so is not branched on; or leading zeros.
#[inline(always)]
fn number(text: &[u8]) -> Value<'_, u8> {
    let [first, second, ..] = lookahead(text).to_le_bytes().map(|byte| byte.wrapping_sub(b'0'));
    if !matches!(first, 1..=9) {
        cold_path();
        return u8(text);
    }
    let has_two = second <= 9;
    let number = select_unpredictable(has_two, (10 * first).wrapping_add(second), first);
    matched(text, 1 + usize::from(has_two), Some(number))
}
