//! Finds the lines that a checker's reason speaks of, in each part of a report.

use crate::{Framing, Problem};

/// The lines to keep in view in each part of a report, counted from 0.
#[derive(Default)]
pub(super) struct Focus {
    pub(super) input: Vec<usize>,
    pub(super) output: Vec<usize>,
    pub(super) ours: Vec<usize>,
}

impl Focus {
    /// Finds the line or the records that a `reason` of [`Problem::check`] names. If it names
    /// neither, the focus is on the first line that differs from `ours`.
    pub(super) fn new<P: Problem>(reason: &str, output: &str, ours: &str) -> Self {
        let words: Vec<&str> = reason.split(' ').collect();
        let index = |word: &str| word.trim_end_matches(':').parse::<usize>().ok()?.checked_sub(1);
        let named_records: Vec<usize> = (words.windows(2))
            .filter_map(|pair| index(pair[0]).filter(|_| pair[1].starts_with('`')))
            .collect();
        let line = match words[..] {
            ["line", number, ..] => index(number),
            _ if named_records.is_empty() => {
                let pairs = output.lines().zip(ours.lines());
                Some(pairs.take_while(|&(found, wanted)| found.trim_end() == wanted).count())
            }
            _ => None,
        };
        let records = line.map_or(named_records, |line| {
            vec![record_lines::<P>(output).take_while(|&earlier| earlier < line).count()]
        });
        let lines_in = |answer: &str| -> Vec<usize> {
            records.iter().filter_map(|&record| record_lines::<P>(answer).nth(record)).collect()
        };
        let count_line = usize::from(matches!(P::FRAMING, Framing::Counted));
        Self {
            input: records.iter().map(|record| record.saturating_add(count_line)).collect(),
            output: line.map_or_else(|| lines_in(output), |line| vec![line]),
            ours: lines_in(ours),
        }
    }
}

/// For each record in turn, the line of `answer` that is about it.
fn record_lines<P: Problem>(answer: &str) -> impl Iterator<Item = usize> {
    let lines = answer.lines().enumerate();
    lines.filter_map(|(index, line)| (!P::is_extra_line(line.trim_end())).then_some(index))
}
