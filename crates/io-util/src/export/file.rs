//! What an export is made of.

/// A file to write, under the folder that the user names.
pub(crate) struct File {
    pub(crate) path: String,
    pub(crate) text: String,
    pub(crate) is_executable: bool,
}

impl File {
    pub(super) fn new(path: impl Into<String>, text: impl Into<String>) -> Self {
        Self { path: path.into(), text: text.into(), is_executable: false }
    }
}
