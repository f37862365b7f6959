//! A contestant's solution for trying `judge`. It puts each `WAIT` as late as it can go. Its
//! argument names the mistake to make, if any.

use std::collections::HashMap;
use std::{env, io};

fn main() -> io::Result<()> {
    let mistake = env::args().nth(1).unwrap_or_default();
    let makes = |name: &str| mistake == name;
    let input = io::read_to_string(io::stdin())?;
    let lines: Vec<&str> = input.lines().collect();
    let key = |name: &&str| -> usize {
        let letters = name.bytes().map(|letter| usize::from(letter - b'A'));
        match mistake.as_str() {
            "a-is-zero" => letters.fold(0, |key, letter| 26 * key + letter),
            "sums-letters" => letters.map(|letter| letter + 100).sum(),
            "small-hash-table" => letters.fold(0, |key, letter| 26 * key + letter + 1) % 10_007,
            _ => letters.fold(0, |key, letter| 26 * key + letter + 1),
        }
    };

    // The line on which the current group last read and wrote each memory.
    let (mut read, mut written): (HashMap<usize, usize>, HashMap<usize, usize>) =
        Default::default();
    for (index, line) in lines.iter().enumerate() {
        let words: Vec<&str> = line.split(' ').collect();
        let (source, target) = (words.get(1).map(key), words.get(3).map(key));
        assert!(
            !makes("array-of-26-cubed") || source.max(target) < Some(26 * 26 * 26),
            "index out of range"
        );
        let horizon = if makes("looks-back-20") { 20 } else { usize::MAX };
        let has = |uses: &HashMap<usize, usize>, name: Option<usize>| {
            name.and_then(|name| uses.get(&name)).is_some_and(|used| index - used <= horizon)
        };
        let clashes = has(&written, source)
            || (has(&read, target) && !makes("misses-write-after-read"))
            || (has(&written, target) && !makes("misses-write-with-write"))
            || (has(&read, source) && makes("reads-clash"));
        if clashes && !(makes("skips-the-last-commands") && index > 2 && index + 2 >= lines.len()) {
            println!("WAIT");
            written.clear();
            if !makes("keeps-old-reads") {
                read.clear();
            }
        }
        if !(clashes && makes("forgets-the-first-of-a-group")) {
            read.extend(source.map(|name| (name, index)));
            written.extend(target.map(|name| (name, index)));
        }
        if !(makes("needs-a-command") && lines.len() == 1) {
            println!("{line}");
        }
    }
    Ok(())
}
