//! How each system starts, measures and limits a `Group`: a process with everything that it starts.

#[cfg(unix)]
pub(crate) use unix::*;
#[cfg(windows)]
pub(crate) use windows::*;

/// The bytes of stack that a child's own code can use. The rest is for its arguments, its
/// environment and its runtime.
pub(crate) fn usable_stack_bytes() -> u64 {
    stack_bytes() / 8 * 7
}

#[cfg(unix)]
mod unix {
    use std::ffi::{OsStr, OsString, c_int};
    use std::io;
    use std::os::unix::process::{CommandExt, ExitStatusExt};
    use std::process::{Child, Command, ExitStatus};
    use std::sync::Arc;
    use std::time::Duration;

    use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions};
    use signal_hook::consts::{SIGHUP, SIGKILL, SIGXCPU, SIGXFSZ, TERM_SIGNALS};
    use wait4::{ResUse, Wait4};

    use crate::judge::process::Usage;
    use crate::judge::process::procfs::{self, bytes_in};

    pub(crate) struct Group(Child);

    impl Group {
        pub(crate) fn spawn(mut command: Command) -> io::Result<Self> {
            command.process_group(0).spawn().map(Self)
        }

        /// Whether the leader has exited. It is not reaped, so its number cannot pass to a stranger
        /// before [`Self::end`].
        pub(crate) fn has_exited(&mut self) -> io::Result<bool> {
            let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
            Ok(process::waitid(WaitId::Pid(Pid::from_child(&self.0)), options)?.is_some())
        }

        /// What the leader uses now. Only Linux tells.
        pub(crate) fn sample(&self) -> Usage {
            procfs::usage_of(self.0.id())
        }

        /// What all members use now, and how long they have waited for a processor. Only Linux tells.
        pub(crate) fn scan(&self) -> (Usage, Duration) {
            procfs::scan_group(self.0.id())
        }

        pub(crate) fn end(mut self) -> io::Result<ResUse> {
            // These fail only when nothing is left. The second is for a leader that left its group.
            let _ = process::kill_process_group(Pid::from_child(&self.0), Signal::KILL);
            let _ = self.0.kill();
            let mut ended = self.0.wait4()?;
            // Linux starts a child's peak at its parent's, so a figure near ours says nothing.
            if ended.rusage.maxrss <= bytes_in("/proc/self/status", "VmHWM:").unwrap_or(0) * 9 / 8 {
                ended.rusage.maxrss = 0;
            }
            Ok(ended)
        }
    }

    /// Lets the stack of every later child grow to so many `bytes`, as far as the system allows.
    pub(crate) fn allow_stack(bytes: u64) {
        // Each thread reserves as much, which Linux refuses beyond the memory that it has.
        let affordable = bytes_in("/proc/meminfo", "MemTotal:").map_or(bytes, |total| total / 2);
        let mut limit = process::getrlimit(Resource::Stack);
        let wanted = bytes.min(affordable).min(limit.maximum.unwrap_or(bytes));
        limit.current = limit.current.map(|current| current.max(wanted));
        let _ = process::setrlimit(Resource::Stack, limit);
    }

    /// The stack that a child's first thread really gets.
    pub(super) fn stack_bytes() -> u64 {
        process::getrlimit(Resource::Stack).current.unwrap_or(u64::MAX)
    }

    /// Bounds each file of a process that nobody watches: one that has left its group, or any while
    /// we are suspended. Compilers inherit this too, so it is far above a run's limits.
    pub(crate) fn cap_files() {
        let bytes = process::getrlimit(Resource::Fsize).current.unwrap_or(u64::MAX).min(1 << 30);
        let _ = set_for_good(Resource::Fsize, bytes);
        // If the user's own cap is lower, a write of ours past it must fail, and not end us.
        let _ = signal_hook::flag::register(SIGXFSZ, Arc::default());
    }

    /// Turns core files off, since one would count as the solution's output. On Linux the limit is
    /// 1 byte: that is too small for a file, and no other limit stops a collector behind a pipe.
    pub(crate) fn forbid_core_files() {
        let _ = set_for_good(Resource::Core, if cfg!(target_os = "linux") { 1 } else { 0 });
    }

    /// Has the kernel end each process well after this `limit`, in case we are killed or suspended.
    /// It counts by the clock's ticks, which can be far off on a busy machine.
    pub(crate) fn cap_time(command: &mut Command, limit: Duration) {
        let seconds = ((3.0 * limit.as_secs_f64()).ceil() as u64).saturating_add(1);
        // The first sends SIGXCPU, which tells the cause. The second ends one that ignores it.
        let [current, maximum] =
            [seconds, seconds.saturating_add(1)].map(|seconds| Some(seconds.min(most_seconds())));
        let cap = move || {
            // With this right, root could lift its limits. No other account has it to lose.
            #[cfg(target_os = "linux")]
            let _ = rustix::thread::remove_capability_from_bounding_set(
                rustix::thread::CapabilitySet::SYS_RESOURCE,
            );
            Ok(process::setrlimit(Resource::Cpu, Rlimit { current, maximum })?)
        };
        #[expect(unsafe_code, reason = "`pre_exec` has no safe form")]
        // SAFETY: `cap` only makes system calls: it allocates nothing and takes no lock.
        unsafe {
            command.pre_exec(cap)
        };
    }

    /// The user's own cap on processor time. The kernel counts in nanoseconds, so there always is one.
    fn most_seconds() -> u64 {
        process::getrlimit(Resource::Cpu).maximum.unwrap_or(u32::MAX.into())
    }

    /// Whether the kernel has ended a run for its `time`. At the user's own cap it sends only SIGKILL.
    pub(crate) fn is_ended_for_time(status: ExitStatus, time: Duration) -> bool {
        let is_near_cap = 2.0 * time.as_secs_f64() > most_seconds() as f64;
        status.signal() == Some(SIGXCPU) || status.signal() == Some(SIGKILL) && is_near_cap
    }

    /// Whether a run has ended by a signal that the kernel sends for its time or its memory.
    pub(crate) fn is_ended_for_cost(status: ExitStatus) -> bool {
        matches!(status.signal(), Some(SIGXCPU | SIGKILL))
    }

    /// Sets the soft limit and the hard one, since a solution could raise a soft limit again.
    fn set_for_good(resource: Resource, limit: u64) -> io::Result<()> {
        Ok(process::setrlimit(resource, Rlimit { current: Some(limit), maximum: Some(limit) })?)
    }

    pub(crate) fn ending_signals() -> Vec<c_int> {
        // Safe Rust cannot ask whether `nohup` has us ignore SIGHUP, but a child inherits that.
        let probe = Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).output();
        let is_ignored = probe.is_ok_and(|probe| probe.status.success());
        [TERM_SIGNALS, if is_ignored { &[] } else { &[SIGHUP] }].concat()
    }

    pub(crate) fn locate(program: &OsStr) -> OsString {
        program.to_owned()
    }
}

