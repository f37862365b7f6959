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
    let patterns = ["O 20250411 M", "C 2024-02-29 A", "P 2025/4/1 E", "P 2025.12.31 E"];
    let lines = [
        "O 00010101 M",
        "O 19991231 M",
        "O 20000101 M",
        "P 21001231 E",
        "P 21010101 E",
        "P 99991231 E",
        "c 20250411 a",
        "O 2025-04-11 M",
        "O 2025/4/01 M",
        "O 2025/04-11 M",
        "O 2025-0411 M",
        "O 202504-11 M",
        "O 2025-004-11 M",
        "O 2025-04-111 M",
        "O 202504111 M",
        "OO 20250411 M",
        "O 20250411M",
        "O 20250411 MM",
        "M 20250411 O",
        "O 20250001 M",
        "O 20250132 M",
        "O 20251232 M",
        "O 20240230 M",
        "O 20000230 M",
        "O 19000229 M",
    ];
    assert_snapshot!([spellings(&patterns), readings(&lines), bounds()].join("\n"));
}

#[test]
fn the_verdicts() {
    let outputs = [
        "20250430 / 20250501",
        "20250501 / 20250430",
        "20250430 / 20250431",
        "20250430 / 00000000",
        "20250430",
        "20250430 / 20250501 / 20250502",
        "2025-04-30 / 2025-05-01",
        "20250430 / 2025-5-1",
        "20250430 / 2025051",
        "20250430 / 202505001",
        "20250430 / +2025051",
        "20250430 20250501",
    ];
    assert_snapshot!(verdicts("P 20250430 M / P 20250430 M", &outputs));
}

#[test]
fn simpler_inputs() {
    let inputs = [
        "C 20250411 M / O 20250411 M / C 20250411 M",
        "O 21001231 M / P 21001231 M / C 20250411 A",
    ];
    let crowds = simplified_at_length("P 21001222 M", &[10, 11]);
    assert_snapshot!([inputs.map(simplified).join("\n"), crowds].join("\n"));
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

/// Fixtures are too short to fill a word of `FreeDays`, whose levels have a bit for 1, 64, 4,096 and
/// 262,144 days. A bit of the top level starts on 5 May 2153.
#[test]
fn long_queues() {
    let inputs: [&[(usize, &str)]; 4] = [
        &[(70, "P 20250411 M"), (70, "O 20250501 M"), (70, "C 20250411 E")],
        &[(10_000, "C 21530101 M"), (100, "O 21700101 M")],
        &[(365, "C 99990101 A")],
        &[(366, "C 99990101 A")],
    ];
    assert_snapshot!(inputs.map(crate::queues::outcome).join("\n"));
}
