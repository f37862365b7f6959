//! Compiles a source as it is, and then as its author would have changed it for a site.
//!
//! No language is parsed here: each change is tried only once the compiler has refused the source.
//! For C and C++, no warning is turned on or off, since `-w` and `-Wall` can change what builds.

use super::java;
use super::least::try_least_program;
use super::source::Source;
use super::tools::Tools;
use super::workspace::Workspace;
use crate::judge::process::Run;

/// One call of the compiler.
pub(super) struct Compilation {
    pub(super) workspace: Workspace,
    /// The name of the source's copy, without the ending.
    pub(super) stem: String,
    pub(super) run: Run,
    /// The option for the standard, and the standard's name unless it is the usual one.
    pub(super) standard: String,
    pub(super) other_standard: Option<&'static str>,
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

/// The first attempt that succeeds, or else the refusal to show, which is under the `usual` standard.
/// If the compiler is too old for that, the newest one that it knows takes its place.
pub(super) fn compile(source: &Source, tools: &Tools, usual: &str) -> anyhow::Result<Compilation> {
    let language = source.language;
    let attempt = |stem: &str, standard: &str| -> anyhow::Result<Compilation> {
        let workspace = Workspace::new(source, &source.text, stem)?;
        // Errors under another standard are never shown, so the compiler may stop at the first.
        let may_stop_early = language.is_c_family && standard != usual;
        let stop_early = if may_stop_early { "-Wfatal-errors" } else { "" };
        let run = tools.compile(&workspace, &[standard, stop_early])?;
        let (stem, standard) = (stem.into(), standard.into());
        Ok(Compilation { workspace, stem, run, standard, other_standard: None })
    };

    let stem = if language.runs_a_class { java::likely_class(source) } else { "solution" };
    let mut first = attempt(stem, usual)?;
    if first.is_refused()
        && language.runs_a_class
        && let Some(class) = java::class_demanded(&first.run.stderr)
    {
        first = attempt(&class, usual)?;
    }
    if !first.is_refused() {
        return Ok(first);
    }

    let known = try_least_program(source, tools)?;
    if usual == language.usual_standards[0] && known != usual {
        return compile(source, tools, known);
    }
    for &(name, standard) in language.other_standards {
        let other = attempt(&first.stem, standard)?;
        if other.run.has_succeeded() {
            return Ok(Compilation { other_standard: Some(name), ..other });
        }
    }
    Ok(first)
}
