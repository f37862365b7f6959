//! The game as a machine of 24 states. The rules are applied to every state and card when
//! compiling, so that playing a card is one look-up.

use crate::{Card, Direction, Hour, Kind, Rule, Turn};

// Powers of two, so that a remainder can stand in for a bounds check.
const STATES: usize = 32;
const HOURS: usize = 16;

/// The next call and the direction.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Game(u8);

impl Game {
    pub(crate) const START: Self = Self::new(Hour::TWELVE.plus(1), Direction::Forward);

    const fn new(call: Hour, direction: Direction) -> Self {
        Self(2 * call.get() + direction as u8)
    }

    pub(crate) const fn call(self) -> Hour {
        Hour::TWELVE.plus(self.0 / 2)
    }

    pub(crate) const fn direction(self) -> Direction {
        if self.0.is_multiple_of(2) { Direction::Forward } else { Direction::Backward }
    }

    #[inline(always)]
    pub(crate) fn play(&mut self, card: Card) -> Turn {
        let (turn, next) = MOVES[card.kind as usize][usize::from(card.hour.get()) % HOURS]
            [usize::from(self.0) % STATES];
        *self = next;
        turn
    }
}

static MOVES: [[[(Turn, Game); STATES]; HOURS]; 3] = {
    let unset = Turn { call: Hour::TWELVE, rule: Rule::None, direction: Direction::Forward };
    let mut moves = [[[(unset, Game::START); STATES]; HOURS]; 3];
    let mut index = 0;
    while index < 3 * HOURS * STATES {
        let (kind, hour, state) = (index / STATES / HOURS, index / STATES % HOURS, index % STATES);
        let (game, card) = (
            Game(state as u8),
            Card { kind: Kind::ALL[kind], hour: Hour::TWELVE.plus(hour as u8) },
        );
        let turn = Turn::new(game.call(), game.direction(), card);
        moves[kind][hour][state] = (turn, Game::new(turn.next_call(), turn.direction));
        index += 1;
    }
    moves
};
