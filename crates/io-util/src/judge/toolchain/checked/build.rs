//! Makes the checked build, or says why it cannot be made.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::{fs, io};

use super::code::Code;
use crate::judge::process::{GiveUp, Run, blame_temp_folder};
use crate::judge::toolchain::plain::{Source, WARNINGS, Workspace};
use crate::judge::toolchain::tools::{Family, NO_FORTIFY, Tools, complaint};
use crate::text::{escaped, has, has_any};

/// What every compiler gets, after the user's options. `-fsanitize=undefined` would stop a hash that
/// overflows.
const OPTIONS: &[&str] = &[
    "-O1 -g1 -Wno-error -fno-sanitize=all -fsanitize=address,return,vla-bound",
    "-D_GLIBCXX_SANITIZE_VECTOR -isystem checks -include checks/hooks.h",
    NO_FORTIFY,
    if cfg!(target_os = "linux") { ON_LINUX } else { "" },
];
/// Turns off the sanitizer's sized `delete`, which would get the blocks of a source's own `new`.
const UNSIZED_DELETE: &str = "-fno-sized-deallocation";
/// Gives C's `inline` and `__inline` functions a body to call, since the checks may keep them from
/// being inlined. Before GCC 10, C's globals also need `-fno-common` to get a guard.
const FOR_C: &str = "-fgnu89-inline -fno-common -Wno-attributes";
/// Gives an `extern inline` function a body too. `FOR_C` silences the warning that this would bring
/// on `always_inline`.
const NO_INLINE: &str = "-Dinline=";
/// Fixes the program's address, since some kernels put a movable one where an older sanitizer wants
/// its heap. `hooks.h` has the other `aligned_alloc`.
const ON_LINUX: &str = "-no-pie -Wl,--wrap=aligned_alloc";
/// Fills each variable that has no value: with bytes that are unlikely to pass for one, or with 0.
const FILL: &str = "-ftrivial-auto-var-init={fill}";
const GARBAGE: &str = "pattern";
pub(super) const ZERO: &str = "zero";
/// Keeps GCC from taking `int step; if (big) step = 1;` for 1, and dropping the fill and its warning.
const KEEP_UNSET: &str = "-fno-tree-ccp -fno-tree-fre";
/// The options for Clang, for GCC, and for GCC before 12. A compiler refuses another's at once.
const DIALECTS: [&[&str]; 3] = [
    // Clang's `bounds` can stop a program without a word, and `addr2line` misreads its DWARF 5.
    // Clang 14 fills with 0 only after `-Xclang`.
    &["-fsanitize=array-bounds -Wconditional-uninitialized -gdwarf-4 -g1", "-Xclang", FILL],
    // GCC's `bounds` leaves out a struct's last member.
    &["-fsanitize=bounds-strict", KEEP_UNSET, FILL],
    &["-fsanitize=bounds-strict", KEEP_UNSET],
];
const NO_FILL: &str = "variables that are never set were not checked: that needs GCC 12 or Clang";
const NO_ROOM: [&str; 2] = ["No space left on device", "Disk quota exceeded"];
/// How the linkers say that a sanitizer's library is not installed.
const NO_LIBRARY: [&str; 3] = ["cannot find", "cannot open", "unable to find"];

/// What has come of building a source with checks.
pub(crate) enum Checked {
    /// The source is neither C nor C++, or does not compile.
    Needless,
    /// The checked build cannot be made, for this reason.
    Missing(String),
    Built(Box<CheckedBuild>),
}

impl Checked {
    pub(crate) fn build(
        source: &Source,
        tools: &Tools,
        standard: &str,
        give_up: GiveUp,
    ) -> anyhow::Result<Self> {
        if source.language.family != Family::C {
            return Ok(Self::Needless);
        }
        let build = CheckedBuild::new(source, &source.text, tools, standard, GARBAGE, give_up)?;
        if build.compiled.has_succeeded() {
            return Ok(Self::Built(build.into()));
        }
        if let Some(fault) = build.machines_fault(source, give_up)? {
            return Ok(Self::Missing(fault));
        }
        build.workspace.ensure_not_killed(&build.compiled)?;
        let error = complaint(&Run { stderr: build.messages(), ..build.compiled });
        Ok(Self::Missing(format!("this source cannot be built with checks: {error}")))
    }

    /// The warnings that a pass gets: which checks were not made, and what the compiler has noticed.
    pub(crate) fn advice(&self) -> Vec<String> {
        match self {
            Self::Needless => Vec::new(),
            Self::Missing(reason) => vec![format!("memory was not checked: {reason}")],
            Self::Built(build) => {
                let unfilled = (!build.fills_variables).then(|| NO_FILL.into());
                unfilled.into_iter().chain(build.telling_warnings()).collect()
            }
        }
    }
}