#[cfg(windows)]
mod windows {
    use std::any::Any;
    use std::ffi::{OsStr, OsString, c_int};
    use std::path::Path;
    use std::process::{Child, Command, ExitStatus};
    use std::time::{Duration, Instant};
    use std::{io, thread};

    use process_wrap::std::{ChildWrapper, CommandWrap, JobObject};
    use signal_hook::consts::{SIGBREAK, TERM_SIGNALS};
    use wait4::{ResUse, Wait4};

    use crate::judge::process::Usage;

    pub(crate) struct Group {
        job: Box<dyn ChildWrapper>,
        started: Instant,
    }

    impl Group {
        pub(crate) fn spawn(command: Command) -> io::Result<Self> {
            let started = Instant::now();
            Ok(Self { job: CommandWrap::from(command).wrap(JobObject).spawn()?, started })
        }

        pub(crate) fn has_exited(&mut self) -> io::Result<bool> {
            Ok(self.job.inner_mut().try_wait()?.is_some())
        }

        pub(crate) fn sample(&self) -> Usage {
            Usage::default()
        }

        pub(crate) fn scan(&self) -> (Usage, Duration) {
            Default::default()
        }

        pub(crate) fn end(mut self) -> io::Result<ResUse> {
            let _ = self.job.start_kill();
            self.job.inner_mut().wait()?;
            let leader = (self.job.inner_mut() as &mut dyn Any).downcast_mut::<Child>();
            let ended = leader.map_or(Ok(None), Wait4::try_wait4)?;
            let mut ended = ended.ok_or_else(|| io::Error::other("lost the solution's process"))?;
            // Wine gives our own time as every child's, but none can have had more than all cores.
            let cores = thread::available_parallelism()?.get() as u32;
            let used = &mut ended.rusage;
            used.utime = (used.utime + used.stime).min(self.started.elapsed() * cores);
            used.stime = Duration::ZERO;
            Ok(ended)
        }
    }

    /// Does nothing: the linker fixes the stack's size here.
    pub(crate) fn allow_stack(_bytes: u64) {}

    /// The stack that Node is linked with.
    pub(super) fn stack_bytes() -> u64 {
        8 << 20
    }

    /// Does nothing: a job has no limit on a file's size.
    pub(crate) fn cap_files() {}

    /// Does nothing: only our own deadline ends a run here.
    pub(crate) fn cap_time(_command: &mut Command, _limit: Duration) {}

    pub(crate) fn is_ended_for_time(_status: ExitStatus, _time: Duration) -> bool {
        false
    }

    pub(crate) fn is_ended_for_cost(_status: ExitStatus) -> bool {
        false
    }

    /// Does nothing: a crash leaves no file in its folder here.
    pub(crate) fn forbid_core_files() {}

    pub(crate) fn ending_signals() -> Vec<c_int> {
        [TERM_SIGNALS, &[SIGBREAK]].concat()
    }

    /// The path of a `program`. The current folder comes first, as in `cmd`.
    pub(crate) fn locate(program: &OsStr) -> OsString {
        let here = Path::new(".").join(program);
        let is_here = here.is_file() || here.with_added_extension("exe").is_file();
        if is_here { here.into() } else { program.to_owned() }
    }
}
