//! Turns a source file or a command into a [`Solution`] that is ready to run.

mod compiler;
mod languages;
mod solution;
mod source;

pub(crate) use compiler::CompileError;
pub(crate) use languages::Language;
pub(crate) use solution::Solution;
pub(crate) use source::build;
