//! Names the sandbox where it may be the cause of a failure.

use anyhow::anyhow;

use super::self_test::try_least_program;
use super::source::Source;
use crate::judge::process::Interrupted;
use crate::judge::toolchain::tools::Tools;
use crate::text::has_unquoted;

/// The system's words for a refused call, and Java's and Node's names for them.
const REFUSALS: [&str; 4] =
    ["Permission denied", "Operation not permitted", "AccessDeniedException", "EACCES"];
const CONFINED: &str = "the sandbox may be the cause: it refuses files outside the run's folder, \
    the network, new processes, and calls such as chmod, kill and nice (--no-sandbox lifts that)";

/// The note that blames the sandbox, if the `messages` of a confined build or run tell of a refusal
/// in words that the `source` does not hold.
pub(crate) fn sandbox_note(messages: &[u8], source: &Source, tools: &Tools) -> Option<String> {
    let is_refused = REFUSALS.iter().any(|words| has_unquoted(messages, words, &source.text));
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
