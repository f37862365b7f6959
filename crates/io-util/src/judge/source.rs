//! Builds a source file in a temporary folder.

use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{self, Path};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, bail};

use super::languages::{LANGUAGES, Language};
use super::run::{CannotStart, run, temporary};
use super::{Progress, Solution, Usage};
use crate::InputError;
use crate::input::decoded;
use crate::text::escaped_path;

const COMPILER_LIMIT: Usage = Usage { time: Duration::from_secs(40), memory: 4 << 30 };
const MAX_SOURCE_BYTES: u64 = 64 << 20;
/// The most that Java accepts.
const MAX_STACK_BYTES: u64 = 1 << 30;

/// What the compiler printed.
pub(crate) struct CompileError(pub(super) Vec<u8>);

/// Fails if the source cannot even be offered to a compiler.
pub(crate) fn build(path: &Path, limit: Usage) -> anyhow::Result<Result<Solution, CompileError>> {
    let (language, text) = read(path)?;
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let ending = path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    // A public class dictates its file's name, and any other class compiles under any name.
    let has_class = language.run.contains(&"{class}");
    let title = if has_class && !declares_public_class(&text, &stem) { "Main" } else { &stem };
    let name = Path::new(".").join(format!("{title}.{ending}"));

    let folder = temporary(tempfile::tempdir())?;
    temporary(fs::write(folder.path().join(&name), text))?;
    let class = || {
        let is_built = |class: &&str| folder.path().join(format!("{class}.class")).exists();
        [title, &stem].into_iter().find(is_built)
    };
    let stack = (limit.memory.min(MAX_STACK_BYTES) >> 10).to_string();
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
    Ok(Ok(Solution { command: filled(language.run), build: Some(folder), limit }))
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
    anyhow::ensure!((text.len() as u64) < MAX_SOURCE_BYTES, "{name} is too large for a source");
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

fn compile(
    language: &Language,
    words: &[OsString],
    folder: &Path,
) -> anyhow::Result<Result<(), CompileError>> {
    let chosen = language.variable.and_then(env::var_os).and_then(compiler_words);
    let chosen = chosen.unwrap_or_else(|| words[..1].to_vec());
    // The user's options go last, where they win over ours. A wrapper such as ccache goes first.
    let is_option = |word: &OsString| word.as_encoded_bytes().starts_with(b"-");
    let options = chosen.iter().skip(1).position(is_option).map_or(chosen.len(), |index| index + 1);
    let program = Path::new(&chosen[0]);
    let is_path = program.components().count() > 1;
    let mut command = Command::new(if is_path { path::absolute(program)? } else { program.into() });
    command.args(&chosen[1..options]).args(&words[1..]).args(&chosen[options..]);
    command.current_dir(folder).env("TMPDIR", folder);

    let progress = Progress::new();
    progress.show(&format!("building a {} source", language.name));
    let run = match run(command, b"", COMPILER_LIMIT, &|| false) {
        Err(error) if error.is::<CannotStart>() && is_missing(&error) => {
            let program = escaped_path(program);
            let or = language.variable.map(|variable| format!(", or name another in {variable}"));
            bail!(
                "a {} source needs {program}: install it{}",
                language.name,
                or.unwrap_or_default()
            );
        }
        run => run.with_context(|| format!("cannot build a {} source", language.name))?,
    };
    Ok(match run.status {
        Some(status) if status.success() => Ok(()),
        Some(_) => Err(CompileError([run.stderr, run.stdout].concat())),
        None => Err(CompileError("error: the compiler took too much time or memory".into())),
    })
}

/// As `make` reads `CC`, but a path with a space or a backslash needs no quotes.
fn compiler_words(value: OsString) -> Option<Vec<OsString>> {
    if Path::new(&value).is_file() {
        return Some(vec![value]);
    }
    let words = shlex::split(value.to_str()?).filter(|words| !words.is_empty())?;
    Some(words.into_iter().map(OsString::from).collect())
}

fn is_missing(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::NotFound)
}
