//! A busy machine changes no verdict. Each test keeps itself and all that it starts to one core.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;

use rustix::thread::{CpuSet, sched_getcpu, sched_setaffinity};

use crate::languages::{c, java};
use crate::{Desk, Ran};

/// With these beside it, a run that needs 70% of its limit takes over three limits on the clock.
const BUSY_LOOPS: usize = 6;

fn judge_beside_busy_loops(name: &str, text: &str) -> Ran {
    let mut core = CpuSet::new();
    core.set(sched_getcpu());
    sched_setaffinity(None, &core).unwrap();
    let (desk, is_done) = (Desk::with(&[(name, text)]), AtomicBool::new(false));
    thread::scope(|scope| {
        for _ in 0..BUSY_LOOPS {
            scope.spawn(|| {
                while !is_done.load(Relaxed) {
                    std::hint::spin_loop()
                }
            });
        }
        let ran = scope.spawn(|| desk.run(&["judge", "--cases=1", "--timeout=2", name])).join();
        is_done.store(true, Relaxed);
        ran.unwrap()
    })
}

#[test]
#[ignore = "needs gcc"]
fn waiting_for_a_processor_is_not_on_the_clock() {
    let spin = "{ while (clock() < 1.4 * CLOCKS_PER_SEC); int a";
    let ran = judge_beside_busy_loops("a.c", &c("#include <time.h>").replace("{ int a", spin));
    assert!(ran.stdout.starts_with("accepted: 1 case, the slowest in 1.4"), "{ran:?}");
}

/// Java's `main` is not the first thread of its process.
#[test]
#[ignore = "needs Java"]
fn nor_is_the_waiting_of_another_thread() {
    let spin = "while (ProcessHandle.current().info().totalCpuDuration().get().toMillis() < 1400);";
    let text = java(&format!("class Main {{ static {{ {spin} }} MAIN }}"));
    let ran = judge_beside_busy_loops("a.java", &text);
    assert!(ran.stdout.starts_with("accepted: 1 case, the slowest in 1."), "{ran:?}");
}
