//! Builds a source file in a temporary folder.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use anyhow::{bail, ensure};

use super::compiler::{CompileError, compile};
use super::languages::{LANGUAGES, Language};
use super::solution::Solution;
use crate::InputError;
use crate::input::decoded;
use crate::judge::process::{Limits, blame_temp_folder};
use crate::text::escaped_path;

const MAX_SOURCE_BYTES: u64 = 64 << 20;
/// The most that Java accepts.
const MAX_STACK_BYTES: u64 = 1 << 30;

/// Fails if the source cannot even be offered to a compiler.
pub(crate) fn build(path: &Path, limits: Limits) -> anyhow::Result<Result<Solution, CompileError>> {
    let (language, text) = read(path)?;
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let ending = path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    // A public class dictates its file's name, and any other class compiles under any name.
    let has_class = language.run.contains(&"{class}");
    let title = if has_class && !declares_public_class(&text, &stem) { "Main" } else { &stem };
    let name = Path::new(".").join(format!("{title}.{ending}"));

    let folder = blame_temp_folder(tempfile::tempdir())?;
    blame_temp_folder(fs::write(folder.path().join(&name), text))?;
    let class = || {
        let is_built = |class: &&str| folder.path().join(format!("{class}.class")).exists();
        [title, &stem].into_iter().find(is_built)
    };
    let stack = (limits.memory.min(MAX_STACK_BYTES) >> 10).to_string();
    let filled = |words: &[&str]| -> Vec<OsString> {
        let fill = |&word: &&str| match word {
            "{name}" => name.clone().into(),
            "{source}" => folder.path().join(name.file_name().unwrap_or_default()).into(),
            "{folder}" => folder.path().into(),
            "{program}" => folder.path().join(format!("solution{EXE_SUFFIX}")).into(),
            "{class}" => class().unwrap_or_default().into(),
            word => word.replace("{stack}", &stack).into(),
        };
        words.iter().filter(|word| !word.is_empty()).map(fill).collect()
    };

    if let Err(error) = compile(language, &filled(language.build), folder.path())? {
        return Ok(Err(error));
    }
    if has_class && class().is_none() {
        let message = format!("error: there is no class Main or {stem} outside a package");
        return Ok(Err(CompileError(message.into())));
    }
    Ok(Ok(Solution { command: filled(language.run), build: Some(folder), limits }))
}

/// The text comes without a byte-order mark, which not every compiler takes.
fn read(path: &Path) -> anyhow::Result<(&'static Language, Vec<u8>)> {
    let name = escaped_path(path);
    let Some(language) = Language::of(path) else {
        let endings: Vec<_> = LANGUAGES.iter().map(|language| language.endings[0]).collect();
        bail!(
            "{name} is not a source (.{}); to judge a command, write `judge -- COMMAND`",
            endings.join(", .")
        );
    };
    let mut text = Vec::new();
    File::open(path)
        .and_then(|file| decoded(file).take(MAX_SOURCE_BYTES).read_to_end(&mut text))
        .map_err(|error| InputError::unreadable(&name, &error))?;
    ensure!((text.len() as u64) < MAX_SOURCE_BYTES, "{name} is too large for a source");
    Ok((language, text))
}

fn declares_public_class(text: &[u8], class: &str) -> bool {
    let text = String::from_utf8_lossy(text);
    let words: Vec<&str> = (text.lines().filter_map(|line| line.split("//").next()))
        .flat_map(|code| {
            code.split(|letter: char| letter.is_whitespace() || "{};<".contains(letter))
        })
        .filter(|word| !matches!(*word, "" | "final"))
        .collect();
    words.windows(3).any(|three| three == ["public", "class", class])
}
