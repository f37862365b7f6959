//! The hot loop: a problem's grammar over consecutive lines.

use nom::Finish;

use super::MAX_LINE_BYTES;
use super::blocks::first_line;
use super::separators::tidy_into;
use crate::Problem;
use crate::grammar::{Mismatch, Parsed};

/// How much of a block the grammar sees at once. With a constant length, the compiler can prove
/// most bounds checks needless.
const WINDOW: usize = 64;

/// How far [`scan`] got.
#[derive(Default)]
pub(super) struct Scanned {
    pub(super) bytes: usize,
    pub(super) lines: usize,
}

/// Replaces `records` with those of `text`, up to the first line that is neither one nor blank.
///
/// Each line is first parsed where it lies. One that fails is tidied and parsed again.
pub(super) fn scan<P: Problem>(text: &[u8], records: &mut Vec<P::Record>) -> Scanned {
    let mut rest = text;
    let mut blank_lines = 0;
    let mut tidy = Vec::new();
    records.clear();
    loop {
        rest = parse_in_place::<P>(rest, records);
        let Some((line, ending)) =
            first_line(rest).filter(|(line, _)| line.len() <= MAX_LINE_BYTES)
        else {
            break;
        };
        tidy_into(&mut tidy, line);
        if tidy.is_empty() {
            blank_lines += 1;
        } else if let Ok(record) = whole_line(P::record(&tidy)) {
            records.push(record);
        } else {
            break;
        }
        rest = &rest[line.len() + ending.len()..];
    }
    Scanned { bytes: text.len() - rest.len(), lines: records.len() + blank_lines }
}

#[inline(never)]
fn parse_in_place<'a, P: Problem>(mut text: &'a [u8], records: &mut Vec<P::Record>) -> &'a [u8] {
    while let Some(window) = text.first_chunk::<WINDOW>()
        && let Ok(([b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..], record)) = P::record(window)
    {
        records.push(record);
        text = &text[WINDOW - rest.len()..];
    }
    text
}

/// Requires a tidy line to end after the fields that were `parsed`.
pub(super) fn whole_line<T>(parsed: Parsed<'_, T>) -> Result<T, Mismatch> {
    match parsed.finish()? {
        ([], value) => Ok(value),
        (rest, _) => {
            Err(Mismatch::new(rest, |found| format!("expected the end of the line, found {found}")))
        }
    }
}
