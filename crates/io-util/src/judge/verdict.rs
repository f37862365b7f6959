//! A solution's verdict on one input.

use std::time::Duration;

use super::process::{Flood, GiveUp, Limits, MAX_FOLDER_BYTES, Run, mebibytes, seconds, system};
use super::time_limit;
use super::toolchain::{CheckedRun, Solution};
use crate::Problem;
use crate::check::{Fault, MAX_OUTPUT_BYTES, answer, check};
use crate::generate::input_text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    Accepted,
    WrongAnswer,
    RuntimeError,
    TimeLimitExceeded,
    MemoryLimitExceeded,
    OutputLimitExceeded,
}

/// One input, and what the solution made of it.
pub(crate) struct Trial<R> {
    pub(crate) records: Vec<R>,
    pub(super) run: Run,
    pub(super) verdict: Verdict,
    pub(super) reason: String,
    pub(super) checks: Checks,
    /// Whether the plain build's answer was right, whatever the checks have found.
    pub(super) was_right: bool,
}

/// What the checked build of a C or C++ source has added to a trial.
#[derive(PartialEq, Eq)]
pub(super) enum Checks {
    /// The solution has no checked build, or that was not run.
    Off,
    Nothing,
    /// A sanitizer has found an error, on this line of the source if that is known.
    Error(Option<usize>),
    /// Only the checked build has crashed.
    Crash,
    /// Just one of the two builds' outputs is right.
    UnsetVariable,
    /// The checked build could not tell, for this reason, and is not worth running again.
    Unusable(String),
}

pub(super) fn trial<P: Problem>(
    solution: &Solution,
    records: Vec<P::Record>,
    with_checks: bool,
    give_up: GiveUp,
) -> anyhow::Result<Trial<P::Record>> {
    let input = input_text::<P>(&records);
    let contest_limit = time_limit::contest_limit::<P>(solution.language());
    let run = solution.run(input.as_bytes(), contest_limit, give_up)?;
    let (verdict, reason) = match misbehaviour(&run, solution.limits(), contest_limit) {
        Some(misbehaviour) => misbehaviour,
        None => judge_output::<P>(&records, &run.stdout)?,
    };
    if verdict != Verdict::Accepted {
        run.written.ensure_there_was_room()?;
    }
    let was_waiting =
        verdict == Verdict::TimeLimitExceeded && run.usage.time <= solution.limits().time;
    let was_right = verdict == Verdict::Accepted;
    let mut trial = Trial { records, run, verdict, reason, checks: Checks::Off, was_right };
    if with_checks
        && !was_waiting
        && let Some(checked) = solution.run_checked(input.as_bytes(), &trial.run, give_up)?
    {
        trial.checks = trial.weigh::<P>(checked, give_up)?;
    }
    Ok(trial)
}

impl<R> Trial<R> {
    /// Changes the plain build's verdict if the `checked` one has found a fault. The first case that
    /// fits decides:
    ///
    /// 1. A sanitizer's error is a runtime error, whatever the plain build did.
    /// 2. A run that is no longer wanted is no pass.
    /// 3. If just one of the two outputs is right, the wrong one counts.
    /// 4. A crash is a runtime error, unless the plain build has one of its own.
    /// 5. Otherwise the plain build's verdict stays.
    fn weigh<P: Problem<Record = R>>(
        &mut self,
        checked: CheckedRun,
        give_up: GiveUp,
    ) -> anyhow::Result<Checks> {
        let has_answered = matches!(self.verdict, Verdict::Accepted | Verdict::WrongAnswer);
        Ok(match checked {
            CheckedRun::Error { reason, line } => {
                (self.verdict, self.reason) = (Verdict::RuntimeError, reason);
                Checks::Error(line)
            }
            // As for a plain run that we have stopped, so that it cannot count as a pass.
            _ if give_up() => {
                self.verdict = Verdict::TimeLimitExceeded;
                Checks::Nothing
            }
            CheckedRun::Output(output) if has_answered && output != self.run.stdout => {
                let (verdict, reason) = judge_output::<P>(&self.records, &output)?;
                if verdict == self.verdict {
                    return Ok(Checks::Nothing);
                }
                if self.was_right {
                    self.run.written.ensure_there_was_room()?;
                    (self.verdict, self.reason, self.run.stdout) = (verdict, reason, output);
                }
                Checks::UnsetVariable
            }
            CheckedRun::Crash(Run { status: Some(signal), stderr, .. })
                if self.verdict != Verdict::RuntimeError =>
            {
                self.run.written.ensure_there_was_room()?;
                self.reason = format!("only the build with checks crashed, with {signal}");
                (self.verdict, self.run.stderr) = (Verdict::RuntimeError, stderr);
                Checks::Crash
            }
            CheckedRun::Output(_) | CheckedRun::Crash(_) => Checks::Nothing,
            CheckedRun::Unusable(reason) => Checks::Unusable(reason),
        })
    }

