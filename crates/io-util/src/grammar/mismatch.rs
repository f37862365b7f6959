//! Why a line does not follow its grammar.

use std::fmt;

use nom::error::{ErrorKind, ParseError};

use crate::text;

/// Where a record stops following its grammar, and why.
#[derive(Clone, Copy, Debug)]
pub struct Mismatch {
    /// The bytes from the offending field to the end of the parsed text.
    remaining: usize,
    complaint: fn(Found) -> String,
}

impl Mismatch {
    pub(crate) fn new(rest: &[u8], complaint: fn(Found) -> String) -> Self {
        Self { remaining: rest.len(), complaint }
    }

    /// Where the offending field starts in the `text` that was parsed.
    pub(crate) fn offset(self, text: &[u8]) -> usize {
        text.len().saturating_sub(self.remaining)
    }

    pub(crate) fn message(self, field: &[u8]) -> String {
        (self.complaint)(Found(field))
    }
}

impl ParseError<&[u8]> for Mismatch {
    fn from_error_kind(rest: &[u8], _: ErrorKind) -> Self {
        Self::new(rest, |found| format!("did not expect {found}"))
    }

    fn append(_: &[u8], _: ErrorKind, inner: Self) -> Self {
        inner
    }

    /// The alternative that got further knows best what was meant.
    fn or(self, other: Self) -> Self {
        if self.remaining < other.remaining { self } else { other }
    }
}

/// The field that stands where another was expected. It displays quoted, cut and escaped.
#[derive(Clone, Copy, Debug)]
pub struct Found<'a>(&'a [u8]);

impl<'a> Found<'a> {
    /// The field as it was written: empty at the end of the line.
    pub fn bytes(self) -> &'a [u8] {
        self.0
    }
}

impl fmt::Display for Found<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            [] => f.write_str("the end of the line"),
            field => f.write_str(&text::quoted_exactly(field)),
        }
    }
}
