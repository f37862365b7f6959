//! Validation: a legal test is within the statement's bounds, and writes back to the same bytes.

use std::io::Read;

use super::blocks::{Block, Blocks, lines};
use super::encoding::BYTE_ORDER_MARKS;
use super::error::{InputError, Place};
use super::reader::{CTRL_Z, Input, Line, Reader};
use super::separators::fields;
use crate::Problem;

/// Reads an input that must be in clean form and within the statement's bounds.
pub(crate) fn read_strictly<P: Problem>(
    source: impl Read,
    name: &str,
) -> Result<Input<P::Record>, InputError> {
    let (mut blocks, mut block) = (Blocks::new(source), Block::default());
    let mut reader = Reader::<P>::new(name);
    let mut number = 0;
    while blocks.next(&mut block) {
        for (line, ending) in lines(block.text()) {
            number += 1;
            let refuse =
                |marked, rule: &str| Err(Place::new(name, number, line, marked).error(rule));
            let (whole, end) = (0..line.len(), line.len()..line.len());
            if let Some(mark) = BYTE_ORDER_MARKS.iter().find(|mark| line.starts_with(mark)) {
                return refuse(0..mark.len(), "a test may not have a byte-order mark");
            }
            if line.ends_with(CTRL_Z) {
                return refuse(line.len() - 1..line.len(), "a test may not have a Ctrl-Z");
            }
            let (clean, size) = match reader.line(line, ending)? {
                Line::Blank => return refuse(whole, "a test may not have a blank line"),
                Line::Title => {
                    return refuse(whole, "a test must start with the count, not with a title");
                }
                Line::Count(count) => (count.to_string(), count),
                Line::Record(record) => (record.to_string(), reader.size()),
                Line::Closing(closing) => (closing.to_owned(), reader.size()),
            };
            let noun = P::RECORD_NOUN;
            if size == 0 {
                return refuse(whole, &format!("a test must have at least 1 {noun}"));
            }
            if size > P::MAX_SIZE {
                return refuse(
                    whole,
                    &format!("a test may have at most {} {noun}s in all", P::MAX_SIZE),
                );
            }
            if line != clean.as_bytes() {
                let (offset, rule) = first_difference(line, clean.as_bytes());
                return refuse(offset..line.len(), &format!("{rule}: expected `{clean}`"));
            }
            match ending {
                b"\n" => {}
                b"" => return refuse(end, "every line must end in \\n, the last one too"),
                _ => {
                    return refuse(end, "every line must end in \\n alone, not in CRLF or CR");
                }
            }
        }
    }
    blocks.finish(name)?;
    reader.finish()
}

/// Where `line` leaves its `clean` form, and the rule that it breaks there.
fn first_difference(line: &[u8], clean: &[u8]) -> (usize, &'static str) {
    let offset = line.iter().zip(clean).take_while(|(found, wanted)| found == wanted).count();
    let rule = match line.get(offset) {
        _ if !fields(line).any(|field| field.contains(&offset)) => {
            "only single spaces may stand between fields, and none around them"
        }
        Some(b'a'..=b'z') => "a test must be in upper case",
        Some(b'0') if !line.contains(&b':') => "a number may not have a leading zero",
        _ => "a test must use the statement's own form",
    };
    (offset, rule)
}
