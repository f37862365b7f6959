//! A source that has been built as a site would build it.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::compile::Compilation;
use super::java::{self, BOTH_COMPILERS, QUICK_COMPILER};
use super::sandbox_blame::{blame_sandbox, sandbox_note};
use super::self_test::try_least_program;
use super::source::Source;
use crate::judge::process::{GiveUp, Limits, Run};
use crate::judge::toolchain::tools::{Family, Tools};

pub(crate) struct Program {
    pub(crate) source: Source,
    pub(crate) compiled: Compilation,
    /// The class that is run, if the language runs one.
    pub(crate) class: Option<String>,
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
            return Ok(Err(program.refusal(compiled.messages())));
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

    pub(crate) fn run(&self, input: &[u8], limits: Limits, give_up: GiveUp) -> anyhow::Result<Run> {
        let (source, tools, workspace) = (&self.source, self.tools(), &self.compiled.workspace);
        let tier =
            if self.has_both_compilers.load(Relaxed) { BOTH_COMPILERS } else { QUICK_COMPILER };
        let words = workspace.run_words(self.class.as_deref().unwrap_or_default(), tier);
        let run = workspace.run(&words, None, input, limits, give_up);
        let run = run.map_err(|error| blame_sandbox(tools.blame_folder(error), source, tools))?;
        Ok(Run { stderr: workspace.with_users_name(&run.stderr), ..run })
    }

    /// Has later runs use Java's other setting, which may be the quicker one for this source.
    pub(crate) fn switch_compilers(&self) {
        self.has_both_compilers.fetch_not(Relaxed);
    }

    /// What a failure with these `messages` must say besides its reason.
    pub(crate) fn notes(&self, messages: &[u8]) -> Vec<String> {
        let refused = sandbox_note(messages, &self.source, self.tools());
        refused.into_iter().chain(self.source.encoding_note.clone()).collect()
    }

    /// Fails if no source in its language could pass on this machine.
    pub(crate) fn ensure_tools_work(&self) -> anyhow::Result<()> {
        let (source, tools) = (&self.source, self.tools());
        let tried = try_least_program(source, tools);
        tried.map(drop).map_err(|error| blame_sandbox(error, source, tools))
    }
}
