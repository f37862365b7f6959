//! A temporary folder that no other account can enter, and that is removed whatever a run leaves in it.

use std::path::Path;

use tempfile::TempDir;

use super::disk::blame_temp_folder;

pub(crate) struct PrivateFolder(TempDir);

impl PrivateFolder {
    pub(crate) fn new() -> anyhow::Result<Self> {
        let made = cfg_select! {
            // Node's messages give a path with its links resolved, and ours must match that.
            unix => { tempfile::env::temp_dir().canonicalize().and_then(|parent| {
                tempfile::Builder::new().permissions(only_ours()).tempdir_in(parent)
            }) }
            _ => { tempfile::tempdir() }
        };
        blame_temp_folder(made).map(Self)
    }

    pub(crate) fn path(&self) -> &Path {
        self.0.path()
    }
}

#[cfg(unix)]
impl Drop for PrivateFolder {
    fn drop(&mut self) {
        let _ = flatten(self.path());
    }
}

/// Unlocks every folder under `top`, and moves it up there. A plain removal fails on a locked
/// folder, and needs an open file for each level of nesting.
#[cfg(unix)]
fn flatten(top: &Path) -> std::io::Result<()> {
    use std::fs;

    fs::set_permissions(top, only_ours())?;
    let mut waiting = vec![top.to_owned()];
    while let Some(folder) = waiting.pop() {
        for entry in fs::read_dir(folder)?.collect::<Result<Vec<_>, _>>()? {
            if entry.file_type()?.is_dir() {
                let place = tempfile::tempdir_in(top)?.keep();
                fs::set_permissions(entry.path(), only_ours())?;
                fs::rename(entry.path(), &place)?;
                waiting.push(place);
            }
        }
    }
    Ok(())
}

#[cfg(unix)]
fn only_ours() -> std::fs::Permissions {
    std::os::unix::fs::PermissionsExt::from_mode(0o700)
}
