//! Walks `fixtures/PROBLEM` once, and gives each file its role from the table in `fixtures/README.md`.
//! The snapshots and the comparisons both start here, so they agree, and no file is passed over.

use std::fs;
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use super::fixtures;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Role {
    Input,
    Answer,
    Messy,
    Invalid,
    /// It has no place in the table.
    Stray,
}

impl Role {
    /// `name` is a path from the problem's folder, with `/` between its parts.
    fn of(name: &str) -> Self {
        let folder = name.rsplit_once('/').unwrap_or_default().0;
        match (folder, name.rsplit_once('.').unwrap_or_default().1) {
            ("" | "beyond", "in") => Self::Input,
            ("" | "beyond", "out") => Self::Answer,
            ("messy", "in") => Self::Messy,
            ("invalid", "in") => Self::Invalid,
            _ => Self::Stray,
        }
    }
}

/// Each file below `folder` but litter, by its name from there.
pub(super) fn walk(folder: &Path, prefix: &str) -> Vec<(String, Role)> {
    let mut found = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let own_name = path.file_name().unwrap().to_string_lossy();
        let name = format!("{prefix}{own_name}");
        if own_name.starts_with('.') || own_name.ends_with('~') {
            continue;
        } else if path.is_dir() {
            found.extend(walk(&path, &format!("{name}/")));
        } else {
            found.push((name.clone(), Role::of(&name)));
        }
    }
    found.sort_by(|(one, _), (other, _)| one.cmp(other));
    found
}

fn names(role: Role) -> Vec<&'static str> {
    static ALL: LazyLock<Vec<(String, Role)>> = LazyLock::new(|| walk(&fixtures(), ""));
    let names: Vec<_> = ALL.iter().filter(|file| file.1 == role).map(|file| &*file.0).collect();
    assert!(role == Role::Stray || !names.is_empty(), "no fixture has the role {role:?}");
    names
}

pub(super) fn files(role: Role) -> Vec<PathBuf> {
    names(role).into_iter().map(|name| fixtures().join(name)).collect()
}

/// What follows the `@` in the name of each snapshot for this `role`.
pub(super) fn snapshot_suffixes(role: Role) -> Vec<String> {
    names(role)
        .into_iter()
        .map(|name| name.trim_start_matches("invalid/").replace('/', "__"))
        .collect()
}

/// Takes a snapshot for each fixture of this `role`. One that fails does not stop the rest.
pub(crate) fn for_each_fixture(role: Role, take_snapshot: impl Fn(&Path)) {
    let mut failures = 0;
    for (file, suffix) in files(role).iter().zip(snapshot_suffixes(role)) {
        insta::with_settings!({ input_file => file, snapshot_suffix => suffix }, {
            let outcome = panic::catch_unwind(AssertUnwindSafe(|| take_snapshot(file)));
            failures += usize::from(outcome.is_err());
        });
    }
    assert!(failures == 0, "{failures} of the snapshots do not hold");
}
