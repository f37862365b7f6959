//! Finds a language's [`Tools`], and what they may read. It knows no source.

mod access;
mod cache;
mod call;
mod environment;
mod languages;
mod messages;
mod programs;
mod tool_set;

pub(crate) use cache::ToolCache;
pub(super) use call::{TOOL_LIMITS, broken, call};
pub(crate) use environment::SANITIZER_OPTIONS;
pub(super) use environment::{asks_for_leaks, sanitizer_options};
pub(crate) use languages::Language;
pub(super) use languages::{Family, NO_FORTIFY, ending};
pub(super) use messages::complaint;
pub(crate) use messages::{after_warnings, first_error};
pub(super) use programs::Programs;
pub(super) use tool_set::Tools;
