//! `judge` and `gen` on this problem.

use crate::contract::hash_of_generated;
use crate::contract::judging::{assert_accepted, assert_caught};

#[test]
fn a_right_solution_is_accepted() {
    assert_accepted("right");
}

#[test]
fn mistakes_are_caught_on_the_fewest_lines_that_show_them() {
    assert_caught(&[
        ("overload-slaps", 2),
        ("overload-flips", 3),
        ("overload-goes-forward", 4),
        ("never-flips-back", 4),
        ("watch-never-syncs", 2),
        ("reads-one-digit", 3),
        ("twelve-is-zero", 3),
        ("no-wrap-backward", 3),
        ("no-wrap-forward", 4),
    ]);
}

#[test]
fn gen_prints_the_same_bytes_in_every_release() {
    assert_eq!(hash_of_generated(), 4_216_262_378);
}
