//! Makes a source's plain build, and beside it the checked one.

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;

use super::checked::Checked;
use super::plain::{
    Compilation, CompileError, Program, Source, blame_sandbox, first_attempt, try_other_standards,
};
use super::solution::Solution;
use super::tools::{ToolCache, Tools};
use crate::judge::process::Limits;

/// Builds the source at `path`. Fails if it cannot even be offered to a compiler that works.
pub(crate) fn build(
    path: &Path,
    limits: Limits,
    tool_cache: &mut ToolCache,
) -> anyhow::Result<Result<Solution, CompileError>> {
    let source = Source::read(path)?;
    let tools = tool_cache.tools(source.language)?;
    let (compiled, checked) =
        compile(&source, &tools).map_err(|error| blame_sandbox(error, &source, &tools))?;
    let program = Program::new(source, compiled)?;
    Ok(program.map(|program| Solution::Source { plain: program.into(), checked, limits }))
}

/// The first attempt that succeeds, or else the refusal to show, which is under the usual standard.
/// Only a success comes with a checked build.
fn compile(source: &Source, tools: &Tools) -> anyhow::Result<(Compilation, Checked)> {
    let usual = source.language.usual_standards[0];
    // Most sources build at the first attempt, so the checked build starts beside it.
    let has_failed = AtomicBool::new(false);
    let build_checked = || Checked::build(source, tools, usual, &|| has_failed.load(Relaxed));
    let (first, checked) = thread::scope(|scope| {
        let checked = thread::Builder::new().spawn_scoped(scope, build_checked);
        let first = first_attempt(source, tools, usual);
        has_failed.store(!first.as_ref().is_ok_and(|first| first.run.has_succeeded()), Relaxed);
        (first, checked.ok().and_then(|checked| checked.join().ok()))
    });
    let first = first?;
    if first.run.has_succeeded() {
        return Ok((first, checked.unwrap_or_else(build_checked)?));
    }

    let last = if first.is_refused() { try_other_standards(source, tools, first)? } else { first };
    if !last.run.has_succeeded() {
        return Ok((last, Checked::Needless));
    }
    let checked = Checked::build(source, tools, &last.standard, &|| false)?;
    Ok((last, checked))
}
