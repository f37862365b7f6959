//! Turns a source file or a command into a [`Solution`] that is ready to run.

mod compile;
mod faults;
mod java;
mod languages;
mod least;
mod solution;
mod source;
mod tools;
mod workspace;

use std::path::Path;

pub(crate) use languages::Language;
use solution::Origin;
pub(crate) use solution::Solution;
use source::Source;
use tools::Tools;

use crate::judge::process::Limits;

/// What the compiler printed.
pub(crate) struct CompileError(pub(crate) Vec<u8>);

/// Fails if the source cannot even be offered to a compiler that works.
pub(crate) fn build(path: &Path, limits: Limits) -> anyhow::Result<Result<Solution, CompileError>> {
    let source = Source::read(path)?;
    let language = source.language;
    let tools = Tools::find(language, limits.memory)?;
    let compiled = compile::compile(&source, &tools, language.usual_standards[0])?;
    if !compiled.run.has_succeeded() {
        return Ok(Err(CompileError(compiled.messages())));
    }

    let mut advice = compiled.other_standard.map(|standard| {
        format!("choose {standard} when you submit: it does not build under the usual standard")
    });
    let mut class = String::new();
    if language.runs_a_class {
        class = match java::main_class(compiled.workspace.path(), [&compiled.stem, &source.stem])? {
            Ok(class) => class,
            Err(reason) => return Ok(Err(CompileError(format!("error: {reason}").into()))),
        };
        advice = java::advice(&class);
    }
    Ok(Ok(Solution {
        command: tools.run_words(&compiled.workspace, &class),
        limits,
        advice,
        compiler_warnings: if language.warnings.is_empty() {
            Vec::new()
        } else {
            compiled.messages()
        },
        origin: Some(Origin { source, tools, workspace: compiled.workspace }),
    }))
}
