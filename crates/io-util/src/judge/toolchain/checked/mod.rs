//! A second build of a C or C++ source, which finds memory errors and variables that are never set.
//!
//! It never decides what compiles, and its runs are not measured. Three things end the checks: their
//! own cost, a machine on which even the least program fails with them, and a source that cannot be
//! built with them.

mod bad_index;
mod build;
mod code;
mod run;
mod sanitizer_report;
mod tokens;
mod users_line;
mod warnings;

pub(super) use build::Checked;
pub(crate) use run::CheckedRun;
pub(super) use run::limits;
