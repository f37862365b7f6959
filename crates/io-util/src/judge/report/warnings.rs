//! What might still fail an accepted solution elsewhere.

use super::excerpt::first_lines;
use crate::judge::process::seconds;
use crate::judge::tally::Tally;

const STDERR_LINES: usize = 4;

impl Tally {
    /// The warnings that go with a pass. The first line of each can stand alone.
    pub(crate) fn warnings(&self) -> Vec<String> {
        let slow = self.contest_limit.filter(|&limit| self.worst.time > limit).map(|limit| {
            let (slowest, limit) = (seconds(self.worst.time), limit.as_secs_f64());
            format!("the slowest run took {slowest} s, over the contest's limit of {limit} s")
        });
        let unchecked = self
            .checks_end
            .as_ref()
            .map(|(case, reason)| format!("memory was not checked from case {case} on: {reason}"));
        let noisy = self.first_stderr.as_ref().map(|(case, text)| {
            let lines = first_lines(text, STDERR_LINES);
            format!(
                "the solution wrote to standard error, first in case {case}\n{}",
                lines.trim_end()
            )
        });
        let rejected = |has: bool, what: &str| {
            has.then(|| format!("an output had {what}, which some judges reject"))
        };
        let marked = rejected(self.has_byte_order_mark, "a byte-order mark");
        let tabbed = rejected(self.has_trailing_tab, "a tab at the end of a line");
        let of_runs = [unchecked, slow, noisy, marked, tabbed].into_iter().flatten();
        self.advice.iter().cloned().chain(of_runs).collect()
    }
}
