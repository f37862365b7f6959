//! What `judge` prints for one solution: the verdict, then the evidence, then what to do next.

use std::io::Read;

use anstyle::{AnsiColor, Style};

use super::excerpt::{ASIDE, aside, both_ends, excerpt, first_lines};
use super::focus::Focus;
use crate::Problem;
use crate::check::answer;
use crate::generate::input_text;
use crate::input::decoded;
use crate::judge::build::CompileError;
use crate::judge::finding::Finding;
use crate::judge::process::{mebibytes, seconds};
use crate::judge::tally::Tally;
use crate::judge::verdict::{Trial, Verdict};
use crate::text::counted;

pub(super) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(super) const BAD: Style = AnsiColor::Red.on_default().bold();
pub(super) const HEADING: Style = Style::new().bold();

const COMPILER_LINES: usize = 20;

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
        format!("{BAD}compile error{BAD:#}\n{}", first_lines(&self.0, COMPILER_LINES))
    }
}

impl<R> Finding<R> {
    pub(crate) fn report<P: Problem<Record = R>>(&self, replay: &str) -> anyhow::Result<String> {
        let Trial { verdict, reason, records, run } = &self.trial;
        let (ours, mut explanation, mut output) = (answer::<P>(records)?, Vec::new(), Vec::new());
        P::explain(records, &mut explanation)?;
        decoded(run.stdout.as_slice()).read_to_end(&mut output)?;

        let is_wrong = *verdict == Verdict::WrongAnswer;
        let focus = match is_wrong {
            true => Focus::new::<P>(reason, &String::from_utf8_lossy(&output), &ours),
            false => Focus::default(),
        };
        let under_titles: Vec<usize> = focus.ours.iter().map(|line| line + 1).collect();
        let output = match (output.trim_ascii().is_empty(), is_wrong) {
            (false, _) => excerpt(&output, &focus.output),
            (true, true) => aside("(empty: the answer belongs on standard output)"),
            (true, false) => aside("(empty)"),
        };
        let mut origin = format!("case {}, {}", self.number, self.origin);
        if records.len() < self.first_size {
            let first_size = counted(self.first_size + P::FRAMING.size(), P::RECORD_NOUN);
            origin += &format!(", shrunk from {first_size}");
        }

        let mut report = format!("{BAD}{}{BAD:#}: {reason}\n", verdict.name());
        if !self.always_repeats {
            report +=
                "The failure does not always repeat: this input passed when it was run again.\n";
        }
        let input = excerpt(input_text::<P>(records).as_bytes(), &focus.input);
        report += &section(&format!("Input{HEADING:#} {ASIDE}({origin})"), &input);
        report += &section("Your output", &output);
        if is_wrong {
            report += &section("A right answer", &excerpt(ours.as_bytes(), &focus.ours));
        }
        report += &section("Explanation", &excerpt(&explanation, &under_titles));
        if !run.stderr.trim_ascii().is_empty() {
            report += &section("Your standard error", &both_ends(&run.stderr));
        }
        Ok(report + &section("Replay", &format!("  {replay}\n")))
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

fn section(heading: &str, body: &str) -> String {
    format!("\n{HEADING}{heading}{HEADING:#}\n{body}")
}
