//! Recognises and words the faults of a compiler or an interpreter.

use std::ffi::OsStr;

use anyhow::anyhow;

use super::languages::Language;
use super::workspace::Workspace;
use crate::judge::process::Run;
use crate::text::{self, escaped_path, has, trimmed_lines};

const COMPLAINT_LINES: usize = 2;
/// How much is kept at each end of such a line.
const COMPLAINT_CHARACTERS: usize = 110;

/// What GCC, GCC before 8, its linker's wrapper and clang print after their own name when a part of
/// them, such as `cc1plus`, is killed. They then exit as for a typo.
const LOST_PART: [&str; 8] = [
    "fatal error: Killed signal terminated program ",
    "fatal error: Terminated signal terminated program ",
    "internal compiler error: Killed (program ",
    "internal compiler error: Terminated (program ",
    "fatal error: ld terminated with signal 9 ",
    "fatal error: ld terminated with signal 15 ",
    "error: unable to execute command: Killed",
    "error: unable to execute command: Terminated",
];

/// Whether a compiler has ended with no verdict on the source in `workspace`, though we let it run.
pub(super) fn was_killed(run: &Run, workspace: &Workspace) -> bool {
    let Some(status) = run.status.filter(|status| !status.success()) else { return false };
    let messages = String::from_utf8_lossy(&run.stderr) + String::from_utf8_lossy(&run.stdout);
    let mut complaints = messages.lines().filter_map(|line| Some(line.split_once(": ")?.1));
    // Messages that name the source may quote it, and it may hold any words.
    let has_lost_a_part = !messages.contains(&workspace.copy_name)
        && complaints.any(|words| LOST_PART.iter().any(|start| words.starts_with(start)));
    // A wrapper in `sh` passes a signal on as a status above 128.
    !matches!(status.code(), Some(1..=128)) || messages.is_empty() || has_lost_a_part
}

/// The error for a `program` that has failed in this `run` through no fault of a solution's.
pub(super) fn broken(language: &Language, program: &OsStr, run: &Run) -> anyhow::Error {
    let lines = trimmed_lines(&run.stderr).chain(trimmed_lines(&run.stdout));
    let lines: Vec<_> = lines.map(<[u8]>::trim_ascii).filter(|line| !line.is_empty()).collect();
    // Notices and quoted source may come first.
    let start = lines.iter().position(|line| has(&line.to_ascii_lowercase(), "error"));
    let shown = lines.iter().skip(start.unwrap_or(0)).take(COMPLAINT_LINES);
    let shown: Vec<_> = shown.map(|line| text::ends(line, COMPLAINT_CHARACTERS)).collect();
    let complaint = match (&shown[..], run.status) {
        ([], Some(status)) => format!("it ended with {status}"),
        ([], None) => "it had to be stopped".into(),
        _ => shown.join("; "),
    };
    anyhow!("{}, which does not work: {complaint}", needs(language, program))
}

pub(super) fn needs(language: &Language, program: &OsStr) -> String {
    format!("a {} source needs {}", language.name, escaped_path(program.as_ref()))
}
