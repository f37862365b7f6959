//! `judge` and `gen` on this problem.

use crate::contract::hash_of_generated;
use crate::contract::judging::{
    assert_accepted, assert_caught, assert_python_is_allowed, report, site_warnings,
};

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

#[test]
fn a_cut_report_marks_the_two_commands_that_clash_in_all_four_parts() {
    let report = report("looks-back-20");
    let named: Vec<_> = report.lines().next().unwrap().split('`').skip(1).step_by(2).collect();
    let marked: Vec<_> = report.lines().filter(|line| line.starts_with('>')).collect();
    assert_eq!((named.len(), marked.len()), (2, 8), "{report}");
    assert!(
        marked.iter().zip(named.iter().cycle()).all(|(line, command)| line.ends_with(command)),
        "{report}"
    );
}

/// In `sh`, the 50 million comparisons of the largest group take minutes on any machine.
#[test]
#[cfg(unix)]
fn a_right_but_quadratic_solution_runs_out_of_time() {
    use crate::contract::{exported_tests, run};

    const QUADRATIC: &str = r#"
        while read verb source to target; do
            for use in $group; do
                case $use in w$source | r$target | w$target) echo WAIT; group=; break ;; esac
            done
            echo $verb $source $to $target
            group="$group ${source:+r$source} ${target:+w$target}"
        done"#;
    let tests = exported_tests();
    let saved = tests.path().join("failing");
    let judge = |cases: &[&str]| {
        let options = ["judge", "--save", saved.to_str().unwrap()];
        let report = run(&[&options, cases, &["--", "sh", "-c", QUADRATIC]].concat(), "").stdout;
        assert!(
            report.starts_with("time limit exceeded") && report.lines().count() < 60,
            "{report}"
        );
        report
    };
    assert!(judge(&["--cases=2"]).contains("shape one-group"));
    judge(&["--cases=0", "--timeout=0.5", "--inputs", tests.path().to_str().unwrap()]);
}

#[test]
#[ignore = "needs Python"]
fn no_language_gets_extra_time() {
    assert_python_is_allowed(2);
}

#[test]
#[ignore = "needs g++"]
fn the_site_takes_a_pragma() {
    assert_eq!(site_warnings(["#pragma GCC optimize(2)"]), [false]);
}

#[test]
fn gen_prints_the_same_bytes_in_every_release() {
    assert_eq!(hash_of_generated(), 3_474_878_785);
}
