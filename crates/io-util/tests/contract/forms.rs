//! However a file was saved and however it arrives, it gives the clean file's records or a message.

use std::io::{self, Read};

use io_util::{Framing, Problem};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{assert_same, run, seeded};
use crate::Subject;

type Record = <Subject as Problem>::Record;

const SEPARATORS: &[&str] =
    &[" ", " ", " ", "\t", "\u{a0}", "\u{3000}", ",", ";", "\"", "\",\"", "  "];
const LINE_ENDS: &[&str] = &["\n", "\r\n", "\r", "\n\n", " \r\n,,\r\n", "\r\t\r"];

struct Trickle<'a> {
    bytes: &'a [u8],
    at_most: usize,
}

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(self.at_most);
        self.bytes.read(&mut buffer[..length])
    }
}

fn read(bytes: &[u8], at_most: usize) -> Result<Vec<Record>, String> {
    let input = io_util::read::<Subject>(Trickle { bytes, at_most }, "file");
    input.map(|input| input.records).map_err(|error| error.to_string())
}

fn clean(seed: u64, size: usize) -> String {
    run(&["gen", "--seed", &seed.to_string(), "--size", &size.to_string()], "").stdout
}

fn encoded(text: &str, encoding: usize) -> Vec<u8> {
    let marked = format!("\u{feff}{text}");
    match encoding {
        0 => text.into(),
        1 => marked.into(),
        2 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    }
}

fn messy(clean: &str, choices: &[Index]) -> String {
    let mut choices = choices.iter().cycle();
    let mut pick = |options: &[&'static str]| *choices.next().unwrap().get(options);
    let mut text = String::new();
    if let Framing::Counted = Subject::FRAMING {
        text += pick(&["", "Sample Input 1\n", "예제 입력 🕐\r\n\r\nInput\r"]);
    }
    for character in clean.chars() {
        match character {
            ' ' => text += pick(SEPARATORS),
            '\n' => text.extend([pick(LINE_ENDS), pick(&["", "", "", "\u{3000}", "\""])]),
            _ if pick(&["", "lower"]).is_empty() => text.push(character),
            _ => text.push(character.to_ascii_lowercase()),
        }
    }
    if pick(&["", "cut"]).is_empty() {
        text + pick(&["", "\x1a"])
    } else {
        text.trim_end().to_owned() + pick(&["", "\x1a"])
    }
}

fn read_size() -> impl Strategy<Value = usize> {
    prop_oneof![1..8_usize, 8..200_usize, Just(usize::MAX)]
}

fn assert_safe_refusal_or_answer(bytes: &[u8], at_most: usize) {
    let outcome = read(bytes, at_most);
    assert_eq!(outcome, read(bytes, usize::MAX));
    let ran = run(&[], bytes);
    if let Err(message) = outcome {
        assert!(
            message.len() < 1000 && !message.contains(|c: char| c.is_control() && c != '\n'),
            "{message:?}"
        );
        assert_eq!((ran.status, ran.stdout.as_str()), (1, ""));
    } else {
        assert!(ran.status == 0 || (ran.status == 1 && ran.stdout.is_empty()), "{ran:?}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_mix_of_forms_at_any_read_size_keeps_the_records(
        seed: u64, size in 1..40_usize, choices in vec(any::<Index>(), 1..100), encoding in 0..4_usize, at_most in read_size(),
    ) {
        let clean = clean(seed, size);
        let records = read(&encoded(&messy(&clean, &choices), encoding), at_most).unwrap();
        prop_assert_eq!(records.len() + 1, clean.lines().count());
        prop_assert!(clean.contains(&records.iter().map(|record| format!("{record}\n")).collect::<String>()), "{:?}", records);
    }

    #[test]
    fn arbitrary_bytes_are_refused_safely(bytes in vec(any::<u8>(), 0..300), at_most in read_size()) {
        assert_safe_refusal_or_answer(&bytes, at_most);
    }

    #[test]
    fn damaged_files_never_leave_half_an_answer(
        seed: u64, encoding in 0..4_usize, at_most in read_size(),
        damage in vec((any::<Index>(), 0..3_usize, prop_oneof![any::<u8>(), select(b"\r\n 09AZ:-\x1a".to_vec())]), 1..4),
    ) {
        let mut bytes = encoded(&clean(seed, 20), encoding);
        for (place, removed, inserted) in damage {
            let start = place.index(bytes.len() - removed);
            bytes.splice(start..start + removed, [inserted]);
        }
        assert_safe_refusal_or_answer(&bytes, at_most);
    }
}

#[test]
fn large_files_keep_their_order_and_name_the_first_bad_line() {
    let clean = clean(0, 300_000);
    let records = read(clean.as_bytes(), 1000).unwrap();
    for (line_end, lines_each, encoding) in
        [("\n", 1, 0), ("\r\n", 1, 1), ("\r", 1, 0), ("\r\n\r\n", 2, 0), ("\r\n", 1, 2)]
    {
        let mut lines: Vec<_> = clean.lines().collect();
        assert_same(
            &read(&encoded(&lines.join(line_end), encoding), usize::MAX).unwrap(),
            &records,
        );

        (lines[200_000], lines[230_000]) = ("?", "!");
        let message =
            read(&encoded(&lines.join(line_end), encoding), usize::MAX).map(drop).unwrap_err();
        assert!(message.contains(&format!("file:{}:1\n", 200_000 * lines_each + 1)), "{message}");
    }
}

#[test]
fn a_line_may_have_4096_bytes_and_no_more() {
    let clean = clean(0, 3);
    let (before, last) = clean.trim_end().rsplit_once('\n').unwrap();
    for ending in ["", "\n", "\r\n", "\x1a"] {
        for at_most in [1, 4096, usize::MAX] {
            assert!(read(format!("{before}\n{last:>4096}{ending}").as_bytes(), at_most).is_ok());
            let message =
                read(format!("{before}\n{last:>4097}{ending}").as_bytes(), at_most).unwrap_err();
            assert!(message.contains("4096 bytes"), "{message}");
        }
    }
}
