//! What a confined program may open.

use std::path::{Path, PathBuf};

/// The system's paths, which every confined program may read.
#[rustfmt::skip]
pub(super) const SYSTEM: &[&str] = &[
    "/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/sys",
    "/dev/zero", "/dev/random", "/dev/urandom",
    // Not all of `/proc`, where another process's command line may hold a token.
    "/proc/cpuinfo", "/proc/meminfo", "/proc/stat", "/proc/cgroups", "/proc/version", "/proc/sys",
    // Nix's and Homebrew's tools load libraries from their other packages.
    "/nix/store", "/home/linuxbrew/.linuxbrew",
];
/// The system's settings, which Debian's Java and Node need. A confined program may read only those
/// that every account can.
pub(super) const SETTINGS: &str = "/etc";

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

/// What every confined program may read, whole or in part.
pub(crate) fn open_to_all() -> impl Iterator<Item = PathBuf> {
    SYSTEM.iter().chain([&SETTINGS]).filter_map(|path| Path::new(path).canonicalize().ok())
}
