//! A second build of a C or C++ source, which finds memory errors and variables that are never set.
//!
//! It never decides what compiles, and its runs are not measured.

mod build;
mod run;
mod sanitizer_report;
mod users_line;

pub(super) use build::{CheckedBuild, missing_checks};
pub(crate) use run::CheckedRun;
pub(super) use run::limits;
