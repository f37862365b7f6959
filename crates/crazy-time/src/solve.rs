//! The whole state of the game is the next call and the direction, so one pass plays it.

// `export solution` takes this file, so it may use only `std` and the other files that it takes.

use crate::card::{Card, Hour, Kind};

/// Which way the calls go round the dial.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// 12 is followed by 1.
    Forward,
    /// 1 is followed by 12.
    Backward,
}

/// What a card sets off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// Nothing.
    None,
    /// Its hour is the hour called: everyone slaps the table.
    Sync,
    /// It is an hourglass: the direction flips.
    Reverse,
    /// It would set off both, and so has no effect.
    Overload,
}

/// What happens when one card is turned over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// The hour called.
    pub call: Hour,
    /// The rule that applied.
    pub rule: Rule,
    /// The direction from this call to the next.
    pub direction: Direction,
}

/// Plays the cards, giving one turn for each.
///
/// # Complexity
///
/// Constant time a card, and constant memory.
pub fn solve(cards: &[Card]) -> impl ExactSizeIterator<Item = Turn> + Clone + '_ {
    let mut game = Game::START;
    cards.iter().map(move |&card| game.play(card))
}

/// All that one turn passes to the next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Game {
    pub(crate) call: Hour,
    /// The hours from one call to the next. The plain way has 1 or -1 here. On a dial, one hour back
    /// is eleven on, so this is 1 or 11, and only ever wraps past 12.
    step: u8,
}

impl Game {
    pub(crate) const START: Self = Self { call: Hour::ONE, step: 1 };

    pub(crate) fn direction(self) -> Direction {
        if self.step == 1 { Direction::Forward } else { Direction::Backward }
    }

    pub(crate) fn play(&mut self, card: Card) -> Turn {
        let call = self.call;
        let rule = match (card.kind == Kind::Hourglass, card.hour == call) {
            (true, true) => Rule::Overload,
            (true, false) => Rule::Reverse,
            (false, true) => Rule::Sync,
            (false, false) => Rule::None,
        };
        if rule == Rule::Reverse {
            self.step = 12 - self.step;
        }
        self.call = call.plus(self.step);
        Turn { call, rule, direction: self.direction() }
    }
}
