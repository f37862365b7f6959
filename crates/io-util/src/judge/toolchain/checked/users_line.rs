//! Finds the line of the user's source that a message is about.

use std::ffi::OsString;

use crate::judge::process::{Interrupted, unless_interrupted};
use crate::judge::toolchain::plain::Workspace;
use crate::judge::toolchain::tools::call;
use crate::text::escaped;

/// Starts `what` with the user's name for the file, and the `line`.
pub(super) fn located(what: &str, line: Option<usize>, workspace: &Workspace) -> String {
    let line = line.map(|line| format!(":{line}")).unwrap_or_default();
    format!("{}{line}: {}", workspace.users_name, escaped(what.as_bytes()))
}

/// The number of the first line of the source that `text` names. A library's may come before it.
pub(super) fn line_named(text: &str, workspace: &Workspace) -> Option<usize> {
    let mut places =
        text.split(&workspace.copy_name).skip(1).filter_map(|rest| rest.strip_prefix(':'));
    places.find_map(|place| {
        let number = place.split(|letter: char| !letter.is_ascii_digit()).next()?;
        number.parse().ok().filter(|&line| line > 0)
    })
}

/// The number of the source's line in a sanitizer's `report`. Clang's would start a process to find
/// it, which a run may not do. So its frames end in an address, as `(/folder/solution+0x4a5b)`.
pub(super) fn line_in_trace(
    report: &str,
    workspace: &Workspace,
) -> Result<Option<usize>, Interrupted> {
    // What follows the first trace is about other lines, such as the one that made an array.
    let trace = report.split("\n\n").next().unwrap_or_default();
    if let Some(line) = line_named(trace, workspace) {
        return Ok(Some(line));
    }
    let frames = trace.split("/solution+").skip(1).filter_map(|rest| rest.split(')').next());
    let addresses = frames.filter(|address| address.starts_with("0x"));
    let words = ["addr2line", "--inlines", "--exe=solution"].into_iter().chain(addresses);
    let (tools, words) = (&workspace.tools, Vec::from_iter(words.map(OsString::from)));
    let command = tools.command(workspace.path(), &words);
    let run = call(tools.programs.language, command, workspace.rules(None), &|| false);
    let places = unless_interrupted(run)?.unwrap_or_default().stdout;
    Ok(line_named(&String::from_utf8_lossy(&places), workspace))
}
