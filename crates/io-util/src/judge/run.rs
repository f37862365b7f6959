//! Runs someone's program once, measures it, and leaves nothing of it behind.

use std::io::{self, Seek, Write};
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::Duration;
use std::{env, fmt, thread};

use anyhow::Context;

use super::capture::Capture;
use super::stopwatch::Stopwatch;
use super::system::{self, Group};
use crate::check::MAX_OUTPUT_BYTES;
use crate::text::escaped_path;

/// How much is kept of standard error at its start, and again at its end.
const STDERR_BYTES: usize = 8 << 10;
const QUICKEST_POLL: Duration = Duration::from_micros(250);
const SLOWEST_POLL: Duration = Duration::from_millis(2);
/// Finding all of a group's processes takes too long to do at each poll.
const CENSUS_INTERVAL: Duration = Duration::from_millis(75);

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// Processor time and peak resident bytes: what a run took, or the most that it may.
#[derive(Clone, Copy, Default)]
pub(crate) struct Usage {
    pub(crate) time: Duration,
    pub(crate) memory: u64,
}

impl Usage {
    pub(super) fn max(self, other: Self) -> Self {
        Self { time: self.time.max(other.time), memory: self.memory.max(other.memory) }
    }

    pub(super) fn seconds(self) -> String {
        format!("{:.3} s", self.time.as_secs_f64())
    }

    pub(super) fn mebibytes(self) -> String {
        format!("{} MiB", self.memory.div_ceil(1 << 20).max(1))
    }

    /// When a run under this limit is stopped, however little it has computed.
    pub(super) fn deadline(self) -> Duration {
        self.time.saturating_mul(3)
    }
}

#[derive(Default)]
pub(super) struct Run {
    /// `None` if the program had to be stopped.
    pub(super) status: Option<ExitStatus>,
    pub(super) usage: Usage,
    pub(super) stdout: Vec<u8>,
    pub(super) flooded: bool,
    pub(super) stderr: Vec<u8>,
}

/// Says whether a run's result is no longer wanted.
pub(super) type GiveUp<'a> = &'a dyn Fn() -> bool;

/// From here on, children get a contest's stack, and Ctrl-C and its like end every run with
/// [`Interrupted`].
pub(crate) fn prepare(limit: Usage) -> anyhow::Result<()> {
    system::allow_stack(limit.memory);
    system::ending_signals().into_iter().try_for_each(|signal| {
        let registered = signal_hook::flag::register(signal, Arc::clone(&INTERRUPTED));
        registered.map(drop).context("cannot watch for Ctrl-C")
    })
}

pub(super) fn run(
    mut command: Command,
    input: &[u8],
    limit: Usage,
    give_up: GiveUp,
) -> anyhow::Result<Run> {
    // A file, as on contest sites: a solution may map it, seek in it or never read it.
    let mut stdin = temporary(tempfile::tempfile())?;
    temporary(stdin.write_all(input).and_then(|()| stdin.rewind()))?;
    let (stdout, stdout_pipe) = Capture::start(MAX_OUTPUT_BYTES, 0)?;
    let (stderr, stderr_pipe) = Capture::start(STDERR_BYTES, STDERR_BYTES)?;
    command.stdin(stdin).stdout(stdout_pipe).stderr(stderr_pipe);
    let program = escaped_path(command.get_program().as_ref());
    let mut group = Group::spawn(command).context(CannotStart(program))?;

    let (clock, mut census, mut seen) = (Stopwatch::start(), CENSUS_INTERVAL, Usage::default());
    let has_exited = loop {
        let elapsed = clock.elapsed();
        let must_stop = elapsed > limit.deadline()
            || seen.memory > limit.memory
            || stdout.has_overflowed()
            || INTERRUPTED.load(Ordering::Relaxed)
            || give_up();
        match group.has_exited() {
            Ok(false) if !must_stop => {
                thread::sleep((elapsed / 16).clamp(QUICKEST_POLL, SLOWEST_POLL))
            }
            has_exited => break has_exited,
        }
        seen = seen.max(group.sample(elapsed > census));
        if elapsed > census {
            census = elapsed + CENSUS_INTERVAL;
        }
    };
    let ended = group.end()?;
    if INTERRUPTED.load(Ordering::Relaxed) {
        return Err(Interrupted.into());
    }

    let status = has_exited?.then_some(ended.status);
    // Only a program that we stopped has had no chance to wait for its children.
    if status.is_some() {
        seen.time = Duration::ZERO;
    }
    let time = ended.rusage.utime + ended.rusage.stime;
    let usage = seen.max(Usage { time, memory: ended.rusage.maxrss });
    let (stdout, flooded) = stdout.finish()?;
    Ok(Run { status, usage, stdout, flooded, stderr: stderr.finish()?.0 })
}

/// Names the folder when something temporary cannot be made in it.
pub(crate) fn temporary<T>(made: io::Result<T>) -> anyhow::Result<T> {
    made.with_context(|| {
        format!("cannot write in the temporary folder {}", escaped_path(&env::temp_dir()))
    })
}

/// The program of this name did not start.
#[derive(Debug)]
pub(crate) struct CannotStart(String);

impl fmt::Display for CannotStart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cannot start {}", self.0)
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
