//! The fast paths are taken. No time is measured.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::Duration;
use std::{io, thread};

use io_util::grammar::{Parsed, field_of};
use io_util::{Framing, Output, Piece, Problem, Shape, write_lines};
use nom::Parser;
use nom::character::complete::one_of;

fn wait_for(flag: &AtomicBool) {
    let mut tries = (0..60_000).inspect(|_| thread::sleep(Duration::from_millis(1)));
    assert!(tries.any(|_| flag.load(Ordering::Relaxed)), "there is no second thread");
}

/// Its records are letters. It counts the copies of `X` that it is given, and holds `Y` up until
/// another thread has come to `Z`.
struct Spy;
static COPIES: AtomicUsize = AtomicUsize::new(0);
static HAS_READ_Z: AtomicBool = AtomicBool::new(false);

impl Problem for Spy {
    type Record = char;

    const NAME: &str = "spy";
    const VERSION: &str = "";
    const ABOUT: &str = "";
    const EXAMPLE: &str = "";
    const RECORD_NOUN: &str = "letter";
    const FRAMING: Framing = Framing::Counted;
    const MAX_SIZE: usize = 9;
    const SHAPES: &[Shape<char>] = &[];
    const ANSWER_FORM: &str = "";

    fn record(text: &[u8]) -> Parsed<'_, char> {
        COPIES.fetch_add(usize::from(text == b"X"), Ordering::Relaxed);
        match text.first() {
            Some(b'Y') => wait_for(&HAS_READ_Z),
            Some(b'Z') => HAS_READ_Z.store(true, Ordering::Relaxed),
            _ => {}
        }
        field_of(one_of("WXYZ"), |_| String::new()).parse(text)
    }

    fn answer(_: &[char], _: &mut Output) -> anyhow::Result<()> {
        unreachable!()
    }

    fn explain(_: &[char], _: &mut Output) -> anyhow::Result<()> {
        unreachable!()
    }

    fn is_answer_line(_: &str) -> bool {
        unreachable!()
    }
}

#[test]
fn only_a_messy_line_is_copied() {
    let text = format!("1000\nX\r\n X\n{}", "X\n".repeat(998));
    let input = io_util::read::<Spy>(text.as_bytes(), "").unwrap();
    assert_eq!((input.records.len(), COPIES.load(Ordering::Relaxed)), (1000, 1));
}

#[test]
fn two_threads_read_a_large_input() {
    // A block holds 131,072 such lines, so these fall in the second and the third.
    let mut lines = vec!["W\n"; 400_000];
    (lines[200_000], lines[300_000]) = ("Y\n", "Z\n");
    let text = format!("{}\n{}", lines.len(), lines.concat());
    assert_eq!(io_util::read::<Spy>(text.as_bytes(), "").unwrap().records.len(), lines.len());
}

#[test]
fn two_threads_write_a_large_output() {
    // A batch holds 16,384 lines.
    let has_written_later = AtomicBool::new(false);
    let spell = |line| {
        match line {
            20_000 => wait_for(&has_written_later),
            40_000 => has_written_later.store(true, Ordering::Relaxed),
            _ => {}
        }
        [Piece::new(b"\n")]
    };
    write_lines(&mut io::sink(), 0..50_000_u32, spell).unwrap();
}
