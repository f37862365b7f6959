//! Turns the words of a call into [`Args`], and words `--help` and what was mistyped.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use clap::builder::PossibleValue;
use clap::{CommandFactory, FromArgMatches, Subcommand};

use super::args::{Args, Command};
use crate::{Problem, check};

pub(super) fn parse<P: Problem>(words: &[OsString]) -> Result<Args, clap::Error> {
    // Setting clap up takes longer than solving a thousand lines.
    match words {
        [_] => return Ok(Args { file: "-".into(), command: None }),
        [_, file] if is_file_name(file) => return Ok(Args { file: file.into(), command: None }),
        _ => {}
    }
    let name = P::NAME;
    let shapes: Vec<_> =
        P::SHAPES.iter().map(|shape| PossibleValue::new(shape.name).help(shape.about)).collect();
    let matches = Args::command()
        .name(name)
        .bin_name(name)
        .version(P::VERSION)
        .about(P::ABOUT)
        .after_help(examples::<P>())
        .mut_subcommand("gen", |command| {
            command.mut_arg("shape", |shape| shape.value_parser(shapes))
        })
        .mut_subcommand("judge", |command| {
            let call = format!("{name} judge [OPTIONS]");
            command.override_usage(format!("{call} SOURCE...\n       {call} -- COMMAND..."))
        })
        .try_get_matches_from(words)?;
    Args::from_arg_matches(&matches)
}

fn is_file_name(word: &OsStr) -> bool {
    word.to_str().is_some_and(|word| !word.starts_with('-') && !Command::has_subcommand(word))
}

/// The command that `word` is a slip for, unless it names a command or a file.
pub(super) fn command_meant(word: &OsStr) -> Option<String> {
    let word =
        word.to_str().filter(|word| is_file_name(word.as_ref()) && !Path::new(word).exists())?;
    let slips = |name: &str| strsim::osa_distance(&word.to_lowercase(), name);
    let commands = Args::command();
    let names = commands.get_subcommands().map(clap::Command::get_name);
    let is_near = |name: &&str| {
        slips(name) <= name.len() / 3 || word.starts_with(name) && !word.contains('.')
    };
    names.filter(is_near).min_by_key(|name| slips(name)).map(String::from)
}

fn examples<P: Problem>() -> String {
    let name = P::NAME;
    let answer = crate::read::<P>(P::EXAMPLE.as_bytes(), "the example")
        .map_err(anyhow::Error::from)
        .and_then(|input| check::answer::<P>(&input.records))
        .unwrap_or_else(|error| format!("{error}\n"));
    let session = format!(
        "$ cat input.txt\n{}$ {name} input.txt\n{answer}$ {name} judge mine.cpp",
        P::EXAMPLE
    );
    session.lines().fold("Example:".into(), |text, line| text + "\n  " + line)
}
