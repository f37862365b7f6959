//! The whole state of the game is the next call and the direction, so one pass plays it.

use crate::game::Game;
use crate::{Card, Hour, Kind};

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
pub fn solve(cards: &[Card]) -> impl ExactSizeIterator<Item = Turn> + Clone {
    let mut game = Game::START;
    cards.iter().map(move |&card| game.play(card))
}

impl Turn {
    /// The rules.
    pub(crate) const fn new(call: Hour, direction: Direction, card: Card) -> Self {
        let rule = match (card.kind, card.hour.get() == call.get()) {
            (Kind::Hourglass, true) => Rule::Overload,
            (Kind::Hourglass, false) => Rule::Reverse,
            (_, true) => Rule::Sync,
            (_, false) => Rule::None,
        };
        let direction = match (rule, direction) {
            (Rule::Reverse, Direction::Forward) => Direction::Backward,
            (Rule::Reverse, Direction::Backward) => Direction::Forward,
            _ => direction,
        };
        Self { call, rule, direction }
    }

    pub(crate) const fn next_call(self) -> Hour {
        match self.direction {
            Direction::Forward => self.call.plus(1),
            Direction::Backward => self.call.plus(11),
        }
    }
}
