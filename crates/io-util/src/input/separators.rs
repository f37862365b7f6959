//! What may stand between fields. Grammars never see it: to them, fields are one space apart.

use std::iter;
use std::ops::Range;

const NO_BREAK_SPACE: &[u8] = "\u{a0}".as_bytes();
const IDEOGRAPHIC_SPACE: &[u8] = "\u{3000}".as_bytes();

/// The length of the separator that `text` starts with.
fn separator(text: &[u8]) -> Option<usize> {
    match text.first()? {
        b' ' | b'\t' | b',' | b';' | b'"' => Some(1),
        0x80.. => [NO_BREAK_SPACE, IDEOGRAPHIC_SPACE]
            .into_iter()
            .find(|space| text.starts_with(space))
            .map(<[u8]>::len),
        _ => None,
    }
}

/// Where the fields of `line` are.
pub(super) fn fields(line: &[u8]) -> impl Iterator<Item = Range<usize>> {
    let mut at = 0;
    iter::from_fn(move || {
        while let Some(length) = separator(&line[at..]) {
            at += length;
        }
        let start = at;
        while at < line.len() && separator(&line[at..]).is_none() {
            at += 1;
        }
        (start < at).then_some(start..at)
    })
}

/// Replaces `tidy` with the fields of `line`, one space apart.
pub(super) fn tidy_into(tidy: &mut Vec<u8>, line: &[u8]) {
    tidy.clear();
    for field in fields(line) {
        tidy.extend_from_slice(&line[field]);
        tidy.push(b' ');
    }
    tidy.pop();
}

/// The field of `line` that holds the byte at `offset` of its tidy form, from that byte on.
pub(super) fn field_at(line: &[u8], mut offset: usize) -> Range<usize> {
    let mut end = 0;
    for field in fields(line) {
        if offset < field.len() {
            return field.start + offset..field.end;
        }
        offset = offset.saturating_sub(field.len() + 1);
        end = field.end;
    }
    end..end
}
