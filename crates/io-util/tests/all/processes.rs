//! Signals to `judge`, and what is left running afterwards.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use crate::Desk;
use crate::examples::example;
use crate::judge::RIGHT;

/// Keeps a named pipe open for as long as it lives.
const CHILD: &str = "echo >>runs; exec 3>alive; sleep 600 & echo started >&3";
/// It looks seldom, since each look costs processor time.
const UNTIL_GO: &str = "until [ -e go ]; do sleep 0.5; done";

fn desk_with_pipe() -> Desk {
    let desk = Desk::with(&[]);
    assert!(desk.enter(&mut Command::new("mkfifo")).arg("alive").status().unwrap().success());
    desk
}

/// Whether all who write to this `pipe` are gone within a minute.
fn is_closed_soon(mut pipe: impl Read + Send + 'static) -> bool {
    let (ended, end) = mpsc::channel();
    thread::spawn(move || ended.send(pipe.read_to_end(&mut Vec::new()).is_ok()));
    end.recv_timeout(Duration::from_secs(60)) == Ok(true)
}

/// Judges a `script` that starts [`CHILD`], runs `meanwhile` with the number of `judge` as `$0`,
/// and returns only once that child is gone too.
fn status_once_nothing_is_left(
    launcher: &str,
    timeout: &str,
    script: &str,
    meanwhile: &str,
) -> (i32, usize) {
    let desk = desk_with_pipe();
    let mut command = Command::new(launcher);
    desk.enter(&mut command)
        .arg(example("running-total"))
        .stdin(Stdio::null())
        .stdout(Stdio::null());
    command.args([
        "judge",
        "--cases=1",
        "--timeout",
        timeout,
        "--",
        "sh",
        "-c",
        &format!("{CHILD}; {script}"),
    ]);
    let mut judge = command.stderr(Stdio::null()).spawn().unwrap();
    let mut alive = BufReader::new(File::open(desk.0.path().join("alive")).unwrap());
    alive.read_line(&mut String::new()).unwrap();
    desk.enter(&mut Command::new("sh"))
        .args(["-c", meanwhile, &judge.id().to_string()])
        .status()
        .unwrap();
    let status = judge.wait().unwrap().code().expect("the signal was not caught");

    assert!(is_closed_soon(alive), "a child outlived its solution");
    (status, desk.read("runs").len())
}

#[test]
fn no_child_outlives_a_pass_a_time_out_or_a_signal() {
    assert_eq!(status_once_nothing_is_left("env", "600", RIGHT, ":").0, 0);
    assert_eq!(status_once_nothing_is_left("env", "0.5", "wait", ":").0, 1);
    // Under `nohup`, the tests' own SIGHUP is ignored, and so is that of `judge`.
    let probe = Command::new("sh").args(["-c", "kill -HUP $$"]).status().unwrap();
    for signal in ["INT", "TERM", "QUIT"].into_iter().chain((!probe.success()).then_some("HUP")) {
        let ended =
            status_once_nothing_is_left("env", "600", "wait", &format!("kill -{signal} $0"));
        assert_eq!(ended.0, 130, "{signal}");
    }
}

#[test]
fn under_nohup_a_hang_up_changes_nothing() {
    let script = format!("{UNTIL_GO}; {RIGHT}");
    assert_eq!(
        status_once_nothing_is_left("nohup", "600", &script, "kill -HUP $0; sleep 0.2; :>go").0,
        0
    );
}

#[test]
fn the_clock_stands_still_while_judge_is_suspended() {
    let script = format!("{UNTIL_GO}; {RIGHT}");
    let suspend = "kill -STOP $0; sleep 3.2; kill -CONT $0; sleep 0.1; :>go";
    assert_eq!(status_once_nothing_is_left("env", "1", &script, suspend), (0, 1));
}

#[test]
#[cfg(target_os = "linux")]
fn the_kernel_ends_an_endless_loop_if_judge_is_killed_or_suspended() {
    for signal in ["KILL", "STOP"] {
        let desk = desk_with_pipe();
        // Only the kernel's limit can end this loop in time. If that fails, it ends with the desk.
        let script = format!(
            "exec 3>alive; ulimit -t unlimited; kill -{signal} $PPID; while [ -e alive ]; do :; done"
        );
        let mut command = Command::new(example("running-total"));
        desk.enter(&mut command).args(["judge", "--", "sh", "-c", &script]);
        let mut judge = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();

        let has_ended = is_closed_soon(File::open(desk.0.path().join("alive")).unwrap());
        judge.kill().and_then(|()| judge.wait()).unwrap();
        assert!(has_ended, "{signal}");
    }
}
