//! Runs someone's solution on many inputs, and shrinks the first one that it fails.
//!
//! Imports go one way, each layer using only those before it:
//!
//! 1. [`process`] runs and measures a program.
//! 2. [`toolchain`] makes a [`Solution`] of a source.
//! 3. [`mod@run_cases`] is the main loop. It puts the [`cases`] to the solution, and gives each a
//!    [`verdict`]. Then [`shrink`] makes a failing input small.
//! 4. [`report`] words the [`Outcome`].

mod cases;
mod finding;
mod process;
mod report;
mod run_cases;
mod search;
mod shrink;
mod tally;
mod time_limit;
mod toolchain;
mod verdict;

pub(crate) use cases::{Case, Cases, bounds, is_within_bounds};
pub(crate) use process::sandbox::is_available as has_sandbox;
pub(crate) use process::{CannotStart, Interrupted, Limits, blame_temp_folder, prepare};
pub(crate) use report::{Progress, Row};
pub(crate) use run_cases::{Outcome, run_cases};
pub(crate) use time_limit::contest_limit;
pub(crate) use toolchain::{Language, SANITIZER_OPTIONS, Solution, Source, ToolCache, build};
