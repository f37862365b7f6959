//! What a run may take, and what it took.

use std::time::Duration;

use crate::check::MAX_OUTPUT_BYTES;

/// The most processor time, resident bytes and bytes of output that one run may take.
#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub(crate) time: Duration,
    pub(crate) memory: u64,
    pub(crate) output: u64,
}

impl Limits {
    pub(crate) const fn new(time: Duration, memory: u64) -> Self {
        Self { time, memory, output: MAX_OUTPUT_BYTES as u64 }
    }

    /// When a run is stopped, however little it has computed.
    pub(crate) fn deadline(self) -> Duration {
        self.time.saturating_mul(3)
    }
}

/// Measured processor time and peak resident bytes.
#[derive(Clone, Copy, Default)]
pub(crate) struct Usage {
    pub(crate) time: Duration,
    pub(crate) memory: u64,
}

impl Usage {
    pub(crate) fn max(self, other: Self) -> Self {
        Self { time: self.time.max(other.time), memory: self.memory.max(other.memory) }
    }
}

/// A `time` in seconds as it is shown, without its unit.
pub(crate) fn seconds(time: Duration) -> String {
    format!("{:.3}", time.as_secs_f64())
}

/// So many `bytes` in MiB, rounded up so that a peak over a limit is shown as over it.
pub(crate) fn mebibytes(bytes: u64) -> u64 {
    bytes.div_ceil(1 << 20).max(1)
}
