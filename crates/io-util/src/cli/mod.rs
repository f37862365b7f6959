//! The command line: the only place that prints a message or picks an exit status.

mod args;
mod check;
mod export;
mod files;
mod judge;
mod messages;
mod parse;

use std::ffi::OsString;
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::Context;

use crate::check::ensure_solvable;
use crate::generate::{generate, write_input};
use crate::input::read_strictly;
use crate::{Output, Problem, text};
use args::{Command, GenArgs};
use messages::{FAILURE, USAGE, fail, is_closed_pipe, note};

/// Runs the whole command line for problem `P`.
pub fn run<P: Problem>() -> ExitCode {
    let words: Vec<OsString> = std::env::args_os().collect();
    let args = match parse::parse::<P>(&words) {
        Ok(args) => args,
        Err(help) if !help.use_stderr() => {
            return finish(help.print().context("cannot write the help")).into();
        }
        Err(error) => return refuse_usage(&error, &words).into(),
    };
    ExitCode::from(match args.command {
        None => solve::<P>(&args.file),
        Some(Command::Explain { file }) => finish(print::<P>(&file, P::explain)),
        Some(Command::Validate { file, .. }) => finish(validate::<P>(&file)),
        Some(Command::Gen(args)) => print_generated::<P>(&args),
        Some(Command::Check(args)) => check::run::<P>(&args),
        Some(Command::Judge(args)) => judge::run::<P>(&args, &words[0]),
        Some(Command::Export(what)) => finish(export::run::<P>(&what)),
    })
}

fn solve<P: Problem>(path: &Path) -> u8 {
    let status = finish(print::<P>(path, P::answer));
    if status != 0
        && let Some(command) = parse::command_meant(path.as_os_str())
    {
        note(format!("did you mean the command `{command}`?"));
    }
    status
}

fn print<P: Problem>(
    path: &Path,
    write: fn(&[P::Record], &mut Output) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let input = files::read::<P>(path)?;
    files::warn_of_titles(path, &input);
    let mut out = BufWriter::new(io::stdout());
    match write(&input.records, &mut out) {
        Err(unsolvable) if !unsolvable.is::<io::Error>() => {
            Err(unsolvable.context(files::name(path)))
        }
        written => written.and_then(|()| out.flush().context("cannot write to standard output")),
    }
}

fn validate<P: Problem>(path: &Path) -> anyhow::Result<()> {
    let input = read_strictly::<P>(files::open(path)?, &files::name(path))?;
    ensure_solvable::<P>(&input.records).with_context(|| files::name(path))
}

fn print_generated<P: Problem>(&GenArgs { seed, size, ref shape }: &GenArgs) -> u8 {
    let named = P::SHAPES.iter().find(|known| Some(known.name) == shape.as_deref());
    let shape = named.unwrap_or(&P::SHAPES[(seed % P::SHAPES.len() as u64) as usize]);
    let records = generate::<P>(shape, seed, size);
    if let Err(error) = ensure_solvable::<P>(&records) {
        return fail(
            &error.context(format!("size {size} is too large for the shape {}", shape.name)),
            USAGE,
        );
    }
    finish(
        write_input::<P>(&records, BufWriter::new(io::stdout())).context("cannot write the input"),
    )
}

fn refuse_usage(error: &clap::Error, words: &[OsString]) -> u8 {
    let first = words.get(1).cloned().unwrap_or_default();
    let message = if let Some(command) = parse::command_meant(&first) {
        let typed = text::quoted(first.as_encoded_bytes());
        format!("there is no command or file {typed}; did you mean `{command}`?")
    } else if first == "check" && words.iter().any(|word| word.eq_ignore_ascii_case("-appes")) {
        "testlib's XML report (-appes) is not supported".into()
    } else {
        // The message repeats the user's words.
        let lines: Vec<_> =
            error.to_string().lines().map(|line| text::escaped(line.as_bytes())).collect();
        lines.join("\n").replacen("error: ", "", 1)
    };
    let error = anyhow::Error::msg(message);
    if first == "check" { check::fail(&error) } else { fail(&error, USAGE) }
}

/// The exit status for a command whose only job was to write.
fn finish(outcome: anyhow::Result<()>) -> u8 {
    match outcome {
        Err(error) if !error.downcast_ref().is_some_and(is_closed_pipe) => fail(&error, FAILURE),
        _ => 0,
    }
}
