//! Runs and measures other people's programs. It knows nothing of problems or languages.

mod capture;
mod run;
mod stopwatch;
pub(super) mod system;
mod usage;

pub(crate) use run::{CannotStart, Interrupted, blame_temp_folder, prepare};
pub(super) use run::{GiveUp, Run, run};
pub(super) use stopwatch::Stopwatch;
pub(crate) use usage::Limits;
pub(super) use usage::{Usage, mebibytes, seconds};
