//! Fills in a language's commands for a workspace, and runs them.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::workspace::Workspace;
use crate::judge::process::sandbox::Rules;
use crate::judge::process::{GiveUp, Limits, PrivateFolder, Run, run, system};
use crate::judge::toolchain::tools::{Family, Programs, asks_for_leaks, call};

impl Workspace {
    /// Calls the compiler. Each of the `options` holds any number of words. The user's go after them,
    /// where they win.
    pub(crate) fn compile(&self, options: &[&str]) -> anyhow::Result<Run> {
        let run = self.compile_with(options, &[], &|| false)?;
        self.ensure_not_killed(&run).map(|()| run)
    }

    /// Calls the compiler with more options, which go `last`, even after the user's.
    pub(crate) fn compile_with(
        &self,
        options: &[&str],
        last: &[&str],
        give_up: GiveUp,
    ) -> anyhow::Result<Run> {
        let Programs { language, compiler, users_options, .. } = &self.tools.programs;
        let words = language.build[1..].iter().filter(|word| !word.is_empty());
        let mut command = self.tools.command(self.path(), compiler);
        command.args(words.map(|word| self.fill(word).unwrap_or_else(|| word.into())));
        command.args(words_of(options)).args(users_options).args(words_of(last));
        call(language, command, self.rules(None), give_up)
    }

    /// The command that runs what was built here.
    pub(crate) fn run_words(&self, class: &str, tier: &str) -> Vec<OsString> {
        let Programs { language, runner, .. } = &self.tools.programs;
        // Node crashes, in place of a `RangeError`, unless its guard comes before the stack's end.
        let main_stack = self.tools.stack.min(system::usable_stack_bytes());
        let [stack, main_stack] =
            [self.tools.stack, main_stack].map(|bytes| (bytes >> 10).to_string());
        let fill = |&word: &&str| match word {
            "{runner}" => runner.clone(),
            "{class}" => class.into(),
            _ => self.fill(word).unwrap_or_else(|| {
                let word = word.replace("{stack}", &stack).replace("{main_stack}", &main_stack);
                word.replace("{tier}", tier).into()
            }),
        };
        language.run.iter().map(fill).collect()
    }

    /// Runs what was built here, with more variables as `settings`. Runs go side by side, so each
    /// needs a new `folder`.
    pub(crate) fn run(
        &self,
        words: &[OsString],
        settings: &[(&str, OsString)],
        folder: &PrivateFolder,
        input: &[u8],
        limits: Limits,
        give_up: GiveUp,
    ) -> anyhow::Result<Run> {
        // Much published Node code reads `./dev/stdin`, which works on Baekjoon.
        #[cfg(unix)]
        crate::judge::process::blame_temp_folder(std::os::unix::fs::symlink(
            "/dev",
            folder.path().join("dev"),
        ))?;
        let mut command = self.tools.command(folder.path(), words);
        command.envs(settings.iter().cloned());
        let own_folder = Some(folder.path());
        run(command, input, own_folder, self.rules(own_folder), limits, give_up)
    }

    /// The sandbox's rules for a build, or for a run of its program in a `run_folder`.
    pub(crate) fn rules<'a>(&'a self, run_folder: Option<&'a Path>) -> Option<Rules<'a>> {
        let paths = self.tools.access.as_ref()?.paths.iter().map(PathBuf::as_path);
        Some(Rules {
            readable: paths.chain([self.path()]).collect(),
            own_folder: run_folder.unwrap_or(self.path()),
            is_build: run_folder.is_none(),
            checks_leaks: self.tools.programs.language.family == Family::C && asks_for_leaks(),
        })
    }
}

fn words_of<'a>(options: &[&'a str]) -> impl Iterator<Item = &'a str> {
    options.iter().flat_map(|option| option.split_whitespace())
}
