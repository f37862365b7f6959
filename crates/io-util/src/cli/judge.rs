//! `judge`: gathers the user's inputs, and delivers the verdict.

use std::ffi::OsStr;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};

use super::args::JudgeArgs;
use super::{FAILURE, USAGE, fail, files, is_closed_pipe, note, warn};
use crate::check::ensure_solvable;
use crate::judge::{self, Case, Interrupted, Outcome, Solution};
use crate::text::{counted, escaped_path};
use crate::{InputError, Problem};

/// What a shell reports for a program that Ctrl-C ended.
const INTERRUPTED: u8 = 130;

/// `program` is how the user called this program, for the command that replays a failure.
pub(super) fn run<P: Problem>(args: &JudgeArgs, program: &OsStr) -> u8 {
    match give_verdict::<P>(args, program) {
        Ok(status) => status,
        Err(error) if error.is::<Interrupted>() => INTERRUPTED,
        Err(error) => fail(&error, USAGE),
    }
}

fn give_verdict<P: Problem>(args: &JudgeArgs, program: &OsStr) -> anyhow::Result<u8> {
    let given = given_cases::<P>(&args.inputs)?;
    ensure!(
        !given.is_empty() || args.cases > 0,
        "there is no case to run: raise --cases, or give --inputs"
    );
    let solution = Solution::new(&args.command, args.timeout)?;
    let (report, status) = match judge::judge::<P>(&solution, given, args.cases, args.seed)? {
        Outcome::Accepted(pass) => (pass.report(), 0),
        Outcome::Failed(finding) => {
            let saved = save::<P>(&finding.failure.input, args.save.as_deref())?;
            (finding.report::<P>(&solution.replay(program, &saved))?, FAILURE)
        }
    };
    match anstream::stdout().write_all(report.as_bytes()) {
        Err(error) if !is_closed_pipe(&error) => Err(error).context("cannot write the report"),
        _ => Ok(status),
    }
}

fn given_cases<P: Problem>(paths: &[PathBuf]) -> anyhow::Result<Vec<Case<P::Record>>> {
    let (mut cases, mut skipped) = (Vec::new(), Vec::new());
    for path in paths {
        for file in
            input_files(path).map_err(|error| InputError::unreadable(&files::name(path), &error))?
        {
            let (input, name) = (files::read::<P>(&file)?, files::name(&file));
            files::warn_of_titles(&file, &input);
            ensure_solvable::<P>(&input.records).with_context(|| name.clone())?;
            if judge::is_within_bounds::<P>(&input.records) {
                cases.push(Case { origin: name, records: input.records });
            } else {
                skipped.push(name);
            }
        }
    }
    if let Some(first) = skipped.first() {
        let inputs = counted(skipped.len(), "input");
        let more = if skipped.len() > 1 { ", ..." } else { "" };
        note(format!("skipped {inputs} outside the contest's bounds ({first}{more})"));
    }
    Ok(cases)
}

/// `path` itself, or the `*.in` files in it by name.
fn input_files(path: &Path) -> io::Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let mut files =
        fs::read_dir(path)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    files.retain(|file| {
        file.extension().is_some_and(|extension| extension == "in") && !file.is_dir()
    });
    files.sort();
    if files.is_empty() {
        warn(format!("{} has no *.in file", escaped_path(path)));
    }
    Ok(files)
}

/// Falls back on a temporary file, so that a mistyped path does not lose the finding.
fn save<P: Problem>(input: &[u8], wanted: Option<&Path>) -> anyhow::Result<PathBuf> {
    if let Some(path) = wanted {
        match fs::write(path, input) {
            // To --inputs, a bare `-` would be standard input.
            Ok(()) if files::is_stdin(path) => return Ok(Path::new(".").join(path)),
            Ok(()) => return Ok(path.to_owned()),
            Err(error) => warn(format!("cannot write {}: {error}", escaped_path(path))),
        }
    }
    let temporary = || -> io::Result<PathBuf> {
        let mut file =
            tempfile::Builder::new().prefix(&format!("{}-", P::NAME)).suffix(".in").tempfile()?;
        file.write_all(input)?;
        Ok(file.keep()?.1)
    };
    temporary().context("cannot save the failing input")
}
