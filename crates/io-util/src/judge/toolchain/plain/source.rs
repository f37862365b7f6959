//! Reads a source file, or says why it is none.

use std::fs::{self, File};
use std::io::{ErrorKind, Read};
use std::path::{self, Path};

use anyhow::{Context, anyhow, ensure};

use super::code_page;
use crate::InputError;
use crate::input::decoded;
use crate::judge::toolchain::tools::{Family, Language, ending};
use crate::text::escaped_path;

const MAX_SOURCE_BYTES: u64 = 64 << 20;

pub(crate) struct Source {
    pub(crate) language: &'static Language,
    /// The file's name, fit for a terminal.
    pub(crate) name: String,
    pub(crate) stem: String,
    /// The ending of the file's name, in lower case.
    pub(crate) ending: String,
    /// The code, without a byte-order mark, which not every compiler takes. It is UTF-8, unless it
    /// names its own code page.
    pub(crate) text: Vec<u8>,
    /// What any verdict must say, if the encoding is a guess.
    pub(crate) encoding_note: Option<String>,
}

impl Source {
    pub(crate) fn read(path: &Path) -> anyhow::Result<Self> {
        let shown = escaped_path(path);
        let metadata = fs::metadata(path).map_err(|error| match error.kind() {
            ErrorKind::NotFound if shown.ends_with(path::is_separator) => {
                anyhow!("cannot read {shown}: no such folder")
            }
            ErrorKind::NotFound => anyhow!("cannot read {shown}: no such file or folder"),
            _ => InputError::unreadable(&shown, &error).into(),
        })?;
        // Opening anything else, such as a named pipe, could wait for ever.
        ensure!(metadata.is_file(), "{shown} is not a regular file");
        let language = Language::of(path).with_context(|| {
            let endings = Language::all_endings();
            format!(
                "{shown} is not a source ({endings}); to judge a command, write `judge -- COMMAND`"
            )
        })?;
        let mut text = Vec::new();
        File::open(path)
            .and_then(|file| decoded(file).take(MAX_SOURCE_BYTES).read_to_end(&mut text))
            .map_err(|error| InputError::unreadable(&shown, &error))?;
        ensure!((text.len() as u64) < MAX_SOURCE_BYTES, "{shown} is too large for a source");
        let (text, encoding_note) =
            if language.family == Family::Python && code_page::is_declared(&text) {
                (text, None)
            } else {
                code_page::to_utf_8(&text)
            };
        let name = escaped_path(path.file_name().unwrap_or_default().as_ref());
        let stem = path.file_stem().unwrap_or_default().to_string_lossy().into();
        Ok(Self { language, name, stem, ending: ending(path), text, encoding_note })
    }
}
