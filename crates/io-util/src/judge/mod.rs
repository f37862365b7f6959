//! Runs someone's solution on many inputs, and shrinks the first one that it fails.

mod capture;
mod cases;
mod progress;
mod report;
mod shrink;
mod solution;
mod trial;

use std::time::Duration;

use crate::Problem;
pub(crate) use cases::{Case, is_within_bounds};
use progress::Progress;
pub(crate) use solution::{DEFAULT_TIMEOUT, Interrupted, Solution, parse_timeout};
use trial::{Failure, Trial, trial};

pub(crate) enum Outcome<R> {
    Accepted(Pass),
    Failed(Finding<R>),
}

pub(crate) struct Pass {
    cases: usize,
    slowest: Duration,
}

pub(crate) struct Finding<R> {
    pub(crate) failure: Failure<R>,
    /// Which case failed, and how many records it had before shrinking.
    number: usize,
    origin: String,
    first_size: usize,
}

/// Runs the `given` cases, then so many `generated` ones.
pub(crate) fn judge<P: Problem>(
    solution: &Solution,
    given: Vec<Case<P::Record>>,
    generated: u32,
    seed: u64,
) -> anyhow::Result<Outcome<P::Record>> {
    let progress = Progress::new(given.len() + generated as usize);
    let mut pass = Pass { cases: 0, slowest: Duration::ZERO };
    for Case { origin, records } in given.into_iter().chain(cases::generated::<P>(generated, seed))
    {
        pass.cases += 1;
        progress.running(pass.cases);
        match trial::<P>(solution, &records, Duration::MAX)? {
            Trial::Passed(time) => pass.slowest = pass.slowest.max(time),
            Trial::Failed(failure) => {
                progress.shrinking(pass.cases);
                let failure = shrink::shrink::<P>(solution, failure)?;
                return Ok(Outcome::Failed(Finding {
                    failure,
                    number: pass.cases,
                    origin,
                    first_size: records.len(),
                }));
            }
        }
    }
    Ok(Outcome::Accepted(pass))
}
