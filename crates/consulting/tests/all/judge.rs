//! `judge` and `check` on solutions to this problem.

use crate::contract::judging::{assert_accepted, assert_caught, report};
use crate::contract::{check, run};

#[test]
fn a_solution_that_waits_late_is_accepted() {
    assert_accepted("right");
}

#[test]
fn mistakes_in_the_rules_are_caught_on_few_lines() {
    assert_caught(&[
        ("misses-write-with-write", 3),
        ("misses-write-after-read", 3),
        ("reads-clash", 3),
        ("skips-the-last-commands", 5),
        ("keeps-old-reads", 5),
        ("forgets-the-first-of-a-group", 4),
        ("needs-a-command", 1),
    ]);
}

#[test]
fn mistakes_with_names_are_caught_on_few_lines() {
    assert_caught(&[
        ("a-is-zero", 3),
        ("sums-letters", 3),
        ("small-hash-table", 3),
        ("array-of-26-cubed", 2),
    ]);
}

#[test]
fn a_short_memory_is_caught() {
    assert_caught(&[("looks-back-20", 23)]);
}

/// In `sh`, the 50 million comparisons of the largest group take minutes on any machine.
#[test]
#[cfg(unix)]
fn a_right_but_quadratic_solution_runs_out_of_time() {
    const QUADRATIC: &str = r#"
        while read verb source to target; do
            for use in $group; do
                case $use in w$source | r$target | w$target) echo WAIT; group=; break ;; esac
            done
            echo $verb $source $to $target
            group="$group ${source:+r$source} ${target:+w$target}"
        done"#;
    let saved = tempfile::NamedTempFile::new().unwrap();
    let ran = run(
        &[
            "judge",
            "--cases=2",
            "--save",
            saved.path().to_str().unwrap(),
            "--",
            "sh",
            "-c",
            QUADRATIC,
        ],
        "",
    );
    assert!(
        ran.stdout.starts_with("time limit exceeded") && ran.stdout.contains("shape one-group"),
        "{ran:?}"
    );
    assert!(ran.stdout.lines().count() < 60);
}

#[test]
fn the_report() {
    insta::assert_snapshot!(report("misses-write-with-write"));
}

#[test]
fn check_gives_its_reasons() {
    let input = "WRITE A TO B\nREAD C\nWRITE B TO A\nEXIT\n";
    let outputs = [
        "WRITE A TO B\nREAD C\nWAIT\nWRITE B TO A\nEXIT\n",
        "WRITE A TO B\nWAIT\nREAD D\nWRITE B TO A\nEXIT\n",
        "WRITE A TO B\nREAD C\nWRITE B TO A\nWAIT\nEXIT\n",
        "WRITE A TO B\nWAIT\nWAIT\nREAD C\nWRITE B TO A\nEXIT\n",
        "WRITE A TO B\nWAIT\nREAD C\nWRITE B TO A\nEXIT\nWAIT\n",
        "WRITE A TO B\nWAIT\nREAD C\nWRITE B TO A\n",
        "WRITE A TO B\nwait\nREAD C\nWRITE B TO A\nEXIT\n",
    ];
    insta::assert_snapshot!(outputs.map(|output| check(input, output).stderr).concat());
}