pub(crate) struct CheckedBuild {
    pub(super) workspace: Workspace,
    /// The compiler's run.
    pub(super) compiled: Run,
    standard: String,
    pub(super) fill: &'static str,
    fills_variables: bool,
    /// Whether the least program has been seen to run with these checks.
    pub(super) has_passed_self_test: AtomicBool,
    /// The source, which is read at the first report that needs it.
    pub(super) code: OnceLock<Code>,
}

impl CheckedBuild {
    /// Compiles `text` in the way of `source`, with the first dialect that the compiler knows.
    fn new(
        source: &Source,
        text: &[u8],
        tools: &Tools,
        standard: &str,
        fill: &'static str,
        give_up: GiveUp,
    ) -> anyhow::Result<Self> {
        // That pragma would undo `KEEP_UNSET`. An unknown one is ignored, and no column moves.
        let copy = String::from_utf8_lossy(text).replace("GCC optimize", "GCC_optimize");
        let workspace = Workspace::new(source, tools, copy.as_bytes(), "solution")?;
        blame_temp_folder(write_headers(&workspace))?;
        let no_inline = if has(text, "define inline") { "" } else { NO_INLINE };
        let of_language: &[&str] =
            if source.language.is_cpp() { &[UNSIZED_DELETE] } else { &[FOR_C, no_inline] };
        let (mut compiled, mut fills_variables) = (Run::default(), false);
        for dialect in DIALECTS {
            let last = [OPTIONS, of_language, WARNINGS, dialect].concat().join(" ");
            compiled =
                workspace.compile_with(&[standard], &[&last.replace("{fill}", fill)], give_up)?;
            fills_variables = dialect.contains(&FILL);
            let is_known = has(&compiled.stderr, &workspace.copy_name)
                || !has_any(&compiled.stderr, &["unrecognized", "unsupported"]);
            if compiled.has_succeeded() || is_known {
                break;
            }
        }
        // A compiler deletes its files as it fails, so there may be room again by now.
        if let Some(&words) = NO_ROOM.iter().find(|words| has(&compiled.stderr, words))
            && !has(text, words)
        {
            return blame_temp_folder(Err(io::Error::other(words)));
        }
        Ok(Self {
            workspace,
            compiled,
            standard: standard.into(),
            fill,
            fills_variables,
            has_passed_self_test: false.into(),
            code: OnceLock::new(),
        })
    }

    /// Builds the `source` again, so that what is never set holds 0.
    pub(super) fn zeroed(&self, source: &Source) -> anyhow::Result<Self> {
        let tools = &self.workspace.tools;
        let zeroed = Self::new(source, &source.text, tools, &self.standard, ZERO, &|| false)?;
        Ok(Self { has_passed_self_test: self.has_passed_self_test.load(Relaxed).into(), ..zeroed })
    }

    /// What the compiler has printed, with the user's name for the file.
    pub(crate) fn messages(&self) -> Vec<u8> {
        self.workspace.with_users_name(&self.compiled.stderr)
    }

    /// Why no source can be checked on this machine, if even the least program fails with checks.
    pub(super) fn machines_fault(
        &self,
        source: &Source,
        give_up: GiveUp,
    ) -> anyhow::Result<Option<String>> {
        let (text, tools) = (source.language.least_program.as_bytes(), &self.workspace.tools);
        let least = Self::new(source, text, tools, &self.standard, self.fill, give_up)?;
        let (step, run) = if least.compiled.has_succeeded() {
            ("run", least.run_least(give_up)?)
        } else {
            ("be built", least.compiled)
        };
        let is_missing = cfg!(target_os = "linux")
            && has_any(&run.stderr, &NO_LIBRARY)
            && has_any(&run.stderr, &["asan", "ubsan"]);
        let remedy = if is_missing {
            " (install libasan and libubsan, or for Clang compiler-rt)"
        } else {
            ""
        };
        // Clang's complaint of `-static` does not name that option.
        let options = escaped(tools.programs.users_options.join(" ".as_ref()).as_encoded_bytes());
        let and = if options.is_empty() { options } else { format!(" and `{options}`") };
        let fault = format!("even an empty program cannot {step} with checks{and}");
        Ok((!run.has_succeeded()).then(|| format!("{fault}: {}{remedy}", complaint(&run))))
    }
}

fn write_headers(workspace: &Workspace) -> io::Result<()> {
    let folder = workspace.path().join("checks");
    fs::create_dir_all(folder.join("bits"))?;
    fs::write(folder.join("hooks.h"), include_str!("hooks.h"))?;
    fs::write(folder.join("bits/c++config.h"), include_str!("library_checks.h"))
}
