//! A solution that is ready to run.

use std::ffi::OsString;
use std::process::Command;

use super::advice::sandbox_note;
use super::checked::{self, CheckedBuild, CheckedRun};
use super::compile::Compilation;
use super::languages::Language;
use super::least::{blame_sandbox, try_least_program};
use super::source::Source;
use super::tools::Tools;
use super::workspace::Workspace;
use crate::judge::process::{
    GiveUp, Interrupted, Limits, Run, private_folder, run, system, unless_interrupted,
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

    /// A command has none.
    pub(crate) fn language(&self) -> Option<&'static Language> {
        self.origin.as_ref().map(|origin| origin.source.language)
    }

    pub(crate) fn run(&self, input: &[u8], give_up: GiveUp) -> anyhow::Result<Run> {
        let Some(origin @ Origin { source, tools, compiled, .. }) = &self.origin else {
            let mut command = Command::new(&self.command[0]);
            command.args(&self.command[1..]);
            return run(command, input, None, None, self.limits, give_up);
        };
        let run = origin.run(&compiled.workspace, &self.command, None, input, self.limits, give_up);
        let run = run.map_err(|error| blame_sandbox(tools.blame_folder(error), source, tools))?;
        Ok(Run { stderr: compiled.workspace.with_users_name(&run.stderr), ..run })
    }

    /// Gives the checked build, if there is one, the `input` of this `plain` run.
    pub(crate) fn run_checked(
        &self,
        input: &[u8],
        plain: &Run,
        give_up: GiveUp,
    ) -> Result<Option<CheckedRun>, Interrupted> {
        let Some(origin @ Origin { checked: Some(checked), .. }) = &self.origin else {
            return Ok(None);
        };
        let (workspace, limits) = (&checked.workspace, checked::limits(plain, self.limits));
        let run = origin.run(
            workspace,
            &[workspace.program().into()],
            Some(checked.setting()),
            input,
            limits,
            give_up,
        );
        let run = unless_interrupted(run)?;
        Ok(Some(
            run.map_or(CheckedRun::Unusable(checked::DID_NOT_WORK), |run| {
                checked.read(run, limits)
            }),
        ))
    }

    /// What a failure in this `run` must say besides its reason.
    pub(crate) fn notes(&self, run: &Run) -> Vec<String> {
        let Some(origin) = &self.origin else { return Vec::new() };
        sandbox_note(&origin.tools, &run.stderr).into_iter().chain(origin.notes()).collect()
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
            try_least_program(source, tools)
                .map_err(|error| blame_sandbox(error, source, tools))?;
        }
        Ok(())
    }
}

impl Origin {
    /// Runs what was built in `workspace`, with one more variable if there is a `setting`.
    fn run(
        &self,
        workspace: &Workspace,
        words: &[OsString],
        setting: Option<(&str, &str)>,
        input: &[u8],
        limits: Limits,
        give_up: GiveUp,
    ) -> anyhow::Result<Run> {
        // Runs of a source go side by side, so each has a folder of its own.
        let folder = private_folder()?;
        let mut command = self.tools.command(folder.path(), words);
        command.envs(setting);
        let own_folder = Some(folder.path());
        run(command, input, own_folder, self.tools.rules(workspace, own_folder), limits, give_up)
    }
}
