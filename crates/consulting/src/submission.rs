//! Consulting (Baekjoon 20292), for an online judge: clean input in, the answer out.

// The modules are the solver's own files, and this program needs only part of them.
#![allow(dead_code)]

pub mod command;
pub mod group;
pub mod name;
pub mod solve;

use std::error::Error;
use std::io::{self, BufWriter, Write};

use command::Command;
use name::Name;
use solve::solve;

fn main() -> Result<(), Box<dyn Error>> {
    let input = io::read_to_string(io::stdin())?;
    let commands = commands(&input).ok_or("the input is not a list of commands up to EXIT")?;
    let mut out = BufWriter::new(io::stdout().lock());
    for (command, waits) in commands.iter().zip(solve(&commands)) {
        writeln!(out, "{command}")?;
        if waits {
            writeln!(out, "WAIT")?;
        }
    }
    writeln!(out, "EXIT")?;
    Ok(out.flush()?)
}

fn commands(input: &str) -> Option<Vec<Command>> {
    let mut words = input.split_whitespace();
    let mut commands = Vec::new();
    loop {
        commands.push(match words.next()? {
            "READ" => Command::read(Name::new(words.next()?)?),
            "WRITE" => {
                let (source, _to, target) = (words.next()?, words.next()?, words.next()?);
                Command::write(Name::new(source)?, Name::new(target)?)?
            }
            "EXIT" => return Some(commands),
            _ => return None,
        });
    }
}
