//! `check`, with the first words and exit statuses of a testlib checker.

use std::path::Path;

use anstyle::AnsiColor;
use anyhow::{Context, bail, ensure};

use super::args::CheckArgs;
use super::{files, say};
use crate::check::{Fault, answer, check};
use crate::text::counted;
use crate::{InputError, Problem};

const WRONG_ANSWER: u8 = 1;
const WRONG_FORMAT: u8 = 2;
const FAIL: u8 = 3;

pub(super) fn run<P: Problem>(args: &CheckArgs) -> u8 {
    give_verdict::<P>(args).unwrap_or_else(|error| fail(&error))
}

pub(super) fn fail(error: &anyhow::Error) -> u8 {
    say("FAIL", AnsiColor::Red, format_args!("{error:#}"));
    FAIL
}

fn give_verdict<P: Problem>(args: &CheckArgs) -> anyhow::Result<u8> {
    let paths = [&args.input, &args.output].into_iter().chain(&args.answer);
    ensure!(
        paths.filter(|path| files::is_stdin(path)).count() <= 1,
        "only one file can be standard input"
    );

    let input = files::read::<P>(&args.input)?;
    let ours = answer::<P>(&input.records).with_context(|| files::name(&args.input))?;
    let check_file = |path: &Path| {
        check::<P>(&input.records, &ours, files::open(path)?)
            .map_err(|error| InputError::unreadable(&files::name(path), &error))
    };
    if let Some(path) = &args.answer
        && let Err(Fault::Format(reason) | Fault::Wrong(reason)) = check_file(path)?
    {
        bail!("the jury's answer in {} is wrong: {reason}", files::name(path));
    }
    let (status, label, colour, reason) = match check_file(&args.output)? {
        Ok(()) => (
            0,
            "ok",
            AnsiColor::Green,
            format!("a right answer of {}", counted(ours.lines().count(), "line")),
        ),
        Err(Fault::Wrong(reason)) => (WRONG_ANSWER, "wrong answer", AnsiColor::Red, reason),
        Err(Fault::Format(reason)) => (WRONG_FORMAT, "wrong output format", AnsiColor::Red, reason),
    };
    say(label, colour, reason);
    // Only now, because callers read the verdict from the first words.
    files::warn_of_titles(&args.input, &input);
    Ok(status)
}
