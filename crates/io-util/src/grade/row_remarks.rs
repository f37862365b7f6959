//! What a row says of a student's files.

use std::path::{Path, PathBuf};

use super::student_files::{Role, StudentFiles};
use crate::judge::Language;
use crate::text::escaped_path;

const NAMES_SHOWN: usize = 5;
const NOT_SOURCES: &[Role] = &[Role::Link, Role::OtherLanguage, Role::Archive, Role::Other];

pub(super) const A_LINK: &str = "it is a link, and no link is followed: ask for the file itself";

/// What a `file` that is no source is, and what a coach can do about it.
pub(super) fn not_a_source(file: &Path) -> String {
    match Role::of(file) {
        _ if !file.is_file() => "not a regular file".into(),
        Role::Archive => "an archive: unpack it first".into(),
        Role::OtherLanguage => {
            "in a language that judge cannot build: run it alone, with `judge -- COMMAND`".into()
        }
        _ => {
            let endings = Language::all_endings();
            format!("not a source: if it is a hand-in, ask for the code ({endings})")
        }
    }
}

pub(super) fn not_one_source(files: &StudentFiles) -> String {
    let (sources, tools) = (files.with(&[Role::Source]), files.with(&[Role::Ignored]));
    let only = listed(", only ", &files.with(NOT_SOURCES), NAMES_SHOWN).unwrap_or_default();
    match (listed("", &sources, NAMES_SHOWN), listed("", &tools, NAMES_SHOWN)) {
        (Some(names), _) => format!(
            "{} sources ({names}), but a contest takes one file; if this folder is a class, name it \
            in the call",
            sources.len()
        ),
        _ if tools.contains(&Path::new("")) => {
            format!("a folder that a tool has filled: move any hand-in out{only}")
        }
        (_, Some(tools)) => format!("no source outside what a tool has filled ({tools}){only}"),
        (_, None) => format!("no source in it{only}"),
    }
}

/// Why the failure of an editor's `copy` proves nothing. Nothing, if it has no `rivals`.
pub(super) fn failed_copy(copy: &Path, rivals: &[PathBuf]) -> Option<String> {
    let copy = escaped_path(copy.file_name()?.as_ref());
    let rivals = listed("", rivals, NAMES_SHOWN)?;
    Some(format!(
        "{copy} fails, but an editor's copy is often only a few lines, and the solution may be \
        {rivals}: name the right file in the call"
    ))
}

/// What else was handed in. No list of names knows every solution, so only a pass leaves any out.
pub(super) fn other_files(files: &StudentFiles, is_accepted: bool) -> Option<String> {
    let set_aside = files.with(&[Role::SetAside]);
    let guess = listed("set aside on a guess: ", &set_aside, NAMES_SHOWN);
    if is_accepted {
        return guess;
    }
    let links = listed("a link, and so not judged: ", &files.with(&[Role::Link]), NAMES_SHOWN);
    let others = files.with(&[Role::OtherLanguage, Role::Archive, Role::Other]);
    let rest = listed("also handed in: ", &others, NAMES_SHOWN.saturating_sub(set_aside.len()));
    [guess, links, rest].into_iter().flatten().reduce(|first, next| format!("{first}; {next}"))
}

/// The `title`, so many of the `names`, and a count of the rest. Nothing, if there are none.
fn listed(title: &str, names: &[impl AsRef<Path>], shown: usize) -> Option<String> {
    let mut items: Vec<_> =
        names.iter().take(shown).map(|name| escaped_path(name.as_ref())).collect();
    items.extend((names.len() > shown).then(|| format!("{} more", names.len() - shown)));
    (!names.is_empty()).then(|| format!("{title}{}", items.join(", ")))
}
