//! A package in the ICPC problem package format ("legacy"), which Kattis and DOMjudge read.

use anyhow::Context;

use super::file::File;
use super::solution::solution;
use super::test_set::{pair, tests};
use super::validators;
use crate::Problem;

pub(crate) fn package<P: Problem>() -> anyhow::Result<Vec<File>> {
    let name = P::NAME;
    let first_line = P::STATEMENT.lines().next().unwrap_or_default();
    let title = first_line.strip_prefix("\\problemname{").and_then(|rest| rest.strip_suffix('}'));
    let title = title.with_context(|| {
        format!("{name} has no statement to export: its `Problem::STATEMENT` is missing, or does not start with a line `\\problemname{{...}}`")
    })?;
    let output_validator = validators::for_output(name, P::CHECKER, P::HAS_MANY_ANSWERS)?;
    let validation = if output_validator.is_empty() {
        "validator_flags: case_sensitive"
    } else {
        "validation: custom"
    };
    let settings = format!("name: '{}'\n{validation}\n", title.replace('\'', "''"));
    let mut files = vec![
        File::new("problem.yaml", settings),
        File::new("problem_statement/problem.en.tex", P::STATEMENT),
        File::new(format!("submissions/accepted/{}.rs", name.replace('-', "_")), solution::<P>()?),
    ];
    for (number, test) in (1..).zip(tests::<P>()?) {
        files.extend(pair(
            if number == 1 { "data/sample/" } else { "data/secret/" },
            number,
            test,
            "ans",
        ));
    }
    // The format itself has no time limit, and DOMjudge would allow 10 s.
    files.extend(P::TIME_LIMIT.map(|limit| {
        File::new("domjudge-problem.ini", format!("timelimit={}\n", limit.as_secs_f64()))
    }));
    files.push(validators::for_input(name, P::INPUT_VALIDATOR)?);
    files.extend(output_validator);
    Ok(files)
}

/// Whether a package's folder may have this name.
pub(crate) fn is_package_name(name: &[u8]) -> bool {
    name.iter().all(|letter| letter.is_ascii_lowercase() || letter.is_ascii_digit())
}
