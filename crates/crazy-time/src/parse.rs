//! The grammar of a card: `KIND HOUR`.

use io_util::grammar::{Found, Keywords, Parsed, field_of, small_number};
use nom::Parser;

use crate::card::{Card, Hour, Kind};

static KINDS: Keywords<Kind> = Keywords::new(&Kind::WORDS);

pub(crate) fn card(text: &[u8]) -> Parsed<'_, Card> {
    let kind = field_of(KINDS.parser(), no_kind);
    let hour = field_of(small_number.map_opt(Hour::new), no_hour);
    (kind, hour).map(|(kind, hour)| Card { kind, hour }).parse(text)
}

fn no_kind(found: Found) -> String {
    format!("expected CLOCK, WATCH or HOURGLASS, found {found}")
}

fn no_hour(found: Found) -> String {
    format!("expected an hour from 1 to 12, found {found}")
}
