//! Grading a class. The hand-ins are named as Python but written in `sh`, which stands in for it.

use std::fs;
use std::os::unix::fs::symlink;
use std::process::Command;

use crate::judge::RIGHT;
use crate::{Desk, Ran, feed, program};

const WRONG: &str = "echo 0";

fn desk(files: &[(&str, &str)]) -> Desk {
    let desk = Desk::with(files);
    desk.install("python3", "case $1 in -*) ! grep -qs error: \"$5\" || { echo In main:; cat \"$5\"; false; } ;; *) exec sh \"$1\" ;; esac");
    desk
}

fn grade(desk: &Desk, args: &[&str]) -> Ran {
    desk.judge_with_tools("", &[&["--timeout=60", "--cases=2"], args].concat())
}

/// Each row's name and verdict.
fn rows(ran: &Ran) -> Vec<String> {
    let cells = |row: &str| {
        row.split("  ")
            .map(str::trim)
            .filter(|cell| !cell.is_empty())
            .take(2)
            .collect::<Vec<_>>()
            .join(": ")
    };
    ran.stdout.lines().skip(1).map(cells).collect()
}

fn names(desk: &Desk, folder: &str) -> Vec<String> {
    let entries = fs::read_dir(desk.0.path().join(folder)).unwrap();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn the_exit_status_is_that_of_the_worst_row() {
    let desk = desk(&[("class/a.py", RIGHT), ("class/notes.txt", "")]);
    assert_eq!(grade(&desk, &["class"]).status, 0);
    desk.write("class/0/main.py", WRONG);
    let ran = grade(&desk, &["class"]);
    assert_eq!(
        (ran.status, rows(&ran)),
        (1, vec!["0/main.py: wrong answer".into(), "a.py: accepted".into()])
    );
    desk.write("class/0/other.py", WRONG);
    assert_eq!(grade(&desk, &["class"]).status, 2);
}

#[test]
fn every_entry_is_a_row_or_is_named_unless_it_is_a_tools_litter() {
    let desk = desk(&[
        ("class/deep/src/main/a.py", RIGHT),
        ("class/deep/.venv/b.py", WRONG),
        ("class/deep/README.md", ""),
        ("class/two/a.py", RIGHT),
        ("class/two/lib/b.py", RIGHT),
        ("class/text/main.txt", ""),
        ("class/x.kt", ""),
        ("class/y.zip", ""),
        ("class/.git/a.py", WRONG),
        ("class/__MACOSX/a.py", WRONG),
    ]);
    symlink("../two", desk.0.path().join("class/deep/link.py")).unwrap();
    symlink("nowhere", desk.0.path().join("class/lost.py")).unwrap();
    assert_eq!(feed(desk.enter(&mut Command::new("mkfifo")).arg("class/pipe.c"), "").status, 0);

    let ran = grade(&desk, &["class", "--reports=out"]);
    assert_eq!(
        rows(&ran),
        ["deep/src/main/a.py: accepted", "lost.py: not judged", "two: not judged"]
    );
    assert!(ran.stdout.contains("2 sources (a.py, lib/b.py)"), "{ran:?}");
    let marks = desk.read("out/marks.csv");
    for name in ["pipe.c", "text", "x.kt", "y.zip"] {
        assert!(ran.stderr.contains(&format!("skipped {name}: ")), "{ran:?}");
        assert!(marks.contains(&format!("\r\n{name},skipped,,,")), "{marks}");
    }
    assert_eq!((ran.stderr.lines().count(), marks.lines().count(), desk.count("out")), (4, 8, 1));

    let ran = grade(&desk, &["class/text", "class/pipe.c", "class/deep/src"]);
    assert_eq!(
        rows(&ran),
        [
            "class/text: not judged",
            "class/pipe.c: not judged",
            "class/deep/src/main/a.py: accepted"
        ]
    );
    assert!(ran.status == 2 && ran.stdout.contains("only main.txt"), "{ran:?}");
}

#[test]
fn the_reason_says_what_to_mend() {
    let desk = desk(&[
        ("class/a.py", "printf '  File \"a\"\\n    x\\nKeyError: 7\\n' >&2; exit 1"),
        ("class/b.py", "echo Assertion failed >&2; kill -9 $$"),
        ("class/c.py", "c.py:1: error: oops"),
        ("class/d.py", "echo Error >&2; echo 0"),
    ]);
    let table = grade(&desk, &["class"]).stdout;
    for reason in [
        "case 1: KeyError: 7\n",
        "(SIGKILL): Assertion failed\n",
        "  c.py:1: error: oops\n",
        "found `0`\n",
    ] {
        assert!(table.contains(reason), "{table}");
    }
}

#[test]
fn names_stay_whole_and_stay_text_and_each_report_has_its_own() {
    let long = format!("class/{0}/{0}.py", "가".repeat(80));
    let files = ["class/ =1+1.py", "class/a/b.py", "class/a_b.py", "class/김, \"민\".py", &long];
    let desk = desk(&files.map(|name| (name, WRONG)));
    desk.write("class/z\\..\\\x1b.py", "error: oops");
    desk.write("class/right.py", RIGHT);
    let ran = grade(&desk, &["class", "--reports=out"]);
    assert_eq!(
        (ran.status, ran.stderr.as_str()),
        (1, "note: the report on a_b.py is a_b.py-2.txt\n")
    );

    let marks = desk.read("out/marks.csv");
    assert!(
        marks.starts_with(
            "\u{feff}solution,verdict,seconds,mib,reason\r\n' =1+1.py,wrong answer,0."
        ),
        "{marks}"
    );
    assert!(marks.contains("\r\n\"김, \"\"민\"\".py\",wrong answer,"), "{marks}");
    let mut expected = vec!["marks.csv".to_owned(), "z_..__.py.txt".into()];
    for name in [" =1+1.py", "a_b.py", "a_b.py-2", "김, _민_.py", &"가".repeat(66)] {
        expected.extend([format!("{name}.in"), format!("{name}.txt")]);
    }
    expected.sort();
    assert_eq!(names(&desk, "out"), expected);
}

#[test]
fn a_student_can_paste_the_replay_of_a_shrunk_report() {
    let wrong = RIGHT.replace("t + a", "t + a % 7");
    let desk = desk(&[("class/Kim Min/src/my try.py", &wrong), ("five.in", "5\n1\n2\n9\n4\n5\n")]);
    grade(&desk, &["class", "--reports=out", "--inputs=five.in"]);
    let report = desk.read("out/Kim Min_src_my try.py.txt");
    assert!(report.contains("shrunk from 5") && !report.contains('\x1b'), "{report}");

    desk.write("home/my try.py", wrong);
    desk.write("home/Kim Min_src_my try.py.in", desk.read("out/Kim Min_src_my try.py.in"));
    symlink(program().get_program(), desk.0.path().join("bin/running-total")).unwrap();
    let paste = format!("cd home; {}", report.lines().last().unwrap());
    let ran = feed(desk.enter_with_tools(&mut Command::new("sh")).args(["-c", &paste]), "");
    assert_eq!(ran.stdout.lines().next(), Some("wrong answer: line 1: expected `9`, found `2`"));
    assert_eq!(ran.stdout.lines().next(), report.lines().next());
}

#[test]
fn reports_go_only_into_an_empty_folder_outside_the_class() {
    let desk = desk(&[("class/a.py", ": >\"$DESK/ran\""), ("old/notes", "mine")]);
    symlink("class", desk.0.path().join("link")).unwrap();
    for folder in ["old", "old/notes", "class/out", "link/new/out"] {
        let ran = grade(&desk, &["class", "--reports", folder]);
        assert!(ran.status == 2 && ran.stdout.is_empty(), "{ran:?}");
    }
    assert!(grade(&desk, &["clas/", "--reports=new"]).stderr.contains("no such folder"));
    assert_eq!([desk.count("."), desk.count("class"), desk.count("old")], [4, 1, 1]);
    assert_eq!(
        rows(&grade(&desk, &["class/a.py", "--reports=class/out"])),
        ["class/a.py: wrong answer"]
    );
}

#[test]
fn ctrl_c_ends_the_table_and_keeps_the_finished_marks() {
    let interrupt = "kill -INT $PPID; sleep 600";
    let desk = desk(&[("class/a.py", RIGHT), ("class/b.py", interrupt), ("class/c.py", RIGHT)]);
    let ran = grade(&desk, &["class", "--reports=out"]);
    assert_eq!((ran.status, rows(&ran)), (130, vec!["a.py: accepted".into()]));
    assert_eq!(desk.read("out/marks.csv").lines().count(), 2);
}
