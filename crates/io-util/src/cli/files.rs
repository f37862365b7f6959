//! Opens what the user names.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use super::{note, warn};
use crate::text::{counted, escaped_path};
use crate::{Input, InputError, Problem};

pub(super) fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// What messages call `path`.
pub(super) fn name(path: &Path) -> String {
    if is_stdin(path) { "<stdin>".into() } else { escaped_path(path) }
}

/// Says so first if a person has to type the input.
pub(super) fn open(path: &Path) -> Result<Box<dyn Read + Send>, InputError> {
    if !is_stdin(path) {
        let file = File::open(path).map_err(|error| InputError::unreadable(&name(path), &error))?;
        return Ok(Box::new(file));
    }
    if io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        note(format!("waiting for input: type or paste it, then press {end} (or see --help)"));
    }
    Ok(Box::new(io::stdin()))
}

pub(super) fn read<P: Problem>(path: &Path) -> Result<Input<P::Record>, InputError> {
    crate::read::<P>(open(path)?, &name(path))
}

pub(super) fn warn_of_titles<R>(path: &Path, input: &Input<R>) {
    if input.titles > 0 {
        let titles = counted(input.titles, "title line");
        warn(format!("skipped {titles} above the count in {}", name(path)));
    }
}
