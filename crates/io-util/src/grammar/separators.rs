//! What may stand between fields, and between lines.

const NO_BREAK_SPACE: &[u8] = "\u{a0}".as_bytes();
const IDEOGRAPHIC_SPACE: &[u8] = "\u{3000}".as_bytes();

#[inline(always)]
fn strip_one(text: &[u8]) -> Option<&[u8]> {
    match text {
        [b' ' | b'\t' | b',' | b';' | b'"', rest @ ..] => Some(rest),
        _ => text.strip_prefix(NO_BREAK_SPACE).or_else(|| text.strip_prefix(IDEOGRAPHIC_SPACE)),
    }
}

/// `text` without the separators at its start.
pub(crate) fn skip(mut text: &[u8]) -> &[u8] {
    while let Some(rest) = strip_one(text) {
        text = rest;
    }
    text
}

/// What follows the line end at the start of `text`. The end of the text ends a line too.
#[inline(always)]
pub(crate) fn line_end(text: &[u8]) -> Option<&[u8]> {
    match text {
        [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] | [b'\r', rest @ ..] => Some(rest),
        [] => Some(text),
        _ => None,
    }
}

fn is_boundary(text: &[u8]) -> bool {
    line_end(text).is_some() || strip_one(text).is_some()
}

/// Steps to the next field or to the line end; `None` if `text` starts inside a field.
#[inline(always)]
pub(super) fn end_of_field(text: &[u8]) -> Option<&[u8]> {
    #[cold]
    #[inline(never)]
    fn any_separators(text: &[u8]) -> Option<&[u8]> {
        is_boundary(text).then(|| skip(text))
    }
    match text {
        [b' ', next, ..] if next.is_ascii_alphanumeric() => Some(&text[1..]),
        [b'\n' | b'\r', ..] => Some(text),
        _ => any_separators(text),
    }
}

/// `text` up to its first separator or line end.
pub(crate) fn first_field(text: &[u8]) -> &[u8] {
    let length = (0..text.len()).find(|&offset| is_boundary(&text[offset..]));
    &text[..length.unwrap_or(text.len())]
}
