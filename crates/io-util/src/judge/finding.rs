//! The case that a solution failed.

use std::time::Duration;

use super::process::{GiveUp, Stopwatch};
use super::shrink::shrink;
use super::toolchain::Solution;
use super::verdict::{Checks, Trial, Verdict, judge_output, trial};
use crate::Problem;
use crate::generate::input_text;

const SHRINK_BUDGET: Duration = Duration::from_secs(10);
/// How often, and for how long, a failing input is run again to see whether it always fails.
const REPEATS: usize = 5;
const REPEAT_BUDGET: Duration = Duration::from_secs(1);
const OTHER_OUTPUT: &str = "the output changes when such variables hold other bytes";
const NO_ERROR: &str = "this error goes away when all variables and arrays start at 0";

pub(crate) struct Finding<R> {
    pub(super) solution: Solution,
    pub(crate) trial: Trial<R>,
    /// Which case failed, from 1, and how many records it had before shrinking.
    pub(crate) number: usize,
    pub(crate) origin: String,
    pub(super) first_size: usize,
    pub(super) always_repeats: bool,
    pub(super) compiler_warnings: Vec<u8>,
    /// What shows that the cause is a variable that is never set.
    pub(super) sign_of_unset: Option<&'static str>,
}

impl<R> Finding<R> {
    pub(super) fn new(
        solution: Solution,
        trial: Trial<R>,
        number: usize,
        origin: String,
    ) -> anyhow::Result<Self> {
        let (first_size, compiler_warnings) = (trial.records.len(), solution.compiler_warnings()?);
        Ok(Self {
            solution,
            trial,
            number,
            origin,
            first_size,
            always_repeats: true,
            compiler_warnings,
            sign_of_unset: None,
        })
    }

    /// Finds out whether the failure on its input as it is now comes of a variable that is never set.
    pub(crate) fn look_for_unset<P: Problem<Record = R>>(&mut self) -> anyhow::Result<()> {
        let (Trial { records, run, checks, .. }, solution) = (&self.trial, &self.solution);
        self.sign_of_unset = match *checks {
            Checks::UnsetVariable => Some(OTHER_OUTPUT),
            Checks::Error(line) => {
                let input = input_text::<P>(records);
                solution.blames_unset(line, input.as_bytes(), run)?.then_some(NO_ERROR)
            }
            _ => None,
        };
        Ok(())
    }

    /// Passes all that the solution and its tools have printed through a `filter`, before any is cut.
    pub(crate) fn filter<P: Problem<Record = R>>(
        &mut self,
        filter: impl Fn(&[u8]) -> Vec<u8>,
    ) -> anyhow::Result<()> {
        let Trial { records, run, verdict, reason, .. } = &mut self.trial;
        for text in [&mut run.stdout, &mut run.stderr, &mut self.compiler_warnings] {
            *text = filter(text);
        }
        *reason = match verdict {
            // This reason's quote of the output is cut already, so it must be made again.
            Verdict::WrongAnswer => judge_output::<P>(records, &run.stdout)?.1,
            _ => String::from_utf8_lossy(&filter(reason.as_bytes())).into(),
        };
        Ok(())
    }
}

impl<R: Copy> Finding<R> {
    /// Shrinks the input, and sees whether the failure repeats.
    pub(crate) fn shrunk<P: Problem<Record = R>>(mut self) -> anyhow::Result<Self> {
        // Near the threshold a time-out would not replay, and smaller inputs have already passed.
        if self.trial.verdict == Verdict::TimeLimitExceeded {
            return Ok(self);
        }
        let (solution, with_checks) = (&self.solution, self.trial.was_checked());
        let attempt =
            |records, give_up: GiveUp| trial::<P>(solution, records, with_checks, give_up);
        self.trial = shrink::<P>(self.trial, shrink_budget(), &attempt)?;

        let clock = Stopwatch::start();
        for repeat in 0..REPEATS {
            let is_enough = || clock.elapsed() > REPEAT_BUDGET && repeat > 0;
            if self.always_repeats && !is_enough() {
                let again = attempt(self.trial.records.clone(), &is_enough)?;
                self.always_repeats = again.verdict != Verdict::Accepted;
            }
        }
        Ok(self)
    }
}

/// The time for shrinking. The tests set their own, so that the machine's speed changes no finding.
fn shrink_budget() -> Duration {
    #[cfg(feature = "test-switches")]
    if let Ok(Ok(seconds)) = std::env::var("IO_UTIL_TEST_SHRINK_SECONDS").map(|text| text.parse()) {
        return Duration::from_secs(seconds);
    }
    SHRINK_BUDGET
}
