//! Runs a built program as a user does.

use std::fmt;
use std::io::{Seek, Write};
use std::path::PathBuf;
use std::process::{Command, Output};

#[derive(PartialEq)]
pub(crate) struct Ran {
    pub(crate) status: i32,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

/// Cut, so that no failing test prints a large answer.
impl fmt::Debug for Ran {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "status {}\n-- stdout\n{:.1000}\n-- stderr\n{:.1000}",
            self.status, self.stdout, self.stderr
        )
    }
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        Self {
            status: output.status.code().expect("the program was killed"),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

pub(crate) fn feed(command: &mut Command, input: impl AsRef<[u8]>) -> Ran {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_ref()).unwrap();
    file.rewind().unwrap();
    command.stdin(file).env_remove("CLICOLOR_FORCE").output().unwrap().into()
}

/// Copies a file, and gives it a `mode` in octal. `fs::copy` will not do for a file that is then run:
/// while another test's new child still holds it open for writing, that fails with "Text file busy".
#[cfg(unix)]
#[allow(dead_code, reason = "not every crate's tests run a script")]
pub(crate) fn copy_with_mode(from: &std::path::Path, to: &std::path::Path, mode: &str) {
    let ran = feed(Command::new("install").args(["-m", mode]).args([from, to]), "");
    assert_eq!(ran.status, 0, "{ran:?}");
}

/// One of the crate's `examples/`, which cargo builds beside the tests.
pub(crate) fn example(name: &str) -> PathBuf {
    let examples = std::env::current_exe().unwrap().parent().unwrap().with_file_name("examples");
    let path = examples.join(format!("{name}{}", std::env::consts::EXE_SUFFIX));
    assert!(path.exists(), "run `cargo build --examples` first, or `cargo test` without `--test`");
    path
}
