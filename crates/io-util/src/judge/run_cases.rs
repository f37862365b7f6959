//! The main loop: puts the cases to a solution, up to the first that it fails.

use std::sync::Mutex;
use std::time::Duration;

use anyhow::bail;

use super::cases::{Case, Cases};
use super::finding::Finding;
use super::process::GiveUp;
use super::search::first_failure;
use super::tally::Tally;
use super::time_limit::contest_limit;
use super::toolchain::{CompileError, Solution};
use super::verdict::{Checks, Trial, Verdict, misbehaviour, trial};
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
        let with_checks = lock(&tally).checks_end.is_none();
        match trial::<P>(&solution, records, with_checks, give_up) {
            Ok(trial)
                if trial.verdict == Verdict::Accepted
                    && !matches!(trial.checks, Checks::Unusable(_)) =>
            {
                lock(&tally).add(index + 1, trial.run);
                None
            }
            // The end of the checks stops the search too, so that no later case's checks count.
            stop => Some(stop.map(|trial| (origin, trial))),
        }
    };
    let mut start = 0;
    while let Some((index, stop)) = first_failure(start..cases.len(), jobs, attempt) {
        let number = index + 1;
        let confirmed = match stop? {
            // The second run is alone, so that our own runs cannot be what makes it slow. If it
            // passes, the machine may be busy, so fewer go at once.
            (_, trial) if trial.verdict == Verdict::TimeLimitExceeded => {
                jobs = jobs.div_ceil(2);
                attempt(index, &|| false).transpose()?
            }
            stop => Some(stop),
        };
        match confirmed {
            None => {}
            Some((
                _,
                Trial { verdict: Verdict::Accepted, checks: Checks::Unusable(why), run, .. },
            )) => {
                let mut tally = lock(&tally);
                tally.checks_end = Some((number, why));
                tally.add(number, run);
            }
            Some((origin, trial)) => {
                ensure_tools_work(&solution, trial.verdict, contest_limit)?;
                let finding = Finding::new(solution, trial, number, origin)?;
                return Ok(Outcome::Failed(Box::new(finding)));
            }
        }
        start = index + 1;
    }
    let advice = solution.advice(P::OPTIMIZE_REFUSED_BY)?;
    Ok(Outcome::Accepted(Tally { advice, ..std::mem::take(&mut lock(&tally)) }))
}

/// Fails if even the least program in the `solution`'s language fails, or would get this `verdict` too.
fn ensure_tools_work(
    solution: &Solution,
    verdict: Verdict,
    contest_limit: Option<Duration>,
) -> anyhow::Result<()> {
    let least = solution.run_least_program()?;
    match least.and_then(|run| misbehaviour(&run, solution.limits(), contest_limit)) {
        Some((same, reason)) if same == verdict => {
            bail!("with these tools, even an empty program breaks a limit: {reason}")
        }
        _ => Ok(()),
    }
}
