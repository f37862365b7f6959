//! What a confined program may open.

use std::path::{Path, PathBuf};

/// The system's paths, which every confined program may read. The sanitizer needs `/proc`, and
/// Debian's Java `/etc`. Landlock keeps what other processes hold in `/proc`, such as their
/// environment, out of reach.
#[rustfmt::skip]
pub(super) const SYSTEM: &[&str] = &[
    "/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc", "/proc", "/sys",
    "/dev/zero", "/dev/random", "/dev/urandom",
    // Nix's and Homebrew's tools load libraries from their other packages.
    "/nix/store", "/home/linuxbrew/.linuxbrew",
];

/// What one program may do besides using the system.
#[cfg_attr(
    not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))),
    expect(dead_code, reason = "there is no sandbox to read them")
)]
pub(crate) struct Rules<'a> {
    pub(crate) readable: Vec<&'a Path>,
    pub(crate) own_folder: &'a Path,
    /// Whether it is a build, which gets no seccomp: it runs none of the source's code, and its
    /// linker needs `chmod`.
    pub(crate) is_build: bool,
    /// Whether the sanitizer may start the process that looks for leaks.
    pub(crate) checks_leaks: bool,
}

/// What every confined program may read.
pub(crate) fn open_to_all() -> impl Iterator<Item = PathBuf> {
    SYSTEM.iter().filter_map(|path| Path::new(path).canonicalize().ok())
}
