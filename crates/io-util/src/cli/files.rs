//! Opens what the user names.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use same_file::Handle;

use super::messages::{note, warn};
use crate::text::{counted, escaped_path, first_of};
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
    Ok(if cfg!(windows) { Box::new(ShortReads(io::stdin())) } else { Box::new(io::stdin()) })
}

/// A pipe on Windows can fill any buffer. It would then pass for a file, and be read ahead.
struct ShortReads<R>(R);

impl<R: Read> Read for ShortReads<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.by_ref().take(64 << 10).read(buffer)
    }
}

pub(super) fn read<P: Problem>(path: &Path) -> Result<Input<P::Record>, InputError> {
    crate::read::<P>(open(path)?, &name(path))
}

pub(super) fn warn_of_titles<R>(path: &Path, input: &Input<R>) {
    if input.titles > 0 {
        let titles = counted(input.titles, "title line");
        let shown = first_of(&input.first_title, input.titles);
        warn(format!("skipped {titles} above the count in {} {shown}", name(path)));
    }
}

/// Whether writing to `written` would change what is `read`, under whatever name.
pub(super) fn is_same(read: &Path, written: &Path) -> bool {
    // Opening anything else, such as a named pipe, could wait for ever.
    let handle = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    let read = if is_stdin(read) { Handle::stdin().ok() } else { handle(read) };
    read.is_some() && read == handle(written)
}

/// Whether writing to `path` would destroy anything.
pub(super) fn has_contents(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0)
}
