//! Calls a language's compiler, or the one that the user names in its place.

use std::ffi::OsString;
use std::path::{self, Path};
use std::process::Command;
use std::time::Duration;
use std::{env, io};

use anyhow::{Context, bail};

use super::languages::Language;
use crate::judge::process::{CannotStart, Limits, run};
use crate::text::escaped_path;

const COMPILER_LIMITS: Limits = Limits { time: Duration::from_secs(40), memory: 4 << 30 };

/// What the compiler printed.
pub(crate) struct CompileError(pub(crate) Vec<u8>);

/// Runs the build command of these `words` in `folder`.
pub(super) fn compile(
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

    let run = match run(command, b"", COMPILER_LIMITS, &|| false) {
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
