//! Compiles a source as it is, and then as its author would have changed it for a site.
//!
//! No language is parsed here: each change is tried only once the compiler has refused the source.
//! C and C++ get neither `-w` nor `-Wall`, since both can change what builds.

use super::java;
use super::killed_compiler::FILE_TOO_LARGE;
use super::self_test::try_least_program;
use super::source::Source;
use super::workspace::Workspace;
use crate::judge::process::Run;
use crate::judge::toolchain::tools::{Family, Tools};
use crate::text::has_unquoted;

const PROGRAM_TOO_LARGE: &str = "error: the program is over the limit on a file's size. Look for \
    a huge array: an array with first values is stored whole";

/// One call of the compiler.
pub(crate) struct Compilation {
    pub(crate) workspace: Workspace,
    /// The name of the source's copy, without the ending.
    pub(crate) stem: String,
    pub(crate) run: Run,
    /// The options for the standard, and unless it is the usual one, what its author must do.
    pub(crate) standard: String,
    pub(crate) remedy: Option<&'static str>,
}

impl Compilation {
    /// Whether the compiler has refused the source. One that had to be stopped has not.
    pub(crate) fn is_refused(&self) -> bool {
        self.run.status.is_some_and(|status| !status.success())
    }

    pub(crate) fn messages(&self, source: &Source) -> Vec<u8> {
        if self.run.status.is_none() {
            return "error: the compiler took too much time or memory".into();
        }
        if has_unquoted(&self.run.stderr, FILE_TOO_LARGE, &source.text) {
            return PROGRAM_TOO_LARGE.into();
        }
        self.workspace.with_users_name(&[&self.run.stderr[..], &self.run.stdout].concat())
    }
}

/// Compiles a source under the `usual` standard, and once more if Java refuses the file's name.
pub(crate) fn first_attempt(
    source: &Source,
    tools: &Tools,
    usual: &str,
) -> anyhow::Result<Compilation> {
    if source.language.family != Family::Java {
        return attempt(source, tools, "solution", &[usual]);
    }
    let first = attempt(source, tools, java::likely_class(source), &[usual])?;
    match java::class_demanded(&first.run.stderr) {
        Some(class) if first.is_refused() => attempt(source, tools, &class, &[usual]),
        _ => Ok(first),
    }
}

/// The first standard that builds a `refused` source, or else the refusal under the usual one. If
/// the compiler is too old for the usual standard, the newest one that it knows takes its place.
pub(crate) fn try_other_standards(
    source: &Source,
    tools: &Tools,
    refused: Compilation,
) -> anyhow::Result<Compilation> {
    let (_, known) = try_least_program(source, tools)?;
    let usual =
        if known == refused.standard { refused } else { first_attempt(source, tools, known)? };
    if !usual.is_refused() {
        return Ok(usual);
    }
    // Errors under another standard are never shown, so the compiler may stop at the first.
    let stop_early = if source.language.family == Family::C { "-Wfatal-errors" } else { "" };
    for &(remedy, standard) in source.language.other_standards {
        let other = attempt(source, tools, &usual.stem, &[&standard.join(" "), stop_early])?;
        if other.run.has_succeeded() {
            return Ok(Compilation { remedy: Some(remedy), ..other });
        }
    }
    Ok(usual)
}

/// Compiles a source once. The first of the `options` is the standard.
fn attempt(
    source: &Source,
    tools: &Tools,
    stem: &str,
    options: &[&str],
) -> anyhow::Result<Compilation> {
    let workspace = Workspace::new(source, tools, &source.text, stem)?;
    let run = workspace.compile(options)?;
    let (stem, standard) = (stem.into(), options[0].into());
    Ok(Compilation { workspace, stem, run, standard, remedy: None })
}
