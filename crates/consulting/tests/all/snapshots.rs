//! What the program prints for each fixture.

use insta::{assert_snapshot, glob};

use crate::contract::{fixtures, generated, refusal, solved};

#[test]
fn answers() {
    glob!(fixtures(), "*.in", |fixture| assert_snapshot!(solved(fixture)));
}

#[test]
fn refusals() {
    glob!(fixtures().join("invalid"), "*.in", |fixture| assert_snapshot!(refusal(fixture)));
}

#[test]
fn shapes() {
    assert_snapshot!(generated());
}
