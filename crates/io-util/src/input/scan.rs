//! The hot loop: a problem's grammar over consecutive lines.

use nom::Finish;

use super::blocks::first_line;
use super::limits::MAX_LINE_BYTES;
use super::separators::tidy_into;
use crate::Problem;
use crate::grammar::{Mismatch, Parsed};

/// The records at the start of a text, up to the first line that is neither one nor blank.
pub(super) struct Scanned<R> {
    pub(super) records: Vec<R>,
    pub(super) bytes: usize,
    pub(super) lines: usize,
}

impl<R> Scanned<R> {
    pub(super) fn new() -> Self {
        Self { records: Vec::new(), bytes: 0, lines: 0 }
    }

    /// Each line is first parsed where it lies. One that fails is tidied and parsed again.
    pub(super) fn scan<P: Problem<Record = R>>(&mut self, text: &[u8]) {
        let mut rest = text;
        let mut blank_lines = 0;
        let mut tidy = Vec::new();
        self.records.clear();
        loop {
            rest = parse_in_place::<P>(rest, &mut self.records).0;
            let Some((line, ending)) =
                first_line(rest).filter(|(line, _)| line.len() <= MAX_LINE_BYTES)
            else {
                break;
            };
            tidy_into(&mut tidy, line);
            if tidy.is_empty() {
                blank_lines += 1;
            } else if let Ok(record) = record::<P>(&tidy) {
                self.records.push(record);
            } else {
                break;
            }
            rest = &rest[line.len() + ending.len()..];
        }
        self.bytes = text.len() - rest.len();
        self.lines = self.records.len() + blank_lines;
    }
}

/// Parses line after line, and gives the text from the first one that fails or has no line end,
/// with what the grammar made of that one.
///
/// This is the grammar's only caller. That is why the compiler inlines all of it into the loop,
/// which a grammar could not ask of nom's own combinators.
#[inline(never)]
fn parse_in_place<'a, P: Problem>(
    mut text: &'a [u8],
    records: &mut Vec<P::Record>,
) -> (&'a [u8], Result<P::Record, Mismatch>) {
    loop {
        match P::record(text) {
            Ok(([b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..], record))
                if text.len() - rest.len() <= MAX_LINE_BYTES =>
            {
                records.push(record);
                text = rest;
            }
            parsed => return (text, whole_line(parsed)),
        }
    }
}

/// The record on a `tidy` line.
pub(super) fn record<P: Problem>(tidy: &[u8]) -> Result<P::Record, Mismatch> {
    parse_in_place::<P>(tidy, &mut Vec::new()).1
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
