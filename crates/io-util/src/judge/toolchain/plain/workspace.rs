//! A temporary folder with a copy of a source, and the tools for it.
//!
//! The copy has a name of our choosing, so that the user's cannot change the verdict: `calendar.py`
//! would hide Python's own module. Messages get the user's name back.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use memchr::memmem;

use super::source::Source;
use crate::judge::process::{PrivateFolder, blame_temp_folder};
use crate::judge::toolchain::tools::Tools;

pub(crate) struct Workspace {
    folder: PrivateFolder,
    pub(crate) tools: Tools,
    pub(crate) copy_name: String,
    pub(crate) users_name: String,
}

impl Workspace {
    /// Makes a folder with a copy that holds `text`, and whose name starts with `stem`.
    pub(crate) fn new(
        source: &Source,
        tools: &Tools,
        text: &[u8],
        stem: &str,
    ) -> anyhow::Result<Self> {
        let copy_name = format!("{stem}.{}", source.ending);
        let folder = PrivateFolder::new()?;
        blame_temp_folder(fs::write(folder.path().join(&copy_name), text))?;
        Ok(Self { folder, tools: tools.clone(), copy_name, users_name: source.name.clone() })
    }

    pub(crate) fn path(&self) -> &Path {
        self.folder.path()
    }

    pub(crate) fn program(&self) -> PathBuf {
        self.path().join(format!("solution{EXE_SUFFIX}"))
    }

    /// What a `mark` in a language's command stands for, if it is one of this folder's paths.
    pub(crate) fn fill(&self, mark: &str) -> Option<OsString> {
        let path: PathBuf = match mark {
            "{name}" => self.copy_name.as_str().into(),
            "{source}" => self.path().join(&self.copy_name),
            "{folder}" => self.path().into(),
            "{program}" => self.program(),
            _ => return None,
        };
        Some(path.into())
    }

    /// `messages` with the user's name for the file wherever they have the copy's name or path.
    pub(crate) fn with_users_name(&self, messages: &[u8]) -> Vec<u8> {
        let folder = self.path().join("");
        let (mut renamed, mut done) = (Vec::new(), 0);
        for start in memmem::find_iter(messages, &self.copy_name) {
            let before = &messages[done..start];
            let is_whole_name = !before.last().is_some_and(u8::is_ascii_alphanumeric);
            if is_whole_name {
                // Node names a module by its URL, in which a space or the like is spelt otherwise.
                let word = before.rsplit(u8::is_ascii_whitespace).next().unwrap_or_default();
                let url = memmem::rfind(word, b"file:///").map_or(&[][..], |start| &word[start..]);
                let path = if url.is_empty() { folder.as_os_str().as_encoded_bytes() } else { url };
                renamed.extend(before.strip_suffix(path).unwrap_or(before));
                renamed.extend(self.users_name.as_bytes());
                done = start + self.copy_name.len();
            }
        }
        renamed.extend(&messages[done..]);
        renamed
    }
}
