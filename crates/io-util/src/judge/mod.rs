//! Runs someone's solution on many inputs, and shrinks the first one that it fails.
//!
//! Imports go one way, each layer using only those before it:
//!
//! 1. [`process`] runs and measures a program.
//! 2. [`mod@build`] makes a [`Solution`] of a source.
//! 3. The files here put the [`cases`] to it, give each a [`verdict`], and [`shrink`] a failure.
//! 4. [`report`] words the [`Outcome`].

mod build;
mod cases;
mod finding;
mod outcome;
mod process;
mod report;
mod search;
mod shrink;
mod tally;
mod verdict;

pub(crate) use build::{Language, Solution, build};
pub(crate) use cases::{Case, Cases, bounds, is_within_bounds};
pub(crate) use outcome::{Outcome, run_cases};
pub(crate) use process::{CannotStart, Interrupted, Limits, blame_temp_folder, prepare};
pub(crate) use report::{Progress, Row};
