//! Decks that set off the rules far more often than chance would.

use io_util::{Random, Shape};

use crate::solve::Game;
use crate::{Card, Direction, Hour, Kind, Rule};

pub(crate) const SHAPES: &[Shape<Card>] = &[
    Shape::new("matches", "every other card shows the hour called", matches),
    Shape::new("hourglasses", "runs of hourglasses, some of them overloads", hourglasses),
    Shape::new(
        "twelve-and-one",
        "the calls stay near 12 and 1, with matches there",
        twelve_and_one,
    ),
    Shape::new("forward", "round and round the dial, with no flip", forward),
    Shape::new("backward", "one flip, then round and round the other way", backward),
    Shape::new("slaps", "every card is a slap", slaps),
    Shape::new("random", "every card is equally likely", random),
];

const PLAIN_KINDS: [Kind; 2] = [Kind::Clock, Kind::Watch];

fn matches(random: &mut Random, size: usize) -> Vec<Card> {
    deal(random, size, |random, _| {
        if random.one_in(2) {
            random.pick(&[Rule::Sync, Rule::Overload])
        } else {
            random.pick(&[Rule::None, Rule::Reverse])
        }
    })
}

fn hourglasses(random: &mut Random, size: usize) -> Vec<Card> {
    let mut in_run = true;
    deal(random, size, |random, _| {
        in_run ^= random.one_in(if in_run { 6 } else { 2 });
        random.pick(if in_run {
            &[Rule::Reverse, Rule::Reverse, Rule::Overload]
        } else {
            &[Rule::None, Rule::Sync]
        })
    })
}

fn twelve_and_one(random: &mut Random, size: usize) -> Vec<Card> {
    deal(random, size, |random, game| match (game.call.get(), game.direction()) {
        (2, Direction::Forward) | (11, Direction::Backward) => Rule::Reverse,
        _ => random.pick(&[Rule::Sync, Rule::Overload, Rule::Reverse, Rule::None]),
    })
}

fn forward(random: &mut Random, size: usize) -> Vec<Card> {
    deal(random, size, |random, _| no_flip(random))
}

fn backward(random: &mut Random, size: usize) -> Vec<Card> {
    deal(random, size, |random, game| {
        if game.direction() == Direction::Forward { Rule::Reverse } else { no_flip(random) }
    })
}

fn slaps(random: &mut Random, size: usize) -> Vec<Card> {
    deal(random, size, |_, _| Rule::Sync)
}

fn random(random: &mut Random, size: usize) -> Vec<Card> {
    (0..size)
        .map(|_| Card {
            kind: random.pick(&Kind::ALL),
            hour: Hour::TWELVE.plus(random.below(12) as u8),
        })
        .collect()
}

fn no_flip(random: &mut Random) -> Rule {
    random.pick(&[Rule::None, Rule::None, Rule::Sync, Rule::Overload])
}

/// Plays along, dealing at each turn a card that sets off the rule that is `wanted`.
fn deal(
    random: &mut Random,
    size: usize,
    mut wanted: impl FnMut(&mut Random, Game) -> Rule,
) -> Vec<Card> {
    let mut game = Game::START;
    let next_card = |_| {
        let rule = wanted(random, game);
        let kind = if matches!(rule, Rule::Reverse | Rule::Overload) {
            Kind::Hourglass
        } else {
            random.pick(&PLAIN_KINDS)
        };
        let miss = if matches!(rule, Rule::Sync | Rule::Overload) {
            0
        } else {
            1 + random.below(11) as u8
        };
        let card = Card { kind, hour: game.call.plus(miss) };
        game.play(card);
        card
    };
    (0..size).map(next_card).collect()
}
