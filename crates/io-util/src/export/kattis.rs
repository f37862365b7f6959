//! A package in the ICPC problem package format ("legacy"), which Kattis and DOMjudge read.

use std::env::{self, consts::EXE_SUFFIX};
use std::fs;

use anyhow::Context;

use super::test_set::{pair, tests};
use super::{File, solution};
use crate::Problem;

/// The format's exit statuses in place of ours, after `$program` has been set.
const VALIDATE: &str = r#""$program" validate && exit 42
exit 43
"#;
const CHECK: &str = r#""$program" check -- "$1" - "$2" "$3/judgemessage.txt"
case $? in
0) exit 42 ;;
1 | 2) exit 43 ;;
*) exit 1 ;;
esac
"#;
const BUILD: &str = "#!/bin/sh\n# The program beside this script is already built.\n";

pub(crate) fn package<P: Problem>() -> anyhow::Result<Vec<File>> {
    let name = P::NAME;
    let first_line = P::STATEMENT.lines().next().unwrap_or_default();
    let title = first_line.strip_prefix("\\problemname{").and_then(|rest| rest.strip_suffix('}'));
    let title = title.with_context(|| {
        format!("{name} has no statement to export: its `Problem::STATEMENT` is missing, or does not start with a line `\\problemname{{...}}`")
    })?;
    let settings = format!("name: '{}'\nvalidation: custom\n", title.replace('\'', "''"));
    let mut files = vec![
        File::text("problem.yaml", settings),
        File::text("problem_statement/problem.en.tex", P::STATEMENT),
        File::text(format!("submissions/accepted/{}.rs", name.replace('-', "_")), solution::<P>()?),
    ];
    for (number, test) in (1..).zip(tests::<P>()?) {
        files.extend(pair(
            if number == 1 { "data/sample/" } else { "data/secret/" },
            number,
            test,
            "ans",
        ));
    }

    let program = env::current_exe().and_then(fs::read).context("cannot read this program")?;
    let program_name = format!("{name}{EXE_SUFFIX}");
    for (folder, script) in [("input_validators", VALIDATE), ("output_validators", CHECK)] {
        let run = format!("#!/bin/sh\nprogram=$(dirname \"$0\")/{program_name}\n{script}");
        for (file, bytes) in
            [("build", BUILD.into()), ("run", run.into()), (&program_name, program.clone())]
        {
            files.push(File {
                path: format!("{folder}/{name}/{file}"),
                bytes,
                is_executable: true,
            });
        }
    }
    Ok(files)
}

/// Whether a package's folder may have this name.
pub(crate) fn is_package_name(name: &[u8]) -> bool {
    name.iter().all(|letter| letter.is_ascii_lowercase() || letter.is_ascii_digit())
}
