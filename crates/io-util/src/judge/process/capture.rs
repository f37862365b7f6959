//! Collects what a program writes to standard error, in bounded memory.
//!
//! A process that has left the program's group can hold the pipe open for ever, so the end is not
//! awaited. Once the program is gone, we write a mark behind its messages and read up to that.

use std::io::{self, ErrorKind, PipeReader, PipeWriter, Read, Write};
use std::thread::{self, JoinHandle};

use memchr::memmem;

/// The mark behind a run's messages: short enough for one write, and nothing that a solution prints.
const END_MARK: &[u8] = b"\0\xfe\x01end of this run\x02\xfd\0";

pub(super) struct Capture {
    writer: PipeWriter,
    collector: JoinHandle<io::Result<Vec<u8>>>,
}

impl Capture {
    /// Starts to collect, and gives the end of the pipe that the program writes to. It keeps so
    /// many bytes at `each_end`, with `...` where any are left out between them.
    pub(super) fn start(each_end: usize) -> io::Result<(Self, PipeWriter)> {
        let (reader, writer) = io::pipe()?;
        let collector = thread::Builder::new().spawn(move || collect(reader, each_end))?;
        Ok((Self { writer: writer.try_clone()?, collector }, writer))
    }

    pub(super) fn finish(mut self) -> io::Result<Vec<u8>> {
        // The program may have made the pipe non-blocking.
        while self
            .writer
            .write_all(END_MARK)
            .is_err_and(|error| error.kind() == ErrorKind::WouldBlock)
        {
            thread::yield_now();
        }
        self.collector.join().map_err(|_| io::Error::other("lost the solution's standard error"))?
    }
}

fn collect(mut pipe: PipeReader, each_end: usize) -> io::Result<Vec<u8>> {
    let (mut kept, mut is_cut) = (Vec::new(), false);
    let mut buffer = vec![0; 64 << 10];
    // The bytes at the start of `buffer` that may be the beginning of the mark.
    let mut held = 0;
    loop {
        let read = match pipe.read(&mut buffer[held..]) {
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            read => read?,
        };
        let filled = held + read;
        let end = memmem::find(&buffer[..filled], END_MARK).or((read == 0).then_some(filled));
        let output = end.unwrap_or(filled.saturating_sub(END_MARK.len()));
        kept.extend_from_slice(&buffer[..output]);
        if kept.len() > 2 * each_end {
            is_cut = true;
            kept.drain(each_end..kept.len() - each_end);
        }
        if end.is_some() {
            if is_cut {
                // A line end here would bring the two cut ends into view, such as half a path.
                kept.splice(each_end..each_end, *b"...");
            }
            return Ok(kept);
        }
        buffer.copy_within(output..filled, 0);
        held = filled - output;
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    /// What is kept of `text` while the pipe is still open, as if a child had escaped with it.
    fn captured(each_end: usize, text: &str) -> String {
        let (capture, mut pipe) = super::Capture::start(each_end).unwrap();
        pipe.write_all(text.as_bytes()).unwrap();
        String::from_utf8(capture.finish().unwrap()).unwrap()
    }

    #[test]
    fn the_start_and_the_end_are_kept() {
        let long = format!("head{}tail", "-".repeat(1 << 20));
        assert_eq!(captured(4, &long), "head...tail");
        assert_eq!(captured(4, "headtail"), "headtail");
        assert!(captured(long.len(), &long) == long);
    }
}
