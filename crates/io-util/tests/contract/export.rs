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

/// The text of each input among the exported `tests`.
pub(crate) fn inputs_in(tests: &TempDir) -> impl Iterator<Item = String> {
    (1..).map_while(|number| fs::read_to_string(tests.path().join(format!("{number:02}.in"))).ok())
}

#[test]
fn the_tests_are_legal_answered_and_always_the_same() {
    let (tests, again) = (exported_tests(), exported_tests());
    let count = fs::read_dir(&tests).unwrap().count() / 2;
    assert!((2..=40).contains(&count));
    let mut lengths = Vec::new();
    for number in 1..=count {
        let read = |folder: &TempDir, ending| {
            fs::read_to_string(folder.path().join(format!("{number:02}.{ending}"))).unwrap()
        };
        let input = read(&tests, "in");
        assert!(number > 1 || input == Subject::EXAMPLE);
        assert_same(input.lines(), read(&again, "in").lines());
        assert_eq!(run(&["validate"], &input).status, 0, "test {number}");
        assert_eq!(check(&input, read(&tests, "out")).status, 0, "test {number}");
        lengths.push(input.lines().count());
    }
    let line_of_count = usize::from(matches!(Subject::FRAMING, io_util::Framing::Counted));
    for size in [1, Subject::MAX_JUDGED_SIZE] {
        assert!(lengths.contains(&(size + line_of_count)), "no test has the size {size}");
    }
}

/// `oj test` refuses any other.
#[test]
fn every_name_with_a_dot_is_a_tests() {
    let tests = exported_tests();
    for entry in fs::read_dir(&tests).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        if let Some((number, ending)) = name.split_once('.') {
            assert!(number.parse::<u8>().is_ok() && matches!(ending, "in" | "out"), "{name}");
        }
    }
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
    assert!(exported.stdout.len() <= 24 << 10 && !exported.stdout.contains("`export solution`"));
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("main.rs"), exported.stdout).unwrap();
    for edition in ["2015", "2018", "2021", "2024"] {
        let args = ["-Dwarnings", "--emit=metadata", "--edition", edition, "main.rs"];
        let ran = feed(Command::new("rustc").current_dir(&folder).args(args), "");
        assert!(
            ran.status == 0,
            "`export solution` joins the files of `SUBMISSION` into this main.rs, so they may use \
            only `std` and each other, in edition {edition} too: {ran:?}"
        );
    }
    let args = ["judge", "--timeout=60", "--cases=50", "--save=failing.in", "main.rs"];
    let ran = feed(program().current_dir(&folder).args(args), "");
    assert!(ran.status == 0 && ran.stdout.starts_with("accepted"), "{ran:?}");
}

/// The name of each exported file but the tests, with the text of the settings.
pub(crate) fn exported_files() -> String {
    let folder = tempfile::tempdir().unwrap();
    let notes = ["tests", "kattis"]
        .map(|what| feed(program().current_dir(&folder).args(["export", what, what]), "").stderr);
    notes.concat().replace("\\checker", "/checker") + &listing(folder.path(), "")
}

fn listing(folder: &Path, prefix: &str) -> String {
    let mut paths: Vec<_> =
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let (mut lines, mut test_files) = (String::new(), 0);
    for path in paths {
        let name = format!("{prefix}{}", path.file_name().unwrap().display());
        if path.is_dir() {
            lines += &listing(&path, &format!("{name}/"));
            continue;
        }
        let text = fs::read_to_string(&path).unwrap();
        match name.rsplit('.').next() {
            Some("in" | "out" | "ans") => test_files += 1,
            Some("yaml" | "ini") => lines += &format!("{name}: {text:?}\n"),
            Some("tex") if text != Subject::STATEMENT => lines += "NOT THE STATEMENT\n",
            Some("rs") if text != run(&["export", "solution"], "").stdout => {
                lines += "NOT THE SOLUTION\n"
            }
            _ => lines += &format!("{name}\n"),
        }
    }
    if test_files > 0 {
        lines += &format!("{prefix}: {test_files} files of tests\n");
    }
    lines
}

const HAS_PACKAGE: bool = !Subject::STATEMENT.is_empty()
    && !Subject::SUBMISSION.is_empty()
    && !Subject::INPUT_VALIDATOR.is_empty()
    && !(Subject::HAS_MANY_ANSWERS && Subject::CHECKER.is_empty());

#[test]
fn only_a_package_with_an_unfit_name_gets_a_warning() {
    let folder = tempfile::tempdir().unwrap();
    for (name, is_unfit) in [("week1", false), ("week-1", true), ("Week2", true)] {
        let ran = export("kattis", &folder.path().join(name));
        assert_eq!(ran.status == 0, HAS_PACKAGE, "{ran:?}");
        assert_eq!(ran.stderr.contains("[a-z0-9]+"), HAS_PACKAGE && is_unfit, "{ran:?}");
    }
}

#[test]
#[cfg(unix)]
fn an_export_that_fails_midway_leaves_its_folder_empty() {
    // The package gets as far as its statement, which is in a subfolder.
    for (what, blocks) in [("tests", "0"), ("kattis", "1")] {
        let folder = tempfile::tempdir().unwrap();
        let mut command = Command::new("sh");
        command.args(["-c", "ulimit -f $0; exec \"$@\"", blocks]).arg(program().get_program());
        let ran = feed(command.args(["export", what]).arg(folder.path()), "");
        assert_eq!((ran.status, fs::read_dir(&folder).unwrap().count()), (1, 0), "{ran:?}");
    }
}

/// The input validator must take every exported test and each of `legal`, and none of `illegal`.
pub(crate) fn assert_validates(legal: &[&str], illegal: &[&str]) {
    let tests = exported_tests();
    let script = tests.path().join("validator.ctd");
    fs::write(&script, Subject::INPUT_VALIDATOR).unwrap();
    let status = |input: &str| {
        feed(Command::new("python3").args(["-m", "checktestdata"]).arg(&script), input).status
    };
    for input in inputs_in(&tests).chain(legal.iter().map(|&input| input.into())) {
        assert_eq!(status(&input), 0, "{input:.200}");
    }

    let example = Subject::EXAMPLE;
    let too_long = run(&["gen", &format!("--size={}", Subject::MAX_JUDGED_SIZE + 1)], "").stdout;
    let untidy = [
        example.replace('\n', "\r\n"),
        example.replace(' ', "  "),
        example.to_lowercase(),
        example.trim_end().into(),
        format!("{example}\n"),
        too_long,
    ];
    // An example may have no letter or no space to spoil.
    let untidy = untidy.iter().map(String::as_str).filter(|&input| input != example);
    for input in untidy.chain(illegal.iter().copied()) {
        assert_eq!(status(input), 1, "{input:.200}");
    }
}
