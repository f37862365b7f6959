//! Byte-for-byte comparisons, which snapshots are too lenient about line ends to make.

use std::fs;
use std::path::{Path, PathBuf};

use super::{assert_same, fixtures, run, run_on};

fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files: Vec<_> =
        paths.filter(|path| path.extension().is_some_and(|found| found == extension)).collect();
    assert!(!files.is_empty());
    files
}

#[test]
fn known_answers_come_out_from_a_file_and_from_standard_input() {
    let beyond = Some(fixtures().join("beyond")).filter(|folder| folder.exists());
    for answer in [fixtures()].into_iter().chain(beyond).flat_map(|folder| files(&folder, "out")) {
        let input = answer.with_extension("in");
        let bytes = fs::read(&input).unwrap();
        for ran in [run_on(&[], &input), run(&[], &bytes), run(&["-"], &bytes)] {
            println!("{input:?}");
            assert_eq!(ran.status, 0, "{ran:?}");
            assert_same(ran.stdout.split('\n'), fs::read_to_string(&answer).unwrap().split('\n'));
        }
    }
}

#[test]
fn invalid_files_are_refused_by_the_solver_and_by_explain_alike() {
    for invalid in files(&fixtures().join("invalid"), "in") {
        let ran = run_on(&[], &invalid);
        assert!(ran.status == 1 && ran.stdout.is_empty(), "{invalid:?} {ran:?}");
        assert_eq!(run_on(&["explain"], &invalid), ran);
    }
}

#[test]
fn messy_files_give_their_clean_twins_answer_but_are_no_legal_test() {
    for messy in files(&fixtures().join("messy"), "in") {
        let twin = fixtures().join(messy.file_stem().unwrap()).with_extension("in");
        let ran = run_on(&[], &messy);
        println!("{messy:?}");
        assert_eq!(ran.status, 0, "{ran:?}");
        assert_same(ran.stdout.split('\n'), run_on(&[], &twin).stdout.split('\n'));
        assert_eq!(run_on(&["validate"], &messy).status, 1, "{messy:?}");
    }
}
