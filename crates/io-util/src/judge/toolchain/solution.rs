//! A solution that is ready to run.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use super::checked::{self, CheckedBuild, CheckedRun};
use super::compile::Compilation;
use super::languages::Language;
use super::least::try_least_program;
use super::source::Source;
use super::tools::{Tools, command_in};
use crate::judge::process::{
    GiveUp, Interrupted, Limits, Run, blame_temp_folder, run, system, unless_interrupted,
};

pub(crate) struct Solution {
    /// A program and its arguments.
    pub(super) command: Vec<OsString>,
    pub(crate) limits: Limits,
    /// There only if it came as a source.
    pub(super) origin: Option<Origin>,
}

/// What a solution was built from, with what, and where.
pub(super) struct Origin {
    pub(super) source: Source,
    pub(super) tools: Tools,
    pub(super) compiled: Compilation,
    pub(super) checked: Option<CheckedBuild>,
    /// The class that is run, if the language runs one.
    pub(super) class: Option<String>,
}

impl Solution {
    /// `command` has a word at least.
    pub(crate) fn from_command(command: &[OsString], limits: Limits) -> Self {
        let command = [&[system::locate(&command[0])], &command[1..]].concat();
        Self { command, limits, origin: None }
    }

    pub(crate) fn run(&self, input: &[u8], give_up: GiveUp) -> anyhow::Result<Run> {
        let Some(Origin { tools, compiled, .. }) = &self.origin else {
            let mut command = Command::new(&self.command[0]);
            command.args(&self.command[1..]);
            return run(command, input, None, self.limits, give_up);
        };
        let run = run_in_own_folder(&self.command, |command, folder| {
            run(command, input, Some(folder), self.limits, give_up)
        });
        let run = run.map_err(|error| tools.blame_folder(error))?;
        Ok(Run { stderr: compiled.workspace.with_users_name(&run.stderr), ..run })
    }

    /// Gives the checked build, if there is one, the `input` of this `plain` run.
    pub(crate) fn run_checked(
        &self,
        input: &[u8],
        plain: &Run,
        give_up: GiveUp,
    ) -> Result<Option<CheckedRun>, Interrupted> {
        let Some(Origin { checked: Some(checked), .. }) = &self.origin else { return Ok(None) };
        let limits = checked::limits(plain, self.limits);
        let run =
            run_in_own_folder(&[checked.workspace.program().into()], |mut command, folder| {
                checked.configure(&mut command);
                run(command, input, Some(folder), limits, give_up)
            });
        let run = unless_interrupted(run)?;
        Ok(Some(
            run.map_or(CheckedRun::Unusable(checked::DID_NOT_WORK), |run| {
                checked.read(run, limits)
            }),
        ))
    }

    /// A command has none.
    pub(crate) fn language(&self) -> Option<&'static Language> {
        Some(self.origin.as_ref()?.source.language)
    }

    /// What a failure must say besides its reason.
    pub(crate) fn notes(&self) -> Vec<String> {
        self.origin.as_ref().map(Origin::notes).unwrap_or_default()
    }

    /// For a pass: what its author must change or choose for a site to take it. `site` is as in
    /// [`crate::Problem::OPTIMIZE_REFUSED_BY`].
    pub(crate) fn advice(&self, site: &str) -> Result<Vec<String>, Interrupted> {
        self.origin.as_ref().map_or(Ok(Vec::new()), |origin| origin.advice(site))
    }

    /// For a failure's report.
    pub(crate) fn compiler_warnings(&self) -> Result<Vec<u8>, Interrupted> {
        self.origin.as_ref().map_or(Ok(Vec::new()), Origin::compiler_warnings)
    }

    /// Fails if no source in its language could pass on this machine.
    pub(crate) fn ensure_tools_work(&self) -> anyhow::Result<()> {
        if let Some(Origin { source, tools, .. }) = &self.origin {
            try_least_program(source, tools)?;
        }
        Ok(())
    }
}

/// Runs of a source go side by side, so each has a folder of its own.
fn run_in_own_folder(
    words: &[OsString],
    run: impl FnOnce(Command, &Path) -> anyhow::Result<Run>,
) -> anyhow::Result<Run> {
    let folder = blame_temp_folder(tempfile::tempdir())?;
    run(command_in(folder.path(), words), folder.path())
}
