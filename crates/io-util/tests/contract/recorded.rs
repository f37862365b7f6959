//! What the snapshots record. A surprise goes into the text too, so that it comes up for review.

use std::path::Path;

use io_util::{Framing, Problem};

use super::{CLOSING_LINES, Ran, check, run, run_on, shapes};
use crate::Subject;

const CANDIDATES_SHOWN: usize = 20;

fn printed(ran: Ran, status: i32) -> String {
    match (ran.status == status, status) {
        (true, 0) if ran.stderr.is_empty() => ran.stdout,
        (true, 1) if ran.stdout.is_empty() => ran.stderr,
        _ => format!("UNEXPECTED {ran:?}"),
    }
}

/// The answer for a fixture, and under it the explanation.
pub(crate) fn solved(fixture: &Path) -> String {
    [&[][..], &["explain"]].map(|command| printed(run_on(command, fixture), 0)).join("\n")
}

/// The message with which a fixture is refused.
pub(crate) fn refusal(fixture: &Path) -> String {
    printed(run_on(&[], fixture), 1)
}

/// What the solver and `validate` make of each of these `lines`, as an input's only record.
pub(crate) fn readings(lines: &[&str]) -> String {
    let reading = |line: &str| {
        let input = input_of(&[line]);
        match io_util::read::<Subject>(input.as_bytes(), "") {
            Err(error) => format!("refused {}", in_short(&error.to_string())),
            Ok(read) if read.records.iter().all(|&record| Subject::is_judged(record)) => {
                legality(&input)
            }
            Ok(_) => legality(&input) + ", but `judge` would not send it",
        }
    };
    two_columns(lines.iter().map(|line| (line.to_string(), reading(line))))
}

/// What `validate` says of the sizes at each end of the bounds.
pub(crate) fn bounds() -> String {
    let record = records_of(Subject::EXAMPLE)[0].to_string();
    let most = Subject::MAX_JUDGED_SIZE - CLOSING_LINES;
    two_columns([0, 1, most, most + 1].into_iter().map(|count| {
        (format!("{count} x {record}"), legality(&input_of(&vec![record.as_str(); count])))
    }))
}

fn legality(input: &str) -> String {
    match run(&["validate"], input) {
        Ran { status: 0, .. } => "legal".into(),
        ran => format!("not legal {}", in_short(printed(ran, 1).trim_start_matches("error: "))),
    }
}

/// The line and column of a message, then its first line.
fn in_short(message: &str) -> String {
    let mut lines = message.lines();
    let (words, place) = (lines.next().unwrap_or_default(), lines.next().unwrap_or_default());
    format!("at {}: {words}", place.split_once(':').unwrap_or_default().1)
}

/// Each of these `lines` as a pattern, which lists every byte that may stand in each place while the
/// other places stay as they are.
pub(crate) fn spellings(lines: &[&str]) -> String {
    let bytes_at = |line: &str, place: usize| {
        let mut text = line.as_bytes().to_vec();
        let is_record = |&byte: &u8| {
            text[place] = byte;
            Subject::record(&text).is_ok_and(|(rest, _)| rest.is_empty())
        };
        byte_class(&(0..=u8::MAX).filter(is_record).collect::<Vec<_>>())
    };
    let pattern = |line: &str| (0..line.len()).map(|place| bytes_at(line, place)).collect();
    two_columns(lines.iter().map(|line| (line.to_string(), pattern(line))))
}

/// As a regular expression has it: `[0-9Aa]`.
fn byte_class(bytes: &[u8]) -> String {
    let runs = bytes.chunk_by(|one, next| next - one == 1).map(|run| match run {
        [first, _, .., last] => format!("{}-{}", first.escape_ascii(), last.escape_ascii()),
        _ => run.escape_ascii().to_string(),
    });
    let listed: String = runs.collect();
    if bytes.len() == 1 { listed } else { format!("[{listed}]") }
}

/// What `check` says of each of these `outputs`. Here and in `records`, ` / ` parts the lines.
pub(crate) fn verdicts(records: &str, outputs: &[&str]) -> String {
    let input = input_of(&records.split(" / ").collect::<Vec<_>>());
    let verdict = |output: &&str| {
        let ran = check(&input, output.replace(" / ", "\n"));
        format!("{output}\n    exit {}: {}", ran.status, ran.stderr)
    };
    format!("For {records}\n\n{}", outputs.iter().map(verdict).collect::<String>())
}

/// The simpler inputs that `judge` may try in place of these `records`, which ` / ` parts.
pub(crate) fn simplified(records: &str) -> String {
    let parsed = records_of(&input_of(&records.split(" / ").collect::<Vec<_>>()));
    let candidates: Vec<_> = Subject::simplify(&parsed).collect();
    let shown = candidates.iter().take(CANDIDATES_SHOWN).map(|candidate| {
        let lines: Vec<_> = candidate.iter().map(ToString::to_string).collect();
        format!("    {}\n", if lines.is_empty() { "(nothing)".into() } else { lines.join(" / ") })
    });
    format!("{records}\n{}    ({} in all)\n", shown.collect::<String>(), candidates.len())
}

/// How many simpler inputs there are for one `record`, repeated each of these `counts` of times.
pub(crate) fn simplified_at_length(record: &str, counts: &[usize]) -> String {
    two_columns(counts.iter().map(|&count| {
        let records = records_of(&input_of(&vec![record; count]));
        (format!("{count} x {record}"), format!("({} in all)", Subject::simplify(&records).count()))
    }))
}

/// A small input of every shape.
pub(crate) fn generated() -> String {
    let show = |shape: &String| {
        format!("{shape}:\n{}", run(&["gen", "--seed=7", "--size=6", "--shape", shape], "").stdout)
    };
    shapes().iter().map(show).collect::<Vec<_>>().join("\n")
}

/// A hash of inputs that are too long to read, of each shape and of none. It is no snapshot, because
/// every release of `gen` must print the same bytes, so that a change is never to be accepted.
pub(crate) fn hash_of_generated() -> u32 {
    let sizes = [9, 20, 50, 100, 400, usize::MAX].map(|size| size.min(Subject::MAX_JUDGED_SIZE));
    let mut inputs = String::new();
    for shape in shapes().iter().map(Some).chain([None]) {
        for (seed, size) in sizes.iter().enumerate() {
            let (seed, size) = (format!("--seed={seed}"), format!("--size={size}"));
            let mut arguments = vec!["gen", &seed, &size];
            arguments.extend(shape.into_iter().flat_map(|shape| ["--shape", shape]));
            inputs += &run(&arguments, "").stdout;
        }
    }
    // FNV-1a, since the standard library's hash may change with its version.
    inputs
        .bytes()
        .fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

pub(crate) fn input_of(records: &[&str]) -> String {
    let lines: String = records.iter().flat_map(|record| [record, "\n"]).collect();
    match Subject::FRAMING {
        Framing::Closed { line, .. } => format!("{lines}{line}\n"),
        _ => format!("{}\n{lines}", records.len()),
    }
}

fn records_of(input: &str) -> Vec<<Subject as Problem>::Record> {
    io_util::read::<Subject>(input.as_bytes(), "").unwrap().records
}

fn two_columns(rows: impl Iterator<Item = (String, String)>) -> String {
    let rows: Vec<_> = rows.collect();
    let width = rows.iter().map(|(left, _)| left.len()).max().unwrap_or(0);
    rows.iter().map(|(left, right)| format!("{left:width$}   {right}\n")).collect()
}
