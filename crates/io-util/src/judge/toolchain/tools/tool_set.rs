//! A language's programs, with the way in which they are confined.

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::Command;

use super::access::Access;
use super::call::{broken, is_of_kind};
use super::environment::command_in;
use super::languages::Language;
use super::programs::Programs;
use crate::judge::process::{Run, temp_folder};

/// The largest stack that Java accepts.
const MAX_STACK_BYTES: u64 = 1 << 30;

#[derive(Clone)]
pub(crate) struct Tools {
    pub(crate) programs: Programs,
    /// The bytes of stack to ask of the interpreter.
    pub(crate) stack: u64,
    /// What the tools and their programs may read and see, if they are confined.
    pub(crate) access: Option<Access>,
}

impl Tools {
    /// Finds the tools for runs that may use so many bytes of `memory`.
    pub(crate) fn find(
        language: &'static Language,
        memory: u64,
        is_confined: bool,
    ) -> anyhow::Result<Self> {
        let (programs, stack) = (Programs::find(language)?, memory.min(MAX_STACK_BYTES));
        if !is_confined {
            return Ok(Self { programs, stack, access: None });
        }
        let programs = programs.for_sandbox()?;
        Ok(Self { access: Some(Access::find(&programs)?), programs, stack })
    }

    pub(crate) fn unconfined(&self) -> Self {
        Self { access: None, ..self.clone() }
    }

    pub(crate) fn command(&self, folder: &Path, words: &[OsString]) -> Command {
        command_in(folder, words, self.access.as_ref().map(|access| &access.variables[..]))
    }

    /// Names the temporary folder in an `error`, if that has not let what we built there start.
    pub(crate) fn blame_folder(&self, error: anyhow::Error) -> anyhow::Error {
        if self.programs.runner.is_empty() && is_of_kind(&error, io::ErrorKind::PermissionDenied) {
            return error.context(format!("cannot run a program in {}", temp_folder()));
        }
        error
    }

    /// The error for a compiler that has failed in this `run` through no fault of a solution's.
    pub(crate) fn broken_compiler(&self, run: &Run) -> anyhow::Error {
        broken(self.programs.language, &self.programs.compiler[0], run)
    }
}
