//! A source that has been built as a site would build it.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use super::compile::Compilation;
use super::java::{self, BOTH_COMPILERS, MAIN, QUICK_COMPILER};
use super::sandbox_blame::{blame_sandbox, sandbox_note};
use super::self_test::try_least_program;
use super::source::Source;
use crate::judge::process::{GiveUp, Limits, PrivateFolder, Run};
use crate::judge::toolchain::tools::{Family, Tools};

pub(crate) struct Program {
    pub(crate) source: Source,
    pub(crate) compiled: Compilation,
    /// The class that is run, if the language runs one.
    pub(crate) class: Option<String>,
    /// Whether Java's optimising compiler was on in the last run that was the quicker of two.
    has_both_compilers: AtomicBool,
}

pub(crate) struct CompileError {
    /// What the compiler printed.
    pub(crate) messages: Vec<u8>,
    /// What its row and its report say after the errors.
    pub(crate) notes: Vec<String>,
}

impl Program {
    pub(crate) fn new(
        source: Source,
        compiled: Compilation,
    ) -> anyhow::Result<Result<Self, CompileError>> {
        let mut program = Self { source, compiled, class: None, has_both_compilers: false.into() };
        let Self { source, compiled, .. } = &program;
        if !compiled.run.has_succeeded() {
            return Ok(Err(program.refusal(compiled.messages(source))));
        }
        if source.language.family == Family::Java {
            match java::main_class(compiled.workspace.path(), [&compiled.stem, &source.stem])? {
                Ok(class) => program.class = Some(class),
                Err(reason) => return Ok(Err(program.refusal(format!("error: {reason}").into()))),
            }
        }
        Ok(Ok(program))
    }

    pub(crate) fn tools(&self) -> &Tools {
        &self.compiled.workspace.tools
    }

    fn refusal(&self, messages: Vec<u8>) -> CompileError {
        CompileError { notes: self.notes(&messages), messages }
    }

    /// Runs it on one `input`. Neither setting of Java's optimising compiler is fair to every source,
    /// so Java that is over either limit gets the other setting too, and keeps the quicker.
    pub(crate) fn run(
        &self,
        input: &[u8],
        limits: Limits,
        contest_limit: Option<Duration>,
        give_up: GiveUp,
    ) -> anyhow::Result<Run> {
        let (source, tools, workspace) = (&self.source, self.tools(), &self.compiled.workspace);
        let run_with = |has_both_compilers: bool, limits: Limits| -> anyhow::Result<Run> {
            let tier = if has_both_compilers { BOTH_COMPILERS } else { QUICK_COMPILER };
            let words = workspace.run_words(self.class.as_deref().unwrap_or_default(), tier);
            let run = workspace.run(&words, &[], &PrivateFolder::new()?, input, limits, give_up);
            let run =
                run.map_err(|error| blame_sandbox(tools.blame_folder(error), source, tools))?;
            Ok(Run { stderr: workspace.with_users_name(&run.stderr), ..run })
        };
        let setting = self.has_both_compilers.load(Relaxed);
        let first = run_with(setting, limits)?;
        let time = first.usage.time;
        let is_slow = time > limits.time || contest_limit.is_some_and(|limit| time > limit);
        if source.language.family != Family::Java || !is_slow {
            return Ok(first);
        }
        let second = run_with(!setting, Limits { time: time.min(limits.time), ..limits })?;
        if second.status.is_none() || second.usage.time >= time {
            return Ok(first);
        }
        self.has_both_compilers.store(!setting, Relaxed);
        Ok(second)
    }

    /// What a failure with these `messages` must say besides its reason.
    pub(crate) fn notes(&self, messages: &[u8]) -> Vec<String> {
        let refused = sandbox_note(messages, &self.source, self.tools());
        refused.into_iter().chain(self.source.encoding_note.clone()).collect()
    }

    /// Runs the least program in its language under these `limits`. Fails if the tools do.
    pub(crate) fn run_least_program(&self, limits: Limits) -> anyhow::Result<Run> {
        let (source, tools) = (&self.source, self.tools());
        let tried = try_least_program(source, tools);
        let (least, _) = tried.map_err(|error| blame_sandbox(error, source, tools))?;
        let words = least.run_words(MAIN, QUICK_COMPILER);
        least.run(&words, &[], &PrivateFolder::new()?, b"", limits, &|| false)
    }
}
