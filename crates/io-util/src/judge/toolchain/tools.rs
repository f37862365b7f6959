//! Finds and calls a language's compiler and interpreter.

use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, io};

use anyhow::{Context, anyhow};

use super::environment::command_in;
use super::faults::{broken, needs, was_killed};
use super::java::{self, MAIN};
use super::languages::Language;
use super::reach::Reach;
use super::workspace::Workspace;
use crate::judge::process::sandbox::Rules;
use crate::judge::process::{CannotStart, GiveUp, Limits, Run, run, system, temp_folder};

const TOOL_LIMITS: Limits = Limits::new(Duration::from_secs(40), 4 << 30);
/// The most that Java accepts.
const MAX_STACK_BYTES: u64 = 1 << 30;

#[derive(Clone)]
pub(super) struct Tools {
    pub(super) language: &'static Language,
    /// The interpreter, if the language has one.
    pub(super) runner: OsString,
    /// The compiler, after any wrapper such as ccache.
    pub(super) compiler: Vec<OsString>,
    /// What follows the compiler in `CC` or the like.
    pub(super) users_options: Vec<OsString>,
    /// The bytes of stack to ask of the interpreter.
    stack: u64,
    /// There if the tools, and what they build, are confined.
    pub(super) reach: Option<Reach>,
}

impl Tools {
    /// For runs that may use so many bytes of `memory`.
    pub(super) fn find(
        language: &'static Language,
        memory: u64,
        is_confined: bool,
    ) -> anyhow::Result<Self> {
        let (runner, answer) = find_runner(language)?;
        let usual =
            if language.build[0] == "{runner}" { runner.clone() } else { language.build[0].into() };
        let chosen = language.variable.and_then(env::var_os).and_then(compiler_words);
        let mut compiler = chosen.unwrap_or_else(|| vec![usual]);
        let is_option = |word: &&OsString| word.as_encoded_bytes().starts_with(b"-");
        let programs = 1 + compiler[1..].iter().take_while(|word| !is_option(word)).count();
        let users_options = compiler.split_off(programs);
        // The build runs in another folder.
        if Path::new(&compiler[0]).components().count() > 1 {
            compiler[0] = path::absolute(&compiler[0])?.into();
        }
        let stack = memory.min(MAX_STACK_BYTES);
        let mut tools = Self { language, runner, compiler, users_options, stack, reach: None };
        if is_confined {
            tools.reach = Some(Reach::find(&mut tools, &answer)?);
        }
        Ok(tools)
    }

    /// The user's options go after these `options`, where they win.
    pub(super) fn compile(&self, workspace: &Workspace, options: &[&str]) -> anyhow::Result<Run> {
        self.compile_with(workspace, options, &[], &|| false)
    }

    /// The `last` options go even after the user's.
    pub(super) fn compile_with(
        &self,
        workspace: &Workspace,
        options: &[&str],
        last: &[&str],
        give_up: GiveUp,
    ) -> anyhow::Result<Run> {
        let words = self.language.build[1..].iter().chain(options).filter(|word| !word.is_empty());
        let mut command = self.command(workspace.path(), &self.compiler);
        command.args(words.map(|word| workspace.fill(word).unwrap_or_else(|| word.into())));
        command.args(&self.users_options).args(last.iter().filter(|word| !word.is_empty()));
        let run = call(self.language, command, self.rules(workspace, None), give_up)?;
        if was_killed(&run, workspace) { Err(self.broken_compiler(&run)) } else { Ok(run) }
    }

    /// Runs the least program, built in `workspace`, which must end well and print nothing.
    pub(super) fn ensure_silent_run(&self, workspace: &Workspace) -> anyhow::Result<()> {
        let command = self.command(workspace.path(), &self.run_words(workspace, MAIN));
        let rules = self.rules(workspace, Some(workspace.path()));
        let run = call(self.language, command, rules, &|| false)
            .map_err(|error| self.blame_folder(error))?;
        if run.has_succeeded() && run.stdout.is_empty() {
            return Ok(());
        }
        let tool = if self.runner.is_empty() { &self.compiler[0] } else { &self.runner };
        Err(broken(self.language, tool, &run))
    }

    pub(super) fn unconfined(&self) -> Self {
        Self { reach: None, ..self.clone() }
    }

    pub(super) fn command(&self, folder: &Path, words: &[OsString]) -> Command {
        command_in(folder, words, self.reach.as_ref())
    }

    /// For the build in `workspace`, or for a run of its program in a `run_folder`.
    pub(super) fn rules<'a>(
        &'a self,
        workspace: &'a Workspace,
        run_folder: Option<&'a Path>,
    ) -> Option<Rules<'a>> {
        let paths = self.reach.as_ref()?.paths.iter().map(PathBuf::as_path);
        Some(Rules {
            readable: paths.chain([workspace.path()]).collect(),
            own_folder: run_folder.unwrap_or(workspace.path()),
            is_build: run_folder.is_none(),
        })
    }

    /// Names the temporary folder in an `error`, if that has not let what we built there start.
    pub(super) fn blame_folder(&self, error: anyhow::Error) -> anyhow::Error {
        if self.runner.is_empty() && is_of_kind(&error, io::ErrorKind::PermissionDenied) {
            return error.context(format!("cannot run a program in {}", temp_folder()));
        }
        error
    }

    /// The error for a compiler that has failed in this `run` through no fault of a solution's.
    pub(super) fn broken_compiler(&self, run: &Run) -> anyhow::Error {
        broken(self.language, &self.compiler[0], run)
    }

    /// The command that runs what was built in `workspace`.
    pub(super) fn run_words(&self, workspace: &Workspace, class: &str) -> Vec<OsString> {
        // Node crashes, in place of a `RangeError`, unless its guard comes before the stack's end.
        let main_stack = self.stack.min(system::usable_stack_bytes());
        let [stack, main_stack] = [self.stack, main_stack].map(|bytes| (bytes >> 10).to_string());
        let fill = |&word: &&str| match word {
            "{runner}" => self.runner.clone(),
            "{class}" => class.into(),
            _ => workspace.fill(word).unwrap_or_else(|| {
                word.replace("{stack}", &stack).replace("{main_stack}", &main_stack).into()
            }),
        };
        self.language.run.iter().map(fill).collect()
    }
}

/// The interpreter, and all that it has printed. It is asked in the user's folder, where a version
/// manager looks for its settings.
fn find_runner(language: &Language) -> anyhow::Result<(OsString, String)> {
    let Some((&name, arguments)) = language.find_runner.split_first() else {
        return Ok(Default::default());
    };
    let mut command = Command::new(name);
    command.args(arguments);
    let run = call(language, command, None, &|| false)?;
    if !run.has_succeeded() {
        return Err(broken(language, name.as_ref(), &run));
    }
    let answer = String::from_utf8_lossy(&run.stdout).into_owned();
    let path = java::runner_in(&String::from_utf8_lossy(&run.stderr));
    let path = path.unwrap_or_else(|| answer.lines().next().unwrap_or_default().into());
    Ok((if path.is_absolute() && path.is_file() { path.into() } else { name.into() }, answer))
}

pub(super) fn call(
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

/// As `make` reads `CC`, but a path with a space or a backslash needs no quotes.
fn compiler_words(value: OsString) -> Option<Vec<OsString>> {
    if Path::new(&value).is_file() {
        return Some(vec![value]);
    }
    let words = shlex::split(value.to_str()?).filter(|words| !words.is_empty())?;
    Some(words.into_iter().map(OsString::from).collect())
}

fn is_of_kind(error: &anyhow::Error, kind: io::ErrorKind) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == kind)
}
