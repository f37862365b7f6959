//! Cuts long text down to what a report has room for, indented and escaped.

use anstyle::Style;

use crate::text::{self, counted, trimmed_lines};

pub(super) const ASIDE: Style = Style::new().dimmed();

/// The most lines that are shown whole. A longer part keeps its ends, and what is in focus.
const WHOLE_LINES: usize = 20;
const END_LINES: usize = 4;
const NEIGHBOURS: usize = 2;
const LINE_CHARACTERS: usize = 110;

/// The lines kept at each end of standard error: a sanitizer's error is first, and Python's last.
const STDERR_START_LINES: usize = 12;
const STDERR_END_LINES: usize = 8;

pub(super) fn aside(remark: &str) -> String {
    format!("  {ASIDE}{remark}{ASIDE:#}\n")
}

/// The lines to show of an input or an output. If `text` is cut, the lines in `focus`, counted from
/// 0, stay and are marked.
pub(super) fn excerpt(text: &[u8], focus: &[usize]) -> String {
    let count = trimmed_lines(text).count();
    let is_cut = count > WHOLE_LINES;
    let is_kept = |index: usize| {
        let is_near = focus.iter().any(|line| line.abs_diff(index) <= NEIGHBOURS);
        !is_cut || is_near || index < END_LINES || index + END_LINES >= count
    };
    let (mut shown, mut next) = (String::new(), 0);
    for (index, line) in trimmed_lines(text).enumerate().filter(|&(index, _)| is_kept(index)) {
        if index > next {
            shown += &aside(&format!("... {} ...", counted(index - next, "more line")));
        }
        let mark = if is_cut && focus.contains(&index) { '>' } else { ' ' };
        shown += format!("{mark} {}", text::head(line, LINE_CHARACTERS)).trim_end();
        shown.push('\n');
        next = index + 1;
    }
    shown
}

/// The first lines of a program's messages.
pub(super) fn first_lines(text: &[u8], count: usize) -> String {
    let mut lines = messages(text);
    let shown: String = lines.by_ref().take(count).collect();
    if lines.next().is_some() { shown + &aside("...") } else { shown }
}

/// The first and the last lines of a program's messages.
pub(super) fn both_ends(text: &[u8]) -> String {
    let hidden = messages(text).count().saturating_sub(STDERR_START_LINES + STDERR_END_LINES);
    if hidden == 0 {
        return messages(text).collect();
    }
    let end: String = messages(text).skip(STDERR_START_LINES + hidden).collect();
    first_lines(text, STDERR_START_LINES) + &end
}

/// The lines that are not blank, each cut in its middle if it is long.
fn messages(text: &[u8]) -> impl Iterator<Item = String> {
    trimmed_lines(text).filter(|line| !line.is_empty()).map(|line| {
        // Java indents its stack traces with tabs.
        let line: Vec<u8> =
            line.iter().map(|&byte| if byte == b'\t' { b' ' } else { byte }).collect();
        format!("  {}\n", text::ends(&line, LINE_CHARACTERS))
    })
}
