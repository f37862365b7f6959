//! The nom pieces from which a problem builds the grammar of its records.
//!
//! A *value* parser recognises a spelling and fails without a reason. It can be one of nom's, one
//! of those here, which are faster, or any combination. [`field_of`] makes it a field of a record,
//! by adding the boundary after it and the message for when it fails.
//!
//! A grammar may assume that fields are one space apart. Its text can run on past the line's end,
//! so that several bytes can be loaded at once, and it must never consume a line end.

mod field;
mod keywords;
mod mismatch;
mod values;

use nom::IResult;

pub use field::field_of;
pub use keywords::{Keywords, keyword};
pub use mismatch::{Found, Mismatch};
pub use values::{Value, digits, letters, small_number};

/// The result of parsing fields.
pub type Parsed<'a, T> = IResult<&'a [u8], T, Mismatch>;
