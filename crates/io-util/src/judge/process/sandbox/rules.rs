//! What a confined program may open.

use std::path::{Path, PathBuf};

/// The sanitizer needs `/proc`, and Debian's Java `/etc`. Landlock keeps what other processes hold
/// in `/proc`, such as their environment, out of reach.
#[rustfmt::skip]
pub(super) const SYSTEM: &[&str] = &[
    "/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc", "/proc", "/sys",
    "/dev/zero", "/dev/random", "/dev/urandom",
];
/// Python's `multiprocessing` needs `/dev/shm`.
pub(super) const SHARED: &[&str] = &["/dev/null", "/dev/shm"];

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
