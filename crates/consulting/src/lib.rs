//! Consulting: the fewest `WAIT`s that keep clashing memory commands apart.
//!
//! ```
//! let program = "WRITE A TO B\nWRITE B TO C\nREAD B\nREAD C\nEXIT\n";
//! let commands = consulting::parse(program.as_bytes())?.records;
//! // Whether a WAIT follows each command.
//! assert_eq!(consulting::solve(&commands), [true, true, false, false]);
//! # Ok::<(), consulting::InputError>(())
//! ```

mod answer;
mod check;
mod clash;
mod command;
mod explain;
mod generate;
mod group;
mod name;
mod parse;
mod simplify;
mod solve;

use std::io::Read;
use std::time::Duration;

use anyhow::Context;
use io_util::grammar::Parsed;
use io_util::{Framing, Output, Problem, Shape};

pub use command::Command;
pub use io_util::{Input, InputError};
pub use name::Name;
pub use solve::solve;

/// Reads the commands before `EXIT` of an input in any form that the program accepts.
///
/// # Errors
///
/// The input is malformed, past a limit or unreadable.
pub fn parse(source: impl Read + Send) -> Result<Input<Command>, InputError> {
    io_util::read::<Consulting>(source, "<input>")
}

/// The problem, for [`io_util::run`].
#[derive(Clone, Copy, Debug)]
pub struct Consulting;

impl Problem for Consulting {
    type Record = Command;

    const NAME: &str = env!("CARGO_PKG_NAME");
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    const ABOUT: &str = env!("CARGO_PKG_DESCRIPTION");
    const RECORD_NOUN: &str = "command";
    const FRAMING: Framing = Framing::Closed { line: "EXIT", parser: parse::exit };
    const MAX_SIZE: usize = 10_000;
    const SHAPES: &[Shape<Command>] = generate::SHAPES;
    const EXAMPLE: &str = "WRITE A TO B\nREAD B\nEXIT\n";
    const ANSWER_FORM: &str = "a command in upper case, WAIT or EXIT";
    const HAS_MANY_ANSWERS: bool = true;
    const TIME_LIMIT: Option<Duration> = Some(Duration::from_secs(2));
    const STATEMENT: &str = include_str!("../statement.tex");
    const INPUT_VALIDATOR: &str = include_str!("../validator.ctd");
    const CHECKER: &str = include_str!("../checker.cpp");
    const SUBMISSION: &[(&str, &str)] = &[
        ("submission", include_str!("submission.rs")),
        ("solve", include_str!("solve.rs")),
        ("group", include_str!("group.rs")),
        ("command", include_str!("command.rs")),
        ("name", include_str!("name.rs")),
    ];

    fn record(text: &[u8]) -> Parsed<'_, Command> {
        parse::command(text)
    }

    fn answer(commands: &[Command], out: &mut Output) -> anyhow::Result<()> {
        answer::write(commands, &solve(commands), out).context("cannot write the program")
    }

    fn explain(commands: &[Command], out: &mut Output) -> anyhow::Result<()> {
        explain::write(commands, out).context("cannot write the explanation")
    }

    fn is_answer_line(line: &str) -> bool {
        answer::is_line(line)
    }

    fn is_extra_line(line: &str) -> bool {
        line == check::WAIT
    }

    fn check(commands: &[Command], output: &str, ours: &str) -> Result<(), String> {
        check::check(commands, output, ours)
    }

    fn simplify(commands: &[Command]) -> impl Iterator<Item = Vec<Command>> {
        simplify::simpler_programs(commands).into_iter()
    }
}
