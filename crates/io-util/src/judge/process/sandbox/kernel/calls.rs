//! The system calls that a confined run may not make.

use std::collections::BTreeMap;
use std::env::consts::ARCH;
use std::io;
use std::ops::RangeInclusive;

use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule, sock_filter,
};

#[rustfmt::skip]
const REFUSED_CALLS: &[i64] = &[
    // Changes to a file that need no right to open it. Landlock sees `truncate` from ABI 3 on.
    libc::SYS_truncate, libc::SYS_fchmod, libc::SYS_fchmodat, libc::SYS_fchown, libc::SYS_fchownat,
    libc::SYS_utimensat, libc::SYS_setxattr, libc::SYS_lsetxattr, libc::SYS_fsetxattr,
    libc::SYS_removexattr, libc::SYS_lremovexattr, libc::SYS_fremovexattr,
    // `fchmodat2`, `setxattrat`, `removexattrat` and `file_setattr`, which `libc` does not all name.
    452, 463, 466, 469,
    // The network, and the user's keys.
    libc::SYS_socket, libc::SYS_keyctl, libc::SYS_add_key, libc::SYS_request_key,
    // Shared memory, queues and semaphores, which outlive a run.
    libc::SYS_shmget, libc::SYS_shmat, libc::SYS_shmctl,
    libc::SYS_msgget, libc::SYS_msgsnd, libc::SYS_msgrcv, libc::SYS_msgctl,
    libc::SYS_semget, libc::SYS_semop, libc::SYS_semtimedop, libc::SYS_semctl,
    libc::SYS_mq_open, libc::SYS_mq_unlink,
    // Signals and priorities that can name their target by a handle, or by its account.
    libc::SYS_pidfd_send_signal, libc::SYS_setpriority, libc::SYS_ioprio_set,
    // Reserving disk space, which no limit on a file's size sees.
    libc::SYS_fallocate,
    // Leaving the process group, which is ended with the run.
    libc::SYS_setsid, libc::SYS_setpgid,
    // Other ways to make these calls, whose arguments seccomp cannot see.
    libc::SYS_io_uring_setup, libc::SYS_openat2,
];
/// Older forms of refused calls, which Arm never had.
#[cfg(target_arch = "x86_64")]
const OLDER_CALLS: &[i64] = &[
    libc::SYS_fork,
    libc::SYS_vfork,
    libc::SYS_chmod,
    libc::SYS_chown,
    libc::SYS_lchown,
    libc::SYS_utime,
    libc::SYS_utimes,
    libc::SYS_futimesat,
];
/// The calls that signal or slow the process that their first argument names.
#[rustfmt::skip]
const AIMED_CALLS: &[i64] = &[
    libc::SYS_kill, libc::SYS_tkill, libc::SYS_tgkill,
    libc::SYS_rt_sigqueueinfo, libc::SYS_rt_tgsigqueueinfo,
    libc::SYS_sched_setaffinity, libc::SYS_sched_setscheduler,
    libc::SYS_sched_setparam, libc::SYS_sched_setattr,
];
/// Stands for the run's id until the fork. No process has this id, and no other step this value.
const OWN_ID: i32 = i32::MAX;
/// The requests of `ioctl` for terminals and streams. Others reserve disk space, or aim a signal.
const STREAM_REQUESTS: RangeInclusive<i32> = 0x5400..=0x54ff;
/// The one request outside those that is allowed: `isatty` makes it from glibc 2.42 on.
const TCGETS2: i32 = libc::TCGETS2 as i32;
/// A request of `fcntl` that `libc` does not name.
const F_SETOWN_EX: i32 = 15;
/// The bit that marks the second number which x86-64 may take for each call.
const X32_BIT: u32 = 1 << 30;
/// How the sanitizer starts the process that looks for leaks.
const LEAK_CHECKER: i32 =
    libc::CLONE_VM | libc::CLONE_FS | libc::CLONE_FILES | libc::CLONE_UNTRACED;

/// The calls to refuse: always if one has no rules, and otherwise if any of them holds.
type Calls = BTreeMap<i64, Vec<SeccompRule>>;

/// The filter for a run. A refused call fails with "Permission denied", as under Landlock.
pub(super) fn filter(checks_leaks: bool) -> anyhow::Result<BpfProgram> {
    let (calls, denied) = (refused_calls(checks_leaks)?, SeccompAction::Errno(libc::EACCES as u32));
    let filter = SeccompFilter::new(calls, SeccompAction::Allow, denied, ARCH.try_into()?)?;
    Ok([&missing_calls()[..], &BpfProgram::try_from(filter)?].concat())
}

