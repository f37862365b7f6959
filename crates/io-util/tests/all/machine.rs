//! No fault or setting of the machine's becomes a solution's verdict. Scripts in `sh` stand in for
//! the tools.

use std::process::Command;

use crate::judge::RIGHT;
use crate::tools::emit;
use crate::{Desk, Ran, feed, program};

/// Judges a source that holds `text`, with a `script` in the place of a `tool`.
fn judge_with(tool: &str, script: &str, source: &str, text: &str) -> Ran {
    let desk = Desk::with(&[(source, text)]);
    desk.install(tool, script);
    let mut command = program();
    desk.enter_with_tools(&mut command).env_remove("CC").env_remove("CXX");
    feed(command.args(["judge", "--timeout=60", "--cases=2", source]), "")
}

#[track_caller]
fn assert_not_judged(ran: &Ran, complaint: &str) {
    assert!(ran.status == 2 && ran.stdout.is_empty() && ran.stderr.contains(complaint), "{ran:?}");
}

#[test]
fn the_newest_standard_that_an_old_compiler_knows_is_its_usual_one() {
    let old = format!(
        "case $* in *gnu++2a*) echo 'g++: error: unknown option' >&2; exit 1 ;; esac
        [ -e least.cpp ] && {{ {}; exit; }}
        grep -q typo solution.cpp && {{ echo \"solution.cpp:1: error: typo, $*\" >&2; exit 1; }}
        {}",
        emit("true"),
        emit(RIGHT)
    );
    let ran = judge_with("g++", &old, "a.cpp", "right");
    assert_eq!((ran.status, ran.stderr.as_str()), (0, ""));
    let ran = judge_with("g++", &old, "a.cpp", "typo");
    assert!(ran.stdout.starts_with("compile error\n  a.cpp:1: error: typo"), "{ran:?}");
    assert!(ran.stdout.contains("-std=gnu++17"), "{ran:?}");
}

#[test]
fn a_compiler_that_is_killed_gives_no_compile_error() {
    for (death, complaint) in [
        ("kill -9 $$", "SIGKILL"),
        ("echo wrapper: stopped >&2; exit 137", "wrapper: stopped"),
        ("echo gcc: fatal error: Killed signal terminated program cc1 >&2; exit 1", "program cc1"),
        ("exit 1", "exit status: 1"),
    ] {
        // As for want of memory, it survives the least program.
        let script = format!("[ -e least.c ] || {{ {death}; }}; {}", emit("true"));
        assert_not_judged(&judge_with("gcc", &script, "a.c", ""), complaint);
    }
    let quote = "echo 'solution.c:1: error: no Killed' >&2; exit 1";
    let script = format!("[ -e least.c ] || {{ {quote}; }}; {}", emit("true"));
    assert!(judge_with("gcc", &script, "a.c", "").stdout.starts_with("compile error"));
}

#[test]
fn an_interpreter_that_spoils_every_run_gives_no_verdict() {
    for (run, complaint) in [
        ("echo Picked up options >&2; echo Error: a clash >&2; exit 1", "work: Error: a clash\n"),
        ("echo Welcome; sh \"$1\"", "work: Welcome\n"),
    ] {
        let script = format!("case $1 in -*) ;; *) {run} ;; esac");
        assert_not_judged(&judge_with("python3", &script, "a.py", RIGHT), complaint);
    }
}

#[test]
fn a_pass_costs_no_least_program() {
    let script = "case $* in *least*) exit 1 ;; -*) ;; *) sh \"$1\" ;; esac";
    assert_eq!(judge_with("python3", script, "a.py", RIGHT).status, 0);
}

#[test]
fn a_solution_never_sees_a_wish_for_colour() {
    let script = format!("printf %s \"$FORCE_COLOR$PYTHON_COLORS\"; {RIGHT}");
    let mut command = program();
    command.env("FORCE_COLOR", "1").env("PYTHON_COLORS", "1");
    command.args(["judge", "--timeout=60", "--cases=1", "--", "sh", "-c", &script]);
    assert_eq!(feed(Desk::with(&[]).enter(&mut command), "").status, 0);
}

#[test]
fn an_answer_that_is_cut_short_for_want_of_room_is_not_wrong() {
    let desk = Desk::with(&[("a.in", &format!("1000\n{}", "9\n".repeat(1000)))]);
    // A cap on each file stands in for a full disk. The input fits under it, and the answer does not.
    let call =
        "ulimit -f 4; exec \"$0\" judge --timeout=60 --cases=0 --inputs=a.in -- sh -c \"$1\"";
    let mut shell = Command::new("sh");
    shell
        .args(["-c", call])
        .arg(program().get_program())
        .arg(format!("trap '' XFSZ; {RIGHT}; true"));
    assert_not_judged(&feed(desk.enter(&mut shell), ""), "cannot write in the temporary folder");
}
