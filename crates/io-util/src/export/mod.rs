//! Arranges what a problem already has in the forms that other judges read.

mod file;
mod kattis;
mod solution;
mod test_set;
mod validators;

pub(crate) use file::File;
pub(crate) use kattis::{is_package_name, package};
pub(crate) use solution::solution;
pub(crate) use test_set::{CHECKER_PATH, test_set};
