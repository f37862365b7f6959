//! Turns a file as someone saved it into records, or into a message that points at the cause.
//!
//! [`blocks`] cuts the text into blocks of whole lines. [`scan`] parses a block's records with no
//! knowledge of other blocks, so two threads can do it. [`reader`] takes the blocks in order, and
//! goes line by line wherever the order matters: titles, the count, the end, limits and errors.

mod blocks;
mod encoding;
mod error;
mod huge_pages;
mod limits;
mod reader;
mod scan;
mod separators;
mod strict;

use std::io::Read;

use crate::{Problem, pipeline};
use blocks::{Block, Blocks};
pub(crate) use encoding::{BYTE_ORDER_MARKS, decoded};
pub use error::InputError;
pub(crate) use limits::MAX_RECORDS;
pub use reader::Input;
use reader::Reader;
use scan::Scanned;
pub(crate) use strict::read_strictly;

/// Reads an input of problem `P` in any accepted form. Messages call it `name`.
///
/// # Errors
///
/// The first thing in `source` that is malformed or past a limit, or a failed read.
///
/// # Complexity
///
/// Linear time. Only the records are kept, never the text.
pub fn read<P: Problem>(
    source: impl Read + Send,
    name: &str,
) -> Result<Input<P::Record>, InputError> {
    let mut blocks = Blocks::new(decoded(source));
    let mut reader = Reader::<P>::new(name);
    pipeline::run(
        || BlockScan { block: Block::default(), scanned: Scanned::new() },
        |job| blocks.next(&mut job.block),
        |job| job.scanned.scan::<P>(job.block.text()),
        |job| reader.block(job.block.text(), &mut job.scanned),
    )?;
    blocks.finish(name)?;
    reader.finish()
}

struct BlockScan<R> {
    block: Block,
    scanned: Scanned<R>,
}

impl<R> pipeline::Job for BlockScan<R> {
    /// A pipe or a terminal does not fill a block, and so gets no second thread, whose waiting
    /// read would hold back an error that is already known.
    fn is_full(&self) -> bool {
        self.block.is_full()
    }
}
