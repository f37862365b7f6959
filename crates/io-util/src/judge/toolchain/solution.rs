//! A solution that is ready to run: a command, or a source with its builds.

use std::ffi::OsString;
use std::fs;
use std::process::Command;
use std::time::Duration;

use super::checked::{self, Checked, CheckedRun};
use super::plain::Program;
use super::tools::Language;
use crate::judge::process::{GiveUp, Interrupted, Limits, Run, run, system, unless_interrupted};
use crate::text::{has, trimmed_lines};

pub(crate) enum Solution {
    Command { program: OsString, arguments: Vec<OsString>, limits: Limits },
    Source { plain: Box<Program>, checked: Checked, limits: Limits },
}

impl Solution {
    /// The solution that this `command` runs. It must have a word at least.
    pub(crate) fn from_command(command: &[OsString], limits: Limits) -> Self {
        let (program, arguments) = (system::locate(&command[0]), command[1..].to_vec());
        Self::Command { program, arguments, limits }
    }

    pub(crate) fn limits(&self) -> Limits {
        let (Self::Command { limits, .. } | Self::Source { limits, .. }) = self;
        *limits
    }

    /// The language of a source. A command has none.
    pub(crate) fn language(&self) -> Option<&'static Language> {
        let Self::Source { plain, .. } = self else { return None };
        Some(plain.source.language)
    }

    /// Runs the command, or the plain build, on one `input`.
    pub(crate) fn run(
        &self,
        input: &[u8],
        contest_limit: Option<Duration>,
        give_up: GiveUp,
    ) -> anyhow::Result<Run> {
        match self {
            Self::Source { plain, limits, .. } => plain.run(input, *limits, contest_limit, give_up),
            Self::Command { program, arguments, limits } => {
                let mut command = Command::new(program);
                command.args(arguments);
                run(command, input, None, None, *limits, give_up)
            }
        }
    }

    /// Gives the checked build, if there is one, the `input` of the plain build's `run`.
    pub(crate) fn run_checked(
        &self,
        input: &[u8],
        run: &Run,
        give_up: GiveUp,
    ) -> anyhow::Result<Option<CheckedRun>> {
        let Self::Source { plain, checked: Checked::Built(checked), limits } = self else {
            return Ok(None);
        };
        checked.run(&plain.source, input, checked::limits(run, *limits), give_up).map(Some)
    }

    /// Whether the checks' error on this `line` comes of a variable that is never set. It is only advice.
    pub(crate) fn blames_unset(
        &self,
        line: Option<usize>,
        input: &[u8],
        run: &Run,
    ) -> Result<bool, Interrupted> {
        let Self::Source { plain, checked: Checked::Built(checked), limits } = self else {
            return Ok(false);
        };
        let answer =
            checked.comes_of_fill(line, &plain.source, input, checked::limits(run, *limits));
        Ok(unless_interrupted(answer)? == Some(true))
    }

    /// Whether a source calls `freopen`. Its program lacks that name if a comment or `#if` hides it.
    pub(crate) fn calls_freopen(&self) -> bool {
        let Self::Source { plain, .. } = self else { return false };
        has(&plain.source.text, "freopen")
            && fs::read(plain.compiled.workspace.program())
                .is_ok_and(|bytes| has(&bytes, "freopen"))
    }

    /// What a failure in this `run` must say besides its reason.
    pub(crate) fn notes(&self, run: &Run) -> Vec<String> {
        match self {
            Self::Command { .. } => Vec::new(),
            Self::Source { plain, checked: Checked::Built(checked), .. } => {
                [checked.telling_warnings(), plain.notes(&run.stderr)].concat()
            }
            Self::Source { plain, .. } => plain.notes(&run.stderr),
        }
    }

    /// The warnings on a source that has passed. `site` is as in [`crate::Problem::OPTIMIZE_REFUSED_BY`].
    pub(crate) fn advice(&self, site: &str) -> Result<Vec<String>, Interrupted> {
        let Self::Source { plain, checked, .. } = self else { return Ok(Vec::new()) };
        Ok([checked.advice(), plain.advice(site)?].concat())
    }

    /// The source's line of this `number`, from 1.
    pub(crate) fn line(&self, number: usize) -> Option<&[u8]> {
        let Self::Source { plain, .. } = self else { return None };
        trimmed_lines(&plain.source.text).nth(number - 1).map(<[u8]>::trim_ascii)
    }

    /// The compiler's warnings on a C or C++ source, for a failure's report.
    pub(crate) fn compiler_warnings(&self) -> Result<Vec<u8>, Interrupted> {
        match self {
            Self::Command { .. } => Ok(Vec::new()),
            Self::Source { checked: Checked::Built(checked), .. } => Ok(checked.messages()),
            Self::Source { plain, .. } => plain.compiler_warnings(),
        }
    }

    /// Runs the least program in a source's language under the same limits. Fails if the tools do.
    pub(crate) fn run_least_program(&self) -> anyhow::Result<Option<Run>> {
        let Self::Source { plain, limits, .. } = self else { return Ok(None) };
        plain.run_least_program(*limits).map(Some)
    }
}
