//! Leaving a card out shifts every later call, and with it every match. These shorter decks keep
//! the calls or the matches, so that a mistake seen late in a game can be shown early.

use std::collections::VecDeque;

use crate::solve::Game;
use crate::{Card, Kind, solve};

/// Only so many cards at the end of a deck are rearranged, which bounds the number of attempts.
const REACH: usize = 16;

pub(crate) fn simpler_decks(cards: &[Card]) -> impl Iterator<Item = Vec<Card>> {
    let reach = cards.len().saturating_sub(REACH);
    let stretches = (reach + 1..=cards.len()).rev().flat_map(move |end| {
        [0].into_iter().chain(reach.max(1)..end).map(move |start| (start, end))
    });
    let shortcuts = stretches.clone().map(|(start, end)| {
        let (from, to) = (state_after(&cards[..start]), state_after(&cards[..end]));
        [&cards[..start], &shortest_way(from, |game| game == to), &cards[end..]].concat()
    });
    // The last card may need only its call, from whichever side that is nearer.
    let last_alone = cards.split_last().map(|(&last, before)| {
        let call = state_after(before).call;
        [shortest_way(Game::START, |game| game.call == call), vec![last]].concat()
    });
    let rematched = stretches
        .map(|(start, end)| keeping_matches(cards, |index| !(start..end).contains(&index)));
    last_alone.into_iter().chain(shortcuts).chain(rematched).filter(|deck| deck.len() < cards.len())
}

fn state_after(cards: &[Card]) -> Game {
    let mut game = Game::START;
    for &card in cards {
        game.play(card);
    }
    game
}

/// The fewest cards that lead from `start` to a goal, found breadth first.
fn shortest_way(start: Game, is_goal: impl Fn(Game) -> bool) -> Vec<Card> {
    let mut ways = VecDeque::from([(start, Vec::new())]);
    while let Some((game, way)) = ways.pop_front() {
        if is_goal(game) {
            return way;
        }
        for kind in [Kind::Clock, Kind::Hourglass] {
            let (mut next, card) = (game, Card { kind, hour: game.call.plus(6) });
            next.play(card);
            ways.push_back((next, [way.as_slice(), &[card]].concat()));
        }
    }
    Vec::new()
}

/// The cards that are `kept`, with their hours changed so that the same ones match as before.
fn keeping_matches(cards: &[Card], is_kept: impl Fn(usize) -> bool) -> Vec<Card> {
    let mut game = Game::START;
    let kept = cards.iter().zip(solve(cards)).enumerate().filter(|&(index, _)| is_kept(index));
    kept.map(|(_, (&card, turn))| {
        let miss = (12 + card.hour.get() - turn.call.get()) % 12;
        let card = Card { hour: game.call.plus(miss), ..card };
        game.play(card);
        card
    })
    .collect()
}
