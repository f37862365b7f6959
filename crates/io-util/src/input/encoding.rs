//! Decodes what has a byte-order mark, and recognises what is not text.

use std::io::Read;

use encoding_rs_io::DecodeReaderBytesBuilder;

pub(crate) const BYTE_ORDER_MARKS: [&[u8]; 3] = [b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"];

/// `source` without its byte-order mark, and as UTF-8 if the mark says UTF-16.
pub(crate) fn decoded(source: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source)
}

/// Whether `line` has control characters that no text has, whatever its encoding.
pub(super) fn is_binary(line: &[u8]) -> bool {
    line.iter().any(|byte| matches!(byte, 0..=0x08 | 0x0e..=0x1a | 0x1c..=0x1f))
}

/// Whether the real fault of a refused `line` is its encoding.
pub(super) fn is_unreadable(line: &[u8]) -> bool {
    line.contains(&0) || str::from_utf8(line).is_err_and(|error| error.error_len().is_some())
}

pub(super) const UNREADABLE: &str = "this is binary data, or text in another encoding: save it as UTF-8, or as UTF-16 with a byte-order mark";
