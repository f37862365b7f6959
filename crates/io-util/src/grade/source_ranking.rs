//! Ranks a student's sources: the one that ranks first is taken for the solution.

use std::fs::File;
use std::io::{BufReader, Read};
use std::path::Path;

use super::known_names::{EDITORS_COPY, PACKAGING, TEST, is_conda, is_named, is_venv};
use crate::input::decoded;

/// The least is the likeliest solution. The derived order compares the fields from
/// the top, and puts `false` before `true`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank {
    kind: Kind,
    is_in_environment: bool,
}

/// The manual's three kinds of source, from the likeliest down.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Ordinary,
    EditorsCopy,
    /// A blank source, a test, or a file that only marks a package.
    Accessory,
}

impl Rank {
    /// For the source of this `name` in a student's `folder`.
    pub(super) fn of(name: &Path, folder: &Path) -> Self {
        let mut places = name.ancestors().map(|part| folder.join(part));
        let is_in_environment = places.any(|place| is_venv(&place) || is_conda(&place));
        Self { kind: Kind::of(name, folder), is_in_environment }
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

pub(super) fn is_blank(source: &Path) -> bool {
    File::open(source).is_ok_and(|file| {
        let mut bytes = BufReader::new(decoded(file)).bytes();
        bytes.all(|byte| byte.is_ok_and(|byte| byte.is_ascii_whitespace()))
    })
}
