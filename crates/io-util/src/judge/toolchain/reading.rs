//! The ways to read a source that is saved in a legacy code page. No code page is guessed.

use super::source::Source;

const GARBLED: &str = "the file is not UTF-8: save it as UTF-8";
const ALL_LATIN_1: &str = "the file is not UTF-8, so it was read as Latin-1: save it as UTF-8";
const PART_LATIN_1: &str = "the file is not UTF-8, so parts were read as Latin-1: save it as UTF-8";

#[derive(Clone)]
pub(super) struct Reading {
    /// What the compiler gets.
    pub(super) text: Vec<u8>,
    /// What any verdict must say of it.
    pub(super) note: Option<&'static str>,
}

impl Reading {
    pub(super) fn as_saved(source: &Source) -> Self {
        let is_garbled =
            source.language.garbles_legacy_text && str::from_utf8(&source.text).is_err();
        Self { text: source.text.clone(), note: is_garbled.then_some(GARBLED) }
    }

    /// In the order in which to try them. A source in UTF-8 has none.
    ///
    /// Some pairs of bytes in CP949 and GBK are valid UTF-8 by chance, so keeping those can read one
    /// word in two ways. That comes last, for a file in two encodings whose names are in UTF-8.
    pub(super) fn alternatives(source: &Source) -> Vec<Self> {
        if str::from_utf8(&source.text).is_ok() {
            return Vec::new();
        }
        let mut readings = vec![
            Self { text: latin_1(&source.text).into(), note: Some(ALL_LATIN_1) },
            Self { text: utf_8_or_latin_1(&source.text).into(), note: Some(PART_LATIN_1) },
        ];
        readings.dedup_by(|second, first| second.text == first.text);
        readings
    }
}

/// `from_utf8_lossy` would give all legacy bytes one character, and so make different strings equal.
/// Latin-1 has a character for each byte.
fn latin_1(bytes: &[u8]) -> String {
    bytes.iter().copied().map(char::from).collect()
}

fn utf_8_or_latin_1(bytes: &[u8]) -> String {
    bytes.utf8_chunks().map(|chunk| chunk.valid().to_owned() + &latin_1(chunk.invalid())).collect()
}
