//! Endless input is refused, and titles are skipped only so far.

use std::io::Write;
use std::process::Stdio;

use crate::process::{Ran, feed};
use crate::program;

fn endless(start: &str, repeated: &str) -> String {
    let mut child = program()
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(start.as_bytes()).unwrap();
    let block = repeated.repeat(1 << 16);
    while stdin.write_all(block.as_bytes()).is_ok() {}
    let ran = Ran::from(child.wait_with_output().unwrap());
    assert_eq!((ran.status, ran.stdout.as_str()), (1, ""));
    ran.stderr
}

#[test]
fn endless_input_is_refused_at_the_line_that_passes_a_limit() {
    for (start, repeated, cause, line) in [
        ("", "y\n", "at most 10 title lines", 11),
        ("", "\n", "40000000 lines", 40_000_001),
        ("", "\0", "binary data", 1),
        ("1\n", " ", "4096 bytes", 2),
        ("20000000\n", "1\n", "one line too many", 20_000_002),
        ("99999999999999999999999\n", "1\n", "limit of 20000000 amounts", 1),
    ] {
        let message = endless(start, repeated);
        assert!(
            message.contains(cause) && message.contains(&format!("<stdin>:{line}:")),
            "{message}"
        );
    }
}

#[test]
fn an_error_does_not_wait_for_the_input_to_end() {
    let mut child = program().stdin(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(format!("900000\n{}oops\n", "1\n".repeat(800_000)).as_bytes()).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(1));
}

#[test]
fn ten_titles_give_one_warning() {
    let ran = feed(&mut program(), format!("{}1\n5\n", "Title\n\n".repeat(10)));
    assert_eq!((ran.status, ran.stdout.as_str()), (0, "5\n"));
    assert_eq!(
        ran.stderr,
        "warning: skipped 10 title lines above the count in <stdin> (`Title`, ...)\n"
    );
}
