//! A solution's verdict on one input.

use std::time::Duration;

use super::process::{Flood, GiveUp, Limits, MAX_FOLDER_BYTES, Run, mebibytes, seconds};
use super::time_limit::{self, contest_limit};
use super::toolchain::Solution;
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

/// One run on one input.
pub(crate) struct Trial<R> {
    pub(crate) records: Vec<R>,
    pub(super) run: Run,
    pub(super) verdict: Verdict,
    pub(super) reason: String,
}

pub(super) fn trial<P: Problem>(
    solution: &Solution,
    records: Vec<P::Record>,
    give_up: GiveUp,
) -> anyhow::Result<Trial<P::Record>> {
    let run = solution.run(input_text::<P>(&records).as_bytes(), give_up)?;
    let contest_limit = contest_limit::<P>(solution.language());
    let (verdict, reason) = match misbehaviour(&run, solution.limits, contest_limit) {
        Some(misbehaviour) => misbehaviour,
        None => match check::<P>(&records, &answer::<P>(&records)?, run.stdout.as_slice())? {
            Ok(()) => (Verdict::Accepted, String::new()),
            Err(Fault::Format(reason) | Fault::Wrong(reason)) => (Verdict::WrongAnswer, reason),
        },
    };
    if verdict != Verdict::Accepted {
        run.written.ensure_there_was_room()?;
    }
    Ok(Trial { records, run, verdict, reason })
}

/// What fails a run whatever its answer.
fn misbehaviour(
    run: &Run,
    limits: Limits,
    contest_limit: Option<Duration>,
) -> Option<(Verdict, String)> {
    if let Some(flood) = run.written.flood() {
        let excess = match flood {
            Flood::Output => format!("{} MiB", MAX_OUTPUT_BYTES >> 20),
            Flood::Folder => format!("{} MiB of files", MAX_FOLDER_BYTES >> 20),
        };
        return Some((
            Verdict::OutputLimitExceeded,
            format!("the solution wrote more than {excess}"),
        ));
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
            let ending = if status.is_some() { "finished" } else { "stopped" };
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
        let limits = Limits { time: Duration::from_secs(2), memory: 100 };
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
