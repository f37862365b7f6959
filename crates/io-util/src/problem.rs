//! What a problem supplies.

use std::fmt::Display;

use crate::Output;
use crate::grammar::Parsed;

/// A contest problem whose input is a list of records, one a line.
pub trait Problem {
    /// One line of input. It displays in clean form: exactly as a contest would send it.
    type Record: Copy + Display + Send;

    /// The program's name.
    const NAME: &str;
    /// The program's version.
    const VERSION: &str;
    /// The first line of `--help`.
    const ABOUT: &str;
    /// What messages call a record, in the singular.
    const RECORD_NOUN: &str;
    /// How the input says where its records end.
    const FRAMING: Framing;

    /// The grammar of one record, from its first field to its last.
    ///
    /// # Errors
    ///
    /// The first field that is not what it should be.
    fn record(text: &[u8]) -> Parsed<'_, Self::Record>;

    /// Writes the answer as a contest judge expects it.
    ///
    /// # Errors
    ///
    /// A failed write, or records that have no answer, in which case nothing has been written.
    fn answer(records: &[Self::Record], out: &mut Output) -> anyhow::Result<()>;
}

/// How an input says where its records end.
#[derive(Clone, Copy, Debug)]
pub enum Framing {
    /// The first line is the number of records.
    Counted,
    /// A closing line follows the records. Sizes and limits count it as one of them.
    Closed {
        /// The closing line in clean form.
        line: &'static str,
        /// Its grammar.
        parser: fn(&[u8]) -> Parsed<'_, ()>,
    },
}
