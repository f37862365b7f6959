//! Grading a class. The hand-ins are named as Python but written in `sh`, which stands in for it.

use std::fs;
use std::os::unix::fs::symlink;
use std::process::Command;

use crate::judge::{PATIENT, RIGHT};
use crate::{Desk, Ran, feed, program};

pub(crate) const WRONG: &str = "echo 0";

pub(crate) fn desk(files: &[(&str, &str)]) -> Desk {
    let desk = Desk::with(files);
    desk.install("python3", "case $1 in -*) ! grep -qs error: \"$5\" || { echo In main:; cat \"$5\"; false; } ;; *) exec sh \"$1\" ;; esac");
    desk
}

pub(crate) fn grade(desk: &Desk, args: &[&str]) -> Ran {
    desk.judge_with_tools("", &[&[PATIENT, "--cases=1"], args].concat())
}

/// Each row's name and verdict.
pub(crate) fn rows(ran: &Ran) -> Vec<String> {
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
    assert!(
        ran.stdout.contains(
            "2 sources (a.py, lib/b.py), but a contest takes one file; if this folder is a class"
        ),
        "{ran:?}"
    );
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
fn a_solution_is_found_among_what_tools_and_teachers_leave_beside_it() {
    // Neither the class's folder nor the student's is a folder of tests, whatever its name.
    let desk = desk(&[
        ("tests/test/src/main.py", RIGHT),
        ("tests/test/env/pyvenv.cfg", ""),
        ("tests/test/out/CACHEDIR.TAG", ""),
        ("tests/test/empty.py", ""),
        ("tests/test/blank.py", "\u{feff}\r\n"),
    ]);
    for other in [
        "env/lib/a.py",
        "out/debug/a.rs",
        "cmake-build-debug/CMakeFiles/3.25/a.c",
        "node_modules/a/index.js",
        "conda/conda-meta/history",
        "conda/cwp.py",
        "src/tempCodeRunnerFile.py",
        "src/tempCodeRunnerFile.cpp",
        "src/__init__.py",
        "src/module-info.java",
        "src/game/package-info.java",
        "test_main.py",
        "main_test.py",
        "main.test.js",
        "src/test/java/MainTest.java",
        "Tests/a.c",
    ] {
        desk.write(&format!("tests/test/{other}"), WRONG);
    }
    let ran = grade(&desk, &["tests"]);
    assert_eq!((rows(&ran), ran.stderr.as_str()), (vec!["test/src/main.py: accepted".into()], ""));
}

#[test]
fn the_row_and_the_report_name_what_was_set_aside_however_long_the_reason() {
    let long = format!("echo Error {} >&2; exit 1", "x".repeat(500));
    let desk = desk(&[
        ("class/a/main.py", &long),
        ("class/a/coding_test.py", RIGHT),
        ("class/b/Hello/hello.py", "error: oops"),
        ("class/b/Test/main.py", RIGHT),
        ("class/c/kim/a.py", RIGHT),
        ("class/c/lee/a.py", ""),
        ("class/c/test/a.py", RIGHT),
    ]);
    let table = grade(&desk, &["class", "--reports=out"]).stdout;
    let endings = [
        "xxx; set aside on a guess: coding_test.py",
        "error: oops; set aside on a guess: Test/main.py",
        "set aside on a guess: lee/a.py, test/a.py",
    ];
    for text in [table, desk.read("out/marks.csv").replace('"', "")] {
        assert_eq!(text.lines().count(), 1 + endings.len(), "{text}");
        assert!(text.lines().skip(1).zip(endings).all(|(row, end)| row.ends_with(end)), "{text}");
    }
    assert_eq!(
        ["out/a_main.py.txt", "out/b_Hello_hello.py.txt"].map(|report| desk
            .read(report)
            .lines()
            .nth(1)
            .unwrap()
            .to_owned()),
        [
            "Only main.py was judged; set aside on a guess: coding_test.py",
            "Only hello.py was judged; set aside on a guess: Test/main.py",
        ]
    );
}

#[test]
fn a_failing_mark_names_the_other_files_and_a_pass_does_not() {
    let others = ["answer.py.txt", "answer", "answer.php", "Answer.kt", ".venv/answer.txt"];
    for other in others {
        let desk = desk(&[("class/a/.venv/pyvenv.cfg", ""), (&format!("class/a/{other}"), RIGHT)]);
        desk.write("class/a/main.py", WRONG);
        let ending = format!("; also handed in: {other}");
        assert!(grade(&desk, &["class", "--reports=out"]).stdout.trim_end().ends_with(&ending));
        assert!(desk.read("out/marks.csv").contains(&ending));
        assert!(desk.read("out/a_main.py.txt").lines().nth(1).unwrap().ends_with(&ending));

        desk.write("class/a/main.py", RIGHT);
        assert!(grade(&desk, &["class"]).stdout.ends_with(" MiB\n"), "{other}");
    }
}

#[test]
fn a_long_list_is_cut_after_the_five_likeliest_hand_ins() {
    let files =
        ["a/1.in", "a/2.in", "a/3.in", "a/4.in", "a/main.py", "a/test_a.py", "a/y.zip", "a/z.kt"];
    let table = grade(&desk(&files.map(|name| (name, WRONG))), &["."]).stdout;
    let ending = "guess: test_a.py; also handed in: z.kt, y.zip, 1.in, 2.in, 2 more\n";
    assert!(table.ends_with(ending), "{table}");
}

#[test]
fn an_editors_copy_is_the_solution_where_there_is_no_other() {
    let desk = desk(&[("a/main.py", ""), ("a/test_a.py", WRONG), ("b/main.py", RIGHT)]);
    desk.write("a/tempCodeRunnerFile.py", RIGHT);
    desk.write("b/tempCodeRunnerFile.py", WRONG);
    assert_eq!(
        rows(&grade(&desk, &["."])),
        ["a/tempCodeRunnerFile.py: accepted", "b/main.py: accepted"]
    );
}

#[test]
fn an_editors_copy_that_fails_beside_other_work_is_not_judged() {
    for (copy, rival) in
        [("error: oops", "test/main.py"), ("exit 1", "z_test.py"), (WRONG, "test_a.py")]
    {
        let desk = desk(&[("class/a/tempCodeRunnerFile.py", copy), ("class/a/notes", "")]);
        // Blank sources are no rivals, and cannot push one out of the row.
        (1..=6).for_each(|number| desk.write(&format!("class/a/{number}.py"), "\n"));
        let ran = grade(&desk, &["class"]);
        assert!(ran.status == 1 && !ran.stdout.contains("not judged"), "{ran:?}");

        desk.write(&format!("class/a/{rival}"), RIGHT);
        let ran = grade(&desk, &["class", "--reports=out"]);
        assert_eq!(rows(&ran), ["a/tempCodeRunnerFile.py: not judged"]);
        assert_eq!((ran.status, names(&desk, "out")), (2, vec!["marks.csv".into()]));
        for text in [ran.stdout, desk.read("out/marks.csv")] {
            assert!(text.contains("tempCodeRunnerFile.py fails, but"), "{text}");
            assert!(text.contains(&format!("the solution may be {rival}: ")), "{text}");
        }
    }
}

#[test]
fn the_likelier_kind_wins_and_then_a_source_outside_an_environment() {
    for (marker, solution, other) in [
        ("venv/pyvenv.cfg", "main.py", "venv/scratch.py"),
        (".venv/pyvenv.cfg", "src/main.py", ".venv/answer.py"),
        (".venv/pyvenv.cfg", ".venv/main.py", "test_main.py"),
        ("venv/pyvenv.cfg", "venv/main.py", "test_main.py"),
        ("pyvenv.cfg", "src/main.py", "test_main.py"),
        ("conda-meta/history", "main.py", "test_main.py"),
        ("env/conda-meta/history", "main.py", "env/cwp.py"),
    ] {
        let desk = desk(&[("class/a/.venv/pyvenv.cfg", "")]);
        for (name, text) in [(marker, ""), (solution, RIGHT), (other, WRONG)] {
            desk.write(&format!("class/a/{name}"), text);
        }
        let ran = grade(&desk, &["class"]);
        assert_eq!(rows(&ran), [format!("a/{solution}: accepted")]);
        assert!(ran.stdout.ends_with(&format!("  set aside on a guess: {other}\n")), "{ran:?}");
    }
}

#[test]
fn any_other_tie_in_environments_is_not_judged() {
    for sources in [["venv/main.py", "venv/src/package.py"], ["venv/main.py", ".venv/scratch.py"]] {
        let desk = desk(&[("a/venv/pyvenv.cfg", ""), ("a/.venv/pyvenv.cfg", "")]);
        sources.iter().for_each(|name| desk.write(&format!("a/{name}"), RIGHT));
        assert_eq!(rows(&grade(&desk, &["."])), ["a: not judged"]);
    }
}

#[test]
fn a_source_right_beside_a_python_environments_settings_is_the_students() {
    let desk = desk(&[("class/a/proj/main.py", RIGHT), ("class/b/main.py", RIGHT)]);
    for environment in ["a/proj", "b"] {
        // `uv` and `virtualenv` add the second.
        for name in ["pyvenv.cfg", "CACHEDIR.TAG", "lib/pip/main.py", "bin/activate_this.py"] {
            desk.write(&format!("class/{environment}/{name}"), WRONG);
        }
    }
    desk.write("class/b/notes.ipynb", "");
    let ran = grade(&desk, &["class"]);
    assert_eq!(rows(&ran), ["a/proj/main.py: accepted", "b/main.py: accepted"]);
    assert!(!ran.stdout.contains("set aside") && ran.stderr.contains("b/notes.ipynb"), "{ran:?}");
}

#[test]
fn a_tools_folder_is_named_if_there_is_no_source_outside_it() {
    let files = ["a/node_modules/x/a.js", "b/1", "b/2", "b/3", "b/4", "b/web/node_modules/a.js"];
    let ran = grade(&desk(&files.map(|name| (name, RIGHT))), &["."]);
    for note in [
        "a: no source outside what a tool has filled (node_modules)\n",
        "b: no source outside what a tool has filled (web/node_modules), only 1, 2, 3, 4\n",
    ] {
        assert!(ran.stderr.contains(note), "{ran:?}");
    }
}

#[test]
fn sources_that_look_like_tests_count_where_there_is_no_other() {
    let files = ["a/test.py", "b/test/main.py", "c/test_a.py", "c/test_b.py", "test_d.py"];
    let ran = grade(&desk(&files.map(|name| (name, RIGHT))), &["."]);
    assert_eq!(
        rows(&ran),
        ["a/test.py: accepted", "b/test/main.py: accepted", "c: not judged", "test_d.py: accepted"]
    );
}

#[test]
fn what_may_be_another_students_work_is_named_with_a_reason_for_the_coach() {
    let desk = desk(&[("class/one/ada.py", RIGHT), ("class/eve/lib/main.py", RIGHT)]);
    for name in ["one/bo.ZIP", "one/cho.kt", "one/README.md", "dee.pdf", "eve/pyvenv.cfg"] {
        desk.write(&format!("class/{name}"), "");
    }
    let ran = grade(&desk, &["class"]);
    assert_eq!((ran.status, rows(&ran)), (0, vec!["one/ada.py: accepted".into()]));
    let notes: Vec<_> = ran.stderr.lines().collect();
    let expected = [
        "dee.pdf: not a source: if it is a hand-in, ask for the code",
        "eve: a folder that a tool has filled",
        "one/bo.ZIP: an archive",
        "one/cho.kt: in a language that judge cannot build",
    ];
    assert_eq!(notes.len(), expected.len(), "{ran:?}");
    assert!(notes.iter().zip(expected).all(|(note, words)| note.contains(words)), "{ran:?}");

    let ran = grade(&desk, &["class/dee.pdf", "class/one/ada.py"]);
    assert!(ran.stdout.contains("ask for the code") && !ran.stdout.contains("COMMAND"), "{ran:?}");
}

#[test]
fn a_class_with_no_source_leaves_nothing_in_the_way_of_the_next_try() {
    let desk = desk(&[("class/all.zip", "")]);
    let ran = grade(&desk, &["class", "--reports=out"]);
    assert!(ran.status == 2 && ran.stderr.contains("unpack it first"), "{ran:?}");
    desk.write("class/a.py", RIGHT);
    assert_eq!(rows(&grade(&desk, &["class", "--reports=out"])), ["a.py: accepted"]);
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
fn the_mark_the_report_and_its_pasted_replay_agree_on_the_shrunk_input() {
    let wrong = RIGHT.replace("t + a", "t + a % 7");
    let desk = desk(&[("class/Kim Min/src/my try.py", &wrong), ("five.in", "5\n1\n2\n9\n4\n5\n")]);
    grade(&desk, &["class", "--reports=out", "--inputs=five.in"]);
    let report = desk.read("out/Kim Min_src_my try.py.txt");
    assert!(report.contains("shrunk from 5") && !report.contains('\x1b'), "{report}");
    assert!(desk.read("out/marks.csv").contains("case 1: line 1: expected `9`, found `2`"));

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
