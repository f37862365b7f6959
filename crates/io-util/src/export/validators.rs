//! A package's validators, which exit 42 for right and 43 for wrong.
//!
//! DOMjudge puts a validator's files in one folder, makes only `build` and `run` executable, and
//! calls `build` once.

use std::env::{self, consts::EXE_SUFFIX};
use std::fs;

use anyhow::Context;

use super::File;
use crate::Problem;

const CHECKER_FILE: &str = "checker.cpp";
const VALIDATE: &str = "validate && exit 42\nexit 43\n";
/// The format passes INPUT, ANSWER and a folder for feedback, and gives the output on standard input.
const CHECK: &str = r#""$1" - "$2" "$3/judgemessage.txt"
case $? in
0) exit 42 ;;
1 | 2) exit 43 ;;
*) exit 1 ;;
esac
"#;

pub(super) fn for_input<P: Problem>() -> anyhow::Result<Vec<File>> {
    if P::INPUT_VALIDATOR.is_empty() {
        return this_program(&format!("input_validators/{}", P::NAME), P::NAME, VALIDATE);
    }
    Ok(vec![File::text(format!("input_validators/{}.ctd", P::NAME), P::INPUT_VALIDATOR)])
}

/// No files, if the format's own comparison will do.
pub(super) fn for_output<P: Problem>() -> anyhow::Result<Vec<File>> {
    let folder = format!("output_validators/{}", P::NAME);
    if !P::CHECKER.is_empty() {
        let source = File::text(format!("{folder}/{CHECKER_FILE}"), P::CHECKER);
        let build = format!("g++ -std=c++14 -O2 -o checker {CHECKER_FILE}");
        Ok(with_scripts(source, &folder, &build, &format!("checker {CHECK}")))
    } else if P::HAS_MANY_ANSWERS || P::INPUT_VALIDATOR.is_empty() {
        this_program(&folder, P::NAME, &format!("check -- {CHECK}"))
    } else {
        Ok(Vec::new())
    }
}

/// For a problem that supplies no source. It works only on a system like this one.
fn this_program(folder: &str, name: &str, arguments: &str) -> anyhow::Result<Vec<File>> {
    let bytes = env::current_exe().and_then(fs::read).context("cannot read this program")?;
    let name = format!("{name}{EXE_SUFFIX}");
    let copy = File { path: format!("{folder}/{name}"), bytes, is_executable: true };
    Ok(with_scripts(copy, folder, &format!("chmod +x {name}"), &format!("{name} {arguments}")))
}

/// `file`, with scripts that `build` it in its folder and make a `call` of a program there.
fn with_scripts(file: File, folder: &str, build: &str, call: &str) -> Vec<File> {
    let script = |name: &str, body: String| File {
        is_executable: true,
        ..File::text(format!("{folder}/{name}"), format!("#!/bin/sh\n{body}"))
    };
    let here = r#""$(dirname "$0")""#;
    vec![
        file,
        script("build", format!("cd {here} && {build}\n")),
        script("run", format!("{here}/{call}")),
    ]
}

#[cfg(test)]
mod tests {
    use crate::example::RunningTotal;

    #[test]
    fn a_problem_with_no_sources_gets_copies_of_the_program_which_build_makes_executable() {
        let both = [super::for_input::<RunningTotal>(), super::for_output::<RunningTotal>()];
        for (files, command) in both.map(Result::unwrap).iter().zip([" validate ", " check "]) {
            let text = |index: usize| String::from_utf8_lossy(&files[index].bytes);
            assert!(files[0].bytes == std::fs::read(std::env::current_exe().unwrap()).unwrap());
            assert!(text(1).contains("chmod +x running-total") && text(2).contains(command));
        }
    }
}
