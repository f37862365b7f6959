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

/// Whether a compiler has ended with no verdict on the source in `workspace`, though we let it run.
pub(super) fn was_killed(run: &Run, workspace: &Workspace) -> bool {
    let Some(status) = run.status.filter(|status| !status.success()) else { return false };
    let messages = [&run.stderr[..], &run.stdout].concat();
    // When a part of it such as `cc1plus` is killed, `g++` names the signal and exits as for a typo.
    let has_lost_a_part = (has(&messages, "Killed") || has(&messages, "Terminated"))
        && !has(&messages, &workspace.copy_name);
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
