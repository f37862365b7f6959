//! `judge` for several sources, as when a coach grades a class.

use std::path::is_separator;

use anyhow::{anyhow, ensure};

use super::calls::replay;
use super::steps::{build_and_run, examine, exit_status, print};
use crate::Problem;
use crate::cli::args::JudgeArgs;
use crate::cli::messages::{USAGE, note};
use crate::generate::input_text;
use crate::grade::{Class, HandIn, MachineFolders, Reports, ensure_out_of_reach};
use crate::judge::{Cases, Interrupted, Outcome, Progress, Row, ToolCache};
use crate::text::{self, escaped_path};

/// Prints each row as soon as it is known.
pub(super) fn grade<P: Problem>(
    args: &JudgeArgs,
    cases: &Cases<P::Record>,
    tool_cache: &mut ToolCache,
) -> anyhow::Result<u8> {
    let Class { hand_ins, skipped } = Class::find(&args.sources)?;
    for (name, reason) in &skipped {
        note(format!("skipped {}: {reason}", escaped_path(name)));
    }
    // This comes first, since a folder of reports would stop the next try.
    ensure!(!hand_ins.is_empty(), "{} has no source file", escaped_path(&args.sources[0]));
    ensure_out_of_reach(&hand_ins, args.sources.iter().chain(&args.reports), tool_cache)?;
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
    for (number, mut hand_in) in (1..).zip(hand_ins) {
        let progress = || Progress::new(&format!("hand-in {number} of {count}: "));
        let mut outcome = match &hand_in.source {
            Ok(source) => build_and_run::<P>(Some(source), args, cases, tool_cache, progress()),
            Err(reason) => Err(anyhow!("{reason:#}")),
        };
        let has_failed = outcome.as_ref().is_ok_and(|outcome| exit_status(outcome) != 0);
        if has_failed && let Some(excuse) = hand_in.excuse_failure() {
            outcome = Err(anyhow!(excuse));
        }
        // The row must speak of the input that the student gets.
        outcome = outcome.and_then(|outcome| examine::<P>(outcome, reports.is_some(), progress()));
        let (row, status) = match outcome {
            Err(error) if error.is::<Interrupted>() => return Err(error),
            Err(ref error) => (Row::not_judged(error), USAGE),
            Ok(ref outcome) => (Row::judged(outcome), exit_status(outcome)),
        };
        let (row, shown) =
            (row.with(hand_in.other_files(status == 0)), escaped_path(&hand_in.name));
        print(&row.line(&shown, width))?;
        mark(&row, &shown)?;
        worst = worst.max(status);
        if let (Some(reports), Ok(outcome), Ok(source)) = (&reports, outcome, &hand_in.source)
            && status != 0
        {
            let folders = MachineFolders::find(source, &args.sources, tool_cache)?;
            hand_back::<P>(outcome, &hand_in, reports, &folders, args)?;
        }
    }
    Ok(worst)
}

/// Writes what the student needs, if the solution has failed.
fn hand_back<P: Problem>(
    outcome: Outcome<P::Record>,
    hand_in: &HandIn,
    reports: &Reports,
    folders: &MachineFolders,
    args: &JudgeArgs,
) -> anyhow::Result<()> {
    let claim = || -> anyhow::Result<String> {
        let (name, renaming) = reports.claim(&hand_in.name)?;
        renaming.into_iter().for_each(note);
        Ok(name)
    };
    let (name, report) = match outcome {
        Outcome::Accepted(_) => return Ok(()),
        Outcome::NotBuilt(mut error) => {
            error.messages = folders.hide(&error.messages);
            (claim()?, error.report())
        }
        Outcome::Failed(mut finding) => {
            let name = claim()?;
            let input = format!("{name}.in");
            reports.write(&input, &input_text::<P>(&finding.trial.records))?;
            // No path of the coach's means anything on the student's machine.
            finding.filter::<P>(|text| folders.hide(text))?;
            finding.origin = finding.origin.rsplit(is_separator).take(1).collect();
            let replay = replay(P::NAME.as_ref(), args, Some(hand_in.file_name()), input.as_ref());
            (name, finding.report::<P>(&replay)?)
        }
    };
    reports.write(&format!("{name}.txt"), &hand_in.with_other_files(report))
}
