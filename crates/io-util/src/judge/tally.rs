//! What the runs that passed have shown.

use std::time::Duration;

use super::process::{Run, Usage};
use crate::input::{BYTE_ORDER_MARKS, decoded};

#[derive(Default)]
pub(crate) struct Tally {
    pub(super) cases: usize,
    pub(super) contest_limit: Option<Duration>,
    /// What to change before submitting.
    pub(super) advice: Vec<String>,
    /// The slowest time and the highest peak.
    pub(super) worst: Usage,
    /// The first case that wrote to standard error, and what it wrote.
    pub(super) first_stderr: Option<(usize, Vec<u8>)>,
    /// The first case on which the checked build could not tell, and why.
    pub(super) checks_end: Option<(usize, String)>,
    pub(super) has_byte_order_mark: bool,
    pub(super) has_trailing_tab: bool,
}

impl Tally {
    pub(super) fn add(&mut self, case: usize, run: Run) {
        self.worst = self.worst.max(run.usage);
        self.has_byte_order_mark |=
            BYTE_ORDER_MARKS.iter().any(|mark| run.stdout.starts_with(mark));
        let text = std::io::read_to_string(decoded(run.stdout.as_slice())).unwrap_or_default();
        self.has_trailing_tab |=
            text.lines().any(|line| line[line.trim_end().len()..].contains('\t'));
        let is_first = self.first_stderr.as_ref().is_none_or(|&(first, _)| case < first);
        if is_first && !run.stderr.trim_ascii().is_empty() {
            self.first_stderr = Some((case, run.stderr));
        }
    }
}
