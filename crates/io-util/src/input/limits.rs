//! The most that an input may hold.

pub(crate) const MAX_RECORDS: usize = 20_000_000;
pub(super) const MAX_LINES: usize = 40_000_000;
pub(super) const MAX_LINE_BYTES: usize = 4096;
pub(super) const MAX_TITLES: usize = 10;
