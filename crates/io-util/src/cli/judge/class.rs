//! `judge` for several sources, as when a coach grades a class.

use std::path::{Path, PathBuf};

use anyhow::ensure;

use super::steps::{build_and_run, exit_status, print};
use crate::Problem;
use crate::cli::args::JudgeArgs;
use crate::cli::{USAGE, files, note};
use crate::judge::{Cases, Interrupted, Language, Progress, Row};
use crate::text::{self, counted, escaped_path, first_of};

const TITLE: &str = "solution";

/// Prints each row as soon as it is known.
pub(super) fn grade<P: Problem>(args: &JudgeArgs, cases: &Cases<P::Record>) -> anyhow::Result<u8> {
    let sources = files::expand(&args.sources, keep_sources)?;
    // The name of the only folder would say nothing.
    let names: Vec<String> = (sources.iter())
        .map(|source| match &args.sources[..] {
            [folder] => escaped_path(source.strip_prefix(folder).unwrap_or(source)),
            _ => escaped_path(source),
        })
        .collect();
    let width = names.iter().map(|name| text::width(name)).fold(TITLE.len(), usize::max);
    print(&Row::titles().line(TITLE, width))?;

    let mut worst = 0;
    for (source, name) in sources.iter().zip(&names) {
        let (row, status) = match build_and_run::<P>(Some(source), args, cases, Progress::new()) {
            Ok(outcome) => (Row::judged(&outcome), exit_status(&outcome)),
            Err(error) if error.is::<Interrupted>() => return Err(error),
            Err(error) => (Row::not_judged(&error), USAGE),
        };
        print(&row.line(name, width))?;
        worst = worst.max(status);
    }
    Ok(worst)
}

fn keep_sources(folder: &Path, found: &mut Vec<PathBuf>) -> anyhow::Result<()> {
    // Such as the `._NAME` that macOS puts beside each file of an archive.
    found.retain(|file| !file.file_name().unwrap_or_default().as_encoded_bytes().starts_with(b"."));
    let others: Vec<_> = found.extract_if(.., |file| Language::of(file).is_none()).collect();
    ensure!(!found.is_empty(), "{} has no source file", escaped_path(folder));
    if let Some(first) = others.first() {
        let shown = first_of(&escaped_path(first), others.len());
        note(format!("skipped {} in no known language {shown}", counted(others.len(), "file")));
    }
    Ok(())
}
