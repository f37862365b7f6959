//! Lists, makes and locates the folders that the user names.

use std::path::{self, Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, ensure};

use crate::InputError;
use crate::text::escaped_path;

/// What `folder` holds, by name.
pub(crate) fn list(folder: &Path) -> Result<Vec<PathBuf>, InputError> {
    let list = || fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect();
    let listed: io::Result<Vec<PathBuf>> = list();
    let mut paths =
        listed.map_err(|error| InputError::unreadable(&escaped_path(folder), &error))?;
    paths.sort();
    Ok(paths)
}

/// Whether a folder's entry is worth opening. A named pipe could wait for ever, while a broken link
/// gives an error that the user should see.
pub(crate) fn is_file_or_broken(path: &Path) -> bool {
    path.is_file() || !path.exists()
}

/// Makes `folder`, unless it is there and empty.
pub(crate) fn make_empty_folder(folder: &Path) -> anyhow::Result<()> {
    let name = escaped_path(folder);
    let entries = fs::create_dir_all(folder).and_then(|()| fs::read_dir(folder));
    let is_empty =
        entries.with_context(|| format!("cannot make the folder {name}"))?.next().is_none();
    ensure!(is_empty, "{name} is not empty: name a new folder");
    Ok(())
}

/// Where `path` is once links are followed. If it does not exist yet, the folder that will hold it.
pub(crate) fn real_place(path: &Path) -> io::Result<PathBuf> {
    Ok(path::absolute(path)?
        .ancestors()
        .find_map(|part| part.canonicalize().ok())
        .unwrap_or_default())
}

pub(crate) fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", escaped_path(path))
}
