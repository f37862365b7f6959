//! A solution that is ready to run: a command, or a source with its builds.

use std::ffi::OsString;
use std::process::Command;

use super::checked::{self, CheckedBuild, CheckedRun};
use super::plain::Program;
use super::tools::Language;
use crate::judge::process::{GiveUp, Interrupted, Limits, Run, run, system};
use crate::text::trimmed_lines;

pub(crate) struct Solution {
    /// Empty, unless it came as a program and its arguments.
    command: Vec<OsString>,
    /// There only if it came as a source.
    program: Option<Program>,
    checked: Option<CheckedBuild>,
    pub(crate) limits: Limits,
}

impl Solution {
    /// `command` has a word at least.
    pub(crate) fn from_command(command: &[OsString], limits: Limits) -> Self {
        let command = [&[system::locate(&command[0])], &command[1..]].concat();
        Self { command, program: None, checked: None, limits }
    }

    pub(super) fn from_builds(
        program: Program,
        checked: Option<CheckedBuild>,
        limits: Limits,
    ) -> Self {
        Self { command: Vec::new(), program: Some(program), checked, limits }
    }

    /// A command has none.
    pub(crate) fn language(&self) -> Option<&'static Language> {
        self.program.as_ref().map(|program| program.source.language)
    }

    pub(crate) fn run(&self, input: &[u8], give_up: GiveUp) -> anyhow::Result<Run> {
        if let Some(program) = &self.program {
            return program.run(input, self.limits, give_up);
        }
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]);
        run(command, input, None, None, self.limits, give_up)
    }

    /// Call it after a time-out, before the run is repeated.
    pub(crate) fn switch_compilers(&self) {
        self.program.iter().for_each(Program::switch_compilers);
    }

    /// Gives the checked build, if there is one, the `input` of this `plain` run.
    pub(crate) fn run_checked(
        &self,
        input: &[u8],
        plain: &Run,
        give_up: GiveUp,
    ) -> Result<Option<CheckedRun>, Interrupted> {
        let limits = checked::limits(plain, self.limits);
        self.checked.as_ref().map(|checked| checked.run(input, limits, give_up)).transpose()
    }

    /// What a failure in this `run` must say besides its reason.
    pub(crate) fn notes(&self, run: &Run) -> Vec<String> {
        let of_program = self.program.iter().flat_map(|program| program.notes(&run.stderr));
        self.unset_variable().into_iter().chain(of_program).collect()
    }

    /// For a pass: what its author must change or choose for a site to take it. `site` is as in
    /// [`crate::Problem::OPTIMIZE_REFUSED_BY`].
    pub(crate) fn advice(&self, site: &str) -> Result<Vec<String>, Interrupted> {
        let Some(program) = &self.program else { return Ok(Vec::new()) };
        let missing = checked::missing_checks(program.source.language, self.checked.as_ref());
        let of_checks = missing.map(String::from).into_iter().chain(self.unset_variable());
        Ok(of_checks.chain(program.advice(site)?).collect())
    }

    fn unset_variable(&self) -> Option<String> {
        self.checked.as_ref().and_then(CheckedBuild::unset_variable)
    }

    /// The source's line of this `number`, from 1.
    pub(crate) fn line(&self, number: usize) -> Option<&[u8]> {
        trimmed_lines(&self.program.as_ref()?.source.text).nth(number - 1).map(<[u8]>::trim_ascii)
    }

    /// For a failure's report.
    pub(crate) fn compiler_warnings(&self) -> Result<Vec<u8>, Interrupted> {
        match &self.checked {
            Some(checked) => Ok(checked.warnings()),
            None => self.program.as_ref().map_or(Ok(Vec::new()), Program::compiler_warnings),
        }
    }

    /// Fails if no source in its language could pass on this machine.
    pub(crate) fn ensure_tools_work(&self) -> anyhow::Result<()> {
        self.program.as_ref().map_or(Ok(()), Program::ensure_tools_work)
    }
}
