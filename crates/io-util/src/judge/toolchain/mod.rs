//! Turns a source file or a command into a [`Solution`] that is ready to run.

mod advice;
mod call;
mod checked;
mod code_page;
mod compile;
mod environment;
mod faults;
mod java;
mod languages;
mod least;
mod pragma;
mod programs;
mod reach;
mod sanitizer;
mod solution;
mod source;
mod toolbox;
mod tools;
mod workspace;

use std::path::Path;

pub(crate) use checked::CheckedRun;
pub(crate) use environment::SANITIZER_OPTIONS;
use languages::Family;
pub(crate) use languages::Language;
use solution::Origin;
pub(crate) use solution::Solution;
use source::Source;
pub(crate) use toolbox::Toolbox;

use crate::judge::process::Limits;

pub(crate) struct CompileError {
    /// What the compiler printed.
    pub(crate) messages: Vec<u8>,
    /// What its row and its report say after the errors.
    pub(crate) notes: Vec<String>,
}

/// Fails if the source cannot even be offered to a compiler that works.
pub(crate) fn build(
    path: &Path,
    limits: Limits,
    toolbox: &mut Toolbox,
) -> anyhow::Result<Result<Solution, CompileError>> {
    let source = Source::read(path)?;
    let language = source.language;
    let tools = toolbox.tools(language)?;
    let (compiled, checked) = compile::compile(&source, &tools)
        .map_err(|error| least::blame_sandbox(error, &source, &tools))?;
    let refuse = |messages: Vec<u8>| {
        let notes = advice::sandbox_note(&tools, &messages)
            .into_iter()
            .chain(source.encoding_note.clone())
            .collect();
        Ok(Err(CompileError { messages, notes }))
    };
    if !compiled.run.has_succeeded() {
        return refuse(compiled.messages());
    }

    let mut class = None;
    if language.family == Family::Java {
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
