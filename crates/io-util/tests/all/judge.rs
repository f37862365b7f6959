//! `judge` against solutions that misbehave, written in `sh`.

use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::process::{Ran, feed};
use crate::program;

const RIGHT: &str = "read n; t=0; while read a; do t=$((t + a)); echo $t; done";
/// Keeps a named pipe open for as long as it lives.
const CHILD: &str = "exec 3>alive; sleep 600 & echo started >&3";

fn judge_command(folder: &Path, options: &[&str], script: &str) -> Command {
    let mut command = program();
    command
        .current_dir(folder)
        .env("TMPDIR", folder)
        .arg("judge")
        .args(options)
        .args(["--", "sh", "-c", script]);
    command
}

fn judge(options: &[&str], script: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    let options = [options, &["--save=failing.in"]].concat();
    // The report repeats how the program was called, which must not depend on where it was built.
    feed(judge_command(folder.path(), &options, script).arg0("running-total"), "")
}

fn report(timeout: &str, script: &str) -> String {
    let ran = judge(&["--timeout", timeout], script);
    assert_eq!((ran.status, ran.stderr.as_str()), (1, ""));
    ran.stdout
}

#[test]
fn a_crash_shows_the_end_of_standard_error_escaped() {
    let script = r"read n; [ $n -lt 3 ] || { printf '\033[2Jboom\n' >&2; kill -9 $$; }; ";
    insta::assert_snapshot!(report("60", &(script.to_owned() + &RIGHT["read n; ".len()..])));
}

#[test]
fn a_hang_with_closed_pipes_is_a_time_out() {
    insta::assert_snapshot!(report("0.2", "exec <&- >&- 2>&-; sleep 600"));
}

#[test]
fn a_flood_is_cut_off() {
    insta::assert_snapshot!(report("60", "yes"));
}

#[test]
fn an_answer_on_standard_error_gets_a_hint() {
    insta::assert_snapshot!(report("60", &format!("{RIGHT} >&2")));
}

#[test]
fn endless_noise_is_a_time_out_with_a_short_report() {
    let report = report("0.3", "yes noise >&2");
    assert!(report.starts_with("time limit exceeded") && report.len() < 1000, "{report}");
}

#[test]
fn noise_on_standard_error_is_no_failure() {
    let ran =
        judge(&["--cases=1", "--timeout=60"], &format!("yes | head -n 10000000 >&2; {RIGHT}"));
    assert!(
        ran.status == 0 && ran.stdout.starts_with("accepted: 1 case, the slowest in "),
        "{ran:?}"
    );
}

#[test]
fn shrinking_keeps_the_verdict() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a b.in"), "\u{feff}5\r\n1\r\n2\r\n3\r\n4\r\n5").unwrap();
    let script = "read n; [ $n -lt 3 ] || exit 7";
    let ran = feed(
        &mut judge_command(folder.path(), &["--cases=0", "--inputs=.", "--save=it's.txt"], script),
        "",
    );
    assert!(
        ran.stdout.starts_with("runtime error: the solution ended with exit status: 7"),
        "{ran:?}"
    );
    assert_eq!(fs::read_to_string(folder.path().join("it's.txt")).unwrap().lines().count(), 4);

    let replay = ran.stdout.lines().last().unwrap();
    let replayed = feed(
        Command::new("sh").current_dir(&folder).env("TMPDIR", folder.path()).args(["-c", replay]),
        "",
    );
    assert_eq!(replayed.stdout.lines().next(), ran.stdout.lines().next());
}

#[test]
fn given_inputs_are_skipped_outside_the_bounds_and_refused_when_bad() {
    let folder = tempfile::tempdir().unwrap();
    let judge = |cases| {
        feed(&mut judge_command(folder.path(), &[cases, "--inputs=.", "--timeout=60"], RIGHT), "")
    };
    fs::write(folder.path().join("none.in"), "0\n").unwrap();
    assert_eq!(judge("--cases=0").status, 2);
    let ran = judge("--cases=1");
    assert_eq!(
        (ran.status, ran.stderr.as_str()),
        (0, "note: skipped 1 input outside the contest's bounds (./none.in)\n")
    );
    fs::write(folder.path().join("bad.in"), "1\n256\n").unwrap();
    assert_eq!(judge("--cases=1").status, 2);
}

#[test]
fn a_finding_survives_a_bad_save_path() {
    let folder = tempfile::tempdir().unwrap();
    let ran = feed(&mut judge_command(folder.path(), &["--save=no/such/folder"], "true"), "");
    assert!(
        ran.status == 1 && ran.stderr.starts_with("warning: cannot write no/such/folder"),
        "{ran:?}"
    );
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

/// Judges a `script` that starts [`CHILD`], and returns only once that child is gone too.
fn status_once_nothing_is_left(timeout: &str, script: &str, signal: Option<&str>) -> Option<i32> {
    let folder = tempfile::tempdir().unwrap();
    assert!(Command::new("mkfifo").arg(folder.path().join("alive")).status().unwrap().success());
    let mut command = judge_command(
        folder.path(),
        &["--cases=1", "--timeout", timeout],
        &format!("{CHILD}; {script}"),
    );
    let mut judge = command.stdout(Stdio::null()).spawn().unwrap();
    let mut alive = BufReader::new(fs::File::open(folder.path().join("alive")).unwrap());
    alive.read_line(&mut String::new()).unwrap();
    if let Some(signal) = signal {
        Command::new("sh")
            .args(["-c", &format!("kill -{signal} {}", judge.id())])
            .status()
            .unwrap();
    }
    let (ended, end) = std::sync::mpsc::channel();
    std::thread::spawn(move || ended.send(alive.read_to_end(&mut Vec::new())));
    end.recv_timeout(std::time::Duration::from_secs(60))
        .expect("a child outlived its solution")
        .unwrap();
    judge.wait().unwrap().code()
}

#[test]
fn no_child_outlives_a_pass_a_time_out_or_a_signal() {
    assert_eq!(status_once_nothing_is_left("600", RIGHT, None), Some(0));
    assert_eq!(status_once_nothing_is_left("1", "wait", None), Some(1));
    assert_eq!(status_once_nothing_is_left("600", "wait", Some("INT")), Some(130));
    assert_eq!(status_once_nothing_is_left("600", "wait", Some("TERM")), Some(130));
}
