//! No fault or setting of the machine's becomes a solution's verdict. Scripts in `sh` stand in for
//! the tools.

use std::process::Command;

use crate::judge::{PATIENT, RIGHT};
use crate::tools::emit;
use crate::{Desk, Ran, feed, program};

/// Judges a source that holds `text`, with a `script` in the place of a `tool`.
fn judge_with(tool: &str, script: &str, source: &str, text: &str) -> Ran {
    let desk = Desk::with(&[(source, text)]);
    desk.install(tool, script);
    let mut command = program();
    desk.enter_with_tools(&mut command).env_remove("CC").env_remove("CXX");
    // A second case would be the largest, on which `sh` can be slow enough for a warning.
    feed(command.args(["judge", "--no-sandbox", PATIENT, "--cases=1", source]), "")
}

#[track_caller]
fn assert_not_judged(ran: &Ran, complaint: &str) {
    assert!(ran.status == 2 && ran.stdout.is_empty() && ran.stderr.contains(complaint), "{ran:?}");
}

#[test]
fn the_newest_standard_that_an_old_compiler_knows_is_its_usual_one() {
    let old = format!(
        "case $* in *gnu++2[ab]*) echo 'g++: error: unknown option' >&2; exit 1 ;; esac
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
        ("echo 'gcc: internal compiler error: Terminated (program cc1)' >&2; exit 4", "(program"),
        ("echo 'collect2: fatal error: ld terminated with signal 9 [Killed]' >&2; exit 1", "ld "),
        ("echo clang: error: unable to execute command: Killed >&2; exit 1", "unable to execute"),
        ("exit 1", "exit status: 1"),
        ("echo solution.c:1: warning: File size limit exceeded >&2; kill -9 $$", "needs gcc"),
    ] {
        assert_not_judged(&judge_with_failing_gcc(death), complaint);
    }
}

#[test]
fn no_word_of_a_sources_passes_for_a_killed_compiler() {
    for messages in [
        "ld: a.o:(.data.rel.ro+0x18): undefined reference to Game::isTerminated()",
        "ld: a.o: undefined reference to Killed",
        "solution.c:1: error: in this line\ngcc: fatal error: Killed signal terminated program cc1",
    ] {
        let ran = judge_with_failing_gcc(&format!("echo '{messages}' >&2; exit 1"));
        assert!(ran.status == 1 && ran.stdout.starts_with("compile error"), "{ran:?}");
    }
}

#[test]
fn a_program_that_is_too_large_for_a_file_is_a_compile_error_in_one_line() {
    let report = "compile error\n  error: the program is over the limit on a file's size. Look for \
        a huge array: an array with first values is stored whole\n";
    for (words, status) in [
        ("gcc: internal compiler error: File size limit exceeded signal terminated program as", 4),
        ("collect2: fatal error: ld terminated with signal 25 [File size limit exceeded]", 1),
        ("clang: error: unable to execute command: File size limit exceeded", 254),
    ] {
        let failure = format!("echo 'solution.c:1: warning: a\n{words}' >&2; exit {status}");
        let ran = judge_with_failing_gcc(&failure);
        assert_eq!((ran.status, ran.stdout.as_str()), (1, report), "{ran:?}");
        // No array is to blame if even the least program is too large.
        assert_not_judged(&judge_with("gcc", &failure, "a.c", ""), "does not work");
    }
}

#[test]
fn no_word_of_a_sources_passes_for_a_program_that_is_too_large() {
    let gcc = format!("! grep -s error solution.c >&2 && {{ {}; }}", emit("true"));
    let ran = judge_with("gcc", &gcc, "a.c", "#error File size limit exceeded");
    assert_eq!(ran.stdout, "compile error\n  #error File size limit exceeded\n");
}

#[test]
fn no_option_for_messages_decides_what_builds_or_what_runs() {
    let refusal = "echo 'solution.c:1: warning: a'; echo 'solution.c:2: error: b'; exit 1";
    let lenient =
        format!("case \"$* \" in *' -w '*) ;; *solution.c*) {{ {refusal}; }} >&2 ;; esac");
    let ran = judge_with("gcc", &format!("{lenient}; {}", emit("true")), "a.c", "");
    assert_eq!(ran.stdout, "compile error\n  a.c:2: error: b\n");

    for (program, status) in [(RIGHT, 0), ("true", 1)] {
        let strict = format!("case $* in *-Wall*) exit 1 ;; esac; {}", emit(program));
        assert_eq!(judge_with("gcc", &strict, "a.c", "").status, status);
    }
}

