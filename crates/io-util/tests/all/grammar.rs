//! The fast pieces against plain ones that do the same.

use std::sync::atomic::{AtomicUsize, Ordering};

use io_util::grammar::{
    Parsed, digits, field, field_of, keyword, letters, lookahead, map_opt, matched, small_number,
};
use io_util::{Framing, Output, Piece, Problem, Shape, write_lines};
use nom::Parser;
use nom::bytes::complete::take_while_m_n;
use nom::character::complete::{u8, u32};

/// Every text of up to four bytes from around the edges of the digits and the letters.
fn texts() -> Vec<Vec<u8>> {
    let longer = |texts: &Vec<Vec<u8>>| {
        let bytes = b"\n /029:@AZ[`az{\xb0\xc1\xfa";
        Some(texts.iter().flat_map(|text| bytes.map(|byte| [text, &[byte][..]].concat())).collect())
    };
    std::iter::successors(Some(vec![Vec::new()]), longer).take(5).flatten().collect()
}

#[test]
fn values_are_what_nom_would_read() {
    for text in texts() {
        let text = text.as_slice();
        assert_eq!(small_number(text), u8(text), "{text:?}");
        let exactly =
            |count| take_while_m_n(count, count, |byte: u8| byte.is_ascii_digit()).and_then(u32);
        assert_eq!(digits::<1>(text), exactly(1).parse_complete(text), "{text:?}");
        assert_eq!(digits::<4>(text), exactly(4).parse_complete(text), "{text:?}");
        let padded =
            |word: &[u8]| [0, 1, 2].map(|at| word.get(at).map_or(0, u8::to_ascii_uppercase));
        let mut word = take_while_m_n(1, 3, |byte: u8| byte.is_ascii_alphabetic()).map(padded);
        assert_eq!(letters::<3>(text), word.parse_complete(text), "{text:?}");
    }
}

#[test]
fn eight_digits_are_what_format_would_write() {
    let numbers = (0..10_000).map(|four| four * 10_001).chain([123_456_789]).collect::<Vec<u32>>();
    let mut text = Vec::new();
    write_lines(&mut text, numbers.iter(), |&number| [Piece::eight_digits(number)]).unwrap();
    for (digits, number) in text.chunks(8).zip(&numbers) {
        assert_eq!(digits, format!("{:08}", number % 100_000_000).as_bytes());
    }
    assert_eq!(text.len(), 8 * numbers.len());
}

#[test]
fn the_hidden_helpers_still_take_closures_without_types() {
    let first = map_opt(
        |text| matched(text, 1, Some(lookahead(text) as u8)),
        |byte| byte.checked_sub(b'0'),
    );
    let mut fields = (
        field(first, |_| String::new()),
        field(|text| matched(text, text.len(), Some(text.len())), |_| String::new()),
    );
    assert_eq!(fields.parse(b"7 abc").unwrap().1, (7, 3));
}

/// Its one record is the line `X`. It counts the copies of that line that its grammar is given.
struct Spy;
static COPIES: AtomicUsize = AtomicUsize::new(0);

impl Problem for Spy {
    type Record = char;

    const NAME: &str = "spy";
    const VERSION: &str = "";
    const ABOUT: &str = "";
    const EXAMPLE: &str = "";
    const RECORD_NOUN: &str = "X";
    const FRAMING: Framing = Framing::Counted;
    const MAX_SIZE: usize = 9;
    const SHAPES: &[Shape<char>] = &[];
    const ANSWER_FORM: &str = "";

    fn record(text: &[u8]) -> Parsed<'_, char> {
        COPIES.fetch_add(usize::from(text == b"X"), Ordering::Relaxed);
        field_of(keyword("X").map(|()| 'X'), |_| String::new()).parse(text)
    }

    fn answer(_: &[char], _: &mut Output) -> anyhow::Result<()> {
        unreachable!()
    }

    fn explain(_: &[char], _: &mut Output) -> anyhow::Result<()> {
        unreachable!()
    }

    fn is_answer_line(_: &str) -> bool {
        unreachable!()
    }
}

#[test]
fn only_a_messy_line_is_copied() {
    let input = io_util::read::<Spy>(&b"4\nX\nX\r\n X\nX\n"[..], "").unwrap();
    assert_eq!((input.records.len(), COPIES.load(Ordering::Relaxed)), (4, 1));
}
