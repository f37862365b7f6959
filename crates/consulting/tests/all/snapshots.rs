//! What the program prints, for `just review`.

use insta::assert_snapshot;

use crate::contract::judging::report;
use crate::contract::{
    Role, bounds, exported_files, for_each_fixture, generated, readings, refusal, simplified,
    simplified_at_length, solved, spellings, verdicts,
};

#[test]
fn answers() {
    for_each_fixture(Role::Input, |fixture| assert_snapshot!(solved(fixture)));
}

#[test]
fn refusals() {
    for_each_fixture(Role::Invalid, |fixture| assert_snapshot!(refusal(fixture)));
}

#[test]
fn the_grammar() {
    let patterns = ["READ ABC", "WRITE A TO B", "12: READ A"];
    let lines = [
        "READ TO",
        "WRITE A TO AA",
        "WRITE ZZZ TO Z",
        "read A",
        "READ a",
        "1: READ A",
        "01: READ A",
        "1 :READ A",
        "1 READ A",
        ": READ A",
        "1: 2: READ A",
        "READA",
        "READ",
        "READ AAAA",
        "WRITE A TOB",
        "WRITE A TO AAAA",
        "WRITE AB TO ab",
        "WRITE A TO B C",
        "wait",
    ];
    assert_snapshot!([spellings(&patterns), readings(&lines), bounds()].join("\n"));
}

#[test]
fn the_verdicts() {
    let outputs = [
        "WRITE A TO B / WAIT / READ C / WRITE B TO A / EXIT",
        "WRITE A TO B / READ C / WAIT / WRITE B TO A / EXIT",
        "WRITE A TO B / WAIT / READ D / WRITE B TO A / EXIT",
        "WRITE A TO B / READ C / WRITE B TO A / WAIT / EXIT",
        "WAIT / WRITE A TO B / READ C / WRITE B TO A / EXIT",
        "WRITE A TO B / WAIT / WAIT / READ C / WRITE B TO A / EXIT",
        "WRITE A TO B / WAIT / READ C / WRITE B TO A / EXIT / WAIT",
        "WRITE A TO B / WAIT / READ C / WRITE B TO A",
        "WRITE A TO B / wait / READ C / WRITE B TO A / EXIT",
        "WRITE AAA TO ZZZ",
        "WRITE A TO A",
        "WRITE a TO B",
        "WRITE A TO BBBB",
        "WRITE A TO B C",
        "WRITE A to B",
        "WRITE  TO B",
        "READ 1",
        "READ C D",
        "1: WRITE A TO B",
    ];
    assert_snapshot!(verdicts("WRITE A TO B / READ C / WRITE B TO A", &outputs));
}

#[test]
fn simpler_inputs() {
    let short = simplified("WRITE X TO B / READ QQ / READ B");
    assert_snapshot!([short, simplified_at_length("READ B", &[12, 13])].join("\n"));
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
    assert_snapshot!(report("misses-write-with-write"));
}
