//! A package's validators, which exit 42 for right and 43 for wrong.
//!
//! DOMjudge puts a validator's files in one folder, makes only `build` and `run` executable, and
//! calls `build` once.

use anyhow::ensure;

use super::File;
use crate::Problem;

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

pub(super) fn for_input<P: Problem>() -> anyhow::Result<File> {
    let name = P::NAME;
    ensure!(
        !P::INPUT_VALIDATOR.is_empty(),
        "{name} has no input validator to export: its `Problem::INPUT_VALIDATOR` is missing"
    );
    Ok(File::new(format!("input_validators/{name}.ctd"), P::INPUT_VALIDATOR))
}

/// No files, if the format's own comparison will do.
pub(super) fn for_output<P: Problem>() -> anyhow::Result<Vec<File>> {
    let name = P::NAME;
    if P::CHECKER.is_empty() {
        ensure!(
            !P::HAS_MANY_ANSWERS,
            "{name} has many right answers, and no checker to export: its `Problem::CHECKER` is missing"
        );
        return Ok(Vec::new());
    }
    let file = |file: &str, text: &str| File::new(format!("output_validators/{name}/{file}"), text);
    let script = |name: &str, text: &str| File { is_executable: true, ..file(name, text) };
    Ok(vec![file("checker.cpp", P::CHECKER), script("build", BUILD), script("run", RUN)])
}

#[cfg(test)]
mod tests {
    use crate::example::RunningTotal;

    #[test]
    fn a_missing_input_validator_is_named_and_one_right_answer_needs_no_checker() {
        let error = super::for_input::<RunningTotal>().err().unwrap();
        assert!(error.to_string().contains("`Problem::INPUT_VALIDATOR`"), "{error}");
        assert!(super::for_output::<RunningTotal>().unwrap().is_empty());
    }
}
