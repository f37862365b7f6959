//! Messages on standard error, and the exit statuses that go with them.

use std::fmt::Display;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};

pub(super) const FAILURE: u8 = 1;
pub(super) const USAGE: u8 = 2;

/// A reader such as `head` has had enough, which is no failure.
pub(super) fn is_closed_pipe(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}

pub(super) fn fail(error: &anyhow::Error, status: u8) -> u8 {
    say("error:", AnsiColor::Red, format_args!("{error:#}"));
    status
}

pub(super) fn warn(message: impl Display) {
    say("warning:", AnsiColor::Yellow, message);
}

pub(super) fn note(message: impl Display) {
    say("note:", AnsiColor::Cyan, message);
}

/// Writes to standard error, in colour where that is wanted.
pub(super) fn say(label: &str, colour: AnsiColor, message: impl Display) {
    let style: Style = colour.on_default().bold();
    // If standard error is broken too, the exit status is all that is left.
    let _ = anstream::stderr().write_all(format!("{style}{label}{style:#} {message}\n").as_bytes());
}
