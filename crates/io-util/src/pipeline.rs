//! Works through a stream of jobs on up to two threads, and delivers them in their first order.

use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

/// A reusable workspace that holds one job at a time.
pub(crate) trait Job {
    /// Whether this job is as large as one can be, so that plenty more are likely to follow.
    fn is_full(&self) -> bool;
}

/// Runs `fetch`, `work` and `deliver` on each job until `fetch` says `false` or `deliver` fails.
///
/// Only `work` runs on two jobs at once. The second thread starts after the first full job.
pub(crate) fn run<J: Job, E: Send>(
    new_job: impl Fn() -> J + Sync,
    fetch: impl FnMut(&mut J) -> bool + Send,
    work: impl Fn(&mut J) + Sync,
    deliver: impl FnMut(&mut J) -> Result<(), E> + Send,
) -> Result<(), E> {
    let source = Mutex::new(Source { fetch, fetched: 0 });
    let sink = Mutex::new(Sink { deliver, delivered: 0, outcome: Ok(()) });
    let delivery = Condvar::new();

    let step = |job: &mut J| -> bool {
        let mut source = lock(&source);
        if !(source.fetch)(job) {
            return false;
        }
        let ticket = source.fetched;
        source.fetched += 1;
        drop(source);

        work(job);

        let turn = delivery.wait_while(lock(&sink), |sink| sink.delivered != ticket);
        let mut sink = turn.unwrap_or_else(PoisonError::into_inner);
        if sink.outcome.is_ok() {
            sink.outcome = (sink.deliver)(job);
        }
        sink.delivered += 1;
        delivery.notify_one();
        sink.outcome.is_ok()
    };
    let finish = |mut job: J| while step(&mut job) {};

    let mut job = new_job();
    while step(&mut job) {
        if job.is_full() {
            thread::scope(|scope| {
                // If the system refuses a thread, this one does all the work.
                let _ = thread::Builder::new().spawn_scoped(scope, || finish(new_job()));
                finish(job);
            });
            break;
        }
    }
    sink.into_inner().unwrap_or_else(PoisonError::into_inner).outcome
}

struct Source<F> {
    fetch: F,
    fetched: usize,
}

struct Sink<D, E> {
    deliver: D,
    delivered: usize,
    outcome: Result<(), E>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
