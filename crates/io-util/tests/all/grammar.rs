//! The fast pieces against plain ones that do the same.

use io_util::grammar::{digits, field, letters, lookahead, map_opt, matched, small_number};
use io_util::{Piece, write_lines};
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
