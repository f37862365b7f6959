//! Follows an input line by line: titles, the count, the records, the closing line.

use std::ops::Range;

use nom::Parser;
use nom::character::complete::digit1;

use super::blocks::first_line;
use super::error::{InputError, Place};
use super::limits::{MAX_LINE_BYTES, MAX_LINES, MAX_RECORDS, MAX_TITLES};
use super::scan::{self, Scanned, whole_line};
use super::separators::{field_at, tidy_into};
use super::{encoding, huge_pages};
use crate::grammar::{Mismatch, field_of};
use crate::text::{counted, quoted};
use crate::{Framing, Problem};

/// An input that has been read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Input<R> {
    /// The records in order, without the count or the closing line.
    pub records: Vec<R>,
    /// How many title lines above the count were skipped.
    pub titles: usize,
    /// The first of them, fit for a message.
    pub(crate) first_title: String,
}

pub(super) const CTRL_Z: &[u8] = b"\x1a";
/// Up to so many, clearing a huge page would cost more than it saves.
const FEW_RECORDS: usize = 20_000;

pub(super) struct Reader<'a, P: Problem> {
    name: &'a str,
    lines: usize,
    /// The fields of the current line, one space apart.
    tidy: Vec<u8>,
    input: Input<P::Record>,
    stage: Stage,
}

enum Stage {
    BeforeCount { first_title: Option<InputError> },
    AfterCount { count: usize, place: Place },
    BeforeClosing,
    AfterClosing,
}

/// What a line turned out to be.
pub(super) enum Line<R> {
    Blank,
    Title,
    Count(usize),
    Record(R),
    Closing(&'static str),
}

impl<'a, P: Problem> Reader<'a, P> {
    pub(super) fn new(name: &'a str) -> Self {
        let stage = match P::FRAMING {
            Framing::Counted => Stage::BeforeCount { first_title: None },
            Framing::Closed { .. } => Stage::BeforeClosing,
        };
        Self {
            name,
            lines: 0,
            tidy: Vec::new(),
            input: Input { records: Vec::new(), titles: 0, first_title: String::new() },
            stage,
        }
    }

    /// Takes the `scanned` part of `text` whole if all of it fits here, and the rest line by line.
    pub(super) fn block(
        &mut self,
        mut text: &[u8],
        scanned: &mut Scanned<P::Record>,
    ) -> Result<(), InputError> {
        let room = self.room();
        if scanned.records.len() <= room && self.lines + scanned.lines <= MAX_LINES {
            let is_large = self.input.records.len() + scanned.records.len() > FEW_RECORDS;
            if is_large && self.input.records.spare_capacity_mut().len() < scanned.records.len() {
                huge_pages::reserve(&mut self.input.records, room);
            }
            self.input.records.extend_from_slice(&scanned.records);
            self.lines += scanned.lines;
            text = &text[scanned.bytes..];
        }
        while let Some((line, ending)) = first_line(text) {
            text = &text[line.len() + ending.len()..];
            if let Line::Count(_) = self.line(line, ending)? {
                // No record could be taken above the count, so the scan starts again under it.
                scanned.scan::<P>(text);
                return self.block(text, scanned);
            }
        }
        Ok(())
    }

    /// The records so far, with the closing line that must follow them.
    pub(super) fn size(&self) -> usize {
        self.input.records.len() + P::FRAMING.size()
    }

    /// How many more records may come.
    fn room(&self) -> usize {
        match self.stage {
            Stage::AfterCount { count, .. } => count - self.input.records.len(),
            Stage::BeforeClosing => MAX_RECORDS - self.size(),
            Stage::BeforeCount { .. } | Stage::AfterClosing => 0,
        }
    }

    pub(super) fn line(
        &mut self,
        mut line: &[u8],
        ending: &[u8],
    ) -> Result<Line<P::Record>, InputError> {
        if ending.is_empty() {
            line = line.strip_suffix(CTRL_Z).unwrap_or(line);
            if line.is_empty() {
                return Ok(Line::Blank);
            }
        }
        self.lines += 1;
        if self.lines > MAX_LINES {
            return Err(
                self.refuse(line, format!("the input is past the limit of {MAX_LINES} lines"))
            );
        }
        if line.len() > MAX_LINE_BYTES {
            // How much more of the line has been read depends on chance, and the message must not.
            let message = format!("this line is past the limit of {MAX_LINE_BYTES} bytes");
            return Err(self.refuse(&line[..MAX_LINE_BYTES], message));
        }
        tidy_into(&mut self.tidy, line);
        match (self.tidy.as_slice(), &self.stage) {
            ([], _) => Ok(Line::Blank),
            ([b'0'..=b'9' | b'+' | b'-', ..], Stage::BeforeCount { .. }) => self.count(line),
            (_, Stage::BeforeCount { .. }) => self.title(line),
            _ => self.body(line),
        }
    }

