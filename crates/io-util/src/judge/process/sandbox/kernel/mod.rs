//! Has Linux enforce the [`Rules`].

mod calls;
mod public_paths;

use std::fs::File;
use std::io;
use std::os::fd::IntoRawFd;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, PathBeneath, PathFd, Ruleset, RulesetAttr,
    RulesetCreated, RulesetCreatedAttr, RulesetStatus, Scope, path_beneath_rules,
};
use rustix::fs::{Mode, OFlags};
use rustix::thread::{CapabilitySet, CapabilitySets, capabilities, set_capabilities};

use super::rules::{Rules, SETTINGS, SYSTEM};

static PUBLIC_SETTINGS: LazyLock<Vec<PathBuf>> =
    LazyLock::new(|| public_paths::find(SETTINGS.as_ref()));
/// The kernel may forget an entry of `/proc` that nobody has open, and its rule with it. So these
/// stay open until we exit. No run inherits them.
static PROC_HANDLES: LazyLock<Vec<PathFd>> = LazyLock::new(|| {
    let paths = SYSTEM.iter().filter(|path| path.starts_with("/proc/"));
    paths.filter_map(|path| PathFd::new(path).ok()).collect()
});

pub(crate) fn is_available() -> bool {
    let ruleset = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    ruleset.handle_access(AccessFs::from_all(ABI::V1)).and_then(Ruleset::create).is_ok()
}

/// Has the `command` run under these `rules`. `streams` are its standard input and output, which
/// `/dev/stdin` and `/dev/stdout` open again.
pub(crate) fn confine(
    command: &mut Command,
    rules: &Rules,
    streams: [&File; 2],
) -> anyhow::Result<()> {
    LazyLock::force(&PROC_HANDLES);
    let mut files = Some(file_rules(rules, streams)?);
    let mut calls = (!rules.is_build).then(|| calls::filter(rules.checks_leaks)).transpose()?;
    let enforce = move || {
        drop_roots_rights()?;
        // This comes first, or it would also close the handle that `with_own_process` must keep.
        close_inherited_files()?;
        let status = files.take().and_then(|files| with_own_process(files)?.restrict_self().ok());
        if status.is_none_or(|status| status.ruleset == RulesetStatus::NotEnforced) {
            return Err(io::Error::from_raw_os_error(libc::ENOSYS));
        }
        calls.as_deref_mut().map_or(Ok(()), calls::apply)
    };
    #[expect(unsafe_code, reason = "`pre_exec` has no safe form")]
    // SAFETY: both sets of rules are made before the fork. After it, `enforce` only completes them
    // in place, and makes system calls: it allocates nothing and takes no lock.
    unsafe {
        command.pre_exec(enforce)
    };
    Ok(())
}

/// Landlock's rules on files. An older kernel enforces as many of them as it knows.
fn file_rules(rules: &Rules, streams: [&File; 2]) -> anyhow::Result<RulesetCreated> {
    // The tests try the oldest kernels' rules too.
    let is_oldest = cfg_select! {
        feature = "test-switches" => { std::env::var_os("IO_UTIL_TEST_OLDEST_LANDLOCK").is_some() }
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
        .add_rules(path_beneath_rules(&*PUBLIC_SETTINGS, read))?
        .add_rules(path_beneath_rules(&rules.readable, read))?
        .add_rules(path_beneath_rules([rules.own_folder, "/dev/null".as_ref()], all))?;
    for stream in streams {
        ruleset = ruleset.add_rule(PathBeneath::new(stream, AccessFs::from_file(abi)))?;
    }
    Ok(ruleset)
}

/// Adds a rule for this process's folder in `/proc`, if it has one. The sanitizers and Node read it.
fn with_own_process(files: RulesetCreated) -> Option<RulesetCreated> {
    let Ok(folder) = rustix::fs::open(c"/proc/self", OFlags::PATH, Mode::empty()) else {
        return Some(files);
    };
    let files = files.add_rule(PathBeneath::new(&folder, AccessFs::from_read(ABI::V1)));
    // The program inherits it. Once it is closed, the kernel may forget the folder and its rule.
    let _kept_open = folder.into_raw_fd();
    files.ok()
}

/// Closes the files that the user's shell has left open, since Landlock does not guard those.
fn close_inherited_files() -> io::Result<()> {
    const AFTER_STREAMS: u32 = 3;
    #[expect(unsafe_code, reason = "`close_range` has no safe form")]
    // SAFETY: the call takes no pointer, and the files stay open until this program is replaced.
    let result = unsafe {
        libc::syscall(libc::SYS_close_range, AFTER_STREAMS, u32::MAX, libc::CLOSE_RANGE_CLOEXEC)
    };
    if result == 0 { Ok(()) } else { Err(io::Error::last_os_error()) }
}

/// Drops root's special rights, with which it could lift a limit or make a device. It keeps its way
/// into other accounts' folders, where its tools may be, since Landlock guards the files.
fn drop_roots_rights() -> io::Result<()> {
    let kept = capabilities(None)?.effective & CapabilitySet::DAC_OVERRIDE;
    let sets =
        CapabilitySets { effective: kept, permitted: kept, inheritable: CapabilitySet::empty() };
    Ok(set_capabilities(None, sets)?)
}
