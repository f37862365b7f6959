//! Names the sandbox where it may be the cause of a failure.

use anyhow::anyhow;

use super::self_test::try_least_program;
use super::source::Source;
use crate::judge::process::Interrupted;
use crate::judge::toolchain::tools::Tools;
use crate::text::has_any;

/// How the languages say so, in lower case.
const REFUSALS: [&str; 4] = ["permission denied", "not permitted", "accessdenied", "eacces"];
const CONFINED: &str =
    "sources are confined to their own folder, with no network (--no-sandbox lifts that)";

/// There if the `messages` of a confined build or run say that something was refused.
pub(crate) fn sandbox_note(tools: &Tools, messages: &[u8]) -> Option<String> {
    let is_refused = has_any(&messages.to_ascii_lowercase(), &REFUSALS);
    (tools.access.is_some() && is_refused).then(|| CONFINED.into())
}

/// Names the sandbox in an `error`, if these `tools` work only outside it.
pub(crate) fn blame_sandbox(error: anyhow::Error, source: &Source, tools: &Tools) -> anyhow::Error {
    let works = |tools: &Tools| try_least_program(source, tools).is_ok();
    if tools.access.is_none()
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
