//! The exported C++ checker against `check`. `.ci/run` runs these with `--ignored`.

use std::fs;
use std::process::Command;

use proptest::collection::vec;
use proptest::test_runner::TestRunner;
use tempfile::TempDir;

use crate::contract::process::{copy_with_mode, feed};
use crate::contract::{check, exported_tests, inputs_in, run, seeded};
use crate::statement::{line, placements, text};

const INPUT: &str = "WRITE A TO B\nREAD C\nREAD B\nEXIT\n";
const RIGHT: &str = "WRITE A TO B\nREAD C\nWAIT\nREAD B\nEXIT\n";

/// The exported tests, with the checker built beside them as Luogu builds it.
fn built() -> TempDir {
    let folder = exported_tests();
    let args =
        ["-fno-asm", "-std=c++14", "-O2", "-Wall", "-Werror", "checker/checker.cpp", "-o", "built"];
    let ran = feed(Command::new("g++").current_dir(&folder).args(args), "");
    assert_eq!(ran.status, 0, "{ran:?}");
    folder
}

fn call(folder: &TempDir, program: &str, args: &[&str], stdin: &str) -> crate::contract::Ran {
    feed(Command::new(folder.path().join(program)).current_dir(folder).args(args), stdin)
}

#[track_caller]
fn assert_agrees(folder: &TempDir, input: &str, output: &str) {
    fs::write(folder.path().join("input"), input).unwrap();
    let (theirs, ours) = (call(folder, "built", &["input", "-"], output), check(input, output));
    let words = ["ok ", "wrong answer ", "wrong output format ", "FAIL "][ours.status as usize];
    assert!(
        theirs.status == ours.status && theirs.stderr.starts_with(words),
        "{output:.300}\n{theirs:?}\n{ours:?}"
    );
}

#[test]
#[ignore = "needs g++"]
fn the_checker_agrees_on_every_placement_of_waits_and_on_the_exported_tests() {
    let folder = built();
    let agrees = TestRunner::new(seeded(60)).run(&vec(line(), 0..7), |lines| {
        for waits in placements(&lines) {
            assert_agrees(&folder, &text(&lines, &[]), &text(&lines, &waits));
        }
        Ok(())
    });
    agrees.unwrap();
    for input in inputs_in(&folder) {
        let answer = run(&[], &input).stdout;
        assert_agrees(&folder, &input, &answer);
        assert_agrees(&folder, &input, &answer.replacen("WAIT\n", "", 1));
    }
}

#[test]
#[ignore = "needs g++"]
fn the_checker_agrees_on_damaged_outputs_and_inputs() {
    let folder = built();
    let insertions = [
        "", " ", "\t", "\r", "\n", "\x0b", "\x0c", "\0", "A", "AAA", "a", "é", " TO A", "WAIT\n",
        "EXIT\n",
    ];
    for place in 0..=RIGHT.len() {
        let (before, after) = RIGHT.split_at(place);
        assert_agrees(&folder, INPUT, before);
        for insertion in insertions {
            assert_agrees(&folder, INPUT, &format!("{before}{insertion}{after}"));
            assert_agrees(
                &folder,
                INPUT,
                &format!("{before}{insertion}{}", after.get(1..).unwrap_or("")),
            );
        }
    }
    assert_agrees(&folder, INPUT, &(RIGHT.to_owned() + &"\n".repeat(17 << 20)));
    for input in ["", "READ A\n", "WRITE A TO A\nEXIT\n", RIGHT, &INPUT.replace('\n', "\r\n")] {
        assert_agrees(&folder, input, RIGHT);
    }
}

#[test]
#[ignore = "needs g++"]
fn the_checker_takes_testlibs_arguments_and_replaces_no_test() {
    let folder = built();
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    for (output, answer, status) in [
        ("01.out", "01.out", 0),
        ("01.in", "01.out", 1),
        ("none", "01.out", 2),
        ("01.out", "01.in", 3),
        ("01.out", "none", 3),
    ] {
        let ran = call(&folder, "built", &["--group", "1", "01.in", output, answer, "report"], "");
        assert_eq!((ran.status, ran.stderr), (status, read("report")));
    }
    let before = read("02.out");
    assert_eq!(call(&folder, "built", &["01.in", "01.out", "01.out", "02.out"], "").status, 0);
    assert_eq!(read("02.out"), before);
    assert_eq!(call(&folder, "built", &["01.in"], "").status, 3);
}

#[test]
#[ignore = "needs g++"]
fn the_packages_validator_works_as_domjudge_installs_it() {
    let (package, flat) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    run(&["export", "kattis", package.path().to_str().unwrap()], "");
    for entry in fs::read_dir(package.path().join("output_validators/consulting")).unwrap() {
        let entry = entry.unwrap();
        let copy = flat.path().join(entry.file_name());
        let is_script = entry.file_name() == "build" || entry.file_name() == "run";
        copy_with_mode(&entry.path(), &copy, if is_script { "755" } else { "644" });
    }
    assert_eq!(call(&flat, "build", &[], "").status, 0);

    fs::write(flat.path().join("input"), INPUT).unwrap();
    fs::write(flat.path().join("answer"), run(&[], INPUT).stdout).unwrap();
    for (answer, output, status, words) in [
        ("answer", RIGHT, 42, "ok"),
        ("answer", INPUT, 43, "wrong answer"),
        ("answer", "junk", 43, "wrong output"),
        ("input", RIGHT, 1, "FAIL"),
    ] {
        assert_eq!(call(&flat, "run", &["input", answer, "./"], output).status, status);
        assert!(
            fs::read_to_string(flat.path().join("judgemessage.txt")).unwrap().starts_with(words)
        );
    }
}
