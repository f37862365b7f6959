//! Compiles a source as it is, and then as its author would have changed it for a site.
//!
//! No language is parsed here: each change is tried only once the compiler has refused the source.
//! No option on warnings is passed either, since `-w` and `-Wall` can change what builds.

use super::java;
use super::least::try_least_program;
use super::source::Source;
use super::tools::Tools;
use super::workspace::Workspace;
use crate::judge::process::Run;
use crate::text::has_any;

const NOT_UTF_8: &str = "the file is not UTF-8, so parts were read as Latin-1: save it as UTF-8";
/// What marks a complaint about a file's bytes.
const BAD_BYTES: [&str; 4] = ["UTF-8", "utf-8", "encoding", "error: stray"];

/// One call of the compiler.
pub(super) struct Compilation {
    pub(super) workspace: Workspace,
    /// What the source's copy holds, and its name without the ending.
    pub(super) text: Vec<u8>,
    pub(super) stem: String,
    pub(super) run: Run,
    /// The option for the standard, and the standard's name unless it is the usual one.
    pub(super) standard: String,
    pub(super) other_standard: Option<&'static str>,
    /// What any verdict must say of how the source was read.
    pub(super) encoding_note: Option<&'static str>,
}

impl Compilation {
    /// A compiler that had to be stopped has not refused, and is not tried again.
    fn is_refused(&self) -> bool {
        self.run.status.is_some_and(|status| !status.success())
    }

    pub(super) fn messages(&self) -> Vec<u8> {
        if self.run.status.is_none() {
            return "error: the compiler took too much time or memory".into();
        }
        self.workspace.with_users_name(&[&self.run.stderr[..], &self.run.stdout].concat())
    }
}

/// The first attempt that succeeds, or else the last one under the `usual` standard. If the compiler
/// is too old for that, the newest one that it knows takes its place.
pub(super) fn compile(source: &Source, tools: &Tools, usual: &str) -> anyhow::Result<Compilation> {
    let language = source.language;
    let attempt = |text: &[u8], stem: &str, standard: &str| {
        let workspace = Workspace::new(source, text, stem)?;
        // Errors under another standard are never shown, so the compiler may stop at the first.
        let may_stop_early = language.is_c_family && standard != usual;
        let stop_early = if may_stop_early { "-Wfatal-errors" } else { "" };
        let run = tools.compile(&workspace, &[standard, stop_early])?;
        anyhow::Ok(Compilation {
            workspace,
            text: text.into(),
            stem: stem.into(),
            run,
            standard: standard.into(),
            other_standard: None,
            encoding_note: (text != source.text).then_some(NOT_UTF_8),
        })
    };
    let stem = if language.runs_a_class { java::likely_class(source) } else { "solution" };
    let mut last = attempt(&source.text, stem, usual)?;

    // A legacy code page, which waits until now because Python's `coding` line can name it.
    if (last.is_refused() || language.garbles_legacy_text) && str::from_utf8(&source.text).is_err()
    {
        let retry = attempt(as_utf_8(&source.text).as_bytes(), stem, usual)?;
        if retry.run.has_succeeded() || has_any(&last.run.stderr, &BAD_BYTES) {
            last = retry;
        }
    }
    if last.is_refused()
        && language.runs_a_class
        && let Some(class) = java::class_demanded(&last.run.stderr)
    {
        last = attempt(&last.text, &class, usual)?;
    }
    if !last.is_refused() {
        return Ok(last);
    }

    let known = try_least_program(source, tools)?;
    if usual == language.usual_standards[0] && known != usual {
        return compile(source, tools, known);
    }
    for &(name, standard) in language.other_standards {
        let other = attempt(&last.text, &last.stem, standard)?;
        if other.run.has_succeeded() {
            return Ok(Compilation { other_standard: Some(name), ..other });
        }
    }
    Ok(last)
}

/// Keeps what is UTF-8 already, and reads the other bytes as Latin-1. That has a character for each
/// byte, where `from_utf8_lossy` would give them all the same one, and make different strings equal.
fn as_utf_8(text: &[u8]) -> String {
    let mut read = String::new();
    for chunk in text.utf8_chunks() {
        read += chunk.valid();
        read.extend(chunk.invalid().iter().copied().map(char::from));
    }
    read
}
