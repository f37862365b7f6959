//! `judge` on source files. They are Rust, the one language that is sure to be here.

use crate::{Desk, feed, judging};

/// A right solution that first does something else.
pub(crate) fn solution(first: &str) -> String {
    let rest = "let mut t = 0; for a in std::io::stdin().lines().skip(1) {
        t += a.unwrap().parse::<u64>().unwrap(); println!(\"{t}\"); }";
    format!("use std::hint::black_box; fn main() {{ {first}; {rest} }}")
}

const FEW: [&str; 3] = ["judge", "--timeout=60", "--cases=4"];

#[test]
fn rustc_builds_a_source_elsewhere_and_it_runs_with_a_large_stack() {
    let deep = if cfg!(unix) { "black_box(&mut [1_u8; 20 << 20])" } else { "" };
    let first = format!(
        "assert!(cfg!(ONLINE_JUDGE) && std::env::var(\"ONLINE_JUDGE\").is_ok()); std::fs::File::create_new(\"scratch\").unwrap(); {deep}"
    );
    let desk = Desk::with(&[("-my try 1.RS", &format!("\u{feff}{}", solution(&first)))]);
    let ran = desk.run(&[&FEW[..], &["./-my try 1.RS"]].concat());
    assert!(ran.stdout.starts_with("accepted: 4 cases"), "{ran:?}");
    assert_eq!((ran.status, desk.count(".")), (0, 1));
}

#[test]
fn rustc_refusing_a_source_is_a_compile_error() {
    let ran = Desk::with(&[("mine.rs", "fn main() { oops }")]).run(&["judge", "mine.rs"]);
    assert!(ran.status == 1 && ran.stdout.starts_with("compile error\n"), "{ran:?}");
    assert!(ran.stdout.contains("mine.rs:1:13"), "{ran:?}");
}

#[test]
fn rustc_gets_a_source_with_a_legacy_comment_under_the_edition_that_it_needs() {
    let desk = Desk::with(&[]);
    let text = solution("if let Some(_) = Some(1) && true {}");
    desk.write("mine.rs", [b"// \xc7\xae\xc0\xcc\n", text.as_bytes()].concat());
    let ran = desk.run(&[&FEW[..], &["mine.rs"]].concat());
    assert!(ran.status == 0 && ran.stderr.starts_with("warning: choose Rust 2024 "), "{ran:?}");
    let row = desk.run(&[&FEW[..], &["."]].concat()).stdout;
    assert!(row.contains("choose Rust 2024") && row.contains("; the file is not UTF-8"), "{row}");
}

#[test]
fn rustc_names_a_source_as_its_author_does_and_so_does_the_replay() {
    let name = "풀이\u{2005}1.rs";
    let ran = Desk::with(&[(name, "fn main() { panic!() }")])
        .run(&[&FEW[..], &["--save=x", name]].concat());
    assert!(ran.stdout.contains(&format!("panicked at {name}:1:13")), "{ran:?}");
    let replay = ran.stdout.lines().last().unwrap().replace(['\'', '"'], "");
    assert!(replay.ends_with(&format!("--inputs x {name}")), "{ran:?}");
}

#[test]
fn rustc_builds_a_solution_that_fills_its_folder() {
    let flood = "std::fs::write(\"output.txt\", vec![1; 65 << 20]).unwrap(); std::thread::park()";
    let desk = Desk::with(&[("mine.rs", &solution(flood))]);
    let ran = desk.run(&[&FEW[..], &["--save=x", "mine.rs"]].concat());
    assert!(
        ran.stdout
            .starts_with("output limit exceeded: the solution wrote more than 64 MiB of files"),
        "{ran:?}"
    );
    assert_eq!(desk.count("."), 2);
}

#[test]
fn rustc_builds_a_folder_into_one_table() {
    let hoard = "let hoard = black_box(vec![1_u8; 100 << 20])";
    let desk = Desk::with(&[
        ("class/a.rs", "fn main( {}"),
        ("class/b.rs", &solution(hoard)),
        ("class/c.rs", &solution("eprintln!(\"debug\")")),
        ("class/bb.rs", &solution("println!(\"0\")")),
        ("class/._d.rs", "\0"),
        ("class/marks.txt", ""),
    ]);
    let ran = desk.run(&[&FEW[..], &["--memory=64", "class"]].concat());
    let rows: Vec<_> = ran
        .stdout
        .lines()
        .map(|row| row.split_whitespace().collect::<Vec<_>>().join(" "))
        .collect();
    let expected = [
        ("solution verdict time memory reason", ""),
        ("a.rs compile error - - error:", "unclosed delimiter"),
        ("b.rs memory limit exceeded", "--memory is 64 MiB"),
        ("bb.rs wrong answer", "case 1: line 1: expected `52`, found `0`"),
        ("c.rs accepted", "wrote to standard error"),
    ];
    assert_eq!(
        (ran.status, rows.len(), desk.count("class"), desk.count(".")),
        (1, 5, 6, 1),
        "{ran:?}"
    );
    for (row, (start, reason)) in rows.iter().zip(expected) {
        assert!(row.starts_with(start) && row.contains(reason), "{row}");
    }
    assert!(ran.stderr.starts_with("note: skipped marks.txt: not a source"), "{ran:?}");
}

#[test]
fn what_cannot_be_judged_exits_2_and_says_what_to_do() {
    let desk = Desk::with(&[("a.c", ""), ("b.kt", ""), ("empty/notes", ""), ("c.ZIP", "")]);
    for (args, advice) in [
        (&["a.c"][..], "needs no-such-cc: install it"),
        (&["b.kt"], "-- COMMAND"),
        (&["missing.c"], "cannot read missing.c"),
        (&["clas/"], "clas/: no such folder"),
        (&["c.ZIP"], "unpack it first"),
        (&["--reports=new", "--", "true"], "cannot be used with"),
        (&["empty"], "empty has no source"),
        (&["--save=x", "."], "--save is for one solution"),
        (&["b.kt", "a.c"], "a.c       not judged"),
    ] {
        let ran = feed(desk.enter(&mut judging()).env("CC", "no-such-cc -g").args(args), "");
        assert!(
            ran.status == 2 && format!("{}{}", ran.stdout, ran.stderr).contains(advice),
            "{ran:?}"
        );
    }
}

#[test]
#[cfg(windows)]
fn a_program_in_the_current_folder_is_found() {
    let desk = Desk::with(&[]);
    std::fs::copy(crate::program().get_program(), desk.0.path().join("mine.exe")).unwrap();
    for name in ["mine.exe", "mine"] {
        let ran = desk.run(&[&FEW[..], &["--", name]].concat());
        assert!(ran.stdout.starts_with("accepted"), "{ran:?}");
    }
}

#[test]
#[cfg(unix)]
fn no_other_account_can_enter_a_sources_folders() {
    let first = "use std::os::unix::fs::MetadataExt;
        for folder in [std::env::current_exe().unwrap().parent().unwrap(), \".\".as_ref()] {
            assert_eq!(folder.metadata().unwrap().mode() & 0o77, 0) }";
    let ran = Desk::with(&[("a.rs", &solution(first))]).run(&[&FEW[..], &["a.rs"]].concat());
    assert_eq!(ran.status, 0, "{ran:?}");
}

/// For a system that has no sandbox.
pub(crate) fn assert_only_one_source_is_judged() {
    let desk = Desk::with(&[("class/a.rs", &solution(""))]);
    let judge = |args: &[&str]| feed(desk.enter(&mut crate::program()).args(FEW).args(args), "");
    for table in [&["class"][..], &["class/a.rs", "class/a.rs"], &["class/a.rs", "--reports=out"]] {
        let ran = judge(table);
        assert!(ran.status == 2 && ran.stdout.is_empty(), "{ran:?}");
        assert!(ran.stderr.contains("--no-sandbox") && desk.count(".") == 1, "{ran:?}");
    }
    let ran = judge(&["class/a.rs"]);
    assert!(
        ran.status == 0 && ran.stderr.starts_with("note: this system has no sandbox"),
        "{ran:?}"
    );
    let ran = judge(&["class", "--no-sandbox"]);
    assert_eq!((ran.status, ran.stderr.as_str()), (0, ""));
}

#[test]
#[cfg(not(target_os = "linux"))]
fn rustc_builds_one_source_here_and_a_class_is_refused() {
    assert_only_one_source_is_judged();
}
