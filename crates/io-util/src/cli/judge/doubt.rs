//! Ranks a student's sources: the one with the least doubt is taken for the solution.

use std::fs::File;
use std::io::{BufReader, Read};
use std::path::Path;

use super::names::{EDITORS_COPY, HIDDEN, PACKAGING, TEST, is_conda, is_named, is_venv};
use crate::input::decoded;

/// The reasons to think that a source is no solution. The derived order compares the fields from
/// the top, and puts `false` before `true`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Doubt {
    /// It is in a hidden environment, and a source in view is not blank.
    is_hidden_behind_work: bool,
    kind: Kind,
    /// How many environments lie around it.
    environments: usize,
    /// Below an environment's top, a package may have put files of its own.
    is_below_environments_top: bool,
}

/// The manual's three kinds of source, from the likeliest down.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Ordinary,
    EditorsCopy,
    /// A blank source, a test, or a file that only marks a package.
    Accessory,
}

impl Doubt {
    /// For the source of this `name` in a student's `folder`.
    pub(super) fn of(name: &Path, folder: &Path, has_work_in_view: bool) -> Self {
        let is_environment = |part: &Path| {
            let path = folder.join(part);
            is_venv(&path) || is_conda(&path)
        };
        let environments = name.ancestors().filter(|part| is_environment(part)).count();
        let is_at_environments_top = name.parent().is_some_and(is_environment);
        Self {
            is_hidden_behind_work: has_work_in_view && is_hidden(name),
            kind: Kind::of(name, folder),
            environments,
            is_below_environments_top: environments > 0 && !is_at_environments_top,
        }
    }
}

impl Kind {
    fn of(name: &Path, folder: &Path) -> Self {
        if is_blank(&folder.join(name)) {
            Self::Accessory
        } else if is_named(name, EDITORS_COPY) {
            Self::EditorsCopy
        } else if is_named(name, PACKAGING) || name.ancestors().any(|part| is_named(part, TEST)) {
            Self::Accessory
        } else {
            Self::Ordinary
        }
    }
}

pub(super) fn is_work_in_view(name: &Path, folder: &Path) -> bool {
    !is_hidden(name) && !is_blank(&folder.join(name))
}

fn is_hidden(name: &Path) -> bool {
    name.ancestors().any(|part| is_named(part, HIDDEN))
}

pub(super) fn is_blank(source: &Path) -> bool {
    File::open(source).is_ok_and(|file| {
        let mut bytes = BufReader::new(decoded(file)).bytes();
        bytes.all(|byte| byte.is_ok_and(|byte| byte.is_ascii_whitespace()))
    })
}