/// Puts a [`filter`] on this process, with its id in place of [`OWN_ID`]. It allocates nothing.
pub(super) fn apply(filter: &mut [sock_filter]) -> io::Result<()> {
    for step in filter.iter_mut().filter(|step| step.k == OWN_ID as u32) {
        step.k = std::process::id();
    }
    seccompiler::apply_filter(filter).map_err(|_| io::Error::last_os_error())
}

/// The steps that make `clone3` seem to be missing, since it hides its flags. The C library then
/// falls back on `clone`. The plain way to another error is a second filter, but that adds half a
/// millisecond to a run.
fn missing_calls() -> [sock_filter; 4] {
    // A jump skips `jt` steps if its test holds, and else `jf`.
    let step = |code: u32, k: u32, jt: u8, jf: u8| sock_filter { code: code as u16, jt, jf, k };
    [
        // The call's number comes first in what the filter is given.
        step(libc::BPF_LD | libc::BPF_W | libc::BPF_ABS, 0, 0, 0),
        step(libc::BPF_JMP | libc::BPF_JEQ, libc::SYS_clone3 as u32, 1, 0),
        step(libc::BPF_JMP | libc::BPF_JSET, X32_BIT, 0, 1),
        step(libc::BPF_RET, libc::SECCOMP_RET_ERRNO | libc::ENOSYS as u32, 0, 0),
    ]
}

fn refused_calls(checks_leaks: bool) -> anyhow::Result<Calls> {
    let test = |argument: u8, test: SeccompCmpOp, value: i32| {
        SeccompCondition::new(argument, SeccompCmpArgLen::Dword, test, value as u64)
    };
    let rule = |argument: u8, comparison: SeccompCmpOp, value: i32| {
        SeccompRule::new(vec![test(argument, comparison, value)?])
    };
    let masked = |argument: u8, mask: i32, value: i32| {
        rule(argument, SeccompCmpOp::MaskedEq(mask as u64), value)
    };
    // Before ABI 3, `O_TRUNC` empties a file even if it is not opened for writing.
    let truncates_unseen = |flags: u8| {
        let modes = [libc::O_RDONLY, libc::O_WRONLY | libc::O_RDWR].into_iter();
        modes
            .map(|mode| masked(flags, libc::O_ACCMODE | libc::O_TRUNC, mode | libc::O_TRUNC))
            .collect::<Result<Vec<_>, _>>()
    };

    let mut refused: Calls = REFUSED_CALLS.iter().map(|&call| (call, Vec::new())).collect();
    refused.insert(libc::SYS_openat, truncates_unseen(2)?);
    // A new process would escape the count of time and memory. A thread does not.
    let mut new_process = vec![test(0, SeccompCmpOp::MaskedEq(libc::CLONE_THREAD as u64), 0)?];
    if checks_leaks {
        new_process.push(test(0, SeccompCmpOp::Ne, LEAK_CHECKER)?);
    }
    refused.insert(libc::SYS_clone, vec![SeccompRule::new(new_process)?]);
    // A pair of streams is only a pipe, but a datagram can be sent to any socket's name.
    let datagrams = [libc::SOCK_DGRAM, libc::SOCK_RAW].map(|kind| masked(1, 0xf, kind));
    refused.insert(libc::SYS_socketpair, datagrams.into_iter().collect::<Result<_, _>>()?);
    // Another process's limits, such as those that the next hand-in inherits from us.
    refused.insert(libc::SYS_prlimit64, vec![rule(0, SeccompCmpOp::Ne, 0)?]);
    // 0 means the caller, or its own group. `abort` and `raise` name the run by its id.
    let not_own = vec![test(0, SeccompCmpOp::Ne, 0)?, test(0, SeccompCmpOp::Ne, OWN_ID)?];
    let other_process = SeccompRule::new(not_own)?;
    refused.extend(AIMED_CALLS.iter().map(|&call| (call, vec![other_process.clone()])));
    // The process that is made a file's owner gets its signals.
    let new_owner = [libc::F_SETOWN, F_SETOWN_EX].map(|request| rule(1, SeccompCmpOp::Eq, request));
    refused.insert(libc::SYS_fcntl, new_owner.into_iter().collect::<Result<_, _>>()?);
    let below = rule(1, SeccompCmpOp::Lt, *STREAM_REQUESTS.start())?;
    let is_above = test(1, SeccompCmpOp::Gt, *STREAM_REQUESTS.end())?;
    let above = SeccompRule::new(vec![is_above, test(1, SeccompCmpOp::Ne, TCGETS2)?])?;
    refused.insert(libc::SYS_ioctl, vec![below, above]);
    #[cfg(target_arch = "x86_64")]
    {
        refused.extend(OLDER_CALLS.iter().map(|&call| (call, Vec::new())));
        refused.insert(libc::SYS_open, truncates_unseen(1)?);
    }
    Ok(refused)
}
