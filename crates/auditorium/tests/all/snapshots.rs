//! What the program prints. `just review` runs this file alone.

use insta::{assert_snapshot, glob};

use crate::contract::judging::report;
use crate::contract::{exported_files, fixtures, generated, refusal, solved};

#[test]
fn answers() {
    glob!(fixtures(), "{*,beyond/*}.in", |fixture| assert_snapshot!(solved(fixture)));
}

#[test]
fn refusals() {
    glob!(fixtures().join("invalid"), "*.in", |fixture| assert_snapshot!(refusal(fixture)));
}

#[test]
fn shapes() {
    assert_snapshot!(generated());
}

#[test]
fn the_exports() {
    assert_snapshot!(exported_files());
}

#[test]
fn the_report() {
    assert_snapshot!(report("moved-loses-seniority"));
}
