//! Runs someone's program once, measures it, and leaves nothing of it behind.

use std::path::Path;
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::Duration;
use std::{fmt, thread};

use anyhow::Context;

use super::capture::Capture;
use super::disk::{self, Written};
use super::sandbox::{self, Rules};
use super::stopwatch::Stopwatch;
use super::system::{self, Group};
use super::usage::{Limits, Usage};
use crate::text::escaped_path;

/// How much is kept of standard error at its start, and again at its end.
const STDERR_BYTES: usize = 64 << 10;
const QUICKEST_POLL: Duration = Duration::from_micros(250);
const SLOWEST_POLL: Duration = Duration::from_millis(2);
/// How often a group's processes and a folder's files are counted, which is too slow for each poll.
const SCAN_INTERVAL: Duration = Duration::from_millis(75);
/// The variables that no program sees. The first three put colour codes even into a file, and the
/// last turns Python's `assert` off.
const HIDDEN_VARIABLES: [&str; 4] =
    ["FORCE_COLOR", "CLICOLOR_FORCE", "PYTHON_COLORS", "PYTHONOPTIMIZE"];

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

#[derive(Default)]
pub(crate) struct Run {
    /// How the program ended, or `None` if it had to be stopped.
    pub(crate) status: Option<ExitStatus>,
    pub(crate) usage: Usage,
    pub(crate) stdout: Vec<u8>,
    pub(crate) written: Written,
    pub(crate) stderr: Vec<u8>,
}

impl Run {
    pub(crate) fn has_succeeded(&self) -> bool {
        self.status.is_some_and(|status| status.success())
    }
}

/// Says whether a run's result is no longer wanted.
pub(crate) type GiveUp<'a> = &'a dyn Fn() -> bool;

/// Chooses the temporary folder, gives all later children a contest's stack, and has Ctrl-C and its
/// like end every run with [`Interrupted`].
pub(crate) fn prepare(stack_bytes: u64) -> anyhow::Result<()> {
    // An empty `TMPDIR` counts as unset, but the standard library takes it for a path.
    if tempfile::env::temp_dir().as_os_str().is_empty() {
        let _ = tempfile::env::override_temp_dir("/tmp".as_ref());
    }
    system::allow_stack(stack_bytes);
    system::cap_files();
    system::forbid_core_files();
    system::ending_signals().into_iter().try_for_each(|signal| {
        let registered = signal_hook::flag::register(signal, Arc::clone(&INTERRUPTED));
        registered.map(drop).context("cannot watch for Ctrl-C")
    })
}

/// Runs the `command` on one `input`. What the program writes in its `own_folder` counts as output.
pub(crate) fn run(
    mut command: Command,
    input: &[u8],
    own_folder: Option<&Path>,
    rules: Option<Rules>,
    limits: Limits,
    give_up: GiveUp,
) -> anyhow::Result<Run> {
    let (stdin, stdout) = (disk::file_with(input)?, disk::file_with(b"")?);
    if let Some(rules) = rules {
        sandbox::confine(&mut command, &rules, [&stdin, &stdout])
            .context("cannot make the sandbox")?;
    }
    let (stderr, stderr_pipe) = Capture::start(STDERR_BYTES)?;
    command.stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr_pipe);
    for variable in HIDDEN_VARIABLES {
        command.env_remove(variable);
    }
    system::cap_time(&mut command, limits.time);
    let program = escaped_path(command.get_program().as_ref());
    let mut group = Group::spawn(command).context(CannotStart(program))?;

    let (clock, mut next_scan, mut seen) = (Stopwatch::start(), SCAN_INTERVAL, Usage::default());
    // Time spent waiting for a processor is the machine's doing, so the deadline leaves it out.
    let mut queued = Duration::ZERO;
    let has_exited = loop {
        let elapsed = clock.elapsed();
        let is_scan_due = elapsed > next_scan;
        let must_stop = is_over(limits, seen, elapsed.saturating_sub(queued))
            || Written::measure(&stdout, limits.output, own_folder.filter(|_| is_scan_due))
                .flood()
                .is_some()
            || INTERRUPTED.load(Ordering::Relaxed)
            || give_up();
        match group.has_exited() {
            Ok(false) if !must_stop => {
                thread::sleep((elapsed / 16).clamp(QUICKEST_POLL, SLOWEST_POLL))
            }
            has_exited => break has_exited,
        }
        seen = seen.max(group.sample());
        if is_scan_due {
            let (all, queued_now) = group.scan();
            (seen, queued) = (seen.max(all), queued.max(queued_now));
            next_scan = elapsed + SCAN_INTERVAL;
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
    let written = Written::measure(&stdout, limits.output, own_folder);
    Ok(Run { status, usage, written, stdout: disk::read_output(stdout)?, stderr: stderr.finish()? })
}

/// Whether a run that has been `seen` to use so much, in so much time on the clock, must be stopped.
fn is_over(limits: Limits, seen: Usage, elapsed: Duration) -> bool {
    seen.time > limits.time || seen.memory > limits.memory || elapsed > limits.deadline()
}

/// The error that the program of this name did not start.
#[derive(Debug)]
pub(crate) struct CannotStart(String);

impl fmt::Display for CannotStart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cannot start {}", self.0)
    }
}

/// The error that the user has stopped `judge`.
#[derive(Debug)]
pub(crate) struct Interrupted;

impl fmt::Display for Interrupted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("interrupted")
    }
}

impl std::error::Error for Interrupted {}

/// The result of a `step` whose failure changes no verdict. Only Ctrl-C is passed on as an error.
pub(crate) fn unless_interrupted<T>(step: anyhow::Result<T>) -> Result<Option<T>, Interrupted> {
    match step {
        Err(error) if error.is::<Interrupted>() => Err(Interrupted),
        step => Ok(step.ok()),
    }
}

#[cfg(test)]
mod tests {
    use super::{Duration, Limits, Usage};

    #[test]
    fn each_limit_alone_stops_a_run_once_it_is_passed() {
        let limits = Limits::new(Duration::from_millis(2000), 100);
        let is_over = |time, memory, elapsed| {
            let seen = Usage { time: Duration::from_millis(time), memory };
            super::is_over(limits, seen, Duration::from_millis(elapsed))
        };
        assert!(!is_over(2000, 100, 6000));
        assert!(is_over(2001, 0, 0) && is_over(0, 101, 0) && is_over(0, 0, 6001));
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn the_time_of_a_child_is_seen_while_it_runs() {
        let mut command = super::Command::new("sh");
        command.args(["-c", "(while :; do :; done); true"]);
        let group = super::Group::spawn(command).unwrap();
        let mut polls = (0..6000).inspect(|_| std::thread::sleep(Duration::from_millis(10)));
        let is_seen = polls.any(|_| group.scan().0.time >= Duration::from_millis(100));
        group.end().unwrap();
        assert!(is_seen);
    }

    #[test]
    #[cfg(windows)]
    fn our_own_time_is_not_a_childs() {
        let busy = std::time::Instant::now();
        while busy.elapsed() < Duration::from_secs(2) {}
        let (started, cores) = (std::time::Instant::now(), std::thread::available_parallelism());
        let used = super::Group::spawn(super::Command::new("cmd")).unwrap().end().unwrap().rusage;
        assert!(used.utime + used.stime <= started.elapsed() * cores.unwrap().get() as u32);
    }
}
