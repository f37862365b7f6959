//! The variables that a source's builds and runs see.

use std::env;
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use crate::text::has_any;

/// The variable that the address sanitizer reads.
pub(crate) const SANITIZER_OPTIONS: &str = "ASAN_OPTIONS";

/// Runs these `words` in `folder` as on a contest site. The locale is fixed because messages are
/// read in English, and because Java needs UTF-8 for a class with a Korean name. A confined
/// program sees none of our variables but those that are `kept`.
pub(crate) fn command_in(
    folder: &Path,
    words: &[OsString],
    kept: Option<&[(OsString, OsString)]>,
) -> Command {
    let mut command = Command::new(&words[0]);
    if let Some(kept) = kept {
        command.env_clear().envs(kept.iter().cloned()).env("HOME", folder);
    }
    command.args(&words[1..]).current_dir(folder).env("TMPDIR", folder);
    command.env("ONLINE_JUDGE", "true").env("LC_ALL", "C.UTF-8").env_remove("LANGUAGE");
    command.env(SANITIZER_OPTIONS, sanitizer_options());
    command
}

/// The address sanitizer's options. The user's own go last, where they win.
pub(crate) fn sanitizer_options() -> OsString {
    let mut options = OsString::from(concat!(
        // Contest code seldom frees its memory, or does so with the wrong `delete`. Neither harms it.
        "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:",
        // Newer compilers have this on, and it makes a deep recursion far too slow.
        "detect_stack_use_after_return=0:",
        // The sanitizer would change our limit on core files to 0, which stops no collector behind a pipe.
        "disable_coredump=0:",
    ));
    options.push(env::var_os(SANITIZER_OPTIONS).unwrap_or_default());
    options
}

/// Whether the user's own options have the sanitizer look for memory that is never freed.
pub(crate) fn asks_for_leaks() -> bool {
    let options = env::var_os(SANITIZER_OPTIONS).unwrap_or_default();
    has_any(
        options.as_encoded_bytes(),
        &["detect_leaks=1", "detect_leaks=true", "detect_leaks=yes"],
    )
}
