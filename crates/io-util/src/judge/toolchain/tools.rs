//! Finds and calls a language's compiler and interpreter.

use std::ffi::OsString;
use std::path::{self, Path};
use std::process::Command;
use std::time::Duration;
use std::{env, io};

use anyhow::{Context, anyhow};

use super::faults::{broken, needs, was_killed};
use super::java::MAIN;
use super::languages::Language;
use super::workspace::Workspace;
use crate::judge::process::{CannotStart, GiveUp, Limits, Run, run, system, temp_folder};

/// The variable that the address sanitizer reads.
pub(crate) const SANITIZER_OPTIONS: &str = "ASAN_OPTIONS";
const TOOL_LIMITS: Limits = Limits::new(Duration::from_secs(40), 4 << 30);
/// The most that Java accepts.
const MAX_STACK_BYTES: u64 = 1 << 30;

pub(super) struct Tools {
    language: &'static Language,
    /// The interpreter, if the language has one.
    runner: OsString,
    /// The compiler, after any wrapper such as ccache.
    compiler: Vec<OsString>,
    /// What follows the compiler in `CC` or the like.
    users_options: Vec<OsString>,
    /// The bytes of stack to ask of the interpreter.
    stack: u64,
}

impl Tools {
    /// For runs that may use so many bytes of `memory`.
    pub(super) fn find(language: &'static Language, memory: u64) -> anyhow::Result<Self> {
        let runner = find_runner(language)?;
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
        Ok(Self { language, runner, compiler, users_options, stack: memory.min(MAX_STACK_BYTES) })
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
        let mut command = command_in(workspace.path(), &self.compiler);
        command.args(words.map(|word| workspace.fill(word).unwrap_or_else(|| word.into())));
        command.args(&self.users_options).args(last.iter().filter(|word| !word.is_empty()));
        let run = call(self.language, command, give_up)?;
        if was_killed(&run, workspace) { Err(self.broken_compiler(&run)) } else { Ok(run) }
    }

    /// Runs the least program, built in `workspace`, which must end well and print nothing.
    pub(super) fn ensure_silent_run(&self, workspace: &Workspace) -> anyhow::Result<()> {
        let command = command_in(workspace.path(), &self.run_words(workspace, MAIN));
        let run =
            call(self.language, command, &|| false).map_err(|error| self.blame_folder(error))?;
        if run.has_succeeded() && run.stdout.is_empty() {
            return Ok(());
        }
        let tool = if self.runner.is_empty() { &self.compiler[0] } else { &self.runner };
        Err(broken(self.language, tool, &run))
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

/// Runs these `words` in `folder` as on a contest site. The locale is fixed because messages are
/// read in English, and because Java needs UTF-8 for a class with a Korean name.
pub(super) fn command_in(folder: &Path, words: &[OsString]) -> Command {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]).current_dir(folder).env("TMPDIR", folder);
    command.env("ONLINE_JUDGE", "true").env("LC_ALL", "C.UTF-8").env_remove("LANGUAGE");
    command.env(SANITIZER_OPTIONS, sanitizer_options());
    command
}

/// Contest code seldom frees its memory, or does so with the wrong `delete`, and neither harms it.
/// Clang needs `addr2line` for a line's number where its own tool is missing. The user's own options go
/// last, where they win.
fn sanitizer_options() -> OsString {
    let mut options = OsString::from(
        "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:allow_addr2line=1:",
    );
    options.push(env::var_os(SANITIZER_OPTIONS).unwrap_or_default());
    options
}

/// Asks in the user's folder, where a version manager looks for its settings.
fn find_runner(language: &Language) -> anyhow::Result<OsString> {
    let Some((&name, arguments)) = language.find_runner.split_first() else {
        return Ok(OsString::new());
    };
    let mut command = Command::new(name);
    command.args(arguments);
    let run = call(language, command, &|| false)?;
    if !run.has_succeeded() {
        return Err(broken(language, name.as_ref(), &run));
    }
    let printed = String::from_utf8_lossy(&run.stdout);
    let path = Path::new(printed.trim_end());
    Ok(if path.is_absolute() && path.is_file() { path.into() } else { name.into() })
}

fn call(language: &Language, command: Command, give_up: GiveUp) -> anyhow::Result<Run> {
    let program = command.get_program().to_owned();
    match run(command, b"", None, TOOL_LIMITS, give_up) {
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
