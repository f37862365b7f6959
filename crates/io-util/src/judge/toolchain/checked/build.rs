//! Makes the checked build.

use std::fs;
use std::sync::atomic::AtomicBool;

use super::users_line::{line_named, located};
use crate::judge::process::{GiveUp, Interrupted, unless_interrupted};
use crate::judge::toolchain::plain::{Source, WARNINGS, Workspace};
use crate::judge::toolchain::tools::{Family, Language, NO_FORTIFY, Tools};
use crate::text::has_any;

/// These go after the user's options. `-fsanitize=undefined` would stop a hash that overflows.
const OPTIONS: &[&str] = &[
    "-O1 -g1 -Wno-error -fno-sanitize=all -D_GLIBCXX_SANITIZE_VECTOR -isystem checks",
    NO_FORTIFY,
    FIXED_ADDRESS,
];
/// The sanitizer's sized `delete` would get the blocks of a source's own `new`.
const UNSIZED_DELETE: &str = "-fno-sized-deallocation";
/// Some kernels put a movable program where an older sanitizer wants its heap.
const FIXED_ADDRESS: &str = if cfg!(target_os = "linux") { "-no-pie" } else { "" };
/// Fills each variable that has no value with bytes that are unlikely to pass for one.
const FILL: &str = "-ftrivial-auto-var-init=pattern";
/// GCC would take `int step; if (big) step = 1;` for 1, and drop both the fill and its warning.
const KEEP_UNSET: &str = "-fno-tree-ccp -fno-tree-fre";
/// The checks for Clang, for GCC, and for GCC before 12. A compiler refuses another's at once.
const DIALECTS: [&[&str]; 3] = [
    // Clang's `bounds` can stop a program without a word, and `addr2line` misreads its DWARF 5.
    &["-fsanitize=address,array-bounds -Wconditional-uninitialized -gdwarf-4 -g1", FILL],
    &["-fsanitize=address,bounds", KEEP_UNSET, FILL],
    &["-fsanitize=address,bounds", KEEP_UNSET],
];
const NO_SANITIZER: &str = if cfg!(target_os = "linux") {
    "memory was not checked: this compiler could not build with its sanitizers (install libasan and \
    libubsan, or for Clang compiler-rt)"
} else {
    "memory was not checked: this compiler could not build with its sanitizers"
};

pub(crate) struct CheckedBuild {
    pub(super) workspace: Workspace,
    warnings: Vec<u8>,
    fills_variables: bool,
    /// Whether a run has taken an end such as `&grid[ROWS][0]`, whose index is reported as bad.
    pub(super) takes_ends: AtomicBool,
}

impl CheckedBuild {
    /// Nothing, if the language needs no checks or the compiler cannot make them.
    pub(crate) fn new(
        source: &Source,
        tools: &Tools,
        standard: &str,
        give_up: GiveUp,
    ) -> Result<Option<Self>, Interrupted> {
        if source.language.family != Family::C {
            return Ok(None);
        }
        unless_interrupted(Self::try_dialects(source, tools, standard, give_up))
            .map(Option::flatten)
    }

    fn try_dialects(
        source: &Source,
        tools: &Tools,
        standard: &str,
        give_up: GiveUp,
    ) -> anyhow::Result<Option<Self>> {
        let workspace = Workspace::new(source, tools, &source.text, "solution")?;
        let headers = workspace.path().join("checks/bits");
        fs::create_dir_all(&headers)?;
        fs::write(headers.join("c++config.h"), include_str!("library_checks.h"))?;
        let delete = if source.language.is_cpp() { UNSIZED_DELETE } else { "" };
        for dialect in DIALECTS {
            let last = [OPTIONS, &[delete], WARNINGS, dialect].concat();
            let run = workspace.compile_with(&[standard], &last, give_up)?;
            if run.has_succeeded() {
                return Ok(Some(Self {
                    warnings: run.stderr,
                    workspace,
                    fills_variables: dialect.contains(&FILL),
                    takes_ends: false.into(),
                }));
            }
            if !has_any(&run.stderr, &["unrecognized", "unsupported"]) {
                break;
            }
        }
        Ok(None)
    }

    pub(crate) fn warnings(&self) -> Vec<u8> {
        self.workspace.with_users_name(&self.warnings)
    }

    /// There if the compiler has warned of one in the source itself.
    pub(crate) fn unset_variable(&self) -> Option<String> {
        let (warnings, name) = (String::from_utf8_lossy(&self.warnings), &self.workspace.copy_name);
        let warning = warnings
            .lines()
            .find(|line| line.starts_with(name) && line.ends_with("uninitialized]"))?;
        let variable = warning.split_once(" warning: ")?.1.split(['\'', '‘', '’']).nth(1)?;
        let what = format!("`{variable}` may be used before it is set");
        Some(located(&what, line_named(warning, &self.workspace), &self.workspace))
    }
}

/// What a pass must say if a source in this `language` has not had every check.
pub(crate) fn missing_checks(
    language: &Language,
    checked: Option<&CheckedBuild>,
) -> Option<&'static str> {
    match checked {
        None if language.family == Family::C => Some(NO_SANITIZER),
        Some(checked) if !checked.fills_variables => {
            Some("variables that are never set were not checked: that needs GCC 12 or Clang")
        }
        _ => None,
    }
}
