//! A language's programs, with the way in which they are confined.

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::Command;

use super::call::{broken, is_of_kind};
use super::environment::command_in;
use super::languages::Language;
use super::programs::Programs;
use super::reach::Reach;
use crate::judge::process::{Run, temp_folder};

/// The most that Java accepts.
const MAX_STACK_BYTES: u64 = 1 << 30;

#[derive(Clone)]
pub(super) struct Tools {
    pub(super) programs: Programs,
    /// The bytes of stack to ask of the interpreter.
    pub(super) stack: u64,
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

    pub(super) fn unconfined(&self) -> Self {
        Self { reach: None, ..self.clone() }
    }

    pub(super) fn command(&self, folder: &Path, words: &[OsString]) -> Command {
        command_in(folder, words, self.reach.as_ref().map(|reach| &reach.variables[..]))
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
}
