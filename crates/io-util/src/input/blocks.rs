//! Cuts a stream into blocks of whole lines, so that nothing later cares where a read ended.

use std::io::{self, ErrorKind, Read};

use memchr::{memchr2, memrchr2};

use super::error::InputError;
use super::limits::MAX_LINE_BYTES;

const BLOCK_BYTES: usize = 256 << 10;

/// Whole lines. Only a stream's last line, or one that is too long, lacks its line end.
pub(super) struct Block {
    buffer: Vec<u8>,
    start: usize,
    end: usize,
}

impl Default for Block {
    fn default() -> Self {
        Self { buffer: vec![0; BLOCK_BYTES], start: 0, end: 0 }
    }
}

impl Block {
    pub(super) fn text(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    pub(super) fn is_full(&self) -> bool {
        self.end + MAX_LINE_BYTES >= BLOCK_BYTES
    }
}

pub(super) struct Blocks<R> {
    source: R,
    /// The start of a line whose end has not been read.
    unfinished: Vec<u8>,
    /// The last block ended in CR, so an LF that comes next belongs to it.
    after_cr: bool,
    /// Why there will be no more blocks.
    ended: Option<io::Result<()>>,
}

impl<R: Read> Blocks<R> {
    pub(super) fn new(source: R) -> Self {
        Self { source, unfinished: Vec::new(), after_cr: false, ended: None }
    }

    /// Fills `block` as soon as one whole line is there; `false` when no more will come.
    pub(super) fn next(&mut self, block: &mut Block) -> bool {
        let buffer = &mut block.buffer;
        let mut filled = self.unfinished.len();
        buffer[..filled].copy_from_slice(&self.unfinished);
        block.end = loop {
            if self.ended.is_some() {
                return false;
            }
            match self.source.read(&mut buffer[filled..]) {
                Ok(read) => {
                    filled += read;
                    if let Some(last) = memrchr2(b'\n', b'\r', &buffer[filled - read..filled]) {
                        break filled - read + last + 1;
                    }
                    // One byte more than a line may have could still be a last Ctrl-Z.
                    if read == 0 || filled > MAX_LINE_BYTES + 1 {
                        self.ended = Some(Ok(()));
                        break filled;
                    }
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => self.ended = Some(Err(error)),
            }
        };
        if filled - block.end > MAX_LINE_BYTES + 1 {
            (block.end, self.ended) = (filled, Some(Ok(())));
        }
        block.start = usize::from(self.after_cr && buffer[..filled].starts_with(b"\n"));
        self.after_cr = buffer[..filled].ends_with(b"\r");
        buffer[block.end..filled].clone_into(&mut self.unfinished);
        true
    }

    /// Reports a failed read. It waits until now because errors in earlier lines come first.
    pub(super) fn finish(self, name: &str) -> Result<(), InputError> {
        self.ended.unwrap_or(Ok(())).map_err(|error| InputError::unreadable(name, &error))
    }
}

/// The first line of `text`, and the line end that follows it.
pub(super) fn first_line(text: &[u8]) -> Option<(&[u8], &[u8])> {
    let (line, after) = text.split_at(memchr2(b'\n', b'\r', text).unwrap_or(text.len()));
    let ending = if after.starts_with(b"\r\n") { 2 } else { after.len().min(1) };
    (!text.is_empty()).then_some((line, &after[..ending]))
}

/// Each line of `text`, and the line end that follows it.
pub(super) fn lines(mut text: &[u8]) -> impl Iterator<Item = (&[u8], &[u8])> {
    std::iter::from_fn(move || {
        let (line, ending) = first_line(text)?;
        text = &text[line.len() + ending.len()..];
        Some((line, ending))
    })
}
