//! Crazy Time: the hour that is called for each card, and whether the table is slapped.
//!
//! ```
//! use crazy_time::Rule;
//!
//! let cards = crazy_time::parse("3\nCLOCK 1\nHOURGLASS 9\nWATCH 7\n".as_bytes())?.records;
//! let turns: Vec<_> = crazy_time::solve(&cards).map(|turn| (turn.call.get(), turn.rule)).collect();
//! assert_eq!(turns, [(1, Rule::Sync), (2, Rule::Reverse), (1, Rule::None)]);
//! # Ok::<(), crazy_time::InputError>(())
//! ```

mod answer;
mod card;
mod explain;
mod generate;
mod parse;
mod simplify;
mod solve;

use std::io::Read;
use std::time::Duration;

use anyhow::Context;
use io_util::grammar::Parsed;
use io_util::{Framing, Output, Problem, Shape};

pub use card::{Card, Hour, Kind};
pub use io_util::{Input, InputError};
pub use solve::{Direction, Rule, Turn, solve};

/// Reads the cards of an input in any form that the program accepts.
///
/// # Errors
///
/// The input is malformed, past a limit or unreadable.
pub fn parse(source: impl Read + Send) -> Result<Input<Card>, InputError> {
    io_util::read::<CrazyTime>(source, "<input>")
}

/// The problem, for [`io_util::run`].
#[derive(Clone, Copy, Debug)]
pub struct CrazyTime;

impl Problem for CrazyTime {
    type Record = Card;

    const NAME: &str = env!("CARGO_PKG_NAME");
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    const ABOUT: &str = env!("CARGO_PKG_DESCRIPTION");
    const RECORD_NOUN: &str = "card";
    const FRAMING: Framing = Framing::Counted;
    const MAX_SIZE: usize = 1000;
    const SHAPES: &[Shape<Card>] = generate::SHAPES;
    const EXAMPLE: &str = "3\nCLOCK 1\nHOURGLASS 9\nWATCH 7\n";
    const ANSWER_FORM: &str = "an hour, a space, and YES or NO";
    const TIME_LIMIT: Option<Duration> = Some(Duration::from_secs(1));
    const HAS_EXTRA_TIME: bool = true;
    const STATEMENT: &str = include_str!("../statement.tex");
    const INPUT_VALIDATOR: &str = include_str!("../validator.ctd");
    const SUBMISSION: &[(&str, &str)] = &[
        ("submission", include_str!("submission.rs")),
        ("solve", include_str!("solve.rs")),
        ("card", include_str!("card.rs")),
    ];

    fn record(text: &[u8]) -> Parsed<'_, Card> {
        parse::card(text)
    }

    fn answer(cards: &[Card], out: &mut Output) -> anyhow::Result<()> {
        answer::write(solve(cards), out).context("cannot write the calls")
    }

    fn explain(cards: &[Card], out: &mut Output) -> anyhow::Result<()> {
        explain::write(cards, out).context("cannot write the explanation")
    }

    fn is_answer_line(line: &str) -> bool {
        answer::is_line(line)
    }

    fn simplify(cards: &[Card]) -> impl Iterator<Item = Vec<Card>> {
        simplify::simpler_decks(cards)
    }
}
