//! Everything that a contest problem's program needs, apart from the problem.
//!
//! Implement [`Problem`] and call [`run`] from `main` to get the whole command line. Data goes one
//! way: bytes, blocks of lines, records, solution, text.
//!
//! A problem describes one line of its input with the pieces in [`grammar`]. Encodings,
//! line ends and separators have been dealt with by then:
//!
//! ```
//! use io_util::grammar::{Keywords, field_of};
//! use nom::{Parser, character::complete::u32};
//!
//! static SIGNS: Keywords<i8> = Keywords::new(&[("PLUS", 1), ("MINUS", -1)]);
//! let sign = field_of(SIGNS.parser(), |found| format!("expected PLUS or MINUS, found {found}"));
//! let amount = field_of(u32, |found| format!("expected a number, found {found}"));
//!
//! let (_, record) = (sign, amount).parse(b"minus 007").unwrap();
//! assert_eq!(record, (-1, 7));
//! ```

#[cfg(test)]
extern crate self as io_util;
#[cfg(test)]
#[expect(dead_code, reason = "the unit tests need its problem, and not its `main`")]
#[path = "../examples/running-total.rs"]
mod example;

mod check;
mod cli;
mod compare;
mod export;
mod folders;
mod generate;
mod grade;
pub mod grammar;
mod input;
mod judge;
mod lock;
mod output;
mod pipeline;
mod problem;
mod shape;
mod table;
mod text;

pub use cli::run;
pub use compare::compare;
pub use input::{Input, InputError, read};
pub use output::{Output, Piece, write_lines};
pub use problem::{Framing, Problem};
pub use shape::{Random, Shape};
pub use table::{Column, Table};
