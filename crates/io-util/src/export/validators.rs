//! A package's validators, which exit 42 for right and 43 for wrong.
//!
//! DOMjudge puts a validator's files in one folder, makes only `build` and `run` executable, and
//! calls `build` once.

use anyhow::ensure;

use super::file::File;

const BUILD: &str = r#"#!/bin/sh
cd "$(dirname "$0")" && g++ -std=c++14 -O2 -o checker checker.cpp
"#;
/// The format passes INPUT, ANSWER and a folder for feedback, and gives the output on standard input.
const RUN: &str = r#"#!/bin/sh
"$(dirname "$0")"/checker "$1" - "$2" "$3/judgemessage.txt"
case $? in
0) exit 42 ;;
1 | 2) exit 43 ;;
*) exit 1 ;;
esac
"#;

pub(super) fn for_input(name: &str, validator: &str) -> anyhow::Result<File> {
    ensure!(
        !validator.is_empty(),
        "{name} has no input validator to export: its `Problem::INPUT_VALIDATOR` is missing"
    );
    Ok(File::new(format!("input_validators/{name}.ctd"), validator))
}

/// No files, if the format's own comparison will do.
pub(super) fn for_output(
    name: &str,
    checker: &str,
    has_many_answers: bool,
) -> anyhow::Result<Vec<File>> {
    if checker.is_empty() {
        ensure!(
            !has_many_answers,
            "{name} has many right answers, and no checker to export: its `Problem::CHECKER` is missing"
        );
        return Ok(Vec::new());
    }
    let file = |file: &str, text: &str| File::new(format!("output_validators/{name}/{file}"), text);
    let script = |name: &str, text: &str| File { is_executable: true, ..file(name, text) };
    Ok(vec![file("checker.cpp", checker), script("build", BUILD), script("run", RUN)])
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_missing_source_is_named_and_one_right_answer_needs_no_checker() {
        let message = |error: Option<anyhow::Error>| error.unwrap().to_string();
        assert!(message(super::for_input("a", "").err()).contains("`Problem::INPUT_VALIDATOR`"));
        assert!(message(super::for_output("a", "", true).err()).contains("`Problem::CHECKER`"));
        assert!(super::for_output("a", "", false).unwrap().is_empty());
    }
}
