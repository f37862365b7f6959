//! Makes untrusted bytes fit for a terminal.

use std::path::Path;

use memchr::memmem;
use unicode_width::UnicodeWidthChar;

const CUT_MARK: &str = "...";

/// A name or a message, with what could harm or mislead a terminal spelt out.
pub(crate) fn escaped(text: &[u8]) -> String {
    spelt_out(text, is_unprintable)
}

/// In an input or an output, a space that only looks like the right one is spelt out too.
fn escaped_data(text: &[u8]) -> String {
    spelt_out(text, |character| {
        is_unprintable(character) || character.is_whitespace() && character != ' '
    })
}

/// `text` with an escape for each character that `needs_one`, and for invalid UTF-8.
fn spelt_out(text: &[u8], needs_one: fn(char) -> bool) -> String {
    let mut shown = String::new();
    for chunk in text.utf8_chunks() {
        for character in chunk.valid().chars() {
            if needs_one(character) {
                shown.extend(character.escape_default());
            } else {
                shown.push(character);
            }
        }
        shown.extend(chunk.invalid().escape_ascii().map(char::from));
    }
    shown
}

pub(crate) fn is_unprintable(character: char) -> bool {
    let changes_layout = matches!(
        character,
        '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{feff}'
    );
    changes_layout || character.is_control()
}

pub(crate) fn escaped_path(path: &Path) -> String {
    escaped(path.as_os_str().as_encoded_bytes())
}

/// The first and the last `limit` characters of a message, escaped.
pub(crate) fn ends(text: &[u8], limit: usize) -> String {
    let mut shown = escaped(text);
    let starts: Vec<usize> = shown.char_indices().map(|(start, _)| start).collect();
    if starts.len() > 2 * limit {
        shown.replace_range(starts[limit]..starts[starts.len() - limit], CUT_MARK);
    }
    shown
}

/// The first `limit` characters of data, escaped.
pub(crate) fn head(text: &[u8], limit: usize) -> String {
    // No character is longer than four bytes, so the rest of a huge line need not be looked at.
    let mut shown = escaped_data(&text[..text.len().min(4 * (limit + 1))]);
    if let Some((cut, _)) = shown.char_indices().nth(limit) {
        shown.replace_range(cut.., CUT_MARK);
    }
    shown
}

/// The last `limit` characters of data, escaped.
pub(crate) fn tail(text: &[u8], limit: usize) -> String {
    let mut shown = escaped_data(text);
    if let Some((start, character)) = shown.char_indices().nth_back(limit) {
        shown.replace_range(..start + character.len_utf8(), CUT_MARK);
    }
    shown
}

/// As [`quoted`], but naming a foreign character, which may look just like the right one.
pub(crate) fn quoted_exactly(text: &[u8]) -> String {
    let quoted = quoted(text);
    match quoted.chars().find(|character| !character.is_ascii()) {
        Some(foreign) => format!("{quoted} (U+{:04X} is not ASCII)", u32::from(foreign)),
        None => quoted,
    }
}

/// The start of `text` in backticks, for use inside a sentence.
pub(crate) fn quoted(text: &[u8]) -> String {
    format!("`{}`", head(text, 32))
}

/// The lines of a program's output, without the white space at their ends.
pub(crate) fn trimmed_lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split_inclusive(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end)
}

/// The lines of a program's messages that are not indented.
pub(crate) fn flush_lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    trimmed_lines(text).filter(|line| is_flush(line))
}

/// Whether a `line` is not indented, as a quoted source and a stack trace are.
pub(crate) fn is_flush(line: &[u8]) -> bool {
    line.first().is_some_and(|byte| !byte.is_ascii_whitespace())
}

pub(crate) fn has(text: &[u8], words: &str) -> bool {
    memmem::find(text, words.as_bytes()).is_some()
}

pub(crate) fn has_any(text: &[u8], marks: &[&str]) -> bool {
    marks.iter().any(|mark| has(text, mark))
}

/// Whether a tool's `messages` have these `words`, and cannot be quoting them from the `source`.
pub(crate) fn has_unquoted(messages: &[u8], words: &str, source: &[u8]) -> bool {
    has(messages, words) && !has(source, words)
}

/// The columns that escaped text takes on a terminal.
pub(crate) fn width(shown: &str) -> usize {
    shown.chars().filter_map(UnicodeWidthChar::width).sum()
}

/// The `first` of so many things, to end a message about them all.
pub(crate) fn first_of(first: &str, count: usize) -> String {
    format!("({first}{})", if count > 1 { ", ..." } else { "" })
}

/// A number with its noun: `1 card`, `2 cards`.
pub(crate) fn counted(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
