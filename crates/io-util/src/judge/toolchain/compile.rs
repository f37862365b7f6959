//! Compiles a source as it is, and then as its author would have changed it for a site.
//!
//! No language is parsed here: each change is tried only once the compiler has refused the source.

use std::borrow::Cow;

use super::java;
use super::least::try_least_program;
use super::source::Source;
use super::tools::Tools;
use super::workspace::Workspace;
use crate::judge::process::Run;
use crate::text::has;

/// One call of the compiler.
pub(super) struct Compilation {
    pub(super) workspace: Workspace,
    /// The name of the source's copy, without its ending.
    pub(super) stem: String,
    pub(super) run: Run,
    /// The standard's name, unless it is the usual one.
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

/// The first attempt that succeeds, or else the last one under the `usual` standard. If the compiler
/// is too old for that, the newest one that it knows takes its place.
pub(super) fn compile(source: &Source, tools: &Tools, usual: &str) -> anyhow::Result<Compilation> {
    let language = source.language;
    let attempt = |text: &[u8], stem: &str, standard: &str, warnings: &[&str]| {
        let workspace =
            Workspace::new(text, format!("{stem}.{}", source.ending), source.name.clone())?;
        let run = tools.compile(&workspace, &[&[standard], warnings].concat())?;
        anyhow::Ok(Compilation { workspace, stem: stem.into(), run, other_standard: None })
    };
    let mut text = Cow::from(&source.text);
    let mut stem =
        if language.runs_a_class { java::likely_class(source) } else { "solution" }.to_owned();
    let mut last = attempt(&text, &stem, usual, language.warnings)?;

    // Comments in a legacy code page. They go only now, since Python's `coding` line can read them.
    if last.is_refused()
        && let Cow::Owned(replaced) = String::from_utf8_lossy(&source.text)
    {
        text = replaced.into_bytes().into();
        last = attempt(&text, &stem, usual, language.warnings)?;
    }
    if last.is_refused()
        && language.runs_a_class
        && let Some(class) = java::class_demanded(&last.run.stderr)
    {
        stem = class;
        last = attempt(&text, &stem, usual, language.warnings)?;
    }
    // Warnings would stand before the first error, and push it out of the report.
    let has_warned = !language.warnings.is_empty() && has(&last.run.stderr, "warning");
    if last.is_refused() && has_warned {
        last = attempt(&text, &stem, usual, &["-w"])?;
    }
    if !last.is_refused() {
        return Ok(last);
    }

    let known = try_least_program(source, tools)?;
    if usual == language.usual_standards[0] && known != usual {
        return compile(source, tools, known);
    }
    for &(name, standard) in language.other_standards {
        let other = attempt(&text, &stem, standard, language.warnings)?;
        if other.run.has_succeeded() {
            return Ok(Compilation { other_standard: Some(name), ..other });
        }
    }
    Ok(last)
}
