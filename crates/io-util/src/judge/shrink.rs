//! Makes a failing input as small as it can, keeping it legal and keeping the verdict.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::{Duration, Instant};

use super::trial::{Failure, Trial, Verdict, trial};
use super::{Solution, is_within_bounds};
use crate::Problem;

const BUDGET: Duration = Duration::from_secs(10);
/// Up to this many records, every pair of them is tried too.
const FEW: usize = 12;

pub(super) fn shrink<P: Problem>(
    solution: &Solution,
    failure: Failure<P::Record>,
) -> anyhow::Result<Failure<P::Record>> {
    // Near the threshold a time-out would not replay, and smaller inputs have already passed.
    if failure.verdict == Verdict::TimeLimitExceeded {
        return Ok(failure);
    }
    let mut shrinker =
        Shrinker::<P> { solution, start: Instant::now(), tried: HashSet::new(), failure };
    shrinker.is_new(&shrinker.failure.records.clone());
    loop {
        shrinker.leave_out_runs()?;
        let records = shrinker.failure.records.clone();
        if !shrinker.adopt_first(without_a_pair(&records).chain(P::simplify(&records)))? {
            return Ok(shrinker.failure);
        }
    }
}

struct Shrinker<'a, P: Problem> {
    solution: &'a Solution<'a>,
    start: Instant,
    /// Hashes of the inputs so far, so that none is run twice and no simplification can loop.
    tried: HashSet<u64>,
    failure: Failure<P::Record>,
}

impl<P: Problem> Shrinker<'_, P> {
    /// Leaves out halves, then quarters, and so on down to single records.
    fn leave_out_runs(&mut self) -> anyhow::Result<()> {
        let mut length = self.failure.records.len();
        loop {
            length = length.div_ceil(2);
            // From the end, because what follows a mistake is seldom needed to show it.
            let mut end = self.failure.records.len();
            while end > 0 && !self.left().is_zero() {
                let start = end.saturating_sub(length);
                let records = &self.failure.records;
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
            if self.left().is_zero() {
                break;
            }
            if is_within_bounds::<P>(&records)
                && self.is_new(&records)
                && let Trial::Failed(failure) = trial::<P>(self.solution, &records, self.left())?
                && failure.verdict == self.failure.verdict
            {
                self.failure = failure;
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

    fn left(&self) -> Duration {
        BUDGET.saturating_sub(self.start.elapsed())
    }
}

/// Two records can cancel each other out, so that neither can go alone.
fn without_a_pair<R: Copy>(records: &[R]) -> impl Iterator<Item = Vec<R>> {
    let count = if records.len() <= FEW { records.len() } else { 0 };
    (0..count).flat_map(move |second| {
        (0..second).map(move |first| {
            [&records[..first], &records[first + 1..second], &records[second + 1..]].concat()
        })
    })
}
