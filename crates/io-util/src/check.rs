//! Judges one output, for `check` and `judge` alike.

use std::io::{self, Read};

use crate::Problem;
use crate::input::decoded;
use crate::text::{quoted_exactly, trimmed_lines};

/// The most that a solution may print for an input within the bounds.
pub(crate) const MAX_OUTPUT_BYTES: usize = 16 << 20;

/// Why an output is not right.
pub(crate) enum Fault {
    Format(String),
    Wrong(String),
}

/// Our own answer for `records`.
pub(crate) fn answer<P: Problem>(records: &[P::Record]) -> anyhow::Result<String> {
    let mut answer = Vec::new();
    P::answer(records, &mut answer)?;
    Ok(String::from_utf8(answer)?)
}

/// Fails with the reason if `records`, though well formed, have no answer.
pub(crate) fn ensure_solvable<P: Problem>(records: &[P::Record]) -> anyhow::Result<()> {
    P::answer(records, &mut io::sink())
}

/// Reads `output`, in bounded memory, and judges it. `ours` is the [`answer`].
pub(crate) fn check<P: Problem>(
    records: &[P::Record],
    ours: &str,
    output: impl Read,
) -> io::Result<Result<(), Fault>> {
    let limit = MAX_OUTPUT_BYTES + 4 * ours.len();
    let mut text = Vec::new();
    decoded(output).take(limit as u64 + 1).read_to_end(&mut text)?;
    if text.len() > limit {
        return Ok(Err(Fault::Wrong(format!(
            "the output is longer than {limit} bytes, far more than any answer"
        ))));
    }
    Ok(well_formed::<P>(&text)
        .and_then(|output| P::check(records, &output, ours).map_err(Fault::Wrong)))
}

/// `text` without the white space that is forgiven, if every line has the form of an answer's.
fn well_formed<P: Problem>(text: &[u8]) -> Result<String, Fault> {
    let mut output = String::new();
    for (index, line) in trimmed_lines(text.trim_ascii_end()).enumerate() {
        let Some(line) = str::from_utf8(line).ok().filter(|line| P::is_answer_line(line)) else {
            let found = if line.is_empty() { "a blank line".into() } else { quoted_exactly(line) };
            return Err(Fault::Format(format!(
                "line {}: expected {}, found {found}",
                index + 1,
                P::ANSWER_FORM
            )));
        };
        output.extend([line, "\n"]);
    }
    Ok(output)
}
