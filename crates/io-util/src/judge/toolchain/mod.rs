//! Turns a source file or a command into a [`Solution`] that is ready to run.

mod advice;
mod both_builds;
mod call;
mod checked;
mod code_page;
mod commands;
mod compile;
mod environment;
mod faults;
mod java;
mod languages;
mod least;
mod pragma;
mod program;
mod programs;
mod reach;
mod sandbox_blame;
mod sanitizer;
mod solution;
mod source;
mod toolbox;
mod tools;
mod workspace;

pub(crate) use both_builds::build;
pub(crate) use checked::CheckedRun;
pub(crate) use environment::SANITIZER_OPTIONS;
pub(crate) use languages::Language;
pub(crate) use program::CompileError;
pub(crate) use solution::Solution;
pub(crate) use toolbox::Toolbox;
