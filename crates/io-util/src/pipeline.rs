//! Works through a stream of jobs on up to two threads, and delivers them in their first order.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::{Condvar, Mutex, PoisonError};
use std::thread;

use crate::lock::lock;

/// Stands for the number of jobs delivered once a thread has panicked: its job will never come.
const ABANDONED: usize = usize::MAX;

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
    let supply = Mutex::new(Supply { fetch, fetched: 0 });
    let sink = Mutex::new(Sink { deliver, delivered: 0, outcome: Ok(()) });
    let delivery = Condvar::new();

    let step = |job: &mut J| -> bool {
        let mut supply = lock(&supply);
        if !(supply.fetch)(job) {
            return false;
        }
        let ticket = supply.fetched;
        supply.fetched += 1;
        drop(supply);

        work(job);

        let turn = delivery.wait_while(lock(&sink), |sink| sink.delivered < ticket);
        let mut sink = turn.unwrap_or_else(PoisonError::into_inner);
        if sink.delivered == ABANDONED {
            return false;
        }
        if sink.outcome.is_ok() {
            sink.outcome = (sink.deliver)(job);
        }
        sink.delivered += 1;
        delivery.notify_one();
        sink.outcome.is_ok()
    };
    let finish = |mut job: J| {
        if let Err(panic) = catch_unwind(AssertUnwindSafe(|| while step(&mut job) {})) {
            lock(&sink).delivered = ABANDONED;
            delivery.notify_one();
            resume_unwind(panic);
        }
    };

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

struct Supply<F> {
    fetch: F,
    fetched: usize,
}

struct Sink<D, E> {
    deliver: D,
    delivered: usize,
    outcome: Result<(), E>,
}

#[cfg(test)]
mod tests {
    use std::sync::{Barrier, mpsc};
    use std::thread;
    use std::time::Duration;

    impl super::Job for u32 {
        fn is_full(&self) -> bool {
            true
        }
    }

    /// Runs jobs 1 to 99, of which 2 and 3 can only finish together. `None` is a panic.
    fn delivered(work: fn(u32), deliver: fn(u32) -> Result<(), ()>) -> Option<Vec<u32>> {
        let (sender, result) = mpsc::channel();
        thread::spawn(move || {
            let (mut jobs, mut delivered, meeting) = (1..100, Vec::new(), Barrier::new(2));
            let _ = super::run(
                || 0,
                |job| jobs.next().map(|next| *job = next).is_some(),
                |job| {
                    if matches!(job, 2 | 3) {
                        meeting.wait();
                    }
                    work(*job);
                },
                |job| deliver(*job).map(|()| delivered.push(*job)),
            );
            sender.send(delivered)
        });
        let result = result.recv_timeout(Duration::from_secs(60));
        assert_ne!(result, Err(mpsc::RecvTimeoutError::Timeout), "the pipeline hangs");
        result.ok()
    }

    #[test]
    fn two_threads_keep_the_order_and_stop_at_the_first_failure() {
        let slow_when_even = |job| thread::sleep(Duration::from_millis(u64::from(job % 2 == 0)));
        assert_eq!(delivered(slow_when_even, |_| Ok(())), Some((1..100).collect()));
        assert_eq!(delivered(drop, |job| if job == 2 { Err(()) } else { Ok(()) }), Some(vec![1]));
    }

    #[test]
    fn a_panic_on_either_thread_reaches_the_caller() {
        assert_eq!(delivered(|job| assert_ne!(job, 2), |_| Ok(())), None);
        assert_eq!(delivered(|job| assert_ne!(job, 3), |_| Ok(())), None);
        assert_eq!(delivered(drop, |job| if job == 2 { panic!() } else { Ok(()) }), None);
    }
}
