//! Has Linux enforce the [`Rules`].

use std::collections::BTreeMap;
use std::fs::File;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::{env, io};

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, PathBeneath, Ruleset, RulesetAttr,
    RulesetCreated, RulesetCreatedAttr, RulesetStatus, Scope, path_beneath_rules,
};
use rustix::thread::{CapabilitySet, CapabilitySets, capabilities, set_capabilities};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

use super::rules::{Rules, SHARED, SYSTEM};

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
    // Leaving the process group, which is ended with the run.
    libc::SYS_setsid, libc::SYS_setpgid,
    // Other ways to make these calls, whose arguments seccomp cannot see.
    libc::SYS_io_uring_setup, libc::SYS_openat2,
];
/// The older forms of those, which Arm never had.
#[cfg(target_arch = "x86_64")]
const OLDER_CALLS: &[i64] = &[
    libc::SYS_chmod,
    libc::SYS_chown,
    libc::SYS_lchown,
    libc::SYS_utime,
    libc::SYS_utimes,
    libc::SYS_futimesat,
];
/// x86-64 may take each call under a second number too, which has this bit.
#[cfg(target_arch = "x86_64")]
const X32_BIT: i64 = 1 << 30;

pub(crate) fn is_available() -> bool {
    let ruleset = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    ruleset.handle_access(AccessFs::from_all(ABI::V1)).and_then(Ruleset::create).is_ok()
}

/// `streams` are its standard input and output, which `/dev/stdin` and `/dev/stdout` open again.
pub(crate) fn confine(
    command: &mut Command,
    rules: &Rules,
    streams: [&File; 2],
) -> anyhow::Result<()> {
    let mut files = Some(file_rules(rules, streams)?);
    let calls = (!rules.is_build).then(call_filter).transpose()?;
    let enforce = move || {
        drop_roots_rights()?;
        let status = files.take().and_then(|files| files.restrict_self().ok());
        if status.is_none_or(|status| status.ruleset == RulesetStatus::NotEnforced) {
            return Err(io::Error::from_raw_os_error(libc::ENOSYS));
        }
        let filtered = calls.as_deref().map_or(Ok(()), seccompiler::apply_filter);
        filtered.map_err(|_| io::Error::last_os_error())
    };
    #[expect(unsafe_code, reason = "`pre_exec` has no safe form")]
    // SAFETY: both sets of rules are made before the fork. After it, `enforce` only makes system
    // calls: it allocates nothing and takes no lock.
    unsafe {
        command.pre_exec(enforce)
    };
    Ok(())
}

/// An older kernel enforces as much of this as it knows.
fn file_rules(rules: &Rules, streams: [&File; 2]) -> anyhow::Result<RulesetCreated> {
    // The tests try the oldest kernels' rules too.
    let is_oldest = cfg_select! {
        feature = "test-switches" => { env::var_os("IO_UTIL_TEST_OLDEST_LANDLOCK").is_some() }
        _ => { false }
    };
    let abi = if is_oldest { ABI::V1 } else { ABI::V9 };
    let (read, all) = (AccessFs::from_read(abi), AccessFs::from_all(abi));
    let mut ruleset = Ruleset::default().handle_access(all)?;
    if !is_oldest {
        ruleset = ruleset.scope(Scope::from_all(abi))?;
    }
    let mut ruleset = ruleset
        .create()?
        .add_rules(path_beneath_rules(SYSTEM, read))?
        .add_rules(path_beneath_rules(&rules.readable, read))?
        .add_rules(path_beneath_rules(SHARED, all))?
        .add_rules(path_beneath_rules([rules.own_folder], all))?;
    for stream in streams {
        ruleset = ruleset.add_rule(PathBeneath::new(stream, AccessFs::from_file(abi)))?;
    }
    Ok(ruleset)
}

/// A refused call fails with "Permission denied", as under Landlock.
fn call_filter() -> anyhow::Result<BpfProgram> {
    let rule = |argument: u8, test: SeccompCmpOp, value: i32| {
        SeccompRule::new(vec![SeccompCondition::new(
            argument,
            SeccompCmpArgLen::Dword,
            test,
            value as u64,
        )?])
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

    let mut refused: BTreeMap<i64, Vec<SeccompRule>> =
        REFUSED_CALLS.iter().map(|&call| (call, Vec::new())).collect();
    refused.insert(libc::SYS_openat, truncates_unseen(2)?);
    // A pair of streams is only a pipe, but a datagram can be sent to any socket's name.
    let datagrams = [libc::SOCK_DGRAM, libc::SOCK_RAW].map(|kind| masked(1, 0xf, kind));
    refused.insert(libc::SYS_socketpair, datagrams.into_iter().collect::<Result<_, _>>()?);
    // Another process's limits, such as those that the next hand-in inherits from us.
    refused.insert(libc::SYS_prlimit64, vec![rule(0, SeccompCmpOp::Ne, 0)?]);
    #[cfg(target_arch = "x86_64")]
    {
        refused.extend(OLDER_CALLS.iter().map(|&call| (call, Vec::new())));
        refused.insert(libc::SYS_open, truncates_unseen(1)?);
        refused.extend(refused.clone().into_iter().map(|(call, rules)| (call | X32_BIT, rules)));
    }
    let denied = SeccompAction::Errno(libc::EACCES as u32);
    Ok(SeccompFilter::new(refused, SeccompAction::Allow, denied, env::consts::ARCH.try_into()?)?
        .try_into()?)
}

/// Root could otherwise lift a limit, or make a device. It keeps its way into other accounts'
/// folders, where its tools may be, since Landlock guards the files.
fn drop_roots_rights() -> io::Result<()> {
    let kept = capabilities(None)?.effective & CapabilitySet::DAC_OVERRIDE;
    let sets =
        CapabilitySets { effective: kept, permitted: kept, inheritable: CapabilitySet::empty() };
    Ok(set_capabilities(None, sets)?)
}
