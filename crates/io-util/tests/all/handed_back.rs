//! The paths in a report that is handed back to a student.

use crate::judge::PATIENT;
use crate::process::SHRINK_SECONDS;
use crate::tools::emit;
use crate::{Desk, feed, judging};

#[test]
fn no_folder_that_judge_knows_is_named() {
    let (desk, other) =
        (Desk::with(&[("class/a.c", ""), ("exam set/1.in", "1\n7\n")]), Desk::with(&[]));
    let [here, other] = [&desk, &other].map(|desk| desk.0.path().to_str().unwrap());
    // The last is so long that its middle is cut, where the folder ends.
    let (start, end) = ("x".repeat(100), "y".repeat(110));
    let noise = format!(
        "echo {here}/class/b.c {here}/bin/a.h {other}/my home/c file://{other}/my%20home/d $PWD/e >&2
        echo {other}/my homework /usr/share/f a/b/c /// /dev/stdin >&2
        echo {start} {other}/my home/{end} >&2"
    );
    desk.install("cc", &emit(&noise));
    let mut command = crate::program();
    command.env("CC", format!("{here}/bin/cc")).env("HOME", format!("{other}/my home/"));
    command.args(["judge", "--no-sandbox", PATIENT, "--cases=0", "--inputs=exam set"]);
    feed(desk.enter(&mut command).args(["class", "--reports=out"]), "");
    let report = desk.read("out/a.c.txt");
    for part in [
        "(case 1, 1.in)",
        "  .../b.c .../a.h .../c file://.../d .../e\n",
        &format!("  {other}/my homework /usr/share/f a/b/c /// /dev/stdin\n"),
        &format!("  {start} .../{end}\n"),
        "Replay\n  running-total judge",
    ] {
        assert!(report.contains(part), "{part}: {report}");
    }
}

#[test]
#[ignore = "needs g++ and Node"]
fn a_students_own_paths_stay_as_they_are() {
    let sources = [
        ("a.cpp", r#"#include "../../../lib/debug.h""#),
        ("b.cpp", r#"#include "/usr/local/include/debug.h""#),
        ("c.js", r#"require("fs").readFileSync("/dev/fd/0").a.b"#),
    ];
    let desk = Desk::with(&[]);
    sources.iter().for_each(|(name, text)| desk.write(&format!("class/{name}"), text));
    desk.run(&["judge", PATIENT, "class", "--reports=out"]);
    for (name, text) in sources {
        let report = desk.read(&format!("out/{name}.txt"));
        assert!(report.contains(text) && !report.contains(".../"), "{report}");
    }
}

#[test]
#[ignore = "needs Node"]
fn no_url_names_the_temporary_folder() {
    let texts =
        ["null.a", "import './helper.mjs'", "console.error(new URL('b', import.meta.url).href)"];
    let desk = Desk::with(&[("secret 임시/.keep", "")]);
    for (number, text) in texts.iter().enumerate() {
        desk.write(&format!("class/{number}.mjs"), text);
    }
    let mut command = judging();
    desk.enter(&mut command).env("TMPDIR", desk.0.path().join("secret 임시"));
    feed(command.args([PATIENT, "class", "--reports=out"]), "");
    for (number, part) in ["\n  0.mjs:1\n", "'.../helper.mjs'", "file://.../b\n"].iter().enumerate()
    {
        let report = desk.read(&format!("out/{number}.mjs.txt"));
        assert!(report.contains(part) && !report.contains("secret"), "{report}");
    }
}

/// The report on a "compiled" `script`, under a temporary folder with a long name.
fn report_on(script: &str) -> String {
    let secret = "secret-".repeat(9);
    let desk = Desk::with(&[("class/a.c", ""), (&format!("{secret}/.keep"), "")]);
    desk.install("cc", &format!("[ -s *.c ] && {{ {}; exit; }}; {}", emit(""), emit(script)));
    let mut command = crate::program();
    desk.enter(&mut command).env("CC", "bin/cc").env("TMPDIR", desk.0.path().join(secret));
    command.args(["judge", "--no-sandbox", PATIENT, "--cases=1", "class", "--reports=out"]);
    let ran = feed(command.env(SHRINK_SECONDS, "0"), "");
    assert_eq!(ran.status, 1, "{ran:?}");
    let report = desk.read("out/a.c.txt");
    let desks_name = desk.0.path().file_name().unwrap().to_str().unwrap();
    assert!(!report.contains("ret-") && !report.contains(desks_name), "{report}");
    report
}

#[test]
fn no_cut_shows_a_piece_of_a_folder() {
    let report = report_on("echo $PWD/a");
    assert!(report.lines().next().unwrap().ends_with("found `.../a`"), "{report}");
    let report = report_on("echo 7$PWD$PWD; printf %s ${PWD%cret-/*}");
    assert!(report.contains("Your output\n  7......\n  ...\n"), "{report}");
    // Only the start and the end of so much are kept.
    let report = report_on("yes $PWD/ | head -n 9999 | tr -d \"\\n\" >&2");
    assert!(report.contains("Your standard error\n  .../.../"), "{report}");
}

#[test]
fn a_typo_that_starts_as_a_folder_does_stays_in_view() {
    for before in ["1 YES", "1 YES "] {
        let report = report_on(&format!("printf \"%s%.2s\" \"{before}\" $PWD"));
        let start = &std::env::temp_dir().canonicalize().unwrap().display().to_string()[..2];
        assert!(report.contains(&format!("Your output\n  {before}{start}\n")), "{report}");
    }
}

#[test]
fn an_empty_tmpdir_counts_as_unset_and_the_usual_folder_is_hidden() {
    let desk = Desk::with(&[("class/a.c", "")]);
    let tell = "case $PWD in */tmp/.tmp??????) echo usual $PWD/a ;; esac";
    desk.install("cc", &format!("[ -s *.c ] && {{ {}; exit; }}; {}", emit(""), emit(tell)));
    let mut command = crate::program();
    desk.enter(&mut command).env("CC", "bin/cc").env("TMPDIR", "");
    command.args(["judge", "--no-sandbox", PATIENT, "--cases=1", "class", "--reports=out"]);
    let ran = feed(&mut command, "");
    assert_eq!(ran.status, 1, "{ran:?}");
    let report = desk.read("out/a.c.txt");
    assert!(report.contains("Your output\n  usual .../a\n"), "{report}");
}

/// Quadratic work on this line would take many hours.
#[test]
fn one_line_of_many_folders_stalls_no_class() {
    let report = report_on("yes $PWD/ | head -n 150000 | tr -d \"\\n\"");
    assert!(report.contains("Your output\n  .../.../"), "{report}");
}

#[test]
#[ignore = "needs Node"]
fn a_temporary_folder_behind_a_link_is_not_named() {
    let desk = Desk::with(&[("private/tmp/.keep", ""), ("a.js", "null.a"), ("a.mjs", "null.a")]);
    let link = desk.0.path().join("tmp");
    std::os::unix::fs::symlink("private/tmp", &link).unwrap();
    for name in ["a.js", "a.mjs"] {
        let mut command = judging();
        desk.enter(&mut command).env("TMPDIR", &link).args([PATIENT, "--save=x", name]);
        let report = feed(&mut command, "").stdout;
        let (errors, _) = report.split_once("Replay").unwrap();
        assert!(errors.contains(&format!("\n  {name}:1\n")) && !errors.contains("tmp"), "{report}");
    }
}
