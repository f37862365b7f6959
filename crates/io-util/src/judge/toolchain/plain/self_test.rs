//! Tells a fault of this machine's from a source's, by trying a program that cannot be wrong.

use super::java::{MAIN, QUICK_COMPILER};
use super::source::Source;
use super::workspace::Workspace;
use crate::judge::process::Run;
use crate::judge::toolchain::tools::{Programs, Tools, broken, call};

/// Builds and runs the least program in the way of `source`, and fails with the complaint of a tool
/// that cannot. Gives its workspace, and the first of the usual standards that the compiler knows.
pub(crate) fn try_least_program(
    source: &Source,
    tools: &Tools,
) -> anyhow::Result<(Workspace, &'static str)> {
    let language = source.language;
    let workspace = Workspace::new(source, tools, language.least_program.as_bytes(), "least")?;
    let mut build = Run::default();
    for &standard in language.usual_standards {
        build = workspace.compile(&[standard])?;
        if build.has_succeeded() {
            ensure_silent_run(&workspace)?;
            return Ok((workspace, standard));
        }
    }
    Err(tools.broken_compiler(&build))
}

/// Runs the least program, built in `workspace`, which must end well and print nothing.
fn ensure_silent_run(workspace: &Workspace) -> anyhow::Result<()> {
    let (tools, folder) = (&workspace.tools, workspace.path());
    let Programs { language, runner, compiler, .. } = &tools.programs;
    let command = tools.command(folder, &workspace.run_words(MAIN, QUICK_COMPILER));
    let run = call(language, command, workspace.rules(Some(folder)), &|| false)
        .map_err(|error| tools.blame_folder(error))?;
    if run.has_succeeded() && run.stdout.is_empty() {
        return Ok(());
    }
    Err(broken(language, if runner.is_empty() { &compiler[0] } else { runner }, &run))
}
