//! What the tools can add to a verdict that is already given.
//!
//! Nothing here can change that verdict: a step that fails is left out.

use std::fs;

use super::checked::CheckedBuild;
use super::languages::Family;
use super::solution::Origin;
use super::tools::Tools;
use super::workspace::Workspace;
use super::{checked, java, pragma};
use crate::judge::process::{Interrupted, Run, unless_interrupted};
use crate::text::{escaped, has, has_any};

/// How the languages say so, in lower case.
const REFUSALS: [&str; 4] = ["permission denied", "not permitted", "accessdenied", "eacces"];
const CONFINED: &str =
    "sources are confined to their own folder, with no network (--no-sandbox lifts that)";

impl Origin {
    pub(super) fn advice(&self, site: &str) -> Result<Vec<String>, Interrupted> {
        let mut advice = Vec::from_iter(self.missing_checks().map(String::from));
        if !site.is_empty() && self.uses_optimize()? {
            let what = "`#pragma GCC optimize` and the attribute `optimize`";
            advice.push(format!("{site} refuses to compile {what}"));
        }
        advice.extend(self.compiled.other_standard.map(|standard| {
            format!("choose {standard} when you submit: it does not build under the usual standard")
        }));
        if let Some(modules) = self.foreign_imports()? {
            advice.push(format!("the source imports what a site may not have: {modules}"));
        }
        advice.extend(self.class.as_deref().and_then(java::advice));
        advice.extend(self.notes());
        Ok(advice)
    }

    /// What any verdict on its runs says.
    pub(super) fn notes(&self) -> Vec<String> {
        let unset = self.checked.as_ref().and_then(CheckedBuild::unset_variable);
        unset.into_iter().chain(self.source.encoding_note.clone()).collect()
    }

    pub(super) fn compiler_warnings(&self) -> Result<Vec<u8>, Interrupted> {
        if self.source.language.family != Family::C {
            return Ok(Vec::new());
        }
        if let Some(checked) = &self.checked {
            return Ok(checked.warnings());
        }
        Ok(match self.compile_again(checked::WARNINGS)? {
            Some((workspace, run)) => workspace.with_users_name(&run.stderr),
            None => self.compiled.messages(),
        })
    }

    fn missing_checks(&self) -> Option<&'static str> {
        match &self.checked {
            None if self.source.language.family == Family::C => {
                Some("memory was not checked: this compiler could not build with its sanitizers")
            }
            Some(checked) if !checked.fills_variables => {
                Some("variables that are never set were not checked: that needs GCC 12 or Clang")
            }
            _ => None,
        }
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
        let Self { source, tools, compiled, .. } = self;
        let options = [&[compiled.standard.as_str()], options].concat();
        let workspace = Workspace::new(source, &source.text, &compiled.stem);
        let again = workspace.and_then(|workspace| {
            let run = tools.compile(&workspace, &options)?;
            Ok((workspace, run))
        });
        Ok(unless_interrupted(again)?.filter(|(_, run)| run.has_succeeded()))
    }
}

/// There if the `messages` of a confined build or run say that something was refused.
pub(super) fn sandbox_note(tools: &Tools, messages: &[u8]) -> Option<String> {
    let is_refused = has_any(&messages.to_ascii_lowercase(), &REFUSALS);
    (tools.reach.is_some() && is_refused).then(|| CONFINED.into())
}
