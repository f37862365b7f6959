//! Tells a compiler that was killed from one that has refused a source.

use super::workspace::Workspace;
use crate::judge::process::Run;
use crate::text::has;

/// What GCC and clang print when a part of them is ended for writing too large a file.
pub(super) const FILE_TOO_LARGE: &str = "File size limit exceeded";

/// What GCC, GCC before 8, its linker's wrapper and clang print after their own name when a part of
/// them, such as `cc1plus`, is killed. They then exit as for a typo.
const LOST_PART: [&str; 8] = [
    "fatal error: Killed signal terminated program ",
    "fatal error: Terminated signal terminated program ",
    "internal compiler error: Killed (program ",
    "internal compiler error: Terminated (program ",
    "fatal error: ld terminated with signal 9 ",
    "fatal error: ld terminated with signal 15 ",
    "error: unable to execute command: Killed",
    "error: unable to execute command: Terminated",
];

impl Workspace {
    /// Fails if the compiler's `run` has ended with no verdict on the source, though we let it run.
    pub(crate) fn ensure_not_killed(&self, run: &Run) -> anyhow::Result<()> {
        let Some(status) = run.status.filter(|status| !status.success()) else { return Ok(()) };
        // The source has caused that end. A compiler that lives to report it has an exit status.
        if status.code().is_some() && has(&run.stderr, FILE_TOO_LARGE) {
            return Ok(());
        }
        let messages = String::from_utf8_lossy(&run.stderr) + String::from_utf8_lossy(&run.stdout);
        let mut complaints = messages.lines().filter_map(|line| Some(line.split_once(": ")?.1));
        // Messages that name the source may quote it, and it may hold any words.
        let has_lost_a_part = !messages.contains(&self.copy_name)
            && complaints.any(|words| LOST_PART.iter().any(|start| words.starts_with(start)));
        // A wrapper in `sh` passes a signal on as a status above 128.
        let was_killed =
            !matches!(status.code(), Some(1..=128)) || messages.is_empty() || has_lost_a_part;
        if was_killed { Err(self.tools.broken_compiler(run)) } else { Ok(()) }
    }
}
