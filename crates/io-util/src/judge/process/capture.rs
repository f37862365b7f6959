//! Collects what a solution writes to one of its outputs, in bounded memory.
//!
//! A process that has left the solution's group can hold the pipe open for ever, so the end is not
//! awaited. Once the solution is gone, we write a mark behind its output and read up to that.

use std::io::{self, ErrorKind, PipeReader, PipeWriter, Read, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};

use memchr::memmem;

/// Short enough to be written in one piece, and nothing that a solution would print.
const END_MARK: &[u8] = b"\0\xfe\x01end of this run\x02\xfd\0";

pub(super) struct Capture {
    writer: PipeWriter,
    overflowed: Arc<AtomicBool>,
    collector: JoinHandle<io::Result<Vec<u8>>>,
}

impl Capture {
    /// Keeps so many of the `first` and of the `last` bytes, with a line end where any are left
    /// out between them. Also gives the end of the pipe that the solution writes to.
    pub(super) fn start(first: usize, last: usize) -> io::Result<(Self, PipeWriter)> {
        let (reader, writer) = io::pipe()?;
        let overflowed = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&overflowed);
        let collector =
            thread::Builder::new().spawn(move || collect(reader, first, last, &flag))?;
        Ok((Self { writer: writer.try_clone()?, overflowed, collector }, writer))
    }

    pub(super) fn has_overflowed(&self) -> bool {
        self.overflowed.load(Ordering::Relaxed)
    }

    /// What was kept, and whether there was more.
    pub(super) fn finish(mut self) -> io::Result<(Vec<u8>, bool)> {
        // The solution may have made the pipe non-blocking.
        while self
            .writer
            .write_all(END_MARK)
            .is_err_and(|error| error.kind() == ErrorKind::WouldBlock)
        {
            thread::yield_now();
        }
        let kept =
            self.collector.join().map_err(|_| io::Error::other("lost the solution's output"))??;
        Ok((kept, self.overflowed.load(Ordering::Relaxed)))
    }
}

fn collect(
    mut pipe: PipeReader,
    first: usize,
    last: usize,
    overflowed: &AtomicBool,
) -> io::Result<Vec<u8>> {
    let mut kept = Vec::new();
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
        if kept.len() > first + last {
            overflowed.store(true, Ordering::Relaxed);
            kept.drain(first..kept.len() - last);
        }
        if end.is_some() {
            if last > 0 && overflowed.load(Ordering::Relaxed) {
                kept.insert(first, b'\n');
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

    /// The pipe is still open when the capture finishes, as if a child had escaped with it.
    fn captured(first: usize, last: usize, text: &str) -> (String, bool) {
        let (capture, mut pipe) = super::Capture::start(first, last).unwrap();
        pipe.write_all(text.as_bytes()).unwrap();
        let (kept, overflowed) = capture.finish().unwrap();
        (String::from_utf8(kept).unwrap(), overflowed)
    }

    #[test]
    fn the_start_and_the_end_are_kept() {
        let long = format!("start{}end", "-".repeat(1 << 20));
        assert_eq!(captured(5, 3, &long), ("start\nend".into(), true));
        assert_eq!(captured(5, 0, &long), ("start".into(), true));
        assert_eq!(captured(5, 3, "startend"), ("startend".into(), false));
        assert!(captured(long.len(), 0, &long) == (long, false));
    }
}
