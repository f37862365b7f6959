//! Tells a fault of this machine's from a source's, by trying a program that cannot be wrong.

use super::source::Source;
use super::tools::Tools;
use super::workspace::Workspace;
use crate::judge::process::Run;

/// Builds and runs the least program in the way of `source`, and fails with the complaint of a tool
/// that cannot. Gives the first of the usual standards that the compiler knows.
pub(super) fn try_least_program(source: &Source, tools: &Tools) -> anyhow::Result<&'static str> {
    let language = source.language;
    let workspace = Workspace::new(source, language.least_program.as_bytes(), "least")?;
    let mut build = Run::default();
    for &standard in language.usual_standards {
        build = tools.compile(&workspace, &[standard])?;
        if build.has_succeeded() {
            tools.ensure_silent_run(&workspace)?;
            return Ok(standard);
        }
    }
    Err(tools.broken_compiler(&build))
}
