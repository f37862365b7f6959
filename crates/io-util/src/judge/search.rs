//! Tries many cases at once, and finds the failure that trying them in order would.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use super::process::GiveUp;

/// The first of `cases` for which `attempt` gives a failure, with up to so many `jobs` at once.
pub(super) fn first_failure<F: Send>(
    cases: Range<usize>,
    jobs: usize,
    attempt: impl Fn(usize, GiveUp) -> Option<F> + Sync,
) -> Option<(usize, F)> {
    let (next, end) = (AtomicUsize::new(cases.start), AtomicUsize::new(cases.end));
    let work = || loop {
        let case = next.fetch_add(1, Ordering::Relaxed);
        let is_needless = || case >= end.load(Ordering::Relaxed);
        if is_needless() {
            return None;
        }
        if let Some(failure) = attempt(case, &is_needless) {
            end.fetch_min(case, Ordering::Relaxed);
            return Some((case, failure));
        }
    };
    thread::scope(|scope| {
        // If the system refuses a thread, the others do its work.
        let helpers: Vec<_> = (1..jobs.min(cases.len()))
            .filter_map(|_| thread::Builder::new().spawn_scoped(scope, work).ok())
            .collect();
        let own = work();
        let theirs = helpers
            .into_iter()
            .map(|helper| helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        theirs.chain([own]).flatten().min_by_key(|&(case, _)| case)
    })
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
    use std::time::Duration;

    fn wait_until(has_happened: impl Fn() -> bool) {
        let mut tries = (0..60_000).inspect(|_| std::thread::sleep(Duration::from_millis(1)));
        assert!(tries.any(|_| has_happened()));
    }

    #[test]
    fn an_early_failure_wins_over_a_quicker_one_and_later_cases_give_up() {
        let (started, gave_up) = (AtomicBool::new(false), AtomicBool::new(false));
        let found = super::first_failure(1..100, 3, |case, give_up| {
            match case {
                3 => wait_until(|| gave_up.load(SeqCst)),
                4 => wait_until(|| started.load(SeqCst)),
                5 => {
                    started.store(true, SeqCst);
                    wait_until(give_up);
                    gave_up.store(true, SeqCst);
                }
                _ => return None,
            }
            Some(case)
        });
        assert_eq!(found, Some((3, 3)));
    }
}
