//! Calls of `judge` for the user to paste: the one that replays a failure, or the one they meant.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::Path;

use crate::cli::args::{DEFAULT_MEMORY, DEFAULT_TIMEOUT, JudgeArgs};
use crate::judge::{Language, shell_word};

/// Runs the same solution under the same limits on `input` alone. We were called as `program`.
pub(super) fn replay(program: &OsStr, args: &JudgeArgs, input: &Path) -> String {
    let mut call = format!("{} judge --cases 0", shell_word(program));
    if args.timeout != DEFAULT_TIMEOUT {
        call += &format!(" --timeout {}", args.timeout);
    }
    if args.memory != DEFAULT_MEMORY {
        call += &format!(" --memory {}", args.memory);
    }
    call += &format!(" --inputs {}", path_word(input));
    let Some(source) = args.sources.first() else {
        return format!("{call} -- {}", words(&args.command));
    };
    let variable = Language::of(source).and_then(|language| language.variable);
    if cfg!(unix)
        && let Some((name, value)) = variable.zip(variable.and_then(env::var_os))
    {
        call = format!("{name}={} {call}", shell_word(&value));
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

fn words(command: &[OsString]) -> String {
    command.iter().map(|word| shell_word(word)).collect::<Vec<_>>().join(" ")
}

/// A name that starts with `-` would be read as an option, or as standard input.
fn path_word(path: &Path) -> String {
    let has_dash = path.as_os_str().as_encoded_bytes().starts_with(b"-");
    shell_word(Path::new(if has_dash { "." } else { "" }).join(path).as_os_str())
}
