//! The tests and helpers that every problem shares. A problem's test program includes this folder
//! by path, and names its `Problem` as `Subject`.

#![allow(
    dead_code,
    unused_imports,
    reason = "a problem's own tests use only the helpers they need"
)]

mod command_line;
mod examples;
mod export;
mod fixtures;
mod forms;
pub(crate) mod judging;
pub(crate) mod process;
mod recorded;
mod roles;
mod seeded;

use std::fmt::Debug;
use std::path::{Path, PathBuf};
use std::process::Command;

use io_util::{Framing, Problem};

pub(crate) use export::{assert_validates, exported_files, exported_tests, inputs_in};
pub(crate) use process::Ran;
pub(crate) use recorded::*;
pub(crate) use roles::{Role, for_each_fixture};
pub(crate) use seeded::seeded;

use crate::Subject;

const NAME: &str = env!("CARGO_PKG_NAME");
/// A closing line counts towards an input's size.
const CLOSING_LINES: usize = if matches!(Subject::FRAMING, Framing::Counted) { 0 } else { 1 };

fn program() -> Command {
    Command::new(env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME"))))
}

/// Runs the program with `input` as standard input.
pub(crate) fn run(args: &[&str], input: impl AsRef<[u8]>) -> Ran {
    process::feed(program().args(args), input)
}

pub(crate) fn check(input: &str, output: impl AsRef<[u8]>) -> Ran {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, input).unwrap();
    run(&["check", file.path().to_str().unwrap(), "-"], output)
}

pub(crate) fn fixtures() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures").join(NAME)
}

fn run_on(command: &[&str], fixture: &Path) -> Ran {
    process::feed(
        program()
            .current_dir(fixture.parent().unwrap())
            .args(command)
            .arg(fixture.file_name().unwrap()),
        "",
    )
}

fn shapes() -> Vec<String> {
    let help = run(&["gen", "--help"], "").stdout;
    let shapes: Vec<_> = help
        .lines()
        .filter_map(|line| Some(line.trim().strip_prefix("- ")?.split_once(':')?.0.to_owned()))
        .collect();
    assert_eq!(shapes.len(), <crate::Subject as io_util::Problem>::SHAPES.len());
    shapes
}

/// Names the first difference, where `assert_eq!` would print everything.
#[track_caller]
pub(crate) fn assert_same<T: PartialEq + Debug>(
    found: impl IntoIterator<Item = T>,
    expected: impl IntoIterator<Item = T>,
) {
    let (mut found, mut expected) = (found.into_iter(), expected.into_iter());
    for number in 1.. {
        match (found.next(), expected.next()) {
            (None, None) => break,
            (found, expected) => assert_eq!(found, expected, "item {number}"),
        }
    }
}
