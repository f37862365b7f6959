//! What the program prints. `just review` runs this file alone.

use insta::{assert_snapshot, glob};

use crate::contract::judging::report;
use crate::contract::{check, exported_files, fixtures, generated, refusal, run, solved};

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
    assert_snapshot!(report("misses-write-with-write"));
}

#[test]
fn validate_names_the_form_that_a_command_must_have() {
    let lines = ["read A", "READ a", "1: READ A", "01: READ A"];
    assert_snapshot!(
        lines.map(|line| run(&["validate"], format!("{line}\nEXIT\n")).stderr).concat()
    );
}

#[test]
fn check_gives_its_reasons() {
    let input = "WRITE A TO B\nREAD C\nWRITE B TO A\nEXIT\n";
    let outputs = [
        "WRITE A TO B\nREAD C\nWAIT\nWRITE B TO A\nEXIT\n",
        "WRITE A TO B\nWAIT\nREAD D\nWRITE B TO A\nEXIT\n",
        "WRITE A TO B\nREAD C\nWRITE B TO A\nWAIT\nEXIT\n",
        "WRITE A TO B\nWAIT\nWAIT\nREAD C\nWRITE B TO A\nEXIT\n",
        "WRITE A TO B\nWAIT\nREAD C\nWRITE B TO A\nEXIT\nWAIT\n",
        "WRITE A TO B\nWAIT\nREAD C\nWRITE B TO A\n",
        "WRITE A TO B\nwait\nREAD C\nWRITE B TO A\nEXIT\n",
    ];
    assert_snapshot!(outputs.map(|output| check(input, output).stderr).concat());
}
