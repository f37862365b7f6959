//! The files of one run: its input, its output, and whatever it writes in its own folder.
//!
//! Input and output are files, as on contest sites. A solution may map its input or never read it,
//! and Node loses what it has not yet put into a pipe at `process.exit()`.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::path::Path;

use anyhow::Context;
use tempfile::env::temp_dir;
use walkdir::WalkDir;

use crate::check::MAX_OUTPUT_BYTES;
use crate::text::escaped_path;

pub(crate) const MAX_FOLDER_BYTES: u64 = 64 << 20;
/// What even an empty file counts as, so that their number is bounded too.
const LEAST_FILE_BYTES: u64 = 4 << 10;
/// Room for a run's input, and for the files of the runs beside it.
const SPARE_BYTES: u64 = 1 << 20;

/// Where a run wrote more than it may.
#[derive(Clone, Copy)]
pub(crate) enum Flood {
    Output,
    Folder,
    /// Part of its folder is locked, or nested too deeply, so it may hold any amount.
    Hidden,
}

pub(super) fn file_with(bytes: &[u8]) -> anyhow::Result<File> {
    let mut file = blame_temp_folder(tempfile::tempfile())?;
    blame_temp_folder(file.write_all(bytes).and_then(|()| file.rewind()))?;
    Ok(file)
}

pub(super) fn read_output(mut output: File) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    output.rewind()?;
    output.take(MAX_OUTPUT_BYTES as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The bytes that a run has written.
#[derive(Clone, Copy, Default)]
pub(crate) struct Written {
    output: u64,
    folder: u64,
    is_partly_hidden: bool,
    output_limit: u64,
}

impl Written {
    pub(super) fn measure(output: &File, output_limit: u64, own_folder: Option<&Path>) -> Self {
        let output = output.metadata().map_or(0, |output| output.len());
        let folder = own_folder.map_or(Ok(0), folder_bytes);
        Self {
            output,
            is_partly_hidden: folder.is_err(),
            folder: folder.unwrap_or(0),
            output_limit,
        }
    }

    pub(crate) fn flood(self) -> Option<Flood> {
        if self.output > self.output_limit {
            return Some(Flood::Output);
        }
        if self.is_partly_hidden {
            return Some(Flood::Hidden);
        }
        (self.folder > MAX_FOLDER_BYTES).then_some(Flood::Folder)
    }

    /// Fails if a run that wrote so much may have found the temporary folder full. The run's own
    /// files are gone by now, so we write as much again, and some more.
    pub(crate) fn ensure_there_was_room(self) -> anyhow::Result<()> {
        if self.flood().is_none() {
            file_with(&vec![0; (self.output + self.folder + SPARE_BYTES) as usize])?;
        }
        Ok(())
    }
}

/// The bytes of all files in a `folder`, counted until they are past the limit.
fn folder_bytes(folder: &Path) -> io::Result<u64> {
    let mut total: u64 = 0;
    for entry in WalkDir::new(folder).min_depth(1) {
        // On Windows, the folder's listing lags behind a file that is still open.
        let bytes = match entry
            .map_err(io::Error::from)
            .and_then(|entry| entry.path().symlink_metadata())
        {
            Ok(file) => file.len(),
            // The run has just deleted it. Windows has other errors for that.
            Err(error) if error.kind() == ErrorKind::NotFound || cfg!(windows) => 0,
            Err(error) => return Err(error),
        };
        total = total.saturating_add(bytes.max(LEAST_FILE_BYTES));
        if total > MAX_FOLDER_BYTES {
            break;
        }
    }
    Ok(total)
}

/// Names the folder when something temporary cannot be made in it.
pub(crate) fn blame_temp_folder<T>(made: io::Result<T>) -> anyhow::Result<T> {
    made.with_context(|| format!("cannot write in {}", temp_folder()))
}

/// The temporary folder and the remedy, for a message about a fault of that folder's.
pub(crate) fn temp_folder() -> String {
    let variable = if cfg!(windows) { "TMP" } else { "TMPDIR" };
    format!("the temporary folder {} (name another in {variable})", escaped_path(&temp_dir()))
}
