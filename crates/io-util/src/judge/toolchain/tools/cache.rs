//! Keeps each language's tools, so that a class looks for them once.

use std::collections::HashMap;
use std::path::PathBuf;

use super::access::Access;
use super::languages::Language;
use super::tool_set::Tools;
use crate::judge::process::{Interrupted, sandbox, unless_interrupted};

pub(crate) struct ToolCache {
    /// The bytes that a run may use.
    memory: u64,
    is_confined: bool,
    found: HashMap<&'static str, Tools>,
}

impl ToolCache {
    pub(crate) fn new(memory: u64, is_confined: bool) -> Self {
        Self { memory, is_confined, found: HashMap::new() }
    }

    pub(crate) fn tools(&mut self, language: &'static Language) -> anyhow::Result<Tools> {
        if let Some(tools) = self.found.get(language.name) {
            return Ok(tools.clone());
        }
        let tools = Tools::find(language, self.memory, self.is_confined)?;
        self.found.insert(language.name, tools.clone());
        Ok(tools)
    }

    /// What the sandbox lets a source in this `language` read. Nothing, if it is not confined, or
    /// if its tools are missing.
    pub(crate) fn readable(
        &mut self,
        language: &'static Language,
    ) -> Result<Vec<PathBuf>, Interrupted> {
        if !self.is_confined {
            return Ok(Vec::new());
        }
        let access = unless_interrupted(self.tools(language))?.and_then(|tools| tools.access);
        Ok(access
            .into_iter()
            .flat_map(|access| sandbox::open_to_all().chain(access.paths))
            .collect())
    }

    /// Where this `language`'s tools and libraries are, whether or not they are confined.
    pub(crate) fn places(
        &mut self,
        language: &'static Language,
    ) -> Result<Vec<PathBuf>, Interrupted> {
        let access = match unless_interrupted(self.tools(language))? {
            Some(Tools { access: Some(access), .. }) => access,
            Some(tools) => Access::find(&tools.programs.for_sandbox()?)?,
            None => Access::default(),
        };
        Ok(access.paths.into_iter().chain(access.spellings).collect())
    }
}
