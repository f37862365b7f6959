//! Names the sandbox where it may be the cause of a failure.

use anyhow::anyhow;

use super::least::try_least_program;
use super::source::Source;
use super::tools::Tools;
use crate::judge::process::Interrupted;
use crate::text::has_any;

/// How the languages say so, in lower case.
const REFUSALS: [&str; 4] = ["permission denied", "not permitted", "accessdenied", "eacces"];
const CONFINED: &str =
    "sources are confined to their own folder, with no network (--no-sandbox lifts that)";

/// There if the `messages` of a confined build or run say that something was refused.
pub(super) fn sandbox_note(tools: &Tools, messages: &[u8]) -> Option<String> {
    let is_refused = has_any(&messages.to_ascii_lowercase(), &REFUSALS);
    (tools.reach.is_some() && is_refused).then(|| CONFINED.into())
}

/// Names the sandbox in an `error`, if these `tools` work only outside it.
pub(super) fn blame_sandbox(error: anyhow::Error, source: &Source, tools: &Tools) -> anyhow::Error {
    let works = |tools: &Tools| try_least_program(source, tools).is_ok();
    if tools.reach.is_none()
        || error.is::<Interrupted>()
        || works(tools)
        || !works(&tools.unconfined())
    {
        return error;
    }
    anyhow!(
        "the tools for {} do not work in the sandbox (--no-sandbox runs sources with all your rights): {}",
        source.language.name,
        error.root_cause()
    )
}
