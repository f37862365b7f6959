//! One run of a solution, and its verdict.

use std::time::Duration;

use super::solution::{Run, Solution};
use crate::Problem;
use crate::check::{Fault, MAX_OUTPUT_BYTES, answer, check};
use crate::generate::write_input;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Verdict {
    WrongAnswer,
    RuntimeError,
    TimeLimitExceeded,
    OutputLimitExceeded,
}

pub(super) enum Trial<R> {
    Passed(Duration),
    Failed(Failure<R>),
}

pub(crate) struct Failure<R> {
    pub(super) verdict: Verdict,
    pub(super) reason: String,
    pub(super) records: Vec<R>,
    pub(crate) input: Vec<u8>,
    pub(super) ours: String,
    pub(super) run: Run,
}

/// Judges `solution` on `records`, cutting the run short after the time `left`.
pub(super) fn trial<P: Problem>(
    solution: &Solution,
    records: &[P::Record],
    left: Duration,
) -> anyhow::Result<Trial<P::Record>> {
    let mut input = Vec::new();
    write_input::<P>(records, &mut input)?;
    let ours = answer::<P>(records)?;
    let run = solution.run(&input, left)?;
    let (verdict, reason) = match run.status {
        _ if run.flooded => (
            Verdict::OutputLimitExceeded,
            format!("the solution wrote more than {} MiB", MAX_OUTPUT_BYTES >> 20),
        ),
        None => {
            let seconds = solution.timeout.as_secs_f64();
            (
                Verdict::TimeLimitExceeded,
                format!("the solution was still running after {seconds} s"),
            )
        }
        Some(status) if !status.success() => {
            (Verdict::RuntimeError, format!("the solution ended with {status}"))
        }
        Some(_) => match check::<P>(records, &ours, run.stdout.as_slice())? {
            Ok(()) => return Ok(Trial::Passed(run.time)),
            Err(Fault::Format(reason) | Fault::Wrong(reason)) => (Verdict::WrongAnswer, reason),
        },
    };
    Ok(Trial::Failed(Failure { verdict, reason, records: records.to_vec(), input, ours, run }))
}
