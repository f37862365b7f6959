//! Turns a source file or a command into a [`Solution`] that is ready to run.

mod advice;
mod checked;
mod code_page;
mod compile;
mod faults;
mod java;
mod languages;
mod least;
mod pragma;
mod sanitizer;
mod solution;
mod source;
mod tools;
mod workspace;

use std::path::Path;

pub(crate) use checked::CheckedRun;
pub(crate) use languages::Language;
use solution::Origin;
pub(crate) use solution::Solution;
use source::Source;
pub(crate) use tools::SANITIZER_OPTIONS;
use tools::Tools;

use crate::judge::process::Limits;

pub(crate) struct CompileError {
    /// What the compiler printed.
    pub(crate) messages: Vec<u8>,
    /// There if the source's encoding is a guess.
    pub(crate) encoding_note: Option<String>,
}

/// Fails if the source cannot even be offered to a compiler that works.
pub(crate) fn build(path: &Path, limits: Limits) -> anyhow::Result<Result<Solution, CompileError>> {
    let source = Source::read(path)?;
    let language = source.language;
    let tools = Tools::find(language, limits.memory)?;
    let (compiled, checked) = compile::compile(&source, &tools)?;
    let refuse = |messages: Vec<u8>| {
        Ok(Err(CompileError { messages, encoding_note: source.encoding_note.clone() }))
    };
    if !compiled.run.has_succeeded() {
        return refuse(compiled.messages());
    }

    let mut class = None;
    if language.runs_a_class {
        class = match java::main_class(compiled.workspace.path(), [&compiled.stem, &source.stem])? {
            Ok(class) => Some(class),
            Err(reason) => return refuse(format!("error: {reason}").into()),
        };
    }
    let command = tools.run_words(&compiled.workspace, class.as_deref().unwrap_or_default());
    Ok(Ok(Solution {
        command,
        limits,
        origin: Some(Origin { source, tools, compiled, checked, class }),
    }))
}
