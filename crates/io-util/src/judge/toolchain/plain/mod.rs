//! Makes a [`Program`] of a [`Source`], as a site would. Only this build is timed and measured.

mod advice;
mod code_page;
mod commands;
mod compile;
mod java;
mod killed_compiler;
mod pragma;
mod program;
mod sandbox_blame;
mod self_test;
mod source;
mod workspace;

pub(super) use advice::WARNINGS;
pub(super) use compile::{Compilation, first_attempt, try_other_standards};
pub(crate) use program::CompileError;
pub(super) use program::Program;
pub(super) use sandbox_blame::blame_sandbox;
pub(crate) use source::Source;
pub(super) use workspace::Workspace;
