//! The whole state of the game is the next call and the direction, so one pass plays it.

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

/// The rules.
const fn turn(call: Hour, direction: Direction, card: Card) -> Turn {
    let rule = match (matches!(card.kind, Kind::Hourglass), card.hour.get() == call.get()) {
        (false, false) => Rule::None,
        (false, true) => Rule::Sync,
        (true, false) => Rule::Reverse,
        (true, true) => Rule::Overload,
    };
    let direction = match (rule, direction) {
        (Rule::Reverse, Direction::Forward) => Direction::Backward,
        (Rule::Reverse, Direction::Backward) => Direction::Forward,
        _ => direction,
    };
    Turn { call, rule, direction }
}

/// The next call and the direction, as one of 24 numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Game(u8);

impl Game {
    pub(crate) const START: Self = Self(0);

    pub(crate) const fn call(self) -> Hour {
        Hour::wrapping(self.0 / 2 + 1)
    }

    const fn direction(self) -> Direction {
        if self.0.is_multiple_of(2) { Direction::Forward } else { Direction::Backward }
    }

    const fn after(turn: Turn) -> Self {
        let step = if matches!(turn.direction, Direction::Forward) { 1 } else { 11 };
        Self(2 * (Hour::wrapping(turn.call.get() + step).get() - 1) + turn.direction as u8)
    }

    #[inline(always)]
    pub(crate) fn play(&mut self, card: Card) -> Turn {
        let (turn, next) =
            MOVES[card.kind as usize][usize::from(card.hour.get()) % 16][usize::from(self.0) % 32];
        *self = next;
        turn
    }
}

/// The rules, worked out when compiling for each kind, hour and state.
static MOVES: [[[(Turn, Game); 32]; 16]; 3] = {
    let filler = Turn { call: Game::START.call(), rule: Rule::None, direction: Direction::Forward };
    let mut moves = [[[(filler, Game::START); 32]; 16]; 3];
    let mut index = 0;
    while index < 3 * 16 * 32 {
        let (kind, hour, game) = (index / 32 / 16, index / 32 % 16, Game((index % 32) as u8));
        let card = Card { kind: Kind::WORDS[kind].1, hour: Hour::wrapping(hour as u8) };
        let turn = turn(game.call(), game.direction(), card);
        moves[kind][hour][index % 32] = (turn, Game::after(turn));
        index += 1;
    }
    moves
};
