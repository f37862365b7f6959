//! `check`, with the arguments, first words and exit statuses of a testlib checker.

use std::fs;
use std::path::Path;

use anstyle::AnsiColor;
use anyhow::{Context, bail, ensure};

use super::args::CheckArgs;
use super::{files, say};
use crate::check::{Fault, answer, check};
use crate::text::{counted, escaped_path};
use crate::{Input, InputError, Problem};

/// Each stands for its exit status.
#[derive(Clone, Copy)]
enum Verdict {
    Ok,
    WrongAnswer,
    WrongFormat,
    Fail,
}

impl Verdict {
    fn words(self) -> &'static str {
        ["ok", "wrong answer", "wrong output format", "FAIL"][self as usize]
    }

    fn say(self, reason: &str) -> u8 {
        let colour = if let Self::Ok = self { AnsiColor::Green } else { AnsiColor::Red };
        say(self.words(), colour, reason);
        self as u8
    }
}

pub(super) fn fail(error: &anyhow::Error) -> u8 {
    Verdict::Fail.say(&format!("{error:#}"))
}

pub(super) fn run<P: Problem>(args: &CheckArgs) -> u8 {
    let input = match read_input::<P>(args) {
        Ok(input) => input,
        Err(error) => return deliver(args, Err(error)),
    };
    let status = deliver(args, judge::<P>(args, &input.records));
    // Only now, because callers read the verdict from the first words.
    files::warn_of_titles(&args.input, &input);
    status
}

/// Gives the verdict to the report and to standard error. Any error is a `FAIL`.
fn deliver(args: &CheckArgs, judged: anyhow::Result<(Verdict, String)>) -> u8 {
    let (verdict, reason) = judged.unwrap_or_else(|error| (Verdict::Fail, format!("{error:#}")));
    match write_report(args, &format!("{} {reason}\n", verdict.words())) {
        Ok(()) => verdict.say(&reason),
        Err(error) => fail(&error),
    }
}

fn read_input<P: Problem>(args: &CheckArgs) -> anyhow::Result<Input<P::Record>> {
    let from_stdin = args.files().filter(|path| files::is_stdin(path)).count();
    ensure!(from_stdin <= 1, "only one file can be standard input");
    Ok(files::read::<P>(&args.input)?)
}

fn judge<P: Problem>(args: &CheckArgs, records: &[P::Record]) -> anyhow::Result<(Verdict, String)> {
    let ours = answer::<P>(records).with_context(|| files::name(&args.input))?;
    let check_file = |path: &Path| {
        check::<P>(records, &ours, files::open(path)?)
            .map_err(|error| InputError::unreadable(&files::name(path), &error))
    };
    if let Some(path) = &args.answer
        && let Err(Fault::Format(reason) | Fault::Wrong(reason)) = check_file(path)?
    {
        bail!("the jury's answer in {} is wrong: {reason}", files::name(path));
    }
    if !files::is_stdin(&args.output) && matches!(args.output.try_exists(), Ok(false)) {
        return Ok((
            Verdict::WrongFormat,
            format!("there is no file {}", files::name(&args.output)),
        ));
    }
    Ok(match check_file(&args.output)? {
        Ok(()) => {
            (Verdict::Ok, format!("a right answer of {}", counted(ours.lines().count(), "line")))
        }
        Err(Fault::Wrong(reason)) => (Verdict::WrongAnswer, reason),
        Err(Fault::Format(reason)) => (Verdict::WrongFormat, reason),
    })
}

fn write_report(args: &CheckArgs, verdict: &str) -> anyhow::Result<()> {
    let Some(report) = &args.report else { return Ok(()) };
    let name = escaped_path(report);
    let would_replace = args.files().any(|path| files::is_same(path, report));
    ensure!(!would_replace, "the report would replace {name}, which is being judged");
    fs::write(report, verdict).with_context(|| format!("cannot write {name}"))
}
