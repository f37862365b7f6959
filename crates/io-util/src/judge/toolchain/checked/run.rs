//! Runs the checked build on one input.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use super::build::{CheckedBuild, ZERO};
use super::sanitizer_report::tells_of_cost;
use super::users_line::{line_in_trace, located};
use crate::judge::process::{GiveUp, Limits, PrivateFolder, Run, system};
use crate::judge::toolchain::plain::Source;
use crate::judge::toolchain::tools::{SANITIZER_OPTIONS, TOOL_LIMITS, sanitizer_options};

/// The start of the name of the sanitizers' log, which a source cannot close as it can standard error.
const LOG: &str = ".sanitizer";
const MAX_LOG_BYTES: u64 = 1 << 20;
/// A sanitizer that gives up must not pass for a solution with an exit status. The library reads a
/// `map`'s freed node unchecked, so that is filled with pointers that crash.
const OPTIONS: &str = "abort_on_error=1:max_free_fill_size=64";
/// How often an error must come and go with the fill, since a solution may be random.
const COMPARISONS: usize = 3;
const TOO_COSTLY: &str = "the build with checks needed too much time, memory or stack";

/// What a run of the checked build has shown.
pub(crate) enum CheckedRun {
    /// A sanitizer's finding. The `reason` is one line, for a learner. The `line` counts from 1.
    Error { reason: String, line: Option<usize> },
    /// A signal has ended the run, and no sanitizer has said why.
    Crash(Run),
    /// The output of a run with no error. Its exit status is the plain build's to judge.
    Output(Vec<u8>),
    /// Why the run says nothing about the solution.
    Unusable(String),
}

impl CheckedBuild {
    pub(crate) fn run(
        &self,
        source: &Source,
        input: &[u8],
        limits: Limits,
        give_up: GiveUp,
    ) -> anyhow::Result<CheckedRun> {
        let (run, log) = self.run_with_log(input, limits, give_up)?;
        if !run.has_succeeded() && !self.has_passed_self_test.load(Relaxed) && !give_up() {
            match self.machines_fault(source, &|| false)? {
                Some(fault) => return Ok(CheckedRun::Unusable(fault)),
                None => self.has_passed_self_test.store(true, Relaxed),
            }
        }
        // GCC before 9 reports a bad index on standard error alone.
        let messages = String::from_utf8_lossy(&log) + String::from_utf8_lossy(&run.stderr);
        if let Some((what, report)) = self.first_error(&messages, source) {
            let line = line_in_trace(report, &self.workspace)?;
            return Ok(CheckedRun::Error { reason: located(&what, line, &self.workspace), line });
        }
        let is_too_large = run.usage.memory > limits.memory || tells_of_cost(&log);
        Ok(match run.status {
            _ if is_too_large => CheckedRun::Unusable(TOO_COSTLY.into()),
            _ if run.written.flood().is_some() => CheckedRun::Output(run.stdout),
            Some(status) if status.code().is_some() => CheckedRun::Output(run.stdout),
            Some(status) if !system::is_ended_for_cost(status) => CheckedRun::Crash(Run {
                stderr: self.workspace.with_users_name(&run.stderr),
                ..run
            }),
            _ => CheckedRun::Unusable(TOO_COSTLY.into()),
        })
    }

    /// Whether the error on this `line` goes away if variables that are never set hold 0.
    pub(crate) fn comes_of_fill(
        &self,
        line: Option<usize>,
        source: &Source,
        input: &[u8],
        limits: Limits,
    ) -> anyhow::Result<bool> {
        let zeroed = self.zeroed(source)?;
        for (build, must_fail) in [(&zeroed, false), (self, true)].repeat(COMPARISONS) {
            let has_failed = match build.run(source, input, limits, &|| false)? {
                CheckedRun::Error { line: found, .. } => found == line,
                CheckedRun::Output(_) => false,
                CheckedRun::Crash(_) | CheckedRun::Unusable(_) => return Ok(false),
            };
            if has_failed != must_fail {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Runs a build of the least program. Its log counts as standard error.
    pub(super) fn run_least(&self, give_up: GiveUp) -> anyhow::Result<Run> {
        let (run, log) = self.run_with_log(b"", TOOL_LIMITS, give_up)?;
        Ok(Run { stderr: [log, run.stderr].concat(), ..run })
    }

    /// Gives a run and the sanitizers' log. A bad index does not stop it, since that may be an end.
    fn run_with_log(
        &self,
        input: &[u8],
        limits: Limits,
        give_up: GiveUp,
    ) -> anyhow::Result<(Run, Vec<u8>)> {
        let zero = if self.fill == ZERO { ":malloc_fill_byte=0" } else { "" };
        let ours = OsString::from(format!(":log_path={LOG}:{OPTIONS}{zero}"));
        let all = OsString::from_iter([sanitizer_options(), ours.clone()]);
        let settings = [(SANITIZER_OPTIONS, all), ("UBSAN_OPTIONS", ours)];
        let (words, folder) = ([self.workspace.program().into()], PrivateFolder::new()?);
        let run = self.workspace.run(&words, &settings, &folder, input, limits, give_up)?;
        // Without its log, a run that a sanitizer has stopped is still a crash.
        Ok((run, read_log(folder.path()).unwrap_or_default()))
    }
}

fn read_log(folder: &Path) -> io::Result<Vec<u8>> {
    let mut log = Vec::new();
    for entry in fs::read_dir(folder)?.flatten() {
        // The run could have made a link or a pipe of that name.
        let is_file = entry.file_type()?.is_file();
        if is_file && entry.file_name().as_encoded_bytes().starts_with(LOG.as_bytes()) {
            let room = MAX_LOG_BYTES - log.len() as u64;
            File::open(entry.path())?.take(room).read_to_end(&mut log)?;
        }
    }
    Ok(log)
}

/// What a checked run may take, after this `plain` one under these `limits`.
pub(crate) fn limits(plain: &Run, limits: Limits) -> Limits {
    // After a time-out, the checks only look for an early overrun that has caused it.
    let time = if plain.usage.time > limits.time {
        limits.time
    } else {
        limits.time.saturating_mul(4).saturating_add(Duration::from_secs(2))
    };
    // A loop from a variable that was never set prints for ever, and may do so slowly.
    let output = limits.output.min(2 * plain.stdout.len() as u64 + (64 << 10));
    Limits { time, memory: 2 * limits.memory + (512 << 20), output }
}
