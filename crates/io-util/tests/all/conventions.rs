//! What testlib's callers and hasty typists expect.

use crate::Desk;

const FILES: [(&str, &str); 3] = [("in", "1\n5\n"), ("out", "5\n"), ("bad", "6\n")];

#[test]
fn check_takes_a_report_and_testlibs_options() {
    let desk = Desk::with(&FILES);
    for (output, answer, status) in
        [("out", "out", 0), ("bad", "out", 1), ("missing", "out", 2), ("out", "bad", 3)]
    {
        let ran = desk.run(&[
            "check",
            "--testset",
            "tests",
            "--group",
            "1",
            "in",
            output,
            answer,
            "report",
        ]);
        assert_eq!((ran.status, ran.stderr), (status, desk.read("report")));
    }
    assert_eq!(desk.run(&["validate", "--testset", "tests", "--group", "1", "in"]).status, 0);
    let ran = desk.run(&["check", "in", "out", "out", "report", "-appes"]);
    assert!(ran.status == 3 && ran.stderr.starts_with("FAIL testlib's XML report"), "{ran:?}");
}

#[test]
fn a_report_that_cannot_be_written_is_a_fail() {
    assert_eq!(Desk::with(&FILES).run(&["check", "in", "out", "out", "no/such/folder"]).status, 3);
}

#[test]
fn a_report_replaces_an_earlier_verdict_and_nothing_else() {
    let others = [
        ("empty", ""),
        ("plan", "ok so far\n"),
        ("log", "wrong answer here\nand why\n"),
        ("todo", "FAIL 3\nFAIL 4\n"),
    ];
    let files = [&FILES[..], &others].concat();
    let desk = Desk::with(&files);
    for (report, _) in &files {
        let ran = desk.run(&["check", "in", "empty", "out", &format!("./{report}")]);
        assert!(
            ran.status == 1
                && ran.stderr.starts_with("wrong answer")
                && ran.stderr.contains("\nwarning: no report"),
            "{ran:?}"
        );
    }
    assert!(files.iter().all(|(name, text)| desk.read(name) == *text));

    // The first is a FAIL of several lines.
    for (input, output) in [("plan", "out"), ("in", "out"), ("missing", "out"), ("in", "bad")] {
        assert_eq!(desk.run(&["check", input, output, "out", "empty"]).stderr, desk.read("empty"));
    }
}

#[test]
fn check_reads_no_more_than_an_answer_could_need() {
    let desk = Desk::with(&[FILES[0], ("long", &format!("5\n{}", "\n".repeat(17 << 20)))]);
    let ran = desk.run(&["check", "in", "long"]);
    assert!(ran.stderr.starts_with("wrong answer the output is longer than"), "{ran:?}");
}

#[test]
fn a_mistyped_command_is_named_and_a_file_is_still_a_file() {
    let desk = Desk::with(&[("export", "1\n5\n"), ("chec", "?")]);
    for (args, status, meant) in [
        (&["expalin", "my.in"][..], 2, "`explain`?"),
        (&["jugde", "--", "true"], 2, "`judge`?"),
        (&["generate", "--seed=1"], 2, "`gen`?"),
        (&["Validate"], 1, "`validate`?"),
    ] {
        let ran = desk.run(args);
        assert!(ran.status == status && ran.stderr.contains(meant), "{ran:?}");
    }
    for args in [&["chec"][..], &["my.in"], &["gen", "--sead=1"]] {
        assert!(!desk.run(args).stderr.contains("did you mean"), "{args:?}");
    }
    assert_eq!(desk.run(&["./export"]).stdout, "5\n");
}

#[test]
fn export_says_what_a_problem_lacks_and_writes_nothing() {
    let desk = Desk::with(&[]);
    for (args, item) in
        [(&["export", "solution"][..], "SUBMISSION"), (&["export", "kattis", "new"], "STATEMENT")]
    {
        let ran = desk.run(args);
        assert!(ran.status == 1 && ran.stderr.contains(item), "{ran:?}");
    }
    assert_eq!(desk.count("."), 0);
}
