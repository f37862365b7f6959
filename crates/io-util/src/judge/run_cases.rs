//! The main loop: puts the cases to a solution, up to the first that it fails.

use std::sync::Mutex;

use super::cases::{Case, Cases};
use super::finding::Finding;
use super::process::GiveUp;
use super::search::first_failure;
use super::tally::Tally;
use super::time_limit::contest_limit;
use super::toolchain::{CompileError, Solution};
use super::verdict::{Checks, Verdict, trial};
use crate::Problem;
use crate::lock::lock;

pub(crate) enum Outcome<R> {
    NotBuilt(CompileError),
    Accepted(Tally),
    Failed(Box<Finding<R>>),
}

/// Runs so many `jobs` at once, and tells `on_case` the number of each case that starts.
pub(crate) fn run_cases<P: Problem>(
    solution: Solution,
    cases: &Cases<P::Record>,
    mut jobs: usize,
    on_case: &(dyn Fn(usize) + Sync),
) -> anyhow::Result<Outcome<P::Record>> {
    let contest_limit = contest_limit::<P>(solution.language());
    let tally = Mutex::new(Tally { cases: cases.len(), contest_limit, ..Tally::default() });
    let attempt = |index: usize, give_up: GiveUp| {
        on_case(index + 1);
        let Case { origin, records } = cases.get::<P>(index);
        let with_checks = lock(&tally).checks_end.is_none_or(|(end, _)| index + 1 < end);
        match trial::<P>(&solution, records, with_checks, give_up) {
            Ok(trial) if trial.verdict == Verdict::Accepted => {
                let mut tally = lock(&tally);
                tally.add(index + 1, trial.run);
                if let Checks::Unusable(reason) = trial.checks {
                    tally.end_checks(index + 1, reason);
                }
                None
            }
            failure => Some(failure.map(|trial| (origin, trial))),
        }
    };
    let mut start = 0;
    while let Some((index, failure)) = first_failure(start..cases.len(), jobs, attempt) {
        let confirmed = match failure? {
            // The second run is alone, so that our own runs cannot be what makes it slow.
            (_, trial) if trial.verdict == Verdict::TimeLimitExceeded => {
                attempt(index, &|| false).transpose()?
            }
            failure => Some(failure),
        };
        if let Some((origin, trial)) = confirmed {
            solution.ensure_tools_work()?;
            let (number, first_size) = (index + 1, trial.records.len());
            let finding =
                Finding { solution, trial, number, origin, first_size, always_repeats: true };
            return Ok(Outcome::Failed(Box::new(finding)));
        }
        // A false alarm means a busy machine.
        (start, jobs) = (index + 1, jobs.div_ceil(2));
    }
    let advice = solution.advice(P::OPTIMIZE_REFUSED_BY)?;
    Ok(Outcome::Accepted(Tally { advice, ..std::mem::take(&mut lock(&tally)) }))
}
