//! A second build of a C or C++ source, which finds memory errors and variables that are never set.
//!
//! It never decides what compiles, and its runs are not measured.

mod build;
mod sanitizer_report;

pub(crate) use build::CheckedRun;
pub(super) use build::{CheckedBuild, limits, missing_checks};
