//! The program against the statement taken word for word.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::contract::{assert_same, run, seeded};

fn play(cards: &[(&str, u32)]) -> String {
    let mut answer = String::new();
    let (mut call, mut forward) = (1, true);
    for &(kind, hour) in cards {
        let (mut reverse, mut sync) = (kind == "HOURGLASS", hour == call);
        if reverse && sync {
            (reverse, sync) = (false, false);
        }
        answer += &format!("{call} {}\n", if sync { "YES" } else { "NO" });
        if reverse {
            forward = !forward;
        }
        call = match (forward, call) {
            (true, 12) => 1,
            (true, _) => call + 1,
            (false, 1) => 12,
            (false, _) => call - 1,
        };
    }
    answer
}

fn answer(cards: &[(&str, u32)]) -> String {
    let lines: String = cards.iter().map(|(kind, hour)| format!("{kind} {hour}\n")).collect();
    run(&[], format!("{}\n{lines}", cards.len())).stdout
}

fn card() -> impl Strategy<Value = (&'static str, u32)> {
    (select(vec!["CLOCK", "WATCH", "HOURGLASS"]), 1..=12_u32)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn short_games(cards in vec(card(), 0..200)) {
        prop_assert_eq!(answer(&cards), play(&cards));
    }
}

/// Outside `proptest!`, which would print all the cards of a failure.
#[test]
fn games_long_enough_for_two_threads() {
    let mut runner = TestRunner::new(seeded(2));
    for _ in 0..2 {
        let cards = vec(card(), 150_000).new_tree(&mut runner).unwrap().current();
        assert_same(answer(&cards).split('\n'), play(&cards).split('\n'));
    }
}

#[test]
fn exactly_the_hours_1_to_12_are_read_with_any_leading_zeros() {
    for (hour, width) in (0..1000_u32).flat_map(|hour| [1, 2, 3, 100].map(|width| (hour, width))) {
        let read = crazy_time::parse(format!("1\nCLOCK {hour:0width$}\n").as_bytes());
        assert_eq!(
            read.ok().map(|input| input.records[0].hour.get().into()),
            (1..=12).contains(&hour).then_some(hour)
        );
    }
}

#[test]
#[ignore = "needs checktestdata"]
fn the_packages_validator_holds_a_test_to_each_bound() {
    crate::contract::assert_validates(
        &["1\nCLOCK 1\n", "1\nHOURGLASS 12\n"],
        &[
            "0\n",
            "1\nCLOCK 0\n",
            "1\nCLOCK 13\n",
            "1\nCLOCK 01\n",
            "1\nCLOCKS 1\n",
            "2\nWATCH 1\n",
            "1\nWATCH 1\nWATCH 1\n",
        ],
    );
}
