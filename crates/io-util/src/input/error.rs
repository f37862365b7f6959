//! A refusal, laid out like a compiler's.

use std::ops::Range;
use std::{fmt, io};

use crate::text;

/// The characters shown on either side of the marked place, and of the place itself.
const CONTEXT: usize = 32;

/// Why an input was refused. It displays short and safe for a terminal, with the place marked.
#[derive(Clone, Debug)]
pub struct InputError {
    message: String,
    place: Option<Box<Place>>,
}

/// A field of a line, with all text already escaped and cut.
#[derive(Clone, Debug)]
pub(super) struct Place {
    name: String,
    line: usize,
    column: usize,
    before: String,
    marked: String,
    after: String,
}

impl Place {
    /// The `marked` bytes of `text`, which is line number `line` of `name`.
    pub(super) fn new(name: &str, line: usize, text: &[u8], marked: Range<usize>) -> Self {
        let (before, after) = (&text[..marked.start], &text[marked.end..]);
        Self {
            name: text::escaped(name.as_bytes()),
            line,
            column: String::from_utf8_lossy(before).chars().count() + 1,
            before: text::tail(before, CONTEXT),
            marked: text::head(&text[marked], CONTEXT),
            after: text::head(after, CONTEXT),
        }
    }

    pub(super) fn error(self, message: impl Into<String>) -> InputError {
        InputError { message: message.into(), place: Some(Box::new(self)) }
    }
}

impl InputError {
    pub(crate) fn unreadable(name: &str, error: &io::Error) -> Self {
        let name = text::escaped(name.as_bytes());
        let message = match error.kind() {
            io::ErrorKind::IsADirectory => format!("cannot read {name}: it is a folder"),
            _ => format!("cannot read {name}: {error}"),
        };
        Self { message, place: None }
    }

    pub(super) fn empty(name: &str) -> Self {
        Self { message: format!("{} is empty", text::escaped(name.as_bytes())), place: None }
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)?;
        let Some(Place { name, line, column, before, marked, after }) = self.place.as_deref()
        else {
            return Ok(());
        };
        let gutter = " ".repeat(line.to_string().len());
        let indent = " ".repeat(text::width(before));
        let carets = "^".repeat(text::width(marked).max(1));
        writeln!(f, "\n{gutter}--> {name}:{line}:{column}\n{gutter} |")?;
        writeln!(f, "{}", format!("{line} | {before}{marked}{after}").trim_end())?;
        write!(f, "{gutter} | {indent}{carets}")
    }
}

impl std::error::Error for InputError {}
