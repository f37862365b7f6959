//! A clock that stands still while `judge` is suspended.

use std::cell::Cell;
use std::time::{Duration, Instant};

/// The most time that counts between two readings. A longer gap was spent suspended.
const LONGEST_GAP: Duration = Duration::from_millis(200);

pub(crate) struct Stopwatch {
    last_read: Cell<Instant>,
    elapsed: Cell<Duration>,
}

impl Stopwatch {
    pub(crate) fn start() -> Self {
        Self { last_read: Cell::new(Instant::now()), elapsed: Cell::default() }
    }

    pub(crate) fn elapsed(&self) -> Duration {
        let now = Instant::now();
        let gap = now.saturating_duration_since(self.last_read.replace(now));
        self.elapsed.update(|elapsed| elapsed + gap.min(LONGEST_GAP));
        self.elapsed.get()
    }
}
