//! What lies in a class's folder besides the solutions.

use std::fs::File;
use std::io::{BufReader, Read};
use std::path::Path;

use crate::input::decoded;
use crate::judge::Language;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// What editors, Git and macOS's archives leave beside people's own files.
    Litter,
    /// A folder of libraries, or of what a build has made.
    ToolsFolder,
    /// A source that is no solution, or a folder of such sources.
    Accessory,
    Archive,
    OtherLanguage,
}

/// Names in any letter case. A `*` stands for any text, and `*/NAME` for a folder that holds `NAME`.
const RULES: &[(Kind, &[&str])] = &[
    (Kind::Litter, &[".*", "__MACOSX"]),
    (Kind::ToolsFolder, &["node_modules", "CMakeFiles", "*/pyvenv.cfg", "*/CACHEDIR.TAG"]),
    (Kind::Accessory, &["__init__.py", "module-info.java", "package-info.java"]),
    (Kind::Accessory, &["test_*.py", "*_test.py", "*.test.js", "test", "tests"]),
    (Kind::Archive, &["*.zip", "*.7z", "*.rar", "*.tar", "*.gz", "*.tgz"]),
    (Kind::OtherLanguage, &["*.kt", "*.cs", "*.go", "*.rb", "*.swift", "*.ipynb"]),
];

impl Kind {
    pub(super) fn covers(self, path: &Path) -> bool {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let fits = |pattern: &&str| {
            if let Some(marker) = pattern.strip_prefix("*/") {
                return path.join(marker).is_file();
            }
            let pattern = pattern.to_lowercase();
            match pattern.split_once('*') {
                Some((start, end)) => name.starts_with(start) && name.ends_with(end),
                None => name == pattern,
            }
        };
        RULES.iter().any(|&(kind, patterns)| kind == self && patterns.iter().any(fits))
    }
}

/// Whether a `source` somewhere in a student's `folder` is there for another use than to be judged.
pub(super) fn is_accessory(source: &Path, folder: &Path) -> bool {
    let mut parts = source.ancestors().take_while(|&part| part != folder);
    parts.any(|part| Kind::Accessory.covers(part)) || is_blank(source)
}

fn is_blank(source: &Path) -> bool {
    File::open(source).is_ok_and(|file| {
        let mut bytes = BufReader::new(decoded(file)).bytes();
        bytes.all(|byte| byte.is_ok_and(|byte| byte.is_ascii_whitespace()))
    })
}

/// Whether a `file` that is no source may still be someone's solution.
pub(super) fn may_be_a_hand_in(file: &Path) -> bool {
    Kind::Archive.covers(file) || Kind::OtherLanguage.covers(file)
}

/// What a `file` that is no source is, and what a coach can do about it.
pub(super) fn why_no_source(file: &Path) -> String {
    if !file.is_file() {
        "not a regular file".into()
    } else if Kind::Archive.covers(file) {
        "an archive: unpack it first".into()
    } else if Kind::OtherLanguage.covers(file) {
        "in a language that judge cannot build: run it alone, with `judge -- COMMAND`".into()
    } else {
        format!("not a source: if it is a hand-in, ask for the code ({})", Language::all_endings())
    }
}
