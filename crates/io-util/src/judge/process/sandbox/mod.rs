//! The rules that confine a source's builds and runs. Only Linux on x86-64 and 64-bit Arm has them.
//!
//! Landlock decides which files a program may open. seccomp refuses the calls that Landlock does not
//! see, or sees only on new kernels.

use std::path::{Path, PathBuf};

pub(crate) use kernel::{confine, is_available};

/// The sanitizer needs `/proc`, and Debian's Java `/etc`. Landlock keeps what other processes hold
/// in `/proc`, such as their environment, out of reach.
#[rustfmt::skip]
const SYSTEM: &[&str] = &[
    "/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc", "/proc", "/sys",
    "/dev/zero", "/dev/random", "/dev/urandom",
];
/// Python's `multiprocessing` needs `/dev/shm`.
const SHARED: &[&str] = &["/dev/null", "/dev/shm"];

/// What one program may do besides using the system.
#[cfg_attr(
    not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))),
    expect(dead_code, reason = "there is no sandbox to read them")
)]
pub(crate) struct Rules<'a> {
    pub(crate) readable: Vec<&'a Path>,
    pub(crate) own_folder: &'a Path,
    /// A build runs none of the source's code, and its linker needs `chmod`. So it gets no seccomp.
    pub(crate) is_build: bool,
}

/// What every confined program may read.
pub(crate) fn open_to_all() -> impl Iterator<Item = PathBuf> {
    SYSTEM.iter().chain(SHARED).filter_map(|path| Path::new(path).canonicalize().ok())
}

#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
mod kernel;

#[cfg(not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))))]
mod kernel {
    use std::fs::File;
    use std::process::Command;

    pub(crate) fn is_available() -> bool {
        false
    }

    pub(crate) fn confine(_: &mut Command, _: &super::Rules, _: [&File; 2]) -> anyhow::Result<()> {
        anyhow::bail!("this system has no sandbox")
    }
}
