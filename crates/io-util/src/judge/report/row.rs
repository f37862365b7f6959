//! One solution's outcome in a line: for a table, and for a spreadsheet.

use super::cause::{exception, hidden_exception};
use super::single::{BAD, GOOD, HEADING};
use crate::judge::process::{Usage, mebibytes, seconds};
use crate::judge::run_cases::Outcome;
use crate::judge::toolchain::{CompileError, after_warnings, first_error};
use crate::judge::verdict::{Checks, Trial, Verdict};
use crate::text::{self, escaped};

/// How much is kept at each end of a long reason.
const REASON_CHARACTERS: usize = 80;

pub(crate) struct Row {
    verdict: &'static str,
    usage: Option<Usage>,
    reason: String,
}

impl Row {
    /// The first line of `marks.csv`. Its byte-order mark makes Excel read UTF-8.
    pub(crate) const CSV_TITLES: &str = "\u{feff}solution,verdict,seconds,mib,reason\r\n";

    pub(crate) fn judged<R>(outcome: &Outcome<R>) -> Self {
        let row = |verdict: &'static str, usage: Option<Usage>, reason: &[u8]| Self {
            verdict,
            usage,
            reason: text::ends(reason, REASON_CHARACTERS),
        };
        match outcome {
            Outcome::NotBuilt(CompileError { messages, notes }) => {
                row("compile error", None, first_error(after_warnings(messages))).with(notes)
            }
            Outcome::Accepted(tally) => {
                let warnings = tally.warnings();
                let first_lines = warnings.iter().filter_map(|warning| warning.lines().next());
                row(Verdict::Accepted.name(), Some(tally.worst), b"").with(first_lines)
            }
            Outcome::Failed(finding) => {
                let Trial { verdict, run, .. } = &finding.trial;
                let reason = format!("case {}: {}", finding.number, what_to_mend(&finding.trial));
                let remarks = hidden_exception(&finding.trial).into_iter().chain(finding.notes());
                row(verdict.name(), Some(run.usage), reason.as_bytes()).with(remarks)
            }
        }
    }

    pub(crate) fn not_judged(error: &anyhow::Error) -> Self {
        Self { verdict: "not judged", usage: None, reason: format!("{error:#}") }
    }

    pub(crate) fn skipped(reason: &str) -> Self {
        Self { verdict: "skipped", usage: None, reason: reason.into() }
    }

    /// Ends the reason with these `remarks`, which are never cut.
    pub(crate) fn with(mut self, remarks: impl IntoIterator<Item: AsRef<str>>) -> Self {
        for remark in remarks {
            self.reason += if self.reason.is_empty() { "" } else { "; " };
            self.reason += remark.as_ref();
        }
        self
    }

    /// The table's first line, where the longest name takes so many columns.
    pub(crate) fn titles(width: usize) -> String {
        let titles =
            aligned(["solution", &format!("{:21}", "verdict"), "time", "memory", "reason"], width);
        format!("{HEADING}{titles}{HEADING:#}\n")
    }

    /// The table's line for the solution of this `name`.
    pub(crate) fn line(&self, name: &str, width: usize) -> String {
        let style = if self.verdict == Verdict::Accepted.name() { GOOD } else { BAD };
        let verdict = format!("{style}{:21}{style:#}", self.verdict);
        let [time, memory] = self
            .figures()
            .map_or(["-", "-"].map(String::from), |[time, memory]| [time + " s", memory + " MiB"]);
        aligned([name, &verdict, &time, &memory, &self.reason], width) + "\n"
    }

    pub(crate) fn csv_line(&self, name: &str) -> String {
        let [time, memory] = self.figures().unwrap_or_default();
        [name, self.verdict, &time, &memory, &self.reason].map(csv_cell).join(",") + "\r\n"
    }

    fn figures(&self) -> Option<[String; 2]> {
        self.usage.map(|usage| [seconds(usage.time), mebibytes(usage.memory).to_string()])
    }
}

/// A failure's reason for a row. For a crash that is the exception, after the signal if there is one.
fn what_to_mend<R>(Trial { verdict, reason, run, checks, .. }: &Trial<R>) -> String {
    let has_crashed =
        *verdict == Verdict::RuntimeError && !matches!(checks, Checks::Error(_) | Checks::Crash);
    let exception = exception(&run.stderr).filter(|_| has_crashed);
    match (exception.map(escaped), run.status) {
        (Some(exception), Some(signal)) if signal.code().is_none() => {
            format!("{signal}: {exception}")
        }
        (Some(exception), _) => exception,
        (None, _) => reason.clone(),
    }
}

fn aligned([name, verdict, time, memory, reason]: [&str; 5], width: usize) -> String {
    let padding = " ".repeat(width.max("solution".len()).saturating_sub(text::width(name)));
    format!("{name}{padding}  {verdict}  {time:>8}  {memory:>8}  {reason}").trim_end().into()
}

/// The `text` as a cell. A spreadsheet runs what starts as a formula does, even in quotes, unless
/// an apostrophe leads.
fn csv_cell(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let text = if is_formula { format!("'{text}") } else { text.into() };
    if text.contains([',', ';', '"', '\r', '\n']) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text
    }
}
