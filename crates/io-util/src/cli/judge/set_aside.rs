//! What lies in a class's folder besides the solutions.

use std::fs::File;
use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};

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
    EditorsCopy,
    Archive,
    OtherLanguage,
}

/// Names in any letter case. A `*` stands for any text, and `*/NAME` for a folder that holds `NAME`.
const RULES: &[(Kind, &[&str])] = &[
    (Kind::Litter, &[".*", "__MACOSX"]),
    (Kind::ToolsFolder, &["node_modules", "CMakeFiles"]),
    (Kind::ToolsFolder, &["*/pyvenv.cfg", "*/CACHEDIR.TAG", "*/conda-meta/history"]),
    (Kind::Accessory, &["__init__.py", "module-info.java", "package-info.java"]),
    (Kind::EditorsCopy, &["tempCodeRunnerFile.*"]),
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

/// Whether a tool has put `path` in its folder. People run `python -m venv .` beside their own work.
pub(super) fn is_a_tools_own(path: &Path) -> bool {
    let is_work = || !path.is_dir() && (Language::of(path).is_some() || may_be_a_hand_in(path));
    path.parent().is_some_and(|folder| Kind::ToolsFolder.covers(folder))
        && !(path.with_file_name("pyvenv.cfg").is_file() && is_work())
}

/// Whether a `source`, one of `all` in a student's `folder`, has another use than to be judged.
pub(super) fn is_accessory(source: &Path, all: &[PathBuf], folder: &Path) -> bool {
    let mut parts = source.ancestors().take_while(|&part| part != folder);
    // Beside blank sources, an editor's copy is all that was saved of the solution.
    let is_spare = || all.iter().any(|other| other != source && !is_blank(other));
    parts.any(|part| Kind::Accessory.covers(part))
        || is_blank(source)
        || Kind::EditorsCopy.covers(source) && is_spare()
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
