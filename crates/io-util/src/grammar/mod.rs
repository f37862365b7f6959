//! The nom pieces from which a problem builds the grammar of its records.
//!
//! A *value* parser recognises a spelling and fails without a reason. [`field`] makes it a field
//! of a record, by adding the separators after it and the message for when it fails.
//!
//! Parsers see the rest of a block of lines, not one line, so that they can load several bytes at
//! once. They must stop at the line's end.

mod keywords;
pub(crate) mod separators;

use std::fmt;

use nom::error::{ErrorKind, ParseError};
use nom::{IResult, Parser};

use crate::text;
pub use keywords::Keywords;

/// The result of parsing a value.
pub type Value<'a, T> = IResult<&'a [u8], T, ()>;

/// The result of parsing fields.
pub type Parsed<'a, T> = IResult<&'a [u8], T, Mismatch>;

/// One whole field, and the separators after it.
///
/// If `value` fails, or stops inside the field, `complaint` words the message. It runs only when
/// the message is shown, so a failure costs nothing.
#[inline(always)]
pub fn field<'a, T>(
    mut value: impl Parser<&'a [u8], Output = T, Error = ()>,
    complaint: fn(Found) -> String,
) -> impl FnMut(&'a [u8]) -> Parsed<'a, T> {
    #[inline(always)]
    move |text| {
        if let Ok((rest, value)) = value.parse_complete(text)
            && let Some(rest) = separators::end_of_field(rest)
        {
            return Ok((rest, value));
        }
        Err(nom::Err::Error(Mismatch::new(text, complaint)))
    }
}

/// Any separators, or none, for use around punctuation that is no field.
///
/// # Errors
///
/// None: the result has nom's form so that it combines.
pub fn gap(text: &[u8]) -> Parsed<'_, ()> {
    Ok((separators::skip(text), ()))
}

/// The next `N` bytes, with line ends in place of any that `text` lacks.
#[inline(always)]
pub fn lookahead<const N: usize>(text: &[u8]) -> [u8; N] {
    #[cold]
    fn padded<const N: usize>(text: &[u8]) -> [u8; N] {
        std::array::from_fn(|index| text.get(index).copied().unwrap_or(b'\n'))
    }
    text.first_chunk().copied().unwrap_or_else(|| padded(text))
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

    /// The offending field's offset in the `text` that was parsed, and the message.
    pub(crate) fn locate(self, text: &[u8]) -> (usize, String) {
        let offset = text.len().saturating_sub(self.remaining);
        (offset, (self.complaint)(Found(separators::first_field(&text[offset..]))))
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
            field => f.write_str(&text::quoted(field)),
        }
    }
}
