//! Makes a failing input as small as it can, keeping it legal and keeping the verdict.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use super::cases::is_within_bounds;
use super::process::{GiveUp, Stopwatch};
use super::verdict::Trial;
use crate::Problem;

/// The most records of which every pair is tried too.
const FEW: usize = 12;

/// Tries the solution on some records.
type Attempt<'a, R> = &'a dyn Fn(Vec<R>, GiveUp) -> anyhow::Result<Trial<R>>;

/// Gives the smallest failure that it has found when the `budget` of time runs out.
pub(super) fn shrink<P: Problem>(
    failure: Trial<P::Record>,
    budget: Duration,
    attempt: Attempt<P::Record>,
) -> anyhow::Result<Trial<P::Record>> {
    let (clock, tried) = (Stopwatch::start(), HashSet::new());
    let mut shrinker = Shrinker::<P> { attempt, clock, budget, tried, best: failure };
    shrinker.is_new(&shrinker.best.records.clone());
    loop {
        shrinker.leave_out_runs()?;
        let records = shrinker.best.records.clone();
        if !shrinker.adopt_first(without_a_pair(&records).chain(P::simplify(&records)))? {
            return Ok(shrinker.best);
        }
    }
}

struct Shrinker<'a, P: Problem> {
    attempt: Attempt<'a, P::Record>,
    clock: Stopwatch,
    budget: Duration,
    /// Hashes of the inputs so far, so that none is run twice and no simplification can loop.
    tried: HashSet<u64>,
    best: Trial<P::Record>,
}

impl<P: Problem> Shrinker<'_, P> {
    /// Leaves out halves, then quarters, and so on down to single records.
    fn leave_out_runs(&mut self) -> anyhow::Result<()> {
        let mut length = self.best.records.len();
        loop {
            length = length.div_ceil(2);
            // From the end, because what follows a mistake is seldom needed to show it.
            let mut end = self.best.records.len();
            while end > 0 && !self.is_late() {
                let start = end.saturating_sub(length);
                let records = &self.best.records;
                self.adopt_first([[&records[..start], &records[end..]].concat()])?;
                end = start;
            }
            if length <= 1 {
                return Ok(());
            }
        }
    }

    /// Moves on to the first of `candidates` that fails in the same way, if one does in time.
    fn adopt_first(
        &mut self,
        candidates: impl IntoIterator<Item = Vec<P::Record>>,
    ) -> anyhow::Result<bool> {
        for records in candidates {
            if self.is_late() {
                break;
            }
            if is_within_bounds::<P>(&records)
                && self.is_new(&records)
                && let trial = (self.attempt)(records, &|| self.is_late())?
                && trial.verdict == self.best.verdict
            {
                self.best = trial;
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn is_new(&mut self, records: &[P::Record]) -> bool {
        let mut hasher = DefaultHasher::new();
        records.iter().for_each(|record| record.to_string().hash(&mut hasher));
        self.tried.insert(hasher.finish())
    }

    fn is_late(&self) -> bool {
        self.clock.elapsed() >= self.budget
    }
}

/// The `records` without each pair in turn, since two may cancel each other out.
fn without_a_pair<R: Copy>(records: &[R]) -> impl Iterator<Item = Vec<R>> {
    let count = if records.len() <= FEW { records.len() } else { 0 };
    (0..count).flat_map(move |second| {
        (0..second).map(move |first| {
            [&records[..first], &records[first + 1..second], &records[second + 1..]].concat()
        })
    })
}

#[cfg(test)]
mod tests {
    use super::Duration;
    use crate::example::RunningTotal;
    use crate::judge::verdict::Checks;
    use crate::judge::verdict::Verdict::{self, Accepted, RuntimeError, WrongAnswer};

    fn shrunk(records: &[u8], verdict: fn(&[u8]) -> Verdict) -> Vec<u8> {
        shrunk_within(Duration::MAX, records, verdict)
    }

    fn shrunk_within(budget: Duration, records: &[u8], verdict: fn(&[u8]) -> Verdict) -> Vec<u8> {
        let trial = |records: Vec<u8>| {
            let (verdict, reason, run) = (verdict(&records), String::new(), Default::default());
            super::Trial { records, run, verdict, reason, checks: Checks::Off, was_right: false }
        };
        let attempt: super::Attempt<u8> = &|records, _| Ok(trial(records));
        super::shrink::<RunningTotal>(trial(records.into()), budget, attempt).unwrap().records
    }

    fn wrong_if(is_wrong: bool) -> Verdict {
        if is_wrong { WrongAnswer } else { Accepted }
    }

    #[test]
    fn only_the_records_that_matter_stay() {
        let all: Vec<u8> = (0..=255).collect();
        assert_eq!(
            shrunk(&all, |some| wrong_if(some.contains(&7) && some.contains(&200))),
            [7, 200]
        );
    }

    #[test]
    fn nothing_is_tried_once_the_time_is_up() {
        assert_eq!(shrunk_within(Duration::ZERO, &[5; 9], |_| WrongAnswer), [5; 9]);
    }

    #[test]
    fn two_records_that_only_go_together_go() {
        let verdict =
            |some: &[u8]| wrong_if(some.contains(&2) && some.contains(&1) == some.contains(&3));
        assert_eq!(shrunk(&[1, 2, 3], verdict), [2]);
    }

    #[test]
    fn the_input_stays_legal_and_the_verdict_the_same() {
        assert_eq!(shrunk(&[5; 9], |_| WrongAnswer), [5]);
        assert_eq!(
            shrunk(&[5; 9], |some| if some.len() < 3 { WrongAnswer } else { RuntimeError }),
            [5; 3]
        );
    }
}
