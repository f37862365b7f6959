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
mod command;
mod name;
mod parse;
mod solve;

use std::io::Read;

use anyhow::Context;
use io_util::grammar::Parsed;
use io_util::{Framing, Output, Problem};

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

    #[inline(always)]
    fn record(text: &[u8]) -> Parsed<'_, Command> {
        parse::command(text)
    }

    fn answer(commands: &[Command], out: &mut Output) -> anyhow::Result<()> {
        answer::write(commands, &solve(commands), out).context("cannot write the program")
    }
}
