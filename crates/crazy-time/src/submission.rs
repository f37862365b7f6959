//! Crazy Time (Baekjoon 27161), for an online judge: clean input in, the answer out.

// The modules are the solver's own files, and this program needs only part of them.
#![allow(dead_code)]

pub mod card;
pub mod solve;

use std::error::Error;
use std::io::{self, BufWriter, Write};

use card::{Card, Hour, Kind};
use solve::{Rule, solve};

fn main() -> Result<(), Box<dyn Error>> {
    let input = io::read_to_string(io::stdin())?;
    let cards = cards(&input).ok_or("the input is not a count and that many cards")?;
    let mut out = BufWriter::new(io::stdout().lock());
    for turn in solve(&cards) {
        let slap = if turn.rule == Rule::Sync { "YES" } else { "NO" };
        writeln!(out, "{} {slap}", turn.call.get())?;
    }
    Ok(out.flush()?)
}

fn cards(input: &str) -> Option<Vec<Card>> {
    let mut words = input.split_whitespace();
    let count: usize = words.next()?.parse().ok()?;
    let card = |_| {
        let word = words.next()?;
        let &(_, kind) = Kind::WORDS.iter().find(|&&(known, _)| known == word)?;
        Some(Card { kind, hour: Hour::new(words.next()?.parse().ok()?)? })
    };
    (0..count).map(card).collect()
}
