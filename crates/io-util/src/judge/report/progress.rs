//! A progress bar on standard error, if that is a terminal.
//!
//! It is drawn by hand because `indicatif` links the maths library, whose loading slows every start.

use std::io::{self, IsTerminal, Write};

const BAR_WIDTH: usize = 24;
/// The width to which each line is padded, so that it covers the last one on any terminal.
const LINE_WIDTH: usize = 76;

/// One line of progress, which is erased when this is dropped.
pub(crate) struct Progress {
    is_shown: bool,
    prefix: String,
}

impl Progress {
    /// A bar whose lines start with `prefix`.
    pub(crate) fn new(prefix: &str) -> Self {
        Self { is_shown: io::stderr().is_terminal(), prefix: prefix.into() }
    }

    /// Shows that case `number`, from 1, is running.
    pub(crate) fn running(&self, number: usize, cases: usize) {
        let bar = "=".repeat((BAR_WIDTH as u64 * number as u64 / cases as u64) as usize);
        self.show(&format!("[{bar:BAR_WIDTH$}] case {number} of {cases}"));
    }

    pub(crate) fn show(&self, step: &str) {
        self.draw(&format!("{}{step}", self.prefix));
    }

    fn draw(&self, line: &str) {
        if self.is_shown {
            let _ = io::stderr().write_all(format!("\r{line:LINE_WIDTH$}\r").as_bytes());
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.draw("");
    }
}
