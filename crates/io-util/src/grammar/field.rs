//! Makes a value into a field of a record.

use nom::{Check, Complete, Emit, Mode, OutputM, OutputMode, PResult, Parser};

use super::mismatch::{Found, Mismatch};

/// One whole field, and the space after it.
///
/// If `value` fails, or stops inside the field, `complaint` words the message. It runs only when
/// the message is shown, so a failure costs nothing. It is a plain function: it sees the field that
/// was found, and cannot capture an earlier one.
///
/// ```
/// use io_util::grammar::{field_of, keyword};
/// use nom::{Parser, branch::alt, character::complete::u8};
///
/// let amount = alt((keyword("NONE").map(|()| 0), u8.map(u32::from)));
/// let mut amount = field_of(amount, |found| format!("expected an amount, found {found}"));
///
/// assert_eq!(amount.parse(b"12 none").unwrap(), (&b"none"[..], 12));
/// assert_eq!(amount.parse(b"none").unwrap().1, 0);
/// assert!(amount.parse(b"12x").is_err());
/// ```
pub fn field_of<'a, T>(
    value: impl Parser<&'a [u8], Output = T, Error = ()>,
    complaint: fn(Found) -> String,
) -> impl Parser<&'a [u8], Output = T, Error = Mismatch> {
    Field { value, complaint }
}

/// A type of its own, because nom's adapter for closures is not always inlined.
struct Field<V> {
    value: V,
    complaint: fn(Found) -> String,
}

impl<'a, T, V: Parser<&'a [u8], Output = T, Error = ()>> Parser<&'a [u8]> for Field<V> {
    type Output = T;
    type Error = Mismatch;

    #[inline]
    fn process<M: OutputMode>(&mut self, text: &'a [u8]) -> PResult<M, &'a [u8], T, Mismatch> {
        match self.value.process::<OutputM<Emit, Check, Complete>>(text) {
            Ok(([b' ', rest @ ..] | rest @ ([] | [0..b' ', ..]), value)) => {
                Ok((rest, M::Output::bind(|| value)))
            }
            _ => Err(nom::Err::Error(M::Error::bind(|| Mismatch::new(text, self.complaint)))),
        }
    }
}
