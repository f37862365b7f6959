//! The files of one run: its input, its output, and whatever it writes in its own folder.
//!
//! Input and output are files, as on contest sites. A solution may map its input or never read it,
//! and Node loses what it has not yet put into a pipe at `process.exit()`.

use std::env;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::Path;

use anyhow::Context;
use walkdir::WalkDir;

use crate::check::MAX_OUTPUT_BYTES;
use crate::text::escaped_path;

pub(crate) const MAX_FOLDER_BYTES: u64 = 64 << 20;
/// What even an empty file counts as, so that their number is bounded too.
const LEAST_FILE_BYTES: u64 = 4 << 10;

/// Where a run wrote more than it may.
#[derive(Clone, Copy)]
pub(crate) enum Flood {
    Output,
    Folder,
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

pub(super) fn find_flood(output: &File, own_folder: Option<&Path>) -> Option<Flood> {
    if output.metadata().is_ok_and(|output| output.len() > MAX_OUTPUT_BYTES as u64) {
        return Some(Flood::Output);
    }
    let mut total: u64 = 0;
    for entry in WalkDir::new(own_folder?).min_depth(1).into_iter().flatten() {
        // On Windows, the folder's listing lags behind a file that is still open.
        let bytes = entry.path().symlink_metadata().map_or(0, |file| file.len());
        total = total.saturating_add(bytes.max(LEAST_FILE_BYTES));
        if total > MAX_FOLDER_BYTES {
            return Some(Flood::Folder);
        }
    }
    None
}

/// Names the folder when something temporary cannot be made in it.
pub(crate) fn blame_temp_folder<T>(made: io::Result<T>) -> anyhow::Result<T> {
    made.with_context(|| {
        format!("cannot write in the temporary folder {}", escaped_path(&env::temp_dir()))
    })
}
