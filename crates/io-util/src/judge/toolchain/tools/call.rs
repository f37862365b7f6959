//! Calls a compiler or an interpreter, and words its failure to work.

use std::ffi::{OsStr, OsString};
use std::io;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, anyhow};

use super::environment::command_in;
use super::languages::Language;
use super::messages::complaint;
use crate::judge::process::sandbox::Rules;
use crate::judge::process::{
    CannotStart, GiveUp, Interrupted, Limits, PrivateFolder, Run, run, unless_interrupted,
};
use crate::text::escaped_path;

pub(crate) const TOOL_LIMITS: Limits = Limits::new(Duration::from_secs(40), 4 << 30);

pub(crate) fn call(
    language: &Language,
    command: Command,
    rules: Option<Rules>,
    give_up: GiveUp,
) -> anyhow::Result<Run> {
    let program = command.get_program().to_owned();
    match run(command, b"", None, rules, TOOL_LIMITS, give_up) {
        Err(error) if error.is::<CannotStart>() && is_of_kind(&error, io::ErrorKind::NotFound) => {
            let or = language.variable.map(|variable| format!(", or name another in {variable}"));
            Err(anyhow!("{}: install it{}", needs(language, &program), or.unwrap_or_default()))
        }
        Ok(run) if !run.has_succeeded() => run.written.ensure_there_was_room().map(|()| run),
        run => run.with_context(|| format!("cannot build a {} source", language.name)),
    }
}

/// What a `program` prints in an empty folder, as a build is. If it fails, so will the build.
pub(crate) fn ask(
    language: &Language,
    program: &[OsString],
    question: &[&str],
) -> Result<String, Interrupted> {
    let run = PrivateFolder::new().and_then(|folder| {
        let mut command = command_in(folder.path(), program, None);
        command.args(question);
        call(language, command, None, &|| false)
    });
    let run = unless_interrupted(run)?.unwrap_or_default();
    Ok(String::from_utf8_lossy(&[run.stdout, run.stderr].concat()).into())
}

/// The error for a `program` that has failed in this `run` through no fault of a solution's.
pub(crate) fn broken(language: &Language, program: &OsStr, run: &Run) -> anyhow::Error {
    anyhow!("{}, which does not work: {}", needs(language, program), complaint(run))
}

fn needs(language: &Language, program: &OsStr) -> String {
    format!("a {} source needs {}", language.name, escaped_path(program.as_ref()))
}

pub(crate) fn is_of_kind(error: &anyhow::Error, kind: io::ErrorKind) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == kind)
}
