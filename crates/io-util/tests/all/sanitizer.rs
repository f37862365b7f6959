//! A user's own `-fsanitize`, on solutions that never free their memory.

use std::process::Command;

use crate::judge::{PATIENT, RIGHT};
use crate::{Desk, Ran, feed, judging, program};

/// A source's name, and its way to make an array of `SIZE`.
const ARRAYS: [(&str, &str); 2] = [("a.c", "malloc(SIZE * sizeof *a)"), ("a.cpp", "new int[SIZE]")];
/// Even a shrunk input loses many arrays, so a leak is found whatever the registers still hold.
const SOURCE: &str = r#"#include <stdio.h>
    #include <stdlib.h>
    int main(void) { int n, t = 0; scanf("%d", &n); for (int i = 0; i < n; i++) {
        int *a, *volatile lost; for (int k = 0; k < 99; k++) lost = a = ARRAY;
        scanf("%d", &a[i]); printf("%d\n", t += a[i]);
    } }"#;

/// With these `options` of the user's, if any. Only the second input has more than one amount.
fn judge((name, array): (&str, &str), size: &str, options: Option<&str>) -> (Desk, Ran) {
    let source = SOURCE.replace("ARRAY", array).replace("SIZE", size);
    let desk = Desk::with(&[(name, &source), ("1.in", "1\n7\n"), ("2.in", "4\n1\n2\n3\n4\n")]);
    let mut command = judging();
    command.env("CC", "gcc -g -fsanitize=address").env("CXX", "g++ -g -fsanitize=address");
    command.env_remove("ASAN_OPTIONS").envs(options.map(|options| ("ASAN_OPTIONS", options)));
    command.args([PATIENT, "--cases=0", "--inputs=.", name]);
    let ran = feed(desk.enter(&mut command), "");
    (desk, ran)
}

fn replay(desk: &Desk, report: &str) -> String {
    let mut shell = Command::new("sh");
    shell.args(["-c", report.lines().last().unwrap()]).env_remove("ASAN_OPTIONS");
    feed(desk.enter(&mut shell), "").stdout
}

#[test]
#[ignore = "needs gcc and g++"]
fn the_report_and_its_replay_name_the_line_that_goes_past_an_array() {
    for array @ (name, _) in ARRAYS {
        let (desk, ran) = judge(array, "3", None);
        for report in [replay(&desk, &ran.stdout), ran.stdout] {
            let parts = ["heap-buffer-overflow", &format!("{name}:5")];
            assert!(parts.iter().all(|part| report.contains(part)), "{report}");
        }
    }
}

#[test]
#[ignore = "needs gcc and g++"]
fn a_leak_is_a_fault_only_if_the_user_asks() {
    for array in ARRAYS {
        for options in [None, Some("halt_on_error=1")] {
            let (_, ran) = judge(array, "n", options);
            assert!(ran.status == 0 && ran.stderr.is_empty(), "{ran:?}");
        }
        let (desk, ran) = judge(array, "n", Some("detect_leaks=1"));
        for report in [replay(&desk, &ran.stdout), ran.stdout] {
            assert!(report.contains("detected memory leaks"), "{report}");
        }
    }
}

#[test]
fn a_command_gets_no_options_from_us() {
    let script = format!("printf %s \"${{ASAN_OPTIONS+set}}\"; {RIGHT}");
    let mut command = program();
    command.env_remove("ASAN_OPTIONS");
    command.args(["judge", PATIENT, "--cases=1", "--", "sh", "-c", &script]);
    assert_eq!(feed(Desk::with(&[]).enter(&mut command), "").status, 0);
}
