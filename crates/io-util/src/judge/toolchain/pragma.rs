//! Finds a C or C++ source's wish for optimisation, which some sites refuse to compile.

use std::fs;

use super::source::Source;
use super::tools::Tools;
use super::workspace::Workspace;
use crate::text::has;

/// The preprocessor is asked, so that comments and `#ifndef ONLINE_JUDGE` count as on a site.
pub(super) fn uses_optimize(source: &Source, tools: &Tools) -> anyhow::Result<bool> {
    let lines = source.text.split_inclusive(|&byte| byte == b'\n');
    let own: Vec<u8> = lines.filter(|line| !has(line, "#include")).flatten().copied().collect();
    let workspace = Workspace::new(source, &own, "own")?;
    tools.compile(&workspace, &["-E", "-P", "-w"])?;
    let code = fs::read(workspace.program()).unwrap_or(own);
    let code = String::from_utf8_lossy(&code).replace(char::is_whitespace, "").replace("__", "");
    let mut attributes = code.split("attribute((").skip(1).flat_map(|rest| rest.split("))").next());
    Ok(code.contains("#pragmaGCCoptimize")
        || code.contains("gnu::optimize(")
        || attributes.any(|list| list.contains("optimize(")))
}
