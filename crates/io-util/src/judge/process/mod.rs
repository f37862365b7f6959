//! Runs and measures other people's programs. It knows no problem, and builds nothing.

mod capture;
mod disk;
mod private_folder;
#[cfg(unix)]
mod procfs;
mod run;
pub(super) mod sandbox;
mod stopwatch;
pub(super) mod system;
mod usage;

pub(crate) use disk::blame_temp_folder;
pub(super) use disk::{Flood, MAX_FOLDER_BYTES, temp_folder};
pub(super) use private_folder::PrivateFolder;
pub(crate) use run::{CannotStart, Interrupted, prepare};
pub(super) use run::{GiveUp, Run, run, unless_interrupted};
pub(super) use stopwatch::Stopwatch;
pub(crate) use usage::Limits;
pub(super) use usage::{Usage, mebibytes, seconds};
