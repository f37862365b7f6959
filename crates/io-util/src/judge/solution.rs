//! Runs someone's program once, and leaves nothing of it behind.

use std::ffi::{OsStr, OsString};
use std::fmt;
use std::io::{self, Seek, Write};
use std::path::Path;
use std::process::ExitStatus;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Context;
use process_wrap::std::{ChildWrapper, CommandWrap};

use super::capture::{Capture, Keep};
use crate::check::MAX_OUTPUT_BYTES;
use crate::text::{escaped_path, shell_word};

pub(crate) const DEFAULT_TIMEOUT: f64 = 2.0;
const KEPT_STDERR_BYTES: usize = 4096;
const POLL_INTERVAL: Duration = Duration::from_micros(250);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub(crate) fn parse_timeout(text: &str) -> Result<f64, &'static str> {
    let is_usable =
        |&seconds: &f64| Duration::try_from_secs_f64(seconds).is_ok_and(|time| !time.is_zero());
    text.parse().ok().filter(is_usable).ok_or("expected a number of seconds above 0")
}

pub(crate) struct Solution<'a> {
    program: &'a OsStr,
    arguments: &'a [OsString],
    pub(super) timeout: Duration,
}

pub(super) struct Run {
    /// `None` if the solution had to be stopped.
    pub(super) status: Option<ExitStatus>,
    pub(super) time: Duration,
    pub(super) stdout: Vec<u8>,
    pub(super) flooded: bool,
    pub(super) stderr: Vec<u8>,
}

impl<'a> Solution<'a> {
    /// From here on, Ctrl-C and the like end the current run with [`Interrupted`].
    pub(crate) fn new(command: &'a [OsString], timeout: f64) -> anyhow::Result<Self> {
        let (program, arguments) = command.split_first().context("there is no command to judge")?;
        ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))
            .context("cannot watch for Ctrl-C")?;
        Ok(Self { program, arguments, timeout: Duration::try_from_secs_f64(timeout)? })
    }

    /// Runs the solution on `input` for at most its timeout, or the time `left` if that is less.
    pub(super) fn run(&self, input: &[u8], left: Duration) -> anyhow::Result<Run> {
        // A file, as on contest sites: a solution may map it, seek in it or never read it.
        let mut stdin = tempfile::tempfile().context("cannot create a temporary file")?;
        stdin
            .write_all(input)
            .and_then(|()| stdin.rewind())
            .context("cannot write a temporary file")?;
        let (stdout, stdout_pipe) = Capture::start(Keep::First(MAX_OUTPUT_BYTES))?;
        let (stderr, stderr_pipe) = Capture::start(Keep::Last(KEPT_STDERR_BYTES))?;
        let mut command = CommandWrap::with_new(self.program, |command| {
            command.args(self.arguments).stdin(stdin).stdout(stdout_pipe).stderr(stderr_pipe);
        });

        let mut group = Group::spawn(&mut command)
            .with_context(|| format!("cannot start {}", escaped_path(self.program.as_ref())))?;
        let start = Instant::now();
        let status = loop {
            let is_late = start.elapsed() > self.timeout.min(left);
            let status = group.0.inner_mut().try_wait()?;
            if INTERRUPTED.load(Ordering::Relaxed) {
                return Err(Interrupted.into());
            }
            if status.is_some() || is_late || stdout.has_overflowed() {
                break status;
            }
            thread::sleep(POLL_INTERVAL);
        };
        let time = start.elapsed();
        drop(group);

        let (stdout, flooded) = stdout.finish()?;
        Ok(Run { status, time, stdout, flooded, stderr: stderr.finish()?.0 })
    }

    /// The shell command with which `judge`, called as `program`, runs this solution on `input`.
    pub(crate) fn replay(&self, program: &OsStr, input: &Path) -> String {
        let seconds = self.timeout.as_secs_f64();
        let timeout = if seconds == DEFAULT_TIMEOUT {
            String::new()
        } else {
            format!(" --timeout {seconds}")
        };
        let arguments: String =
            self.arguments.iter().map(|word| format!(" {}", shell_word(word))).collect();
        let [judge, input, solution] = [program, input.as_os_str(), self.program].map(shell_word);
        format!("{judge} judge --cases 0{timeout} --inputs {input} -- {solution}{arguments}")
    }
}

/// A solution and all that it starts, ended when dropped.
struct Group(Box<dyn ChildWrapper>);

impl Group {
    fn spawn(command: &mut CommandWrap) -> io::Result<Self> {
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn().map(Self)
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // These fail only when nothing is left to end. The second is for a leader that has moved to
        // another group, and also reaps it.
        let _ = self.0.start_kill();
        let _ = self.0.inner_mut().kill();
    }
}

/// The user has stopped `judge`.
#[derive(Debug)]
pub(crate) struct Interrupted;

impl fmt::Display for Interrupted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("interrupted")
    }
}

impl std::error::Error for Interrupted {}
