//! Turns a source file or a command into a [`Solution`] that is ready to run.
//!
//! Each folder uses only those before it:
//!
//! 1. [`tools`] finds a language's compiler and interpreter, and what they may read.
//! 2. [`plain`] builds and runs one source, as a site would.
//! 3. [`checked`] builds C or C++ a second time, to find memory errors.

mod both_builds;
mod checked;
mod plain;
mod solution;
mod tools;

pub(crate) use both_builds::build;
pub(crate) use checked::CheckedRun;
pub(crate) use plain::{CompileError, Source};
pub(crate) use solution::Solution;
pub(crate) use tools::{Language, SANITIZER_OPTIONS, ToolCache, after_warnings, first_error};
