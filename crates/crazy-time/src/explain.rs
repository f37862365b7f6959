//! The game, turn by turn.

use std::io;

use io_util::{Column, Output, Table};

use crate::{Card, Direction, Rule, solve};

pub(crate) fn write(cards: &[Card], out: &mut Output) -> io::Result<()> {
    let columns = [
        Column::numbers("turn", cards.len()),
        Column::text("card", "HOURGLASS 12".len()),
        Column::numbers("called", 12),
        Column::text("next direction", 0),
        Column::text("rule", 0),
    ];
    let mut table = Table::start(out, columns)?;
    for ((number, card), turn) in (1_usize..).zip(cards).zip(solve(cards)) {
        let direction = match turn.direction {
            Direction::Forward => "forward",
            Direction::Backward => "backward",
        };
        let rule = match turn.rule {
            Rule::None => "none",
            Rule::Sync => "sync: slap",
            Rule::Reverse => "reverse: flip",
            Rule::Overload => "overload: no slap, no flip",
        };
        table.row([&number, card, &turn.call.get(), &direction, &rule])?;
    }
    Ok(())
}
