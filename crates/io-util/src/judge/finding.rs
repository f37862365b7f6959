//! The case that a solution failed.

use std::time::Duration;

use super::build::Solution;
use super::process::Stopwatch;
use super::shrink::shrink;
use super::verdict::{Trial, Verdict, trial};
use crate::Problem;

/// A failing input is run again so many times, or for so long, to see whether it always fails.
const REPEATS: usize = 5;
const REPEAT_BUDGET: Duration = Duration::from_secs(1);

pub(crate) struct Finding<R> {
    pub(super) solution: Solution,
    pub(crate) trial: Trial<R>,
    /// Which case failed, from 1, and how many records it had before shrinking.
    pub(crate) number: usize,
    pub(super) origin: String,
    pub(super) first_size: usize,
    pub(super) always_repeats: bool,
}

impl<R: Copy> Finding<R> {
    /// Shrinks the input, and sees whether the failure repeats.
    pub(crate) fn shrunk<P: Problem<Record = R>>(mut self) -> anyhow::Result<Self> {
        // Near the threshold a time-out would not replay, and smaller inputs have already passed.
        if self.trial.verdict == Verdict::TimeLimitExceeded {
            return Ok(self);
        }
        let solution = &self.solution;
        self.trial =
            shrink::<P>(self.trial, &|records, give_up| trial::<P>(solution, records, give_up))?;

        let clock = Stopwatch::start();
        for repeat in 0..REPEATS {
            let is_enough = || clock.elapsed() > REPEAT_BUDGET && repeat > 0;
            if self.always_repeats && !is_enough() {
                let again = trial::<P>(solution, self.trial.records.clone(), &is_enough)?;
                self.always_repeats = again.verdict != Verdict::Accepted;
            }
        }
        Ok(self)
    }
}
