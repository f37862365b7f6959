//! The nom pieces from which a problem builds the grammar of its records.
//!
//! A *value* parser recognises a spelling and fails without a reason. [`field`] makes it a field
//! of a record, by adding the boundary after it and the message for when it fails.
//!
//! A grammar may assume that fields are one space apart. Its text can run on past the line's end,
//! so that several bytes can be loaded at once, and it must never consume a line end.

mod keywords;

use std::fmt;
use std::hint::cold_path;

use nom::error::{ErrorKind, ParseError};
use nom::{IResult, Mode, OutputMode, PResult, Parser};

use crate::text;
pub use keywords::{Keywords, keyword};

/// The result of parsing a value.
pub type Value<'a, T> = IResult<&'a [u8], T, ()>;

/// The result of parsing fields.
pub type Parsed<'a, T> = IResult<&'a [u8], T, Mismatch>;

/// One whole field, and the space after it.
///
/// If `value` fails, or stops inside the field, `complaint` words the message. It runs only when
/// the message is shown, so a failure costs nothing.
#[inline(always)]
pub fn field<'a, T>(
    value: impl Fn(&'a [u8]) -> Value<'a, T>,
    complaint: fn(Found) -> String,
) -> impl Parser<&'a [u8], Output = T, Error = Mismatch> {
    Field { value, complaint }
}

/// A type of its own, because nom's adapter for closures is not always inlined.
struct Field<V> {
    value: V,
    complaint: fn(Found) -> String,
}

impl<'a, T, V: Fn(&'a [u8]) -> Value<'a, T>> Parser<&'a [u8]> for Field<V> {
    type Output = T;
    type Error = Mismatch;

    #[inline(always)]
    fn process<M: OutputMode>(&mut self, text: &'a [u8]) -> PResult<M, &'a [u8], T, Mismatch> {
        match (self.value)(text) {
            Ok(([b' ', rest @ ..] | rest @ ([] | [..b' ', ..]), value)) => {
                Ok((rest, M::Output::bind(|| value)))
            }
            _ => Err(nom::Err::Error(M::Error::bind(|| Mismatch::new(text, self.complaint)))),
        }
    }
}

/// nom's `map_opt` for value parsers, in a form that is always inlined.
#[inline(always)]
pub fn map_opt<'a, T, U>(
    value: impl Fn(&'a [u8]) -> Value<'a, T>,
    convert: impl Fn(T) -> Option<U>,
) -> impl Fn(&'a [u8]) -> Value<'a, U> {
    #[inline(always)]
    move |text| {
        let (rest, value) = value(text)?;
        matched(rest, 0, convert(value))
    }
}

/// The next eight bytes, the first lowest, with zeros in place of any that `text` lacks.
#[inline(always)]
pub fn lookahead(text: &[u8]) -> u64 {
    match text.first_chunk() {
        Some(&bytes) => u64::from_le_bytes(bytes),
        None => {
            cold_path();
            text.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte))
        }
    }
}

/// Finishes a value parser that used [`lookahead`]: `value`, if any, took `length` bytes of `text`.
///
/// # Errors
///
/// There is no value, or `text` is too short.
#[inline(always)]
pub fn matched<T>(text: &[u8], length: usize, value: Option<T>) -> Value<'_, T> {
    text.get(length..).zip(value).ok_or(nom::Err::Error(()))
}

/// Where a record stops following its grammar, and why.
#[derive(Clone, Copy, Debug)]
pub struct Mismatch {
    /// The bytes from the offending field to the end of the parsed text.
    remaining: usize,
    complaint: fn(Found) -> String,
}

impl Mismatch {
    #[inline(always)]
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
