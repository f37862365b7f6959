//! What the runs that passed have shown.

use super::Usage;
use super::excerpt::first_lines;
use super::run::Run;
use crate::Problem;
use crate::input::{BYTE_ORDER_MARKS, decoded};

const STDERR_LINES: usize = 4;

#[derive(Default)]
pub(crate) struct Tally {
    pub(super) cases: usize,
    /// The slowest time and the highest peak.
    pub(super) most: Usage,
    /// The first case that wrote to standard error, and what it wrote.
    stderr: Option<(usize, Vec<u8>)>,
    has_mark: bool,
    has_tab: bool,
}

impl Tally {
    pub(super) fn new(cases: usize) -> Self {
        Self { cases, ..Self::default() }
    }

    pub(super) fn add(&mut self, case: usize, run: Run) {
        self.most = self.most.max(run.usage);
        self.has_mark |= BYTE_ORDER_MARKS.iter().any(|mark| run.stdout.starts_with(mark));
        let text = std::io::read_to_string(decoded(run.stdout.as_slice())).unwrap_or_default();
        self.has_tab |= text.lines().any(|line| line[line.trim_end().len()..].contains('\t'));
        let is_first = self.stderr.as_ref().is_none_or(|&(first, _)| case < first);
        if is_first && !run.stderr.trim_ascii().is_empty() {
            self.stderr = Some((case, run.stderr));
        }
    }

    /// What might still fail the solution elsewhere. The first line of each can stand alone.
    pub(crate) fn warnings<P: Problem>(&self) -> Vec<String> {
        let slow = P::TIME_LIMIT.filter(|&limit| self.most.time > limit).map(|limit| {
            let (slowest, limit) = (self.most.seconds(), limit.as_secs_f64());
            format!("the slowest run took {slowest}, over the contest's limit of {limit} s")
        });
        let noisy = self.stderr.as_ref().map(|(case, text)| {
            let lines = first_lines(text, STDERR_LINES);
            format!(
                "the solution wrote to standard error, first in case {case}\n{}",
                lines.trim_end()
            )
        });
        let rejected = |has: bool, what: &str| {
            has.then(|| format!("an output had {what}, which some judges reject"))
        };
        let marked = rejected(self.has_mark, "a byte-order mark");
        let tabbed = rejected(self.has_tab, "a tab at the end of a line");
        [slow, noisy, marked, tabbed].into_iter().flatten().collect()
    }
}
