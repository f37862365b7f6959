//! Finds the parts of a folder that are safe to show to anyone.
//!
//! Landlock can only allow, and a rule covers all that lies under its path. So a folder that holds
//! something private is replaced by its other entries. Each rule costs time in every run.

use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use rustix::fs::{Access, AtFlags, CWD, accessat};
use rustix::io::Errno;

const ALL_READ: u32 = 0o444;
const ALL_ENTER: u32 = 0o111;

/// The fewest paths that cover a `folder`, but for what we can read and some account cannot.
pub(super) fn find(folder: &Path) -> Vec<PathBuf> {
    let mut found = Vec::new();
    // The walk follows no link, but the folder itself may be one.
    if let Ok(folder) = folder.canonicalize() {
        cover(&folder, &mut found);
    }
    found
}

/// Adds the paths for one `path` to those `found`, and says whether a rule above it would be safe.
/// What cannot be examined counts as private.
fn cover(path: &Path, found: &mut Vec<PathBuf>) -> bool {
    let Ok(entry) = path.symlink_metadata() else { return false };
    let has_mode = |bits: u32| entry.mode() & bits == bits;
    let we_cannot = |act: Access| accessat(CWD, path, act, AtFlags::EACCESS) == Err(Errno::ACCESS);
    let is_closed =
        || we_cannot(Access::READ_OK) && (!entry.is_dir() || we_cannot(Access::EXEC_OK));
    // A rule on a link would open its target. A rule above it does not.
    if entry.is_symlink() || is_closed() {
        return true;
    }
    let (start, mut is_public) = (found.len(), has_mode(ALL_READ));
    if entry.is_dir() {
        let Some(parts) = path.read_dir().ok().filter(|_| has_mode(ALL_ENTER)) else {
            return false;
        };
        for part in parts {
            is_public &= part.is_ok_and(|part| cover(&part.path(), found));
        }
    }
    if is_public {
        found.truncate(start);
        found.push(path.into());
    }
    is_public
}

#[cfg(test)]
mod tests {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{PermissionsExt, symlink};

    use rustix::thread::{CapabilitySet, CapabilitySets, capabilities, set_capabilities};

    #[test]
    fn only_what_we_can_read_and_others_cannot_is_left_out() {
        // With its special rights, root could read what has the mode 0.
        let effective = CapabilitySet::empty();
        set_capabilities(None, CapabilitySets { effective, ..capabilities(None).unwrap() })
            .unwrap();
        let tree = tempfile::tempdir().unwrap();
        let place = |name: &str| tree.path().canonicalize().unwrap().join(name);
        let set_mode = |name, mode| fs::set_permissions(place(name), Permissions::from_mode(mode));
        fs::create_dir_all(place("etc/a/b")).unwrap();
        symlink("a/b/key", place("etc/link")).unwrap();
        for file in ["etc/top", "etc/a/b/key", "etc/a/b/note"] {
            fs::write(place(file), "").and_then(|()| set_mode(file, 0o644)).unwrap();
        }
        ["etc", "etc/a", "etc/a/b"].iter().for_each(|folder| set_mode(folder, 0o755).unwrap());

        for (changed, mode, expected) in [
            ("etc/a/b/key", 0o644, &["etc"][..]),
            ("etc/a/b/key", 0o640, &["etc/a/b/note", "etc/top"]),
            ("etc/a/b/key", 0o000, &["etc"]),
            ("etc/top", 0o600, &["etc/a"]),
            ("etc/a", 0o000, &["etc"]),
            ("etc/a", 0o744, &["etc/top"]),
            ("etc/a", 0o711, &["etc/a/b", "etc/top"]),
            ("etc/a", 0o100, &["etc/top"]),
        ] {
            let before = place(changed).metadata().unwrap().permissions().mode();
            set_mode(changed, mode).unwrap();
            let mut found = super::find(&place("etc"));
            set_mode(changed, before).unwrap();
            found.sort();
            assert_eq!(found, Vec::from_iter(expected.iter().map(|name| place(name))), "{mode:o}");
        }
    }
}
