//! What `judge` prints: the verdict first, then the evidence, then what to do next.

use anstyle::{AnsiColor, Style};

use super::trial::{Failure, Verdict};
use super::{Finding, Pass};
use crate::Problem;
use crate::text::{self, counted, trimmed_lines};

const GOOD: Style = AnsiColor::Green.on_default().bold();
const BAD: Style = AnsiColor::Red.on_default().bold();
const HEADING: Style = Style::new().bold();
const ASIDE: Style = Style::new().dimmed();

/// A part with more lines than this is cut to those at its ends.
const WHOLE_LINES: usize = 16;
const END_LINES: usize = 4;
const STDERR_LINES: usize = 10;
const LINE_CHARACTERS: usize = 110;

impl Pass {
    pub(crate) fn report(&self) -> String {
        let (cases, seconds) = (counted(self.cases, "case"), self.slowest.as_secs_f64());
        format!("{GOOD}accepted{GOOD:#}: {cases}, the slowest in {seconds:.3} s\n")
    }
}

impl<R> Finding<R> {
    pub(crate) fn report<P: Problem<Record = R>>(&self, replay: &str) -> anyhow::Result<String> {
        let Failure { verdict, reason, records, input, ours, run } = &self.failure;
        let mut explanation = Vec::new();
        P::explain(records, &mut explanation)?;

        let mut origin = format!("case {}, {}", self.number, self.origin);
        if records.len() < self.first_size {
            origin += &format!(
                ", shrunk from {}",
                counted(self.first_size + P::FRAMING.size(), P::RECORD_NOUN)
            );
        }
        let is_wrong = *verdict == Verdict::WrongAnswer;
        let output = match (run.stdout.trim_ascii().is_empty(), is_wrong) {
            (false, _) => excerpt(&run.stdout),
            (true, true) => aside("(empty: the answer belongs on standard output)"),
            (true, false) => aside("(empty)"),
        };

        let mut report = format!("{BAD}{}{BAD:#}: {reason}\n", verdict.name());
        report += &section(&format!("Input{HEADING:#} {ASIDE}({origin})"), &excerpt(input));
        report += &section("Your output", &output);
        if is_wrong {
            report += &section("A right answer", &excerpt(ours.as_bytes()));
        }
        report += &section("Explanation", &excerpt(&explanation));
        if !run.stderr.trim_ascii().is_empty() {
            report += &section(
                "The end of your standard error",
                &last_lines(run.stderr.trim_ascii_end()),
            );
        }
        Ok(report + &section("Replay", &format!("  {replay}\n")))
    }
}

impl Verdict {
    fn name(self) -> &'static str {
        match self {
            Self::WrongAnswer => "wrong answer",
            Self::RuntimeError => "runtime error",
            Self::TimeLimitExceeded => "time limit exceeded",
            Self::OutputLimitExceeded => "output limit exceeded",
        }
    }
}

fn section(heading: &str, body: &str) -> String {
    format!("\n{HEADING}{heading}{HEADING:#}\n{body}")
}

fn aside(remark: &str) -> String {
    format!("  {ASIDE}{remark}{ASIDE:#}\n")
}

fn excerpt(text: &[u8]) -> String {
    let count = trimmed_lines(text).count();
    if count <= WHOLE_LINES {
        return trimmed_lines(text).map(indented).collect();
    }
    let first: String = trimmed_lines(text).take(END_LINES).map(indented).collect();
    let last: String = trimmed_lines(text).skip(count - END_LINES).map(indented).collect();
    first + &aside(&format!("... {} more lines ...", count - 2 * END_LINES)) + &last
}

fn last_lines(text: &[u8]) -> String {
    let skipped = trimmed_lines(text).count().saturating_sub(STDERR_LINES);
    trimmed_lines(text)
        .skip(skipped)
        .map(|line| format!("  {}\n", text::tail(line, 2 * LINE_CHARACTERS)))
        .collect()
}

fn indented(line: &[u8]) -> String {
    if line.is_empty() { "\n".into() } else { format!("  {}\n", text::head(line, LINE_CHARACTERS)) }
}
