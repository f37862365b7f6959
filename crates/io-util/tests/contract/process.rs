//! Runs a built program as a user does.

use std::fmt;
use std::io::{Seek, Write};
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

/// How long `judge` may shrink an input. Unless a test sets it, a slow machine gets all that it needs.
pub(crate) const SHRINK_SECONDS: &str = "IO_UTIL_TEST_SHRINK_SECONDS";

pub(crate) fn feed(command: &mut Command, input: impl AsRef<[u8]>) -> Ran {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_ref()).unwrap();
    file.rewind().unwrap();
    if command.get_envs().all(|(name, _)| name != SHRINK_SECONDS) {
        command.env(SHRINK_SECONDS, "3600");
    }
    command.stdin(file).env_remove("CLICOLOR_FORCE").output().unwrap().into()
}

/// Copies a file, and gives it a `mode` in octal. `fs::copy` will not do for a file that is then run:
/// while another test's new child still holds it open for writing, that fails with "Text file busy".
#[cfg(unix)]
pub(crate) fn copy_with_mode(from: &std::path::Path, to: &std::path::Path, mode: &str) {
    let ran = feed(Command::new("install").args(["-m", mode]).args([from, to]), "");
    assert_eq!(ran.status, 0, "{ran:?}");
}
