//! The checked build of C and C++, with GCC and with Clang.

mod errors;
mod indexes;
mod limits;

use crate::judge::PATIENT;
use crate::{Desk, Ran, feed, judging};

const COMPILERS: [[(&str, &str); 2]; 2] =
    [[("CC", "gcc"), ("CXX", "g++")], [("CC", "clang"), ("CXX", "clang++")]];
const VECTORS: &str = "#include <vector>";
const FILL: &str = "#include <algorithm>";
const UNSET: &str = "the likely cause is a variable that is never set";

/// A right solution with this line at the `top`, and a `step` for each amount. That is its line 5.
fn source(top: &str, step: &str) -> String {
    format!(
        "#include <stdio.h>\n#include <stdlib.h>\n{top}
        int main(void) {{ int n, a, t = 0; scanf(\"%d\", &n); for (int i = 0; i < n; i++) {{
        scanf(\"%d\", &a); {step};
        printf(\"%d\\n\", t += a); }} return 0; }}"
    )
}

/// A desk with a source, and an input of six amounts.
fn desk(name: &str, text: &str) -> Desk {
    Desk::with(&[(name, text), ("six.in", "6\n1\n2\n3\n4\n5\n6\n")])
}

fn judge(desk: &Desk, compilers: &[(&str, &str)], args: &[&str]) -> Ran {
    let mut command = judging();
    command.envs(compilers.iter().copied()).env_remove("ASAN_OPTIONS");
    command.args(args.iter().all(|arg| !arg.starts_with("--timeout")).then_some(PATIENT));
    command.args(["--cases=0", "--inputs=six.in"]).args(args);
    feed(desk.enter(&mut command), "")
}

/// Judges the `sources` as a class with each compiler, and has `check` look at each one's row.
fn for_each_row(sources: &[(&str, String)], check: impl Fn(usize, &str) -> bool) {
    for_each_row_with(&[], sources, check);
}

fn for_each_row_with(
    options: &[&str],
    sources: &[(&str, String)],
    check: impl Fn(usize, &str) -> bool,
) {
    let desk = desk("class/.keep", "");
    for (number, (ending, text)) in sources.iter().enumerate() {
        desk.write(&format!("class/{number:02}.{ending}"), text);
    }
    for compilers in COMPILERS {
        let table = judge(&desk, &compilers, &[options, &["class"]].concat()).stdout;
        assert_eq!(table.lines().count(), 1 + sources.len(), "{table}");
        for (number, row) in table.lines().skip(1).enumerate() {
            assert!(check(number, row), "{compilers:?}: {row}\n{}", sources[number].1);
        }
    }
}

/// Each is a source's ending, its top, its step, and the reason that its row must have.
fn assert_each_is_found(errors: &[(&str, &str, &str, &str)]) {
    for_each_row(
        &Vec::from_iter(errors.iter().map(|&(ending, top, step, _)| (ending, source(top, step)))),
        |number, row| {
            let (ending, _, _, reason) = errors[number];
            ["  runtime error  ", &format!("case 1: {number:02}.{ending}:5: "), reason]
                .iter()
                .all(|part| row.contains(part))
        },
    );
}

/// Each is a source's ending, its top and its step.
fn assert_each_passes(harmless: &[(&str, &str, &str)]) {
    let sources = harmless.iter().map(|&(ending, top, step)| (ending, source(top, step)));
    for_each_row(&Vec::from_iter(sources), |_, row| passes_in_silence(row));
}

fn passes_in_silence(row: &str) -> bool {
    row.contains("  accepted  ") && row.ends_with(" MiB")
}
