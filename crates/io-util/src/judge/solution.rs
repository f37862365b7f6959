//! A solution that is ready to run, and its verdict on one input.

use std::ffi::OsString;
use std::process::Command;

use tempfile::TempDir;

use super::run::{GiveUp, Run, run, temporary};
use super::{Usage, system};
use crate::Problem;
use crate::check::{Fault, MAX_OUTPUT_BYTES, answer, check};
use crate::generate::input_text;

pub(crate) struct Solution {
    /// A program and its arguments.
    pub(super) command: Vec<OsString>,
    /// Where it was built, if it came as a source.
    pub(super) build: Option<TempDir>,
    pub(super) limit: Usage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimitExceeded,
    MemoryLimitExceeded,
    OutputLimitExceeded,
}

/// One run on one input.
pub(crate) struct Trial<R> {
    pub(crate) records: Vec<R>,
    pub(super) run: Run,
    pub(super) verdict: Verdict,
    pub(super) reason: String,
}

impl Solution {
    /// `command` has a word at least.
    pub(crate) fn from_command(command: &[OsString], limit: Usage) -> Self {
        Self {
            command: [&[system::locate(&command[0])], &command[1..]].concat(),
            build: None,
            limit,
        }
    }

    pub(super) fn trial<P: Problem>(
        &self,
        records: Vec<P::Record>,
        give_up: GiveUp,
    ) -> anyhow::Result<Trial<P::Record>> {
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]);
        // Runs of a source go side by side, so each has a folder of its own.
        let folder = temporary(self.build.as_ref().map(tempfile::tempdir_in).transpose())?;
        if let Some(folder) = &folder {
            command.current_dir(folder);
        }
        let run = run(command, input_text::<P>(&records).as_bytes(), self.limit, give_up)?;
        let (verdict, reason) = match self.misbehaviour(&run) {
            Some(misbehaviour) => misbehaviour,
            None => match check::<P>(&records, &answer::<P>(&records)?, run.stdout.as_slice())? {
                Ok(()) => (Verdict::Accepted, String::new()),
                Err(Fault::Format(reason) | Fault::Wrong(reason)) => (Verdict::WrongAnswer, reason),
            },
        };
        Ok(Trial { records, run, verdict, reason })
    }

    /// What fails a run whatever its answer.
    fn misbehaviour(&self, run: &Run) -> Option<(Verdict, String)> {
        let (used, limit) = (run.usage, self.limit);
        let (time, timeout) = (used.seconds(), limit.time.as_secs_f64());
        Some(match run.status {
            _ if run.flooded => (
                Verdict::OutputLimitExceeded,
                format!("the solution wrote more than {} MiB", MAX_OUTPUT_BYTES >> 20),
            ),
            _ if used.memory > limit.memory => (
                Verdict::MemoryLimitExceeded,
                format!("the peak was {}, and --memory is {}", used.mebibytes(), limit.mebibytes()),
            ),
            None => (
                Verdict::TimeLimitExceeded,
                format!(
                    "still running after {} s, with {time} of processor time; --timeout is {timeout} s",
                    limit.deadline().as_secs_f64()
                ),
            ),
            _ if used.time > limit.time => (
                Verdict::TimeLimitExceeded,
                format!("{time} of processor time, and --timeout is {timeout} s"),
            ),
            Some(status) if status.success() => return None,
            Some(status) => (Verdict::RuntimeError, format!("the solution ended with {status}")),
        })
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::{Run, Solution, Usage, Verdict};
    use crate::example::RunningTotal;
    use crate::judge::Tally;

    fn run(milliseconds: u64, memory: u64) -> Run {
        let usage = Usage { time: Duration::from_millis(milliseconds), memory };
        Run { status: Some(Default::default()), usage, ..Run::default() }
    }

    #[test]
    fn a_run_that_ends_by_itself_may_reach_each_limit_but_not_pass_it() {
        let solution = Solution::from_command(&["mine".into()], run(2000, 100).usage);
        let verdict = |run| solution.misbehaviour(&run).map(|(verdict, _)| verdict);
        assert_eq!(verdict(run(2000, 100)), None);
        assert_eq!(verdict(run(2001, 100)), Some(Verdict::TimeLimitExceeded));
        assert_eq!(verdict(run(2001, 101)), Some(Verdict::MemoryLimitExceeded));
    }

    #[test]
    fn a_pass_over_the_contests_limit_gets_a_warning() {
        let mut tally = Tally::new(3);
        tally.add(1, run(1000, 0));
        assert!(tally.warnings::<RunningTotal>().is_empty());
        tally.add(2, run(1400, 0));
        tally.add(3, run(5, 0));
        let warning = "the slowest run took 1.400 s, over the contest's limit of 1 s";
        assert_eq!(tally.warnings::<RunningTotal>(), [warning]);
    }
}
