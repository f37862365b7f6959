//! A solution that is ready to run.

use std::ffi::OsString;
use std::process::Command;

use tempfile::TempDir;

use crate::judge::process::{GiveUp, Limits, Run, blame_temp_folder, run, system};

pub(crate) struct Solution {
    /// A program and its arguments.
    pub(super) command: Vec<OsString>,
    /// Where it was built, if it came as a source.
    pub(super) build: Option<TempDir>,
    pub(crate) limits: Limits,
}

impl Solution {
    /// `command` has a word at least.
    pub(crate) fn from_command(command: &[OsString], limits: Limits) -> Self {
        let command = [&[system::locate(&command[0])], &command[1..]].concat();
        Self { command, build: None, limits }
    }

    pub(crate) fn run(&self, input: &[u8], give_up: GiveUp) -> anyhow::Result<Run> {
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]);
        // Runs of a source go side by side, so each has a folder of its own.
        let folder = blame_temp_folder(self.build.as_ref().map(tempfile::tempdir_in).transpose())?;
        if let Some(folder) = &folder {
            command.current_dir(folder);
        }
        run(command, input, self.limits, give_up)
    }
}
