//! What `export` writes, used as another judge would use it.

use std::fs;
use std::path::Path;
use std::process::Command;

use io_util::Problem;
use tempfile::TempDir;

use super::process::feed;
use super::{Ran, assert_same, check, program, run};
use crate::Subject;

fn export(what: &str, folder: &Path) -> Ran {
    feed(program().args(["export", what]).arg(folder), "")
}

pub(crate) fn exported_tests() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let ran = export("tests", folder.path());
    assert_eq!(ran.status, 0, "{ran:?}");
    assert_eq!(ran.stderr.contains("checked, not compared"), Subject::HAS_MANY_ANSWERS);
    folder
}

#[test]
fn the_tests_are_legal_answered_and_always_the_same() {
    let (tests, again) = (exported_tests(), exported_tests());
    let count = fs::read_dir(&tests).unwrap().count() / 2;
    assert!((2..=40).contains(&count));
    let mut longest = 0;
    for number in 1..=count {
        let read = |folder: &TempDir, ending| {
            fs::read_to_string(folder.path().join(format!("{number:02}.{ending}"))).unwrap()
        };
        let input = read(&tests, "in");
        assert!(number > 1 || input == Subject::EXAMPLE);
        assert_same(input.lines(), read(&again, "in").lines());
        assert_eq!(run(&["validate"], &input).status, 0, "test {number}");
        assert_eq!(check(&input, read(&tests, "out")).status, 0, "test {number}");
        longest = longest.max(input.lines().count());
    }
    assert!(longest >= Subject::MAX_JUDGED_SIZE);
}

#[test]
fn a_folder_that_holds_anything_is_left_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(".notes"), "mine").unwrap();
    for what in ["tests", "kattis"] {
        assert_eq!(export(what, folder.path()).status, 1);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}

#[test]
fn rustc_builds_the_solution_with_no_warning_and_judge_accepts_it() {
    let exported = run(&["export", "solution"], "");
    assert_eq!(exported.status != 0, Subject::SUBMISSION.is_empty(), "{exported:?}");
    if exported.status != 0 {
        return;
    }
    assert!(exported.stdout.len() <= 24 << 10);
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("main.rs"), exported.stdout).unwrap();
    for edition in ["2021", "2024"] {
        let args = ["-Dwarnings", "--emit=metadata", "--edition", edition, "main.rs"];
        let ran = feed(Command::new("rustc").current_dir(&folder).args(args), "");
        assert_eq!(ran.status, 0, "{ran:?}");
    }
    let args = ["judge", "--timeout=60", "--cases=50", "--save=failing.in", "main.rs"];
    let ran = feed(program().current_dir(&folder).args(args), "");
    assert!(ran.status == 0 && ran.stdout.starts_with("accepted"), "{ran:?}");
}

#[test]
#[cfg(unix)]
fn the_validators_of_a_package_give_the_formats_exit_statuses() {
    let folder = tempfile::tempdir().unwrap();
    let package = folder.path().join("my package");
    let ran = export("kattis", &package);
    assert_eq!(ran.status != 0, Subject::STATEMENT.is_empty() || Subject::SUBMISSION.is_empty());
    if ran.status != 0 {
        return;
    }
    assert!(ran.stderr.contains("[a-z0-9]+"), "{ran:?}");
    let read = |file: &str| fs::read_to_string(package.join(file)).unwrap();
    assert!(read("problem.yaml").ends_with("'\nvalidation: custom\n"));
    let call = |script: &str, args: &[&str], input: &str| {
        let script = package.join(script.replace("NAME", Subject::NAME));
        feed(Command::new(script).current_dir(&package).args(args), input).status
    };

    let validate = |input: &str| call("input_validators/NAME/run", &[], input);
    assert_eq!([validate(&read("data/secret/02.in")), validate("junk\n")], [42, 43]);
    let judge = |answer: &str, output: &str| {
        let status =
            call("output_validators/NAME/run", &["data/sample/01.in", answer, "./"], output);
        (status, read("judgemessage.txt").split(' ').next().unwrap().to_owned())
    };
    let answer = "data/sample/01.ans";
    assert_eq!(judge(answer, &read(answer)), (42, "ok".into()));
    assert_eq!(judge(answer, ""), (43, "wrong".into()));
    assert_eq!(judge(answer, "junk\n"), (43, "wrong".into()));
    assert_eq!(judge("problem.yaml", &read(answer)), (1, "FAIL".into()));
    assert_eq!(call("output_validators/NAME/build", &[], ""), 0);
}
