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
    let patterns = ["CLOCK 1", "WATCH 05", "HOURGLASS 12"];
    let lines = [
        "CLOCK 1",
        "HOURGLASS 12",
        "watch 1",
        "WATCH 009",
        "WATCH  7",
        "HOURGLAS 1",
        "HOURGLASX 1",
        "CLOCKS 1",
        "CLOCK1",
        "CLOCK -1",
        "CLOCK +1",
        "CLOCK 100",
        "CLOCK 257",
        "CLOCK 12 1",
        "1 CLOCK",
    ];
    assert_snapshot!([spellings(&patterns), readings(&lines), bounds()].join("\n"));
}

#[test]
fn the_verdicts() {
    let outputs = [
        "1 NO / 12 YES",
        "1 NO / 12 NO",
        "1 NO / 0 NO",
        "1 NO / -1 NO",
        "1 NO / 1000 NO",
        "01 NO / 12 YES",
        "1 NO",
        "1 NO / 12 YES / 11 NO",
        "1 no / 12 yes",
        "1 NO / 12",
        "1 NO / twelve YES",
        "1 NO / 12  YES",
        "1 NO / 12 YES!",
        "1 NO 12 YES",
    ];
    assert_snapshot!(verdicts("HOURGLASS 2 / CLOCK 12", &outputs));
}

#[test]
fn simpler_inputs() {
    let short = simplified("CLOCK 1 / HOURGLASS 5 / WATCH 1 / CLOCK 12");
    assert_snapshot!([short, simplified_at_length("CLOCK 6", &[16, 17, 100])].join("\n"));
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
    assert_snapshot!(report("overload-flips"));
}