    fn title(&mut self, line: &[u8]) -> Result<Line<P::Record>, InputError> {
        let noun = P::RECORD_NOUN;
        if scan::record::<P>(&self.tidy).is_ok() {
            let message = format!(
                "the count is missing: the number of {noun}s must stand above the first {noun}"
            );
            return Err(self.refuse(line, message));
        }
        if encoding::is_binary(line) {
            return Err(self.place(line, 0..line.len()).error(encoding::UNREADABLE));
        }
        let no_count = format!("expected the count of {noun}s, found {}", quoted(&self.tidy));
        self.input.titles += 1;
        if self.input.titles > MAX_TITLES {
            return Err(self.refuse(
                line,
                format!("{no_count}; at most {MAX_TITLES} title lines are skipped"),
            ));
        }
        if self.input.titles == 1 {
            self.input.first_title = quoted(line.trim_ascii());
            self.stage = Stage::BeforeCount { first_title: Some(self.refuse(line, no_count)) };
        }
        Ok(Line::Title)
    }

    fn count(&mut self, line: &[u8]) -> Result<Line<P::Record>, InputError> {
        let count = field_of(digit1, |found| {
            format!("expected the count, a whole number with no sign, found {found}")
        })
        .parse(&self.tidy);
        let digits = whole_line(count).map_err(|mismatch| self.mismatch(line, mismatch))?;
        let count = String::from_utf8_lossy(digits).parse().unwrap_or(usize::MAX);
        if count > MAX_RECORDS {
            return Err(self.refuse(
                line,
                format!("the count is past the limit of {MAX_RECORDS} {}s", P::RECORD_NOUN),
            ));
        }
        self.stage = Stage::AfterCount { count, place: self.place(line, field_at(line, 0)) };
        Ok(Line::Count(count))
    }

    fn body(&mut self, line: &[u8]) -> Result<Line<P::Record>, InputError> {
        let noun = P::RECORD_NOUN;
        if let Framing::Closed { line: closing, parser } = P::FRAMING {
            if let Stage::AfterClosing = self.stage {
                return Err(self.refuse(line, format!("nothing may come after {closing}")));
            }
            if let parsed @ Ok(_) = parser(&self.tidy) {
                whole_line(parsed).map_err(|mismatch| self.mismatch(line, mismatch))?;
                self.stage = Stage::AfterClosing;
                return Ok(Line::Closing(closing));
            }
        }
        if self.room() == 0 {
            let message = match self.stage {
                Stage::AfterCount { count, .. } => {
                    format!("one line too many: the count promises {}", counted(count, noun))
                }
                _ => format!("the input is past the limit of {MAX_RECORDS} {noun}s"),
            };
            return Err(self.refuse(line, message));
        }
        let record =
            scan::record::<P>(&self.tidy).map_err(|mismatch| self.mismatch(line, mismatch))?;
        self.input.records.push(record);
        Ok(Line::Record(record))
    }

    pub(super) fn finish(self) -> Result<Input<P::Record>, InputError> {
        let found = self.input.records.len();
        match (self.stage, P::FRAMING) {
            (Stage::BeforeCount { first_title }, _) => {
                Err(first_title.unwrap_or_else(|| InputError::empty(self.name)))
            }
            (Stage::AfterCount { count, place }, _) if found < count => {
                let promised = counted(count, P::RECORD_NOUN);
                Err(place
                    .error(format!("the count promises {promised}, but the input has {found}")))
            }
            (Stage::BeforeClosing, _) if found == 0 => Err(InputError::empty(self.name)),
            (Stage::BeforeClosing, Framing::Closed { line, .. }) => {
                let message =
                    format!("expected {line}, found the end of the input; was the file cut off?");
                Err(Place::new(self.name, self.lines + 1, b"", 0..0).error(message))
            }
            _ => Ok(self.input),
        }
    }

    fn place(&self, line: &[u8], marked: Range<usize>) -> Place {
        Place::new(self.name, self.lines, line, marked)
    }

    /// Refuses the current line as a whole.
    fn refuse(&self, line: &[u8], message: String) -> InputError {
        self.refuse_at(line, field_at(line, 0).start..line.len(), message)
    }

    fn mismatch(&self, line: &[u8], mismatch: Mismatch) -> InputError {
        let field = field_at(line, mismatch.offset(&self.tidy));
        self.refuse_at(line, field.clone(), mismatch.message(&line[field]))
    }

    fn refuse_at(&self, line: &[u8], marked: Range<usize>, message: String) -> InputError {
        let message = if encoding::is_unreadable(line) { encoding::UNREADABLE } else { &message };
        self.place(line, marked).error(message)
    }
}
