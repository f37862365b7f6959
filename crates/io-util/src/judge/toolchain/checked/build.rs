//! Makes the checked build, and runs it.

use std::time::Duration;

use super::sanitizer_report;
use crate::judge::process::{GiveUp, Interrupted, Limits, Run, unless_interrupted};
use crate::judge::toolchain::plain::{Source, WARNINGS, Workspace};
use crate::judge::toolchain::tools::{Family, Language, Tools};
use crate::text::{has, has_any};

/// These go after the user's options. `-fsanitize=undefined` would stop a hash that overflows, and
/// `-D_GLIBCXX_ASSERTIONS` an end such as `&v[n]`.
const OPTIONS: &[&str] =
    &["-O1", "-g1", "-Wno-error", "-fno-sanitize=all", "-D_GLIBCXX_SANITIZE_VECTOR"];
/// Some kernels put a movable program where an older sanitizer wants its heap.
const FIXED_ADDRESS: &str = if cfg!(target_os = "linux") { "-no-pie" } else { "" };
/// Fills each variable that has no value with bytes that are unlikely to pass for one.
const FILL: &str = "-ftrivial-auto-var-init=pattern";
/// The checks for Clang, for GCC, and for GCC before 12. A compiler refuses another's at once.
const DIALECTS: [&[&str]; 3] = [
    // Clang's `bounds` can stop a program without a word.
    &["-fsanitize=address,array-bounds", FILL, "-Wconditional-uninitialized"],
    &["-fsanitize=address,bounds", FILL],
    &["-fsanitize=address,bounds"],
];

pub(crate) struct CheckedBuild {
    workspace: Workspace,
    warnings: Vec<u8>,
    fills_variables: bool,
    /// The lines, from 1, that may take an address such as `&grid[ROWS][0]` as an end.
    lines_with_ends: Vec<usize>,
}

/// What a run of the checked build has shown.
pub(crate) enum CheckedRun {
    /// In one line, for a learner.
    MemoryError(String),
    /// It found none, and wrote this.
    Output(Vec<u8>),
    /// It says nothing about the solution, for this reason.
    Unusable(&'static str),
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
        for dialect in DIALECTS {
            let last = [OPTIONS, &[FIXED_ADDRESS], WARNINGS, dialect].concat();
            let run = workspace.compile_with(&[standard], &last, give_up)?;
            if run.has_succeeded() {
                return Ok(Some(Self {
                    warnings: run.stderr,
                    workspace,
                    fills_variables: dialect.contains(&FILL),
                    lines_with_ends: lines_with_ends(&source.text),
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

    /// There if the compiler has warned of one.
    pub(crate) fn unset_variable(&self) -> Option<String> {
        sanitizer_report::unset_variable(&String::from_utf8_lossy(&self.warnings), &self.workspace)
    }

    /// The variable that has a bad index stop the program, unless it may be one that we pass over.
    fn setting(&self) -> (&'static str, &'static str) {
        let stops = self.lines_with_ends.is_empty();
        ("UBSAN_OPTIONS", if stops { "halt_on_error=1:print_stacktrace=1" } else { "" })
    }

    pub(crate) fn run(
        &self,
        input: &[u8],
        limits: Limits,
        give_up: GiveUp,
    ) -> Result<CheckedRun, Interrupted> {
        let words = [self.workspace.program().into()];
        let run = self.workspace.run(&words, Some(self.setting()), input, limits, give_up);
        let run = unless_interrupted(run)?;
        Ok(run.map_or(CheckedRun::Unusable(DID_NOT_WORK), |run| self.read(run, limits)))
    }

    fn read(&self, run: Run, limits: Limits) -> CheckedRun {
        let report = String::from_utf8_lossy(&run.stderr);
        match sanitizer_report::memory_error(&report, &self.workspace, &self.lines_with_ends) {
            Some(error) => CheckedRun::MemoryError(error),
            None if run.usage.memory > limits.memory => CheckedRun::Unusable(TOO_COSTLY),
            None if run.has_succeeded() || run.written.flood().is_some() => {
                CheckedRun::Output(run.stdout)
            }
            None if run.status.is_none() => CheckedRun::Unusable(TOO_COSTLY),
            None => CheckedRun::Unusable(DID_NOT_WORK),
        }
    }
}

const TOO_COSTLY: &str = "needed too much time or memory";
/// Why a run says nothing if it cannot start, or ends badly with no report.
const DID_NOT_WORK: &str = "did not run to its end";

/// What a checked run may take, after this `plain` one under these `limits`.
pub(crate) fn limits(plain: &Run, limits: Limits) -> Limits {
    // After a time-out, the checks only look for an early overrun that has caused it.
    let time = if plain.usage.time > limits.time {
        limits.time
    } else {
        limits.time.saturating_mul(4).saturating_add(Duration::from_secs(2))
    };
    // A loop from a variable that was never set prints for ever, and may do so slowly.
    let output = limits.output.min(2 * plain.stdout.len() as u64 + (64 << 10));
    Limits { time, memory: 2 * limits.memory + (512 << 20), output }
}

/// What a pass must say if a source in this `language` has not had every check.
pub(crate) fn missing_checks(
    language: &Language,
    checked: Option<&CheckedBuild>,
) -> Option<&'static str> {
    match checked {
        None if language.family == Family::C => {
            Some("memory was not checked: this compiler could not build with its sanitizers")
        }
        Some(checked) if !checked.fills_variables => {
            Some("variables that are never set were not checked: that needs GCC 12 or Clang")
        }
        _ => None,
    }
}

fn lines_with_ends(source: &[u8]) -> Vec<usize> {
    let lines = (1..).zip(source.split(|&byte| byte == b'\n'));
    lines
        .filter(|(_, line)| has(line, "&") && has(line, "][0]"))
        .map(|(number, _)| number)
        .collect()
}
