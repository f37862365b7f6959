//! The fast pieces against plain ones that do the same.

use io_util::grammar::{Keywords, digits, field_of, keyword, letters, small_number};
use io_util::{Piece, write_lines};
use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag_no_case, take_while_m_n};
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
fn keywords_are_what_nom_would_read() {
    // Their lengths stand on both sides of the eight letters that one comparison takes.
    let all = [("A", 0), ("TO", 1), ("EIGHTEEN", 2), ("HOURGLASS", 3), ("PERSONIFICATION", 4)];
    for words in (1..=all.len()).map(|count| &all[..count]) {
        let table = Keywords::new(words);
        for text in all.iter().flat_map(|(word, _)| near_misses(word)) {
            let text = text.as_slice();
            let plain = |word| tag_no_case::<_, _, ()>(word)(text).ok().map(|(rest, _)| rest);
            let expected = words.iter().find_map(|&(word, value)| Some((plain(word)?, value)));
            assert_eq!(table.parser()(text).ok(), expected, "{text:?}");
            let (last, _) = words[words.len() - 1];
            assert_eq!(keyword(last)(text).ok().map(|(rest, ())| rest), plain(last), "{text:?}");
        }
    }
}

/// Each start of `word`, and `word` with each byte in each place or after it.
fn near_misses(word: &str) -> impl Iterator<Item = Vec<u8>> {
    (0..=word.len()).flat_map(move |place| {
        let (start, end) = (&word.as_bytes()[..place], word.get(place + 1..).unwrap_or(""));
        let changed = (0..=u8::MAX).map(move |byte| [start, &[byte], end.as_bytes()].concat());
        changed.chain([start.to_vec()])
    })
}

#[test]
#[should_panic = "needs an initial of its own"]
fn keywords_with_one_initial_are_refused_with_the_rule() {
    Keywords::new(&[("TALK", 0), ("TUTORIAL", 1)]);
}

#[test]
fn of_alternatives_that_fail_in_one_place_the_last_complains() {
    let first = field_of(keyword("A"), |_| "expected A".into());
    let last = || field_of(keyword("B"), |_| "expected B".into());
    // The debug form of a mismatch names the function that words its complaint.
    let [together, alone] = [alt((first, last())).parse(b"C"), last().parse(b"C")];
    assert_eq!(format!("{together:?}"), format!("{alone:?}"));
}
