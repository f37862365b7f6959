//! The rules that confine a source's builds and runs. Only Linux on x86-64 and 64-bit Arm has them.
//!
//! Landlock decides which files a program may open. seccomp refuses the calls that Landlock does not
//! see, or sees only on new kernels.

mod rules;

pub(crate) use kernel::{confine, is_available};
pub(crate) use rules::{Rules, open_to_all};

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
