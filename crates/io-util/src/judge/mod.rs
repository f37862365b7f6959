//! Runs someone's solution on many inputs, and shrinks the first one that it fails.
//!
//! [`source`] builds a [`Solution`]. [`search`] puts the [`cases`] to it, each in one [`run`].
//! [`shrink`] makes a failing input small, and [`report`] words the outcome.

mod capture;
mod cases;
mod compiler;
mod excerpt;
mod focus;
mod languages;
mod progress;
mod report;
mod row;
mod run;
mod search;
mod shrink;
mod solution;
mod source;
mod stopwatch;
mod system;
mod tally;

use std::sync::Mutex;
use std::time::Duration;

use crate::Problem;
use crate::pipeline::lock;
pub(crate) use cases::{Case, Cases, bounds, is_within_bounds};
pub(crate) use compiler::CompileError;
pub(crate) use languages::Language;
use progress::Progress;
pub(crate) use row::Row;
use run::GiveUp;
pub(crate) use run::{CannotStart, Interrupted, Usage, prepare, temporary};
pub(crate) use solution::Solution;
use solution::{Trial, Verdict};
pub(crate) use source::build;
use stopwatch::Stopwatch;
pub(crate) use system::shell_word;
use tally::Tally;

/// A failing input is run again so many times, or for so long, to see whether it always fails.
const REPEATS: usize = 5;
const REPEAT_BUDGET: Duration = Duration::from_secs(1);

pub(crate) enum Outcome<R> {
    Accepted(Tally),
    Failed(Finding<R>),
}

pub(crate) struct Finding<R> {
    pub(crate) trial: Trial<R>,
    /// Which case failed, and how many records it had before shrinking.
    number: usize,
    origin: String,
    first_size: usize,
    always_repeats: bool,
}

/// Runs the `cases`, so many `jobs` at once, up to the first that fails.
pub(crate) fn judge<P: Problem>(
    solution: &Solution,
    cases: &Cases<P::Record>,
    mut jobs: usize,
) -> anyhow::Result<Outcome<P::Record>> {
    let (progress, tally) = (Progress::new(), Mutex::new(Tally::new(cases.len())));
    let attempt = |index: usize, give_up: GiveUp| {
        progress.running(index + 1, cases.len());
        let Case { origin, records } = cases.get::<P>(index);
        match solution.trial::<P>(records, give_up) {
            Ok(trial) if trial.verdict == Verdict::Accepted => {
                lock(&tally).add(index + 1, trial.run);
                None
            }
            failure => Some(failure.map(|trial| {
                let (number, first_size) = (index + 1, trial.records.len());
                Finding { trial, number, origin, first_size, always_repeats: true }
            })),
        }
    };
    let mut start = 0;
    while let Some((index, failure)) = search::first_failure(start..cases.len(), jobs, attempt) {
        let finding = failure?;
        if finding.trial.verdict != Verdict::TimeLimitExceeded {
            return Ok(Outcome::Failed(finding));
        }
        // The second run is alone, so that our own runs cannot be what makes it slow.
        if let Some(failure) = attempt(index, &|| false) {
            return failure.map(Outcome::Failed);
        }
        // A false alarm means a busy machine.
        (start, jobs) = (index + 1, jobs.div_ceil(2));
    }
    Ok(Outcome::Accepted(std::mem::take(&mut lock(&tally))))
}

impl<R: Copy> Finding<R> {
    /// Shrinks the input, and sees whether the failure repeats.
    pub(crate) fn examined<P: Problem<Record = R>>(
        mut self,
        solution: &Solution,
    ) -> anyhow::Result<Self> {
        // Near the threshold a time-out would not replay, and smaller inputs have already passed.
        if self.trial.verdict == Verdict::TimeLimitExceeded {
            return Ok(self);
        }
        let progress = Progress::new();
        progress.show(&format!("case {} failed; shrinking its input", self.number));
        self.trial = shrink::shrink::<P>(self.trial, &|records, give_up| {
            solution.trial::<P>(records, give_up)
        })?;

        let clock = Stopwatch::start();
        for repeat in 0..REPEATS {
            let is_enough = || clock.elapsed() > REPEAT_BUDGET && repeat > 0;
            if self.always_repeats && !is_enough() {
                let again = solution.trial::<P>(self.trial.records.clone(), &is_enough)?;
                self.always_repeats = again.verdict != Verdict::Accepted;
            }
        }
        Ok(self)
    }
}
