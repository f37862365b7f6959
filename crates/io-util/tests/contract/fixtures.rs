//! Byte-for-byte comparisons, which snapshots are too lenient about line ends to make.

use std::fs;
use std::path::{Path, PathBuf};

use super::{fixtures, run, run_on};

fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files: Vec<_> =
        paths.filter(|path| path.extension().is_some_and(|found| found == extension)).collect();
    assert!(!files.is_empty());
    files
}

#[test]
fn known_answers_come_out_from_a_file_and_from_standard_input() {
    for answer in files(&fixtures(), "out") {
        let input = answer.with_extension("in");
        let bytes = fs::read(&input).unwrap();
        for ran in [run_on(&[], &input), run(&[], &bytes), run(&["-"], &bytes)] {
            assert_eq!(
                (ran.status, ran.stdout),
                (0, fs::read_to_string(&answer).unwrap()),
                "{input:?}"
            );
        }
    }
}

#[test]
fn messy_files_give_their_clean_twins_answer_but_are_no_legal_test() {
    for messy in files(&fixtures().join("messy"), "in") {
        let twin = fixtures().join(messy.file_stem().unwrap()).with_extension("in");
        let ran = run_on(&[], &messy);
        assert_eq!((ran.status, ran.stdout), (0, run_on(&[], &twin).stdout), "{messy:?}");
        assert_eq!(run_on(&["validate"], &messy).status, 1, "{messy:?}");
    }
}
