//! Calls of `judge` for the user to paste: the one that replays a failure, or the one they meant.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use crate::cli::args::{DEFAULT_MEMORY, JudgeArgs};
use crate::judge::{Language, SANITIZER_OPTIONS};
use crate::text::is_unprintable;

/// Runs `source`, or the same command, under the same limits on `input` alone.
pub(super) fn replay(
    program: &OsStr,
    args: &JudgeArgs,
    source: Option<&Path>,
    input: &Path,
) -> String {
    let mut call = format!("{} judge --cases 0", shell_word(program));
    if let Some(timeout) = args.timeout {
        call += &format!(" --timeout {timeout}");
    }
    if args.memory != DEFAULT_MEMORY {
        call += &format!(" --memory {}", args.memory);
    }
    if args.no_sandbox && source.is_some() {
        call += " --no-sandbox";
    }
    call += &format!(" --inputs {}", path_word(input));
    let Some(source) = source else {
        return format!("{call} -- {}", words(&args.command));
    };
    if cfg!(unix)
        && let Some(compiler) = Language::of(source).and_then(|language| language.variable)
    {
        for name in [compiler, SANITIZER_OPTIONS] {
            // A student has none of the coach's folders.
            let is_useful = |value: &OsString| {
                args.reports.is_none() || !value.as_encoded_bytes().contains(&b'/')
            };
            if let Some(value) = env::var_os(name).filter(is_useful) {
                call = format!("{name}={} {call}", shell_word(&value));
            }
        }
    }
    format!("{call} {}", path_word(source))
}

/// What a `command` that cannot start was probably meant to be.
pub(super) fn meant(program: &OsStr, command: &[OsString]) -> Option<String> {
    let (first, rest) = command.split_first()?;
    let path = Path::new(first);
    let solution = if path.is_file() && Language::of(path).is_some() {
        path_word(path)
    } else if path.is_file() && path.components().count() == 1 {
        format!("-- {}", words(&[&[Path::new(".").join(path).into()], rest].concat()))
    } else {
        let split =
            shlex::split(first.to_str()?).filter(|split| split.len() > 1 && !path.exists())?;
        let split: Vec<OsString> = split.into_iter().map(OsString::from).collect();
        format!("-- {}", words(&[&split, rest].concat()))
    };
    Some(format!("{} judge {solution}", shell_word(program)))
}

/// The call that was meant, if these `sources` start with a program, as `python3 mine.py` does.
pub(super) fn with_command_marked(program: &OsStr, sources: &[PathBuf]) -> Option<String> {
    // On a Windows drive every file can be run, so one that is here and has an ending is a hand-in.
    let first = sources.first().filter(|first| first.extension().is_none() || !first.exists())?;
    let command: Vec<OsString> = sources.iter().map(OsString::from).collect();
    (!first.is_dir() && which::which(first).is_ok())
        .then(|| format!("{} judge -- {}", shell_word(program), words(&command)))
}

fn words(command: &[OsString]) -> String {
    command.iter().map(|word| shell_word(word)).collect::<Vec<_>>().join(" ")
}

/// A name that starts with `-` would be read as an option, or as standard input.
fn path_word(path: &Path) -> String {
    let has_dash = path.as_os_str().as_encoded_bytes().starts_with(b"-");
    shell_word(Path::new(if has_dash { "." } else { "" }).join(path).as_os_str())
}

/// `word` as one would paste it to `sh`. What a terminal must not get is left to `printf`.
#[cfg(unix)]
fn shell_word(word: &OsStr) -> String {
    let bytes = word.as_encoded_bytes();
    let quote = |text: &str| shlex::try_quote(text).unwrap_or_default().into_owned();
    let is_plain =
        |text: &&str| text.chars().all(|letter| letter == '\n' || !is_unprintable(letter));
    str::from_utf8(bytes).ok().filter(is_plain).map(quote).unwrap_or_else(|| {
        let spell = |&byte: &u8| match byte {
            b'%' | b'\\' | b'\'' | b'-' | b'!' | 0..=0x1f | 0x7f.. => format!("\\{byte:03o}"),
            _ => char::from(byte).into(),
        };
        format!("\"$(printf '{}')\"", bytes.iter().map(spell).collect::<String>())
    })
}

/// `word` as one would paste it to `cmd`.
#[cfg(windows)]
fn shell_word(word: &OsStr) -> String {
    let is_safe = |letter: char| letter.is_alphanumeric() || "\\/:._-~+".contains(letter);
    let text = word.to_string_lossy().replace(is_unprintable, "?");
    if !text.is_empty() && text.chars().all(is_safe) {
        text
    } else {
        format!("\"{}\"", text.replace('"', "\"\""))
    }
}
