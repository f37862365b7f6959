//! `check`, with the arguments, first words and exit statuses of a testlib checker.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use anstyle::AnsiColor;
use anyhow::{Context, bail, ensure};

use super::args::CheckArgs;
use super::files;
use super::messages::{say, warn};
use crate::check::{Fault, answer, check};
use crate::text::{counted, escaped_path};
use crate::{Input, InputError, Problem, folders};

const RIGHT: &str = "a right answer";
const MAX_VERDICT_BYTES: u64 = 64 << 10;

/// A testlib checker's verdicts. Each stands for its exit status.
#[derive(Clone, Copy)]
enum Ruling {
    Ok,
    WrongAnswer,
    WrongFormat,
    Fail,
}

impl Ruling {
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
    Ruling::Fail.say(&format!("{error:#}"))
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
fn deliver(args: &CheckArgs, judged: anyhow::Result<(Ruling, String)>) -> u8 {
    let (verdict, reason) = judged.unwrap_or_else(|error| (Ruling::Fail, format!("{error:#}")));
    let Some(report) = &args.report else { return verdict.say(&reason) };
    if !is_safe_to_replace(report, args) {
        let name = escaped_path(report);
        let status = verdict.say(&reason);
        warn(format!(
            "no report was written: {name} is not an earlier verdict, so it stays as it is"
        ));
        return status;
    }
    match fs::write(report, format!("{} {reason}\n", verdict.words())) {
        Ok(()) => verdict.say(&reason),
        Err(error) => Ruling::Fail.say(&format!("{}: {error}", folders::cannot_write(report))),
    }
}

fn read_input<P: Problem>(args: &CheckArgs) -> anyhow::Result<Input<P::Record>> {
    let from_stdin = args.files().filter(|path| files::is_stdin(path)).count();
    ensure!(from_stdin <= 1, "only one file can be standard input");
    Ok(files::read::<P>(&args.input)?)
}

fn judge<P: Problem>(args: &CheckArgs, records: &[P::Record]) -> anyhow::Result<(Ruling, String)> {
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
            Ruling::WrongFormat,
            format!("there is no file {}", files::name(&args.output)),
        ));
    }
    Ok(match check_file(&args.output)? {
        Ok(()) => (Ruling::Ok, format!("{RIGHT} of {}", counted(ours.lines().count(), "line"))),
        Err(Fault::Wrong(reason)) => (Ruling::WrongAnswer, reason),
        Err(Fault::Format(reason)) => (Ruling::WrongFormat, reason),
    })
}

/// A slip such as `check 01.* 02.*` makes someone's test the report.
fn is_safe_to_replace(report: &Path, args: &CheckArgs) -> bool {
    let is_judged = args.files().any(|path| files::is_same(path, report));
    let read = || io::read_to_string(File::open(report)?.take(MAX_VERDICT_BYTES));
    !is_judged && (!files::has_contents(report) || read().is_ok_and(|text| is_verdict(&text)))
}

/// A verdict is one line, but a `FAIL` may go on to show a place in the input.
fn is_verdict(text: &str) -> bool {
    let starts_as =
        |verdict: Ruling, reason: &str| text.starts_with(&format!("{} {reason}", verdict.words()));
    let is_one_line = text.lines().count() == 1;
    let ends_with_place = text.contains("--> ") && text.ends_with("^\n");
    if starts_as(Ruling::Fail, "") {
        return is_one_line || ends_with_place;
    }
    is_one_line
        && (starts_as(Ruling::Ok, RIGHT)
            || starts_as(Ruling::WrongAnswer, "")
            || starts_as(Ruling::WrongFormat, ""))
}
