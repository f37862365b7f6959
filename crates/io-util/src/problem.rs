//! What a problem supplies.

use std::fmt::Display;
use std::iter;
use std::time::Duration;

use crate::grammar::Parsed;
use crate::{Output, Shape, compare};

/// A contest problem whose input is a list of records, one a line.
///
/// The items without a default give every command but `export solution` and `export kattis`. Those
/// need [`Problem::SUBMISSION`], and the second also [`Problem::STATEMENT`] and
/// [`Problem::INPUT_VALIDATOR`].
///
/// If many answers are right, set [`Problem::HAS_MANY_ANSWERS`], and supply [`Problem::check`] and
/// [`Problem::CHECKER`].
pub trait Problem {
    /// One line of input. It displays in clean form: exactly as a contest would send it. `gen` and
    /// `judge` write it so, and `validate` insists on it.
    type Record: Copy + Display + Send + Sync + 'static;

    /// The program's name.
    const NAME: &str;
    /// The program's version.
    const VERSION: &str;
    /// The first line of `--help`.
    const ABOUT: &str;
    /// A small input, which `--help` shows with its answer.
    const EXAMPLE: &str;
    /// What messages call a record, in the singular.
    const RECORD_NOUN: &str;
    /// How the input says where its records end.
    const FRAMING: Framing;
    /// The most records that the statement allows, and so `validate`.
    const MAX_SIZE: usize;
    /// The most records that `judge` sends.
    const MAX_JUDGED_SIZE: usize = Self::MAX_SIZE;
    /// The kinds of input that `gen` and `judge` make: at least one, the slowest to solve last. Aim
    /// them at the mistakes that people make.
    const SHAPES: &[Shape<Self::Record>];
    /// What a line of an answer looks like, to follow the word "expected".
    const ANSWER_FORM: &str;
    /// What [`Problem::is_judged`] asks of records, to follow their noun: "that are even".
    const JUDGED_RECORDS: &str = "";
    /// The contest's time limit for C. It is the default of `judge`, which allows 2 s without one,
    /// and a package states it.
    const TIME_LIMIT: Option<Duration> = None;
    /// Whether the contest allows Java, Python and JavaScript more time, by Baekjoon's usual rule.
    /// A problem's page there may rule that out.
    const HAS_EXTRA_TIME: bool = false;
    /// The contest's site, if it refuses `#pragma GCC optimize`. `judge` then warns of that.
    const OPTIMIZE_REFUSED_BY: &str = "";
    /// Whether [`Problem::check`] accepts other answers than ours. Unless this is set, the exports
    /// may tell a judge to compare texts, which rejects those answers.
    const HAS_MANY_ANSWERS: bool = false;
    /// For `export`, the names and texts of a program that needs only `std`: first its root, then
    /// each module that the root declares as `pub mod NAME;`. A comment that starts with the words
    /// `` `export solution` ``, on one line above a blank one, is left out.
    const SUBMISSION: &[(&str, &str)] = &[];
    /// For `export kattis`, the statement in LaTeX, which starts with `\problemname{...}`.
    const STATEMENT: &str = "";
    /// For `export kattis`, a checktestdata script that holds a test to the statement.
    const INPUT_VALIDATOR: &str = "";
    /// For `export`, if many answers are right: one C++14 file that agrees with [`Problem::check`].
    /// It is called as a testlib checker is, and takes `-` for an output on standard input.
    const CHECKER: &str = "";

    /// The grammar of one record, from its first field to its last.
    ///
    /// Each [`field_of`](crate::grammar::field_of) takes the space after it, so nothing stands between
    /// two of them. For a rule across fields, parse the first, and use its value in the next:
    ///
    /// ```
    /// use io_util::grammar::{Parsed, field_of};
    /// use nom::{Parser, character::complete::u32, combinator::verify};
    ///
    /// fn record(text: &[u8]) -> Parsed<'_, (u32, u32)> {
    ///     let mut start = field_of(u32, |found| format!("expected a start, found {found}"));
    ///     let (rest, start) = start.parse(text)?;
    ///     let end = field_of(verify(u32, |&end| end >= start), |found| {
    ///         format!("expected an end that is not before the start, found {found}")
    ///     });
    ///     end.map(|end| (start, end)).parse(rest)
    /// }
    ///
    /// assert_eq!(record(b"1 4").unwrap().1, (1, 4));
    /// assert!(record(b"4 1").is_err());
    /// ```
    ///
    /// The complaint cannot capture `start`, since it is a plain function of what was found. Fields
    /// with no rule between them can simply be a tuple: `(start, end).parse(text)`.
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

    /// Shows a person why the answer is what it is. The report of `judge` expects a line of titles,
    /// then a row for each line of the answer.
    ///
    /// # Errors
    ///
    /// As for [`Problem::answer`].
    fn explain(records: &[Self::Record], out: &mut Output) -> anyhow::Result<()>;

    /// Whether `line`, right or wrong, has the form of an answer's line.
    fn is_answer_line(line: &str) -> bool;

    /// Judges an `output` whose lines all have that form. By default only `ours` is right. If you
    /// accept more, set [`Problem::HAS_MANY_ANSWERS`].
    ///
    /// # Errors
    ///
    /// The reason why `output` is wrong. It may start with `line 7:` of the output, or name records
    /// by a number before their text in backticks. The report of `judge` keeps those in view.
    fn check(_records: &[Self::Record], output: &str, ours: &str) -> Result<(), String> {
        compare(output.lines().enumerate(), ours.lines())
    }

    /// Whether `line` is one that an answer has besides its line for each record. The marks in the
    /// report of `judge` assume such a line for each, in order: without, they can be on wrong records.
    fn is_extra_line(_line: &str) -> bool {
        false
    }

    /// Whether `judge` may send this record.
    fn is_judged(_record: Self::Record) -> bool {
        true
    }

    /// Shorter or plainer inputs that may show the same mistake, the boldest first. `judge` tries
    /// them when leaving out records no longer helps.
    fn simplify(_records: &[Self::Record]) -> impl Iterator<Item = Vec<Self::Record>> {
        iter::empty()
    }
}

/// How an input says where its records end.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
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

impl Framing {
    /// What the framing adds to an input's size.
    pub(crate) const fn size(self) -> usize {
        matches!(self, Self::Closed { .. }) as usize
    }
}
