//! Finds what matters among the messages of a compiler or another tool.

use crate::judge::process::Run;
use crate::text::{self, flush_lines, has, has_any, is_flush, trimmed_lines};

/// What marks the line of a compiler's or a linker's error.
const ERRORS: [&str; 5] =
    ["error:", "error[", "undefined reference", "multiple definition", "Undefined symbols"];
/// What marks the line with which GCC or clang only sums up the linker's complaints.
const LINK_FAILED: [&str; 2] = ["error: ld returned", "error: linker command failed"];
/// What marks a warning, or clang's count of them.
const WARNINGS: [&str; 2] = [": warning: ", " generated."];
const COMPLAINT_LINES: usize = 2;
/// How much is kept at each end of a complaint's line.
const COMPLAINT_CHARACTERS: usize = 110;

/// A compiler's `messages` without the warnings before the first error, which could hide it.
pub(crate) fn after_warnings(messages: &[u8]) -> &[u8] {
    let (mut start, mut end, mut is_in_warning) = (0, 0, false);
    for line in messages.split_inclusive(|&byte| byte == b'\n') {
        if has_any(line, &ERRORS) && is_flush(line) {
            return &messages[start..];
        }
        let is_detail = !is_flush(line) || has(line, "note: ");
        is_in_warning = if is_detail { is_in_warning } else { has_any(line, &WARNINGS) };
        end += line.len();
        if is_in_warning {
            start = end;
        }
    }
    messages
}

/// The first real error among a compiler's `messages`, or else the first line that is no heading.
pub(crate) fn first_error(messages: &[u8]) -> &[u8] {
    // Python and Node show the line of source first, which may hold any words.
    let syntax_error = flush_lines(messages).find(|line| {
        line.split(|&byte| byte == b' ').next().is_some_and(|word| word.ends_with(b"Error:"))
    });
    let is_error = |line: &&[u8]| has_any(line, &ERRORS) && !has_any(line, &LINK_FAILED);
    syntax_error
        .or_else(|| flush_lines(messages).find(is_error))
        .or_else(|| flush_lines(messages).find(|line| !line.ends_with(b":")))
        .unwrap_or_default()
}

/// Why a tool has failed in this `run`, in one line that is fit for a terminal.
pub(crate) fn complaint(run: &Run) -> String {
    let lines = trimmed_lines(after_warnings(&run.stderr)).chain(trimmed_lines(&run.stdout));
    let lines: Vec<_> = lines.map(<[u8]>::trim_ascii).filter(|line| !line.is_empty()).collect();
    // Notices and quoted source may come first.
    let start = lines.iter().position(|line| {
        (has(&line.to_ascii_lowercase(), "error") || has_any(line, &ERRORS))
            && !has_any(line, &LINK_FAILED)
    });
    let shown = lines.iter().skip(start.unwrap_or(0)).take(COMPLAINT_LINES);
    let shown: Vec<_> = shown.map(|line| text::ends(line, COMPLAINT_CHARACTERS)).collect();
    match (&shown[..], run.status) {
        ([], None) => "it had to be stopped".into(),
        (_, None) => format!("{}; it had to be stopped", shown.join("; ")),
        ([], Some(status)) => format!("it ended with {status}"),
        _ => shown.join("; "),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_tool_that_had_to_be_stopped_keeps_its_words() {
        let run = super::Run { stderr: b"waiting for a lock\n".into(), ..Default::default() };
        assert_eq!(super::complaint(&run), "waiting for a lock; it had to be stopped");
    }

    #[test]
    fn the_first_error_is_found_behind_other_lines() {
        for (before, error) in [
            ("a.c: In function 'main':\n", "a.c:1:9: error: no b"),
            ("ld: a.o: in function `_start':\n", "(.text+0x17): undefined reference to `main'"),
            ("a.o: in function `main':\n", "a.c:(.text+0xb): relocation truncated to fit"),
            ("a.js:1\nlog('error: x'\n^\n\n", "SyntaxError: missing )"),
        ] {
            let messages = format!("{before}{error}\ncollect2: error: ld returned 1\n");
            assert_eq!(super::first_error(messages.as_bytes()), error.as_bytes());
        }
    }
}
