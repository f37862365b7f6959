//! Reads a source file, or says why it is none.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{bail, ensure};

use super::languages::{LANGUAGES, Language};
use crate::InputError;
use crate::input::decoded;
use crate::text::escaped_path;

const MAX_SOURCE_BYTES: u64 = 64 << 20;

pub(super) struct Source {
    pub(super) language: &'static Language,
    /// The file's name, fit for a terminal.
    pub(super) name: String,
    pub(super) stem: String,
    /// In lower case.
    pub(super) ending: String,
    /// Without a byte-order mark, which not every compiler takes.
    pub(super) text: Vec<u8>,
}

impl Source {
    pub(super) fn read(path: &Path) -> anyhow::Result<Self> {
        let shown = escaped_path(path);
        let ending = path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
        let Some(language) = Language::of(path) else {
            let endings: Vec<_> = LANGUAGES.iter().map(|language| language.endings[0]).collect();
            bail!(
                "{shown} is not a source (.{}); to judge a command, write `judge -- COMMAND`",
                endings.join(", .")
            );
        };
        let mut text = Vec::new();
        File::open(path)
            .and_then(|file| decoded(file).take(MAX_SOURCE_BYTES).read_to_end(&mut text))
            .map_err(|error| InputError::unreadable(&shown, &error))?;
        ensure!((text.len() as u64) < MAX_SOURCE_BYTES, "{shown} is too large for a source");
        let name = escaped_path(path.file_name().unwrap_or_default().as_ref());
        let stem = path.file_stem().unwrap_or_default().to_string_lossy().into();
        Ok(Self { language, name, stem, ending, text })
    }
}
