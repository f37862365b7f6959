//! A whole problem in one file: after each amount from 0 to 255, print the total so far.

use std::process::ExitCode;
use std::time::Duration;

use io_util::grammar::{Parsed, field_of};
use io_util::{Column, Framing, Output, Problem, Random, Shape, Table};
use nom::Parser;
use nom::character::complete::u8;

pub(crate) struct RunningTotal;

impl Problem for RunningTotal {
    type Record = u8;

    const NAME: &str = "running-total";
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    const ABOUT: &str = "Print the total after each amount";
    const EXAMPLE: &str = "2\n3\n4\n";
    const RECORD_NOUN: &str = "amount";
    const FRAMING: Framing = Framing::Counted;
    const MAX_SIZE: usize = 100_000;
    const SHAPES: &[Shape<u8>] = &[Shape::new("random", "every amount is equally likely", random)];
    const ANSWER_FORM: &str = "a total";
    const TIME_LIMIT: Option<Duration> = Some(Duration::from_secs(1));

    fn record(text: &[u8]) -> Parsed<'_, u8> {
        field_of(u8, |found| format!("expected an amount from 0 to 255, found {found}")).parse(text)
    }

    fn answer(amounts: &[u8], out: &mut Output) -> anyhow::Result<()> {
        Ok(solve(amounts).try_for_each(|total| writeln!(out, "{total}"))?)
    }

    fn explain(amounts: &[u8], out: &mut Output) -> anyhow::Result<()> {
        let mut table = Table::start(
            out,
            [Column::numbers("amount", 255), Column::numbers("total", 255 * amounts.len())],
        )?;
        Ok(amounts
            .iter()
            .zip(solve(amounts))
            .try_for_each(|(amount, total)| table.row([amount, &total]))?)
    }

    fn is_answer_line(line: &str) -> bool {
        line.parse::<u64>().is_ok()
    }
}

fn solve(amounts: &[u8]) -> impl Iterator<Item = u64> + '_ {
    amounts.iter().scan(0, |total, &amount| {
        *total += u64::from(amount);
        Some(*total)
    })
}

fn random(random: &mut Random, size: usize) -> Vec<u8> {
    (0..size).map(|_| random.below(256) as u8).collect()
}

fn main() -> ExitCode {
    io_util::run::<RunningTotal>()
}
