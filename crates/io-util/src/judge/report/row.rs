//! What `judge` prints for several solutions: a table with a row for each.

use anstyle::Style;

use super::single::{BAD, GOOD, HEADING};
use crate::judge::build::CompileError;
use crate::judge::outcome::Outcome;
use crate::judge::process::{Usage, mebibytes, seconds};
use crate::judge::verdict::Verdict;
use crate::text::{self, trimmed_lines};

const REASON_CHARACTERS: usize = 100;

pub(crate) struct Row {
    style: Style,
    verdict: &'static str,
    time: String,
    memory: String,
    reason: String,
}

impl Row {
    pub(crate) fn titles() -> Self {
        let [time, memory, reason] = ["time", "memory", "reason"].map(String::from);
        Self { style: HEADING, verdict: "verdict", time, memory, reason }
    }

    pub(crate) fn judged<R>(outcome: &Outcome<R>) -> Self {
        match outcome {
            Outcome::NotBuilt(error) => Self::not_built(error),
            Outcome::Accepted(tally) => {
                let warnings = tally.warnings();
                let first = warnings.first().and_then(|warning| warning.lines().next());
                let reason = first.unwrap_or_default().as_bytes();
                Self {
                    style: GOOD,
                    ..Self::new(Verdict::Accepted.name(), Some(tally.worst), reason)
                }
            }
            Outcome::Failed(finding) => {
                let reason = format!("case {}: {}", finding.number, finding.trial.reason);
                let usage = Some(finding.trial.run.usage);
                Self::new(finding.trial.verdict.name(), usage, reason.as_bytes())
            }
        }
    }

    fn not_built(CompileError(text): &CompileError) -> Self {
        let names_error = |line: &&[u8]| {
            let line = String::from_utf8_lossy(line).to_lowercase();
            line.contains("error:") || line.contains("error[")
        };
        let line = trimmed_lines(text).find(names_error).or(trimmed_lines(text).next());
        Self::new("compile error", None, line.unwrap_or_default())
    }

    pub(crate) fn not_judged(error: &anyhow::Error) -> Self {
        Self { reason: format!("{error:#}"), ..Self::new("not judged", None, b"") }
    }

    fn new(verdict: &'static str, usage: Option<Usage>, reason: &[u8]) -> Self {
        let time = usage.map_or("-".into(), |usage| format!("{} s", seconds(usage.time)));
        let memory = usage.map_or("-".into(), |usage| format!("{} MiB", mebibytes(usage.memory)));
        Self { style: BAD, verdict, time, memory, reason: text::head(reason, REASON_CHARACTERS) }
    }

    /// The line for the solution of this `name`, where the longest takes so many columns.
    pub(crate) fn line(&self, name: &str, width: usize) -> String {
        let Self { style, verdict, time, memory, reason } = self;
        let padding = " ".repeat(width.saturating_sub(text::width(name)));
        let line = format!(
            "{name}{padding}  {style}{verdict:21}{style:#}  {time:>8}  {memory:>8}  {reason}"
        );
        format!("{}\n", line.trim_end())
    }
}