#[test]
fn a_search_for_imports_that_fails_changes_nothing_but_ctrl_c_still_counts() {
    let source = format!("{RIGHT} # import");
    for (search, status, warning) in [
        ("printf numpy", 0, "warning: the source imports what a site may not have: numpy\n"),
        ("printf numpy; echo ValueError >&2; exit 1", 0, ""),
        ("kill -9 $$", 0, ""),
        ("kill -INT $PPID; sleep 600", 130, ""),
    ] {
        let script = format!("case $1$6 in *--imports) {search} ;; -*) ;; *) sh \"$1\" ;; esac");
        let ran = judge_with("python3", &script, "a.py", &source);
        assert_eq!((ran.status, ran.stderr.as_str()), (status, warning), "{search}");
    }
}

/// As for want of memory, it survives the least program.
fn judge_with_failing_gcc(failure: &str) -> Ran {
    judge_with("gcc", &format!("[ -e least.c ] || {{ {failure}; }}; {}", emit("true")), "a.c", "")
}

#[test]
fn a_temporary_folder_that_lets_no_program_run_is_named_with_the_remedy() {
    // A program with no run bit is refused in the same way. A typo leads to the least program.
    let gcc = "! grep -qs typo solution.c || { echo solution.c:1: error; exit 1; }; : >solution";
    for text in ["right", "typo"] {
        assert_not_judged(&judge_with("gcc", gcc, "a.c", text), "(name another in TMPDIR)");
    }
    let desk = Desk::with(&[("a.c", ""), ("cc", "")]);
    let ran = desk.judge_with_tools("./cc", &["a.c"]);
    assert!(ran.stderr.contains("Permission denied") && !ran.stderr.contains("TMPDIR"), "{ran:?}");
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
fn a_solution_never_sees_a_wish_for_colour_or_for_no_asserts() {
    let script = format!("printf %s \"$FORCE_COLOR$PYTHON_COLORS$PYTHONOPTIMIZE\"; {RIGHT}");
    let mut command = program();
    command.env("FORCE_COLOR", "1").env("PYTHON_COLORS", "1").env("PYTHONOPTIMIZE", "1");
    command.args(["judge", PATIENT, "--cases=1", "--", "sh", "-c", &script]);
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
    let ran = feed(desk.enter(&mut shell), "");
    assert_not_judged(&ran, "cannot write in the temporary folder");
    assert_not_judged(&ran, "(name another in TMPDIR)");
}

#[test]
fn tools_that_break_a_limit_on_the_least_program_give_no_verdict() {
    let fill = "dd if=/dev/null of=cache bs=1048576 seek=99 2>&-";
    let script = format!("case $1 in -*) ;; *) {fill}; sh \"$1\" ;; esac");
    let ran = judge_with("python3", &script, "a.py", RIGHT);
    assert_not_judged(&ran, "even an empty program breaks a limit");

    let ran = judge_with("python3", "case $1 in -*) ;; *) sh \"$1\" ;; esac", "a.py", fill);
    assert!(ran.stdout.starts_with("output limit exceeded"), "{ran:?}");
}

#[test]
#[cfg(target_os = "linux")]
fn a_run_that_the_kernel_ends_for_its_time_is_a_time_out() {
    for (cap, script, verdict) in [
        (":", "kill -XCPU $$", "time limit exceeded: the system stopped it"),
        ("ulimit -t 2", "while :; do :; done", "time limit exceeded: the system stopped it"),
        (":", "kill -KILL $$", "runtime error"),
        (":", "[ $(ulimit -S -t) -ge 180 ]", "wrong answer"),
    ] {
        let call = format!("{cap}; exec \"$0\" judge {PATIENT} --cases=1 -- sh -c \"$1\"");
        let mut shell = Command::new("sh");
        shell.args(["-c", &call]).arg(program().get_program()).arg(script);
        let ran = feed(Desk::with(&[]).enter(&mut shell), "");
        assert!(ran.stdout.starts_with(verdict), "{script}: {ran:?}");
    }
}
