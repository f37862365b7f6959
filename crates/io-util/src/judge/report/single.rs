//! What `judge` prints for one solution: the verdict, then the evidence, then what to do next.

use std::io::Read;

use anstyle::{AnsiColor, Style};

use super::cause::{has_ended_normally, has_run_out_of_memory, hidden_exception};
use super::excerpt::{ASIDE, aside, both_ends, excerpt, first_lines};
use super::focus::Focus;
use crate::Problem;
use crate::check::answer;
use crate::generate::input_text;
use crate::input::decoded;
use crate::judge::finding::Finding;
use crate::judge::process::{mebibytes, seconds};
use crate::judge::tally::Tally;
use crate::judge::toolchain::{CompileError, after_warnings};
use crate::judge::verdict::{Checks, Trial, Verdict};
use crate::text::counted;

pub(super) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(super) const BAD: Style = AnsiColor::Red.on_default().bold();
pub(super) const HEADING: Style = Style::new().bold();

const COMPILER_LINES: usize = 20;
const WARNING_LINES: usize = 12;
/// The most records that need hardly any memory, however they are stored.
const SMALL_INPUT: usize = 100;
const MEMORY_HINT: &str =
    "Memory ran out on a small input: look for a huge array, an endless loop or recursion.\n";
const SILENCE_HINT: &str = "(empty: is the output flushed, and `main` called? If the solution uses \
    files, use standard input and output)";

impl Tally {
    pub(crate) fn report(&self) -> String {
        let (cases, time, memory) =
            (counted(self.cases, "case"), seconds(self.worst.time), mebibytes(self.worst.memory));
        format!(
            "{GOOD}accepted{GOOD:#}: {cases}, the slowest in {time} s, peak memory {memory} MiB\n"
        )
    }
}

impl CompileError {
    pub(crate) fn report(&self) -> String {
        let errors = first_lines(after_warnings(&self.messages), COMPILER_LINES);
        format!("{BAD}compile error{BAD:#}\n{}{errors}", notes(&self.notes))
    }
}

impl<R> Finding<R> {
    pub(crate) fn report<P: Problem<Record = R>>(&self, replay: &str) -> anyhow::Result<String> {
        let Trial { verdict, reason, run, .. } = &self.trial;
        let exception = hidden_exception(&self.trial).map(|words| format!("; {words}"));
        let reason = reason.clone() + &exception.unwrap_or_default();
        let mut report = format!("{BAD}{}{BAD:#}: {reason}\n", verdict.name());
        report += &notes(&self.notes());
        if !self.always_repeats {
            report +=
                "The failure does not always repeat: this input passed when it was run again.\n";
        }
        if self.trial.records.len() <= SMALL_INPUT && has_run_out_of_memory(&self.trial) {
            report += MEMORY_HINT;
        }

        let mut output = Vec::new();
        decoded(run.stdout.as_slice()).read_to_end(&mut output)?;
        let stderr = section("Your standard error", &both_ends(&run.stderr));
        let evidence = match verdict {
            Verdict::WrongAnswer => self.comparison::<P>(&output)? + &stderr,
            _ => stderr + &self.input_and_output::<P>(&output, &Focus::default()),
        };
        let warnings = first_lines(&self.compiler_warnings, WARNING_LINES);
        Ok(report
            + &self.faulty_line().unwrap_or_default()
            + &evidence
            + &section("Compiler warnings", &warnings)
            + &section("Replay", &format!("  {replay}\n")))
    }

    fn faulty_line(&self) -> Option<String> {
        let Checks::Error(Some(number)) = self.trial.checks else { return None };
        let line = first_lines(self.solution.line(number)?, 1);
        Some(section(&format!("Your line {number}"), &line))
    }

    /// A wrong `output` beside a right one, and why that is right.
    fn comparison<P: Problem<Record = R>>(&self, output: &[u8]) -> anyhow::Result<String> {
        let Trial { reason, records, .. } = &self.trial;
        let (ours, mut explanation) = (answer::<P>(records)?, Vec::new());
        P::explain(records, &mut explanation)?;
        let focus = Focus::new::<P>(reason, &String::from_utf8_lossy(output), &ours);
        let under_titles: Vec<usize> = focus.ours.iter().map(|line| line + 1).collect();
        Ok(self.input_and_output::<P>(output, &focus)
            + &section("A right answer", &excerpt(ours.as_bytes(), &focus.ours))
            + &section("Explanation", &excerpt(&explanation, &under_titles)))
    }

    fn input_and_output<P: Problem<Record = R>>(&self, output: &[u8], focus: &Focus) -> String {
        let records = &self.trial.records;
        let mut origin = format!("case {}, {}", self.number, self.origin);
        if records.len() < self.first_size {
            let first_size = counted(self.first_size + P::FRAMING.size(), P::RECORD_NOUN);
            origin += &format!(", shrunk from {first_size}");
        }
        let input = excerpt(input_text::<P>(records).as_bytes(), &focus.input);
        let output = match output.trim_ascii() {
            [] if has_ended_normally(&self.trial.run) && !self.blames_freopen() => {
                aside(SILENCE_HINT)
            }
            [] => aside("(empty)"),
            _ => excerpt(output, &focus.output),
        };
        section(&format!("Input{HEADING:#} {ASIDE}({origin})"), &input)
            + &section("Your output", &output)
    }
}

impl Verdict {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong answer",
            Self::RuntimeError => "runtime error",
            Self::TimeLimitExceeded => "time limit exceeded",
            Self::MemoryLimitExceeded => "memory limit exceeded",
            Self::OutputLimitExceeded => "output limit exceeded",
        }
    }
}

fn notes(notes: &[String]) -> String {
    notes.iter().map(|note| format!("Note: {note}\n")).collect()
}

/// A part of a report under its `heading`, or nothing if the `body` is empty.
fn section(heading: &str, body: &str) -> String {
    if body.is_empty() { String::new() } else { format!("\n{HEADING}{heading}{HEADING:#}\n{body}") }
}
