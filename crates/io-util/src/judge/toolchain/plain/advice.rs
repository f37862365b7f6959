//! What the tools can add to a verdict that is already given.
//!
//! Nothing here can change that verdict: a step that fails is left out.

use std::fs;

use super::program::Program;
use super::workspace::Workspace;
use super::{java, pragma};
use crate::judge::process::{Interrupted, Run, unless_interrupted};
use crate::judge::toolchain::tools::Family;
use crate::text::{escaped, has};

/// The options for warnings. Those that contest code gets all the time would hide the rest.
pub(crate) const WARNINGS: &[&str] =
    &["-Wall", "-Wno-unused", "-Wno-unused-result", "-Wno-sign-compare", "-Wno-unknown-pragmas"];

impl Program {
    pub(crate) fn advice(&self, site: &str) -> Result<Vec<String>, Interrupted> {
        let mut advice = Vec::new();
        if !site.is_empty() && self.uses_optimize()? {
            let what = "`#pragma GCC optimize` and the attribute `optimize`";
            advice.push(format!("{site} refuses to compile {what}"));
        }
        advice.extend(self.compiled.remedy.map(|remedy| {
            format!("{remedy} when you submit: it does not build under the usual standard")
        }));
        if let Some(modules) = self.foreign_imports()? {
            advice.push(format!("the source imports what a site may not have: {modules}"));
        }
        advice.extend(self.class.as_deref().and_then(java::advice));
        advice.extend(self.source.encoding_note.clone());
        Ok(advice)
    }

    pub(crate) fn compiler_warnings(&self) -> Result<Vec<u8>, Interrupted> {
        if self.source.language.family != Family::C {
            return Ok(Vec::new());
        }
        Ok(match self.compile_again(WARNINGS)? {
            Some((workspace, run)) => workspace.with_users_name(&run.stderr),
            None => self.compiled.messages(&self.source),
        })
    }

    fn uses_optimize(&self) -> Result<bool, Interrupted> {
        if self.source.language.family != Family::C || !has(&self.source.text, "optimize") {
            return Ok(false);
        }
        let Some((workspace, _)) = self.compile_again(&["-E", "-w"])? else { return Ok(false) };
        let preprocessed = fs::read(workspace.program()).unwrap_or_default();
        Ok(pragma::uses_optimize(&String::from_utf8_lossy(&preprocessed)))
    }

    fn foreign_imports(&self) -> Result<Option<String>, Interrupted> {
        if self.source.language.family != Family::Python || !has(&self.source.text, "import") {
            return Ok(None);
        }
        let modules = self.compile_again(&["--imports"])?.map(|(_, run)| escaped(&run.stdout));
        Ok(modules.filter(|modules| !modules.is_empty()))
    }

    /// Repeats the build in a new folder, with more `options`. Gives nothing unless that succeeds.
    fn compile_again(&self, options: &[&str]) -> Result<Option<(Workspace, Run)>, Interrupted> {
        let Self { source, compiled, .. } = self;
        let options = [&[compiled.standard.as_str()], options].concat();
        let workspace = Workspace::new(source, self.tools(), &source.text, &compiled.stem);
        let again = workspace.and_then(|workspace| {
            let run = workspace.compile(&options)?;
            Ok((workspace, run))
        });
        Ok(unless_interrupted(again)?.filter(|(_, run)| run.has_succeeded()))
    }
}
