//! A confined source can neither signal, slow nor read another of the grader's programs.

use std::fs;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};

use rustix::thread::{CapabilitySet, remove_capability_from_bounding_set};

use super::attempts::{READ_PROC, assert_all_fail, assert_all_succeed, refused_with};
use super::tools::assert_accepted;
use super::with_each_landlock;
use crate::sources::solution;

const TOKEN: &str = "--token=secret";
/// The `siginfo_t` of a signal that a program has queued.
const QUEUED: &str = "&[[0, 0, -1, 0_i32]; 8]";
/// A `sched_param` with the priority 0.
const ZEROS: &str = "&[0_u64; 16]";

/// A program with a token in its command line. It ends when its input is closed.
struct Bystander(Child);

impl Bystander {
    fn start() -> Self {
        // The kernel itself would guard a program that has more of root's rights than the run.
        for right in
            CapabilitySet::all().iter().filter(|&right| right != CapabilitySet::DAC_OVERRIDE)
        {
            let _ = remove_capability_from_bounding_set(right);
        }
        let mut command = Command::new("sh");
        command.args(["-c", "read line", TOKEN]).stdin(Stdio::piped()).process_group(0);
        Self(command.spawn().unwrap())
    }
}

impl Drop for Bystander {
    fn drop(&mut self) {
        self.0.wait().unwrap();
    }
}

/// Each call that sends this `signal` to the process of this `id`.
fn signals(id: &str, signal: i32) -> Vec<String> {
    vec![
        format!("{}, {id}, {signal}", libc::SYS_kill),
        format!("{}, {id}, {signal}", libc::SYS_tkill),
        format!("{}, {id}, {id}, {signal}", libc::SYS_tgkill),
        format!("{}, {id}, {signal}, {QUEUED}", libc::SYS_rt_sigqueueinfo),
        format!("{}, {id}, {id}, {signal}, {QUEUED}", libc::SYS_rt_tgsigqueueinfo),
    ]
}

/// Each call that changes how the process of this `id` is scheduled.
fn schedulings(id: &str) -> Vec<String> {
    vec![
        format!("{}, {id}, 128_i64, &[u64::MAX; 16]", libc::SYS_sched_setaffinity),
        format!("{}, {id}, {}, {ZEROS}", libc::SYS_sched_setscheduler, libc::SCHED_BATCH),
        format!("{}, {id}, {ZEROS}", libc::SYS_sched_setparam),
        // The size, the policy, the flags in two halves, and the niceness.
        format!(
            "{}, {id}, &[48, {}, 0, 0, 19, 0, 0, 0, 0, 0, 0, 0_u32], 0",
            libc::SYS_sched_setattr,
            libc::SCHED_BATCH
        ),
    ]
}

/// Newer kernels refuse some of these themselves, with another error.
fn assert_all_refused(calls: &[String]) {
    let attempts = Vec::from_iter(calls.iter().map(|call| refused_with(libc::EACCES, call)));
    with_each_landlock(|judge| assert_all_fail(judge, &[], &attempts));
}

#[test]
fn no_other_process_gets_a_signal() {
    let mut bystander = Bystander::start();
    let (id, kill) = (bystander.0.id(), libc::SIGKILL);
    let handle = format!("syscall({}, {id}, 0)", libc::SYS_pidfd_open);
    let socket = "unix::net::UnixStream::pair().unwrap().0.into_raw_fd()";
    let (set_owner_ex, fio_set_owner) = (15, 0x8901);
    let indirect = vec![
        format!("{}, -{id}, {kill}", libc::SYS_kill),
        format!("{}, {handle}, {kill}, 0_i64, 0", libc::SYS_pidfd_send_signal),
        format!("{}, {socket}, {}, {id}", libc::SYS_fcntl, libc::F_SETOWN),
        format!("{}, {socket}, {set_owner_ex}, &[1, {id}]", libc::SYS_fcntl),
        format!("{}, {socket}, {fio_set_owner}, &{id}", libc::SYS_ioctl),
    ];
    assert_all_refused(&[signals(&id.to_string(), kill), indirect].concat());
    assert_eq!(bystander.0.try_wait().unwrap(), None);
}

#[test]
fn no_other_process_is_slowed() {
    let bystander = Bystander::start();
    let id = bystander.0.id().to_string();
    let (one_process, idle) = (1, 3 << 13);
    let priorities = vec![
        format!("{}, {}, {id}, 19", libc::SYS_setpriority, libc::PRIO_PROCESS),
        format!("{}, {one_process}, {id}, {idle}", libc::SYS_ioprio_set),
    ];
    assert_all_refused(&[schedulings(&id), priorities].concat());
}

#[test]
fn a_run_may_signal_and_schedule_itself() {
    let own = "process::id()";
    let group = vec![format!("{}, 0, 0", libc::SYS_kill)];
    let calls = [signals(own, 0), group, schedulings(own), schedulings("0")].concat();
    let attempts = Vec::from_iter(calls.iter().map(|call| format!("call(syscall({call}))")));
    with_each_landlock(|judge| assert_all_succeed(judge, &attempts));
}

#[test]
fn no_build_or_run_reads_another_command_line() {
    let bystander = Bystander::start();
    let file = format!("/proc/{}/cmdline", bystander.0.id());
    with_each_landlock(|judge| {
        let readers = [
            format!("std::fs::read_to_string({file:?}).unwrap()"),
            format!("include_str!({file:?})"),
        ];
        for reader in readers {
            judge.write("a.rs", &format!(r#"fn main() {{ println!("{{}}", {reader}) }}"#));
            let report = judge.run(&[], &["a.rs"]).stdout;
            assert!(report.contains("Permission denied") && !report.contains(TOKEN), "{report}");
        }
    });
    assert!(fs::read_to_string(file).unwrap().contains(TOKEN));
}

#[test]
fn a_run_reads_the_machines_figures_and_its_own_folder_which_alone_stays_open() {
    let only_own = r#"use std::fs;
        assert!(fs::read_dir("/proc").is_err());
        let own = fs::canonicalize("/proc/self").unwrap();
        let open = fs::read_dir("/proc/self/fd").unwrap().flat_map(|file| file.unwrap().path().read_link());
        let in_proc = open.filter(|target| target.starts_with("/proc") && *target != own.join("fd"));
        assert_eq!(Vec::from_iter(in_proc), [own])"#;
    let source = solution(&format!("{READ_PROC} {only_own}"));
    with_each_landlock(|judge| assert_accepted(judge, &[], "a.rs", &source));
}