    /// Whether more trials of this solution should run its checked build.
    pub(super) fn was_checked(&self) -> bool {
        !matches!(self.checks, Checks::Off | Checks::Unusable(_))
    }
}

pub(super) fn judge_output<P: Problem>(
    records: &[P::Record],
    output: &[u8],
) -> anyhow::Result<(Verdict, String)> {
    Ok(match check::<P>(records, &answer::<P>(records)?, output)? {
        Ok(()) => (Verdict::Accepted, String::new()),
        Err(Fault::Format(reason) | Fault::Wrong(reason)) => (Verdict::WrongAnswer, reason),
    })
}

/// The verdict and the reason for a run that fails whatever its answer.
pub(super) fn misbehaviour(
    run: &Run,
    limits: Limits,
    contest_limit: Option<Duration>,
) -> Option<(Verdict, String)> {
    if let Some(flood) = run.written.flood() {
        let excess = match flood {
            Flood::Output => format!("wrote more than {} MiB", MAX_OUTPUT_BYTES >> 20),
            Flood::Folder => format!("wrote more than {} MiB of files", MAX_FOLDER_BYTES >> 20),
            Flood::Hidden => {
                "made a folder that cannot be measured: it is locked, or too deep".into()
            }
        };
        return Some((Verdict::OutputLimitExceeded, format!("the solution {excess}")));
    }
    let used = run.usage;
    let (time, limit) = (seconds(used.time), time_limit::describe(limits.time, contest_limit));
    Some(match run.status {
        _ if used.memory > limits.memory => {
            let [peak, limit] = [used.memory, limits.memory].map(mebibytes);
            (
                Verdict::MemoryLimitExceeded,
                format!("the peak was {peak} MiB, and --memory is {limit} MiB"),
            )
        }
        status if used.time > limits.time => {
            let ending = if status.is_some_and(|status| status.code().is_some()) {
                "finished"
            } else {
                "stopped"
            };
            (
                Verdict::TimeLimitExceeded,
                format!("{ending} after {time} s of processor time; {limit}"),
            )
        }
        None => (
            Verdict::TimeLimitExceeded,
            format!(
                "still running after {} s, with {time} s of processor time: it was waiting, or \
                the machine was busy; {limit}",
                limits.deadline().as_secs_f64()
            ),
        ),
        Some(status) if system::is_ended_for_time(status, used.time) => (
            Verdict::TimeLimitExceeded,
            format!("the system stopped it for its processor time, after {time} s; {limit}"),
        ),
        Some(status) if status.success() => return None,
        Some(status) => (Verdict::RuntimeError, format!("the solution ended with {status}")),
    })
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::{Limits, Run, Verdict, misbehaviour};
    use crate::judge::process::Usage;
    use crate::judge::tally::Tally;

    fn run(milliseconds: u64, memory: u64) -> Run {
        let usage = Usage { time: Duration::from_millis(milliseconds), memory };
        Run { status: Some(Default::default()), usage, ..Run::default() }
    }

    #[test]
    fn a_run_that_ends_by_itself_may_reach_each_limit_but_not_pass_it() {
        let limits = Limits::new(Duration::from_secs(2), 100);
        let verdict = |run| misbehaviour(&run, limits, None).map(|(verdict, _)| verdict);
        assert_eq!(verdict(run(2000, 100)), None);
        assert_eq!(verdict(run(2001, 100)), Some(Verdict::TimeLimitExceeded));
        assert_eq!(verdict(run(2001, 101)), Some(Verdict::MemoryLimitExceeded));
    }

    #[test]
    fn a_pass_over_the_contests_limit_gets_a_warning() {
        let mut tally = Tally { contest_limit: Some(Duration::from_secs(1)), ..Tally::default() };
        tally.add(1, run(1000, 0));
        assert!(tally.warnings().is_empty());
        tally.add(2, run(1400, 0));
        tally.add(3, run(5, 0));
        let warning = "the slowest run took 1.400 s, over the contest's limit of 1 s";
        assert_eq!(tally.warnings(), [warning]);
    }
}
