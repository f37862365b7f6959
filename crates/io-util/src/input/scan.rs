//! The hot loop: a problem's grammar over consecutive lines.

use nom::Finish;

use super::MAX_LINE_BYTES;
use crate::Problem;
use crate::grammar::separators::{self, line_end};
use crate::grammar::{Mismatch, Parsed};

/// How far [`scan`] got.
#[derive(Default)]
pub(super) struct Scanned {
    pub(super) bytes: usize,
    pub(super) lines: usize,
    /// Why the next line is no record, unless it is just too long.
    pub(super) mismatch: Option<Mismatch>,
}

/// Appends the records of `text`, up to the first line that is neither a record nor blank.
///
/// This is the only caller of the grammar, so that the compiler inlines all of it here.
#[inline(never)]
pub(super) fn scan<P: Problem>(text: &[u8], records: &mut Vec<P::Record>) -> Scanned {
    let mut scanned = Scanned::default();
    let mut line = text;
    while let [first, ..] = line {
        let fields = if first.is_ascii_alphabetic() { line } else { separators::skip(line) };
        let parsed = match line_end(fields) {
            Some(rest) => Ok((rest, None)),
            None => whole_line(P::record(fields)).map(|(rest, record)| (rest, Some(record))),
        };
        match parsed {
            // This counts the line end too, and leaves the exact verdict to the reader.
            Ok((rest, _)) if line.len() - rest.len() > MAX_LINE_BYTES => break,
            Ok((rest, record)) => {
                if let Some(record) = record {
                    records.push(record);
                }
                scanned.lines += 1;
                line = rest;
            }
            Err(mismatch) => {
                scanned.mismatch = Some(mismatch);
                break;
            }
        }
    }
    Scanned { bytes: text.len() - line.len(), ..scanned }
}

/// Requires the line to end after the fields that were `parsed`.
#[inline(always)]
pub(super) fn whole_line<T>(parsed: Parsed<'_, T>) -> Result<(&[u8], T), Mismatch> {
    let (rest, value) = parsed.finish()?;
    match line_end(rest) {
        Some(rest) => Ok((rest, value)),
        None => {
            Err(Mismatch::new(rest, |found| format!("expected the end of the line, found {found}")))
        }
    }
}
