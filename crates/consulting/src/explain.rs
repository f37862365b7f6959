//! The program in its groups, with the pair of commands that forces each `WAIT`.
//!
//! A pair runs from the last command of one group to a command of the next, so no two pairs span
//! the same gap. Each needs a `WAIT` of its own, which proves that fewer cannot do.

use std::io;

use io_util::{Column, Output, Table};

use crate::{Command, clash, solve};

pub(crate) fn write(commands: &[Command], out: &mut Output) -> io::Result<()> {
    let size = commands.len() + 1;
    let columns = [
        Column::numbers("group", size),
        Column::numbers("#", size),
        Column::text("command", "WRITE AAA TO BBB".len()),
        Column::text("why", 0),
    ];
    let mut table = Table::start(out, columns)?;
    let mut group: usize = 1;
    for ((number, &command), wait) in (1_usize..).zip(commands).zip(solve(commands)) {
        table.row([&group, &number, &command, &""])?;
        let mut later = (number + 1..).zip(&commands[number..]);
        if wait
            && let Some((other, clash)) =
                later.find_map(|(n, &other)| Some((n, clash::describe(command, other)?)))
        {
            table.row([&"", &"", &"WAIT", &format_args!("{number} and {other} clash {clash}")])?;
            group += 1;
        }
    }
    table.row([&group, &size, &"EXIT", &""])?;
    writeln!(out)?;
    match group - 1 {
        0 => writeln!(out, "No two commands clash, so no WAIT is needed."),
        1 => writeln!(out, "That pair needs a WAIT, so 1 is the fewest."),
        waits => writeln!(
            out,
            "No two of these pairs span the same gap, so {waits} WAITs are the fewest."
        ),
    }
}
