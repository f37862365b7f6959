//! A language's programs, with the way in which they are confined.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::call::{broken, call, is_of_kind};
use super::environment::command_in;
use super::faults::was_killed;
use super::java::MAIN;
use super::languages::Language;
use super::programs::Programs;
use super::reach::Reach;
use super::workspace::Workspace;
use crate::judge::process::sandbox::Rules;
use crate::judge::process::{GiveUp, Limits, Run, private_folder, run, system, temp_folder};

/// The most that Java accepts.
const MAX_STACK_BYTES: u64 = 1 << 30;

#[derive(Clone)]
pub(super) struct Tools {
    pub(super) programs: Programs,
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
        let (programs, stack) = (Programs::find(language)?, memory.min(MAX_STACK_BYTES));
        if !is_confined {
            return Ok(Self { programs, stack, reach: None });
        }
        let programs = programs.for_sandbox()?;
        Ok(Self { reach: Some(Reach::find(&programs)?), programs, stack })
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
        let words =
            self.programs.language.build[1..].iter().chain(options).filter(|word| !word.is_empty());
        let mut command = self.command(workspace.path(), &self.programs.compiler);
        command.args(words.map(|word| workspace.fill(word).unwrap_or_else(|| word.into())));
        command
            .args(&self.programs.users_options)
            .args(last.iter().filter(|word| !word.is_empty()));
        let run = call(self.programs.language, command, self.rules(workspace, None), give_up)?;
        if was_killed(&run, workspace) { Err(self.broken_compiler(&run)) } else { Ok(run) }
    }

    /// Runs what was built in `workspace`, with one more variable if there is a `setting`.
    pub(super) fn run(
        &self,
        workspace: &Workspace,
        words: &[OsString],
        setting: Option<(&str, &str)>,
        input: &[u8],
        limits: Limits,
        give_up: GiveUp,
    ) -> anyhow::Result<Run> {
        // Runs of a source go side by side, so each has a folder of its own.
        let folder = private_folder()?;
        let mut command = self.command(folder.path(), words);
        command.envs(setting);
        let own_folder = Some(folder.path());
        run(command, input, own_folder, self.rules(workspace, own_folder), limits, give_up)
    }

    /// Runs the least program, built in `workspace`, which must end well and print nothing.
    pub(super) fn ensure_silent_run(&self, workspace: &Workspace) -> anyhow::Result<()> {
        let command = self.command(workspace.path(), &self.run_words(workspace, MAIN));
        let rules = self.rules(workspace, Some(workspace.path()));
        let run = call(self.programs.language, command, rules, &|| false)
            .map_err(|error| self.blame_folder(error))?;
        if run.has_succeeded() && run.stdout.is_empty() {
            return Ok(());
        }
        let tool = if self.programs.runner.is_empty() {
            &self.programs.compiler[0]
        } else {
            &self.programs.runner
        };
        Err(broken(self.programs.language, tool, &run))
    }

    pub(super) fn unconfined(&self) -> Self {
        Self { reach: None, ..self.clone() }
    }

    pub(super) fn command(&self, folder: &Path, words: &[OsString]) -> Command {
        command_in(folder, words, self.reach.as_ref().map(|reach| &reach.variables[..]))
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
        if self.programs.runner.is_empty() && is_of_kind(&error, io::ErrorKind::PermissionDenied) {
            return error.context(format!("cannot run a program in {}", temp_folder()));
        }
        error
    }

    /// The error for a compiler that has failed in this `run` through no fault of a solution's.
    pub(super) fn broken_compiler(&self, run: &Run) -> anyhow::Error {
        broken(self.programs.language, &self.programs.compiler[0], run)
    }

    /// The command that runs what was built in `workspace`.
    pub(super) fn run_words(&self, workspace: &Workspace, class: &str) -> Vec<OsString> {
        // Node crashes, in place of a `RangeError`, unless its guard comes before the stack's end.
        let main_stack = self.stack.min(system::usable_stack_bytes());
        let [stack, main_stack] = [self.stack, main_stack].map(|bytes| (bytes >> 10).to_string());
        let fill = |&word: &&str| match word {
            "{runner}" => self.programs.runner.clone(),
            "{class}" => class.into(),
            _ => workspace.fill(word).unwrap_or_else(|| {
                word.replace("{stack}", &stack).replace("{main_stack}", &main_stack).into()
            }),
        };
        self.programs.language.run.iter().map(fill).collect()
    }
}
