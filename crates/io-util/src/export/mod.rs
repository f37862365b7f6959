//! Arranges what a problem already has in the forms that other judges read.

mod kattis;
mod solution;
mod test_set;
mod validators;

pub(crate) use kattis::{is_package_name, package};
pub(crate) use solution::solution;
pub(crate) use test_set::{CHECKER_PATH, test_set};

/// A file to write, under the folder that the user names.
pub(crate) struct File {
    pub(crate) path: String,
    pub(crate) text: String,
    pub(crate) is_executable: bool,
}

impl File {
    fn new(path: impl Into<String>, text: impl Into<String>) -> Self {
        Self { path: path.into(), text: text.into(), is_executable: false }
    }
}
