//! `judge` for several sources, as when a coach grades a class.

use std::path::Path;

use anyhow::{anyhow, ensure};

use super::calls::replay;
use super::hand_ins::{Class, HandIn};
use super::reports::Reports;
use super::steps::{build_and_run, exit_status, print, shrink};
use super::{privacy, reasons};
use crate::Problem;
use crate::cli::args::JudgeArgs;
use crate::cli::{USAGE, note};
use crate::generate::input_text;
use crate::judge::{Cases, Interrupted, Outcome, Progress, Row, Toolbox};
use crate::text::{self, escaped_path};

/// Prints each row as soon as it is known.
pub(super) fn grade<P: Problem>(
    args: &JudgeArgs,
    cases: &Cases<P::Record>,
    toolbox: &mut Toolbox,
) -> anyhow::Result<u8> {
    let Class { hand_ins, skipped } = Class::find(&args.sources)?;
    for (name, reason) in &skipped {
        note(format!("skipped {}: {reason}", escaped_path(name)));
    }
    // This comes first, since a folder of reports would stop the next try.
    ensure!(!hand_ins.is_empty(), "{} has no source file", escaped_path(&args.sources[0]));
    privacy::ensure_out_of_reach(&hand_ins, args.sources.iter().chain(&args.reports), toolbox)?;
    let start_reports = |folder| Reports::start(folder, &args.sources);
    let reports = args.reports.as_deref().map(start_reports).transpose()?;
    let mark = |row: &Row, name: &str| {
        reports.as_ref().map_or(Ok(()), |reports| reports.add_marks(&row.csv_line(name)))
    };
    for (name, reason) in &skipped {
        mark(&Row::skipped(reason), &escaped_path(name))?;
    }

    let widths = hand_ins.iter().map(|hand_in| text::width(&escaped_path(&hand_in.name)));
    let (count, width) = (hand_ins.len(), widths.max().unwrap_or(0));
    print(&Row::titles(width))?;

    let mut worst = 0;
    for (number, HandIn { name, source, mut roles }) in (1..).zip(hand_ins) {
        let progress = || Progress::new(&format!("hand-in {number} of {count}: "));
        let mut outcome = source
            .and_then(|source| build_and_run::<P>(Some(&source), args, cases, toolbox, progress()));
        let has_failed = outcome.as_ref().is_ok_and(|outcome| exit_status(outcome) != 0);
        if has_failed
            && let Some(reason) = reasons::failed_copy(&name, &roles.take_rivals_of_copy())
        {
            outcome = Err(anyhow!(reason));
        }
        // The row must speak of the input that the student gets.
        if reports.is_some() {
            outcome = outcome.and_then(|outcome| shrink::<P>(outcome, progress()));
        }
        let (row, status) = match outcome {
            Err(error) if error.is::<Interrupted>() => return Err(error),
            Err(ref error) => (Row::not_judged(error), USAGE),
            Ok(ref outcome) => (Row::judged(outcome), exit_status(outcome)),
        };
        let other_files = reasons::other_files(&roles, status == 0);
        let (row, shown) = (row.with(other_files.as_deref()), escaped_path(&name));
        print(&row.line(&shown, width))?;
        mark(&row, &shown)?;
        worst = worst.max(status);
        if let (Some(reports), Ok(outcome)) = (&reports, outcome) {
            hand_back::<P>(outcome, &name, other_files.as_deref(), reports, args)?;
        }
    }
    Ok(worst)
}

/// Writes what the student of this `row` needs, if the solution has failed.
fn hand_back<P: Problem>(
    outcome: Outcome<P::Record>,
    row: &Path,
    other_files: Option<&str>,
    reports: &Reports,
    args: &JudgeArgs,
) -> anyhow::Result<()> {
    let source = Path::new(row.file_name().unwrap_or_default());
    let (name, mut report) = match outcome {
        Outcome::Accepted(_) => return Ok(()),
        Outcome::NotBuilt(error) => (reports.claim(row)?, error.report()),
        Outcome::Failed(finding) => {
            let name = reports.claim(row)?;
            let input = format!("{name}.in");
            reports.write(&input, &input_text::<P>(&finding.trial.records))?;
            // No path of the coach's means anything on the student's machine.
            let replay = replay(P::NAME.as_ref(), args, Some(source), input.as_ref());
            (name, finding.report::<P>(&replay)?)
        }
    };
    // Right under the verdict, which may be on the wrong file.
    if let Some(other_files) = other_files {
        let lines = format!("\nOnly {} was judged; {other_files}\n", escaped_path(source));
        report = report.replacen('\n', &lines, 1);
    }
    reports.write(&format!("{name}.txt"), &report)
}
