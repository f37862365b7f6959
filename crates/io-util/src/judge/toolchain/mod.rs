//! Turns a source file or a command into a [`Solution`] that is ready to run.

mod compile;
mod faults;
mod java;
mod languages;
mod least;
mod pragma;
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
use crate::text::escaped;

pub(crate) struct CompileError {
    /// What the compiler printed.
    pub(crate) messages: Vec<u8>,
    /// How the source was read, unless it was taken as it is.
    pub(crate) remark: Option<&'static str>,
}

/// Fails if the source cannot even be offered to a compiler that works. `site` is as in
/// [`crate::Problem::OPTIMIZE_REFUSED_BY`].
pub(crate) fn build(
    path: &Path,
    limits: Limits,
    site: &str,
) -> anyhow::Result<Result<Solution, CompileError>> {
    let source = Source::read(path)?;
    let language = source.language;
    let tools = Tools::find(language, limits.memory)?;
    let compiled = compile::compile(&source, &tools, language.usual_standards[0])?;
    let refuse = |messages: Vec<u8>| Ok(Err(CompileError { messages, remark: compiled.remark }));
    if !compiled.run.has_succeeded() {
        return refuse(compiled.messages());
    }

    let mut advice = Vec::new();
    if language.is_c_family && !site.is_empty() && pragma::uses_optimize(&source, &tools)? {
        let what = "`#pragma GCC optimize` and the attribute `optimize`";
        advice.push(format!("{site} refuses to compile {what}"));
    }
    advice.extend(compiled.other_standard.map(|standard| {
        format!("choose {standard} when you submit: it does not build under the usual standard")
    }));
    if language.prints_imports && !compiled.run.stdout.is_empty() {
        let modules = escaped(&compiled.run.stdout);
        advice.push(format!("the source imports what a site may not have: {modules}"));
    }
    let mut class = String::new();
    if language.runs_a_class {
        class = match java::main_class(compiled.workspace.path(), [&compiled.stem, &source.stem])? {
            Ok(class) => class,
            Err(reason) => return refuse(format!("error: {reason}").into()),
        };
        advice.extend(java::advice(&class));
    }
    advice.extend(compiled.remark.map(String::from));
    let command = tools.run_words(&compiled.workspace, &class);
    Ok(Ok(Solution { command, limits, advice, origin: Some(Origin { source, tools, compiled }) }))
}
