//! A contestant's solution for trying `judge`. Its argument names the mistake to make, if any.

use std::{env, io};

fn main() -> io::Result<()> {
    let mistake = env::args().nth(1).unwrap_or_default();
    let makes = |name: &str| mistake == name;
    let input = io::read_to_string(io::stdin())?;
    let room = if makes("array-of-999") { 999 } else { 1000 };

    let (mut call, mut step): (i32, i32) = (1, 1);
    for (kind, hour) in input.lines().skip(1).take(room).filter_map(|line| line.split_once(' ')) {
        let hour: i32 =
            hour[..if makes("reads-one-digit") { 1 } else { hour.len() }].parse().unwrap_or(0);
        let syncs = hour == if makes("twelve-is-zero") { call % 12 } else { call };
        let reverses = kind == "HOURGLASS";
        let ignored = makes("watch-never-syncs") && kind == "WATCH";
        let slaps = syncs && !ignored && (!reverses || makes("overload-slaps"));
        println!("{call} {}", if slaps { "YES" } else { "NO" });

        if reverses && (!syncs || makes("overload-flips")) {
            step = if makes("never-flips-back") { -1 } else { -step };
        }
        if reverses && syncs && makes("overload-goes-forward") {
            step = 1;
        }
        call = match call + step {
            0 if !makes("no-wrap-backward") => 12,
            13 if !makes("no-wrap-forward") => 1,
            next => next,
        };
    }
    Ok(())
}
