//! Runs the checked build on one input.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use super::build::CheckedBuild;
use super::sanitizer_report::{first_error, has_bad_index};
use super::users_line::{line_in_trace, located};
use crate::judge::process::{GiveUp, Interrupted, Limits, Run, unless_interrupted};

/// Has a bad index stop the program, before it can do harm that would hide it.
const STOP_AT_INDEX: (&str, &str) = ("UBSAN_OPTIONS", "halt_on_error=1:print_stacktrace=1");
const GO_ON_AT_INDEX: (&str, &str) = ("UBSAN_OPTIONS", "");

const TOO_COSTLY: &str = "needed too much time or memory";
/// Why a run says nothing if it cannot start, or ends badly with no report.
const DID_NOT_WORK: &str = "did not run to its end";

/// What a run of the checked build has shown.
pub(crate) enum CheckedRun {
    /// The `reason` is one line, for a learner. The source's `line` counts from 1.
    MemoryError { reason: String, line: Option<usize> },
    /// It found none, and wrote this.
    Output(Vec<u8>),
    /// It says nothing about the solution, for this reason.
    Unusable(&'static str),
}

impl CheckedBuild {
    pub(crate) fn run(
        &self,
        input: &[u8],
        limits: Limits,
        give_up: GiveUp,
    ) -> Result<CheckedRun, Interrupted> {
        let (workspace, takes_ends) = (&self.workspace, self.takes_ends.load(Relaxed));
        let setting = if takes_ends { GO_ON_AT_INDEX } else { STOP_AT_INDEX };
        let run =
            workspace.run(&[workspace.program().into()], Some(setting), input, limits, give_up);
        let Some(run) = unless_interrupted(run)? else {
            return Ok(CheckedRun::Unusable(DID_NOT_WORK));
        };
        let messages = String::from_utf8_lossy(&run.stderr);
        if let Some((what, report)) = first_error(&messages) {
            let line = line_in_trace(report, workspace)?;
            return Ok(CheckedRun::MemoryError { reason: located(&what, line, workspace), line });
        }
        if !takes_ends && has_bad_index(&messages) {
            self.takes_ends.store(true, Relaxed);
            return self.run(input, limits, give_up);
        }
        Ok(match run.status {
            _ if run.usage.memory > limits.memory => CheckedRun::Unusable(TOO_COSTLY),
            _ if run.has_succeeded() || run.written.flood().is_some() => {
                CheckedRun::Output(run.stdout)
            }
            None => CheckedRun::Unusable(TOO_COSTLY),
            Some(_) => CheckedRun::Unusable(DID_NOT_WORK),
        })
    }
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
