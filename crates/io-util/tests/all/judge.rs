//! The verdicts, reports and files of `judge`, for solutions written in `sh`.

use std::process::Command;

use crate::{Desk, Ran, feed, program};

pub(crate) const RIGHT: &str = "read n; t=0; while read a; do t=$((t + a)); echo $t; done";
const FIVE: (&str, &str) = ("five.in", "5\n1\n2\n3\n4\n5\n");
/// So generous that a busy machine changes no verdict.
pub(crate) const PATIENT: &str = "--timeout=60";
pub(crate) const ONE_INPUT: &str =
    "note: only one input was run: drop `--cases 0` to run the usual cases too\n";

pub(crate) fn judge(desk: &Desk, options: &[&str], script: &str) -> Ran {
    desk.run(&[&["judge"], options, &["--", "sh", "-c", script]].concat())
}

fn judge_five(options: &[&str], script: &str) -> Ran {
    judge(&Desk::with(&[FIVE]), &[options, &["--cases=0", "--inputs=five.in"]].concat(), script)
}

#[test]
fn waiting_is_not_processor_time() {
    let ran = judge_five(&[PATIENT], &format!("sleep 1.1; {RIGHT}"));
    assert!(ran.stdout.starts_with("accepted: 1 case, the slowest in 0."), "{ran:?}");
    assert_eq!(ran.stderr, ONE_INPUT);
}

#[test]
fn only_a_replay_that_passes_says_how_to_run_the_usual_cases() {
    let desk = Desk::with(&[FIVE, ("one.in", "1\n7\n")]);
    for (options, script, status, note) in [
        (&["--cases=0", "--inputs=five.in"][..], RIGHT, 0, ONE_INPUT),
        (&["--cases=0", "--inputs=five.in"], "true", 1, ""),
        (&["--cases=0", "--inputs=five.in", "--inputs=one.in"], RIGHT, 0, ""),
        (&["--cases=1", "--inputs=five.in"], RIGHT, 0, ""),
        (&["--cases=1"], RIGHT, 0, ""),
    ] {
        let ran = judge(&desk, &[options, &[PATIENT]].concat(), script);
        assert_eq!((ran.status, ran.stderr.as_str()), (status, note), "{options:?}");
        assert!(!ran.stdout.contains("usual cases"), "{ran:?}");
    }
}

#[test]
fn input_and_output_are_files_and_no_file_can_fill_the_disk() {
    let script = format!(
        "[ -f /dev/stdin ] && [ -f /dev/stdout ] && [ $(ulimit -f) != unlimited ] || exit; {RIGHT}"
    );
    assert_eq!(judge_five(&[PATIENT], &script).status, 0);
}

#[test]
#[cfg(target_os = "linux")]
fn no_solution_can_lift_a_limit() {
    let script =
        format!("for limit in f t c; do ulimit -$limit unlimited 2>&- && exit 1; done; {RIGHT}");
    assert_eq!(judge_five(&[PATIENT], &script).status, 0);
}

#[test]
fn a_crash_leaves_no_core_file() {
    let call = "ulimit -c $(ulimit -H -c)
        exec \"$0\" judge --timeout=60 -- sh -c 'exit $(ulimit -c | grep -cvx 0)'";
    let mut shell = Command::new("sh");
    let desk = Desk::with(&[]);
    let ran = feed(desk.enter(&mut shell).args(["-c", call]).arg(program().get_program()), "");
    assert!(ran.stdout.starts_with("wrong answer"), "{ran:?}");
}

#[test]
fn only_memory_that_runs_out_on_a_small_input_gets_a_hint() {
    for (size, message, is_hinted) in
        [(1, "RecursionError", true), (1, "KeyError", false), (101, "MemoryError", false)]
    {
        let desk = Desk::with(&[("a.in", &format!("{size}\n{}", "1\n".repeat(size)))]);
        let script = format!("read n; [ $n != {size} ] || {{ echo {message} >&2; exit 1; }}");
        let ran = judge(&desk, &[PATIENT, "--inputs=a.in"], &script);
        assert!(ran.stdout.starts_with("runtime error"), "{ran:?}");
        assert_eq!(ran.stdout.contains("endless loop or recursion"), is_hinted, "{ran:?}");
    }
}

#[test]
fn only_silence_after_a_normal_exit_gets_a_hint_about_files() {
    for (timeout, script, is_hinted) in
        [(PATIENT, "true", true), (PATIENT, "false", false), ("--timeout=0.1", "sleep 600", false)]
    {
        let ran = judge_five(&[timeout], script);
        assert!(ran.stdout.contains("(empty"), "{ran:?}");
        assert_eq!(ran.stdout.contains("uses files"), is_hinted, "{ran:?}");
    }
}

#[test]
fn a_run_that_the_clock_stops_was_waiting() {
    let ran = judge_five(&["--timeout=0.3"], "sleep 600");
    assert!(ran.stdout.contains("it was waiting, or the machine was busy"), "{ran:?}");
}

#[test]
fn one_slow_run_is_no_time_out_and_the_later_cases_still_run() {
    let script = format!("echo >>runs; [ -e warm ] || {{ : >warm; sleep 600; }}; {RIGHT}");
    let desk = Desk::with(&[FIVE]);
    let ran = judge(&desk, &["--cases=1", "--timeout=2", "--inputs=five.in"], &script);
    assert!(ran.status == 0 && desk.read("runs").len() >= 3, "{ran:?}");
}

#[test]
fn a_time_out_is_run_twice_and_not_shrunk() {
    let desk = Desk::with(&[FIVE]);
    let options = ["--inputs=five.in", "--timeout=0.5", "--save=slow"];
    let ran = judge(&desk, &options, "echo >>runs; yes noise >&2");
    assert_eq!((ran.status, ran.stderr.as_str()), (1, ""));
    assert!(ran.stdout.starts_with("time limit exceeded") && ran.stdout.len() < 1000, "{ran:?}");
    assert_eq!((desk.read("slow").as_str(), desk.read("runs").len()), (FIVE.1, 2));
}

#[test]
#[cfg(target_os = "linux")]
fn a_runaway_child_is_stopped_while_it_runs() {
    let desk = Desk::with(&[]);
    let script = "(hoard=$(yes | head -c 100000000); sleep 30; :>survived); true";
    let ran = judge(&desk, &[PATIENT, "--memory=32", "--save=x"], script);
    assert!(ran.stdout.starts_with("memory limit exceeded") && desk.count(".") == 1, "{ran:?}");
}

#[test]
fn the_memory_of_judge_itself_does_not_count() {
    let script = format!("{RIGHT}; yes '' | head -c 16000000");
    let ran =
        judge(&Desk::with(&[FIVE]), &[PATIENT, "--memory=16", "--cases=1", "--inputs=."], &script);
    assert_eq!(ran.status, 0, "{ran:?}");
}

#[test]
fn a_pass_warns_of_noise_a_mark_and_a_tab() {
    // The noise is more than standard output may hold.
    let script = format!(
        r"seq 3000000 >&2; printf '\357\273\277'; {}",
        RIGHT.replace("echo", r"printf '%s\t\n'")
    );
    let ran = judge_five(&[PATIENT], &script);
    assert!(
        ran.status == 0
            && ran.stdout.starts_with("accepted: 1 case, the slowest in ")
            && ran.stdout.ends_with(" MiB\n"),
        "{ran:?}"
    );
    for warning in
        ["standard error, first in case 1\n  1\n  2\n", "byte-order mark", "a tab at the end"]
    {
        assert!(ran.stderr.contains(warning) && ran.stderr.len() < 500, "{ran:?}");
    }
}

#[test]
fn the_seed_decides_the_finding_and_the_jobs_do_not() {
    let finding = |options: &[&str]| {
        let script = RIGHT.replace("t + a", "t + a % 250");
        judge(&Desk::with(&[]), &[options, &[PATIENT, "--save=x"]].concat(), &script).stdout
    };
    let first = finding(&["--seed=1"]);
    assert!(first.starts_with("wrong answer") && !first.contains("repeat"), "{first}");
    assert_eq!(finding(&["--seed=1", "--jobs=4"]), first);
    assert_ne!(finding(&["--seed=2"]), first);
}

#[test]
fn a_failure_that_does_not_repeat_is_called_so() {
    let ran = judge_five(&[PATIENT], &format!("[ -e once ] || {{ : >once; exit 1; }}; {RIGHT}"));
    assert!(ran.status == 1 && ran.stdout.contains("does not always repeat"), "{ran:?}");
}

/// C++'s `std::sort` keeps ties in order up to 16 items, so a missing tie-break needs 17 to show.
#[test]
fn a_part_of_up_to_20_lines_is_shown_whole() {
    for (amounts, is_cut) in [(17, false), (19, false), (20, true)] {
        let desk = Desk::with(&[("long.in", &format!("{amounts}\n{}", "1\n".repeat(amounts)))]);
        let script = format!("{RIGHT}; [ $n -lt {amounts} ] || echo 0");
        let report = judge(&desk, &[PATIENT, "--cases=0", "--inputs=long.in"], &script).stdout;
        assert!(report.starts_with("wrong answer"), "{report}");
        assert_eq!(report.contains(" more lines ..."), is_cut, "{report}");
    }
}

#[test]
fn the_wrong_line_stays_in_view_in_every_part() {
    let desk = Desk::with(&[("long.in", &format!("30\n{}", "2\n".repeat(30)))]);
    let script = RIGHT.replace("echo $t", "echo $((t + (n == 30 && t == 30)))");
    let ran = judge(&desk, &[PATIENT, "--inputs=long.in"], &script);
    let marked: Vec<_> = ran.stdout.lines().filter_map(|line| line.strip_prefix('>')).collect();
    assert_eq!(marked, [" 2", " 31", " 30", "      2     30"], "{}", ran.stdout);
}

#[test]
fn shrinking_keeps_the_verdict_and_the_replay_can_be_pasted() {
    for name in ["it's.txt", "-x", "-", "a\u{2028}b", "\x1b[2J%s\\\t"] {
        let desk = Desk::with(&[("a b.in", "\u{feff}5\r\n1\r\n2\r\n3\r\n4\r\n5")]);
        let options = [PATIENT, "--cases=0", "--inputs=.", &format!("--save={name}")];
        let ran = judge(&desk, &options, "read n; [ $n -lt 3 ] || exit 7");
        let verdict = Some("runtime error: the solution ended with exit status: 7");
        assert_eq!(ran.stdout.lines().next(), verdict);
        assert_eq!(desk.read(name).lines().count(), 4);

        let replay = ran.stdout.lines().last().unwrap();
        assert!(!replay.contains(char::is_control));
        let replayed = feed(desk.enter(&mut Command::new("sh")).args(["-c", replay]), "");
        assert_eq!(replayed.stdout.lines().next(), verdict, "{replay}");
    }
}

#[test]
fn given_inputs_are_skipped_outside_the_bounds_and_refused_when_bad() {
    let judge = |file, cases| judge(&Desk::with(&[file]), &[cases, "--inputs=.", PATIENT], RIGHT);
    assert_eq!(judge(("none.in", "0\n"), "--cases=0").status, 2);
    let ran = judge(("none.in", "0\n"), "--cases=1");
    let note =
        "note: skipped 1 input outside the contest's bounds of 1 to 100000 amounts (./none.in)\n";
    assert_eq!((ran.status, ran.stderr.as_str()), (0, note));
    assert_eq!(judge(("bad.in", "1\n256\n"), "--cases=1").status, 2);
}

#[test]
fn a_folders_hidden_inputs_are_ignored() {
    let desk = Desk::with(&[FIVE, ("._five.in", "\0\x05\x16\x07")]);
    let ran = judge(&desk, &[PATIENT, "--cases=0", "--inputs=."], RIGHT);
    assert!(ran.stdout.starts_with("accepted: 1 case"), "{ran:?}");
}

#[test]
fn saving_replaces_an_old_input_but_no_other_file_and_never_loses_the_finding() {
    let files = [FIVE, ("mine.py", "print(1)\n"), ("notes", "Why 7?\n1\n7\n"), ("old", "1\n7\n")];
    for name in ["five.in", "./five.in", "linked", "mine.py", "notes", "no/such/folder"] {
        let desk = Desk::with(&files);
        std::fs::hard_link(desk.0.path().join("five.in"), desk.0.path().join("linked")).unwrap();
        let ran = judge(&desk, &[PATIENT, "--inputs=five.in", "--save", name], "true");
        assert!(
            ran.status == 1 && ran.stderr.starts_with(&format!("warning: cannot write {name}")),
            "{ran:?}"
        );
        assert!(files.iter().all(|(name, text)| desk.read(name) == *text), "{name}");
        assert_eq!(desk.count("."), files.len() + 2);
    }
    let desk = Desk::with(&files);
    judge(&desk, &[PATIENT, "--inputs=five.in", "--save=old"], "true");
    assert_eq!(desk.read("old"), "1\n1\n");
}

#[test]
fn a_missing_temporary_folder_is_named() {
    let ran = feed(program().env("TMPDIR", "/no/such").args(["judge", "--", "true"]), "");
    assert!(ran.status == 2 && ran.stderr.contains("temporary folder /no/such"), "{ran:?}");
}

#[test]
fn a_command_that_cannot_start_gets_the_call_that_was_meant() {
    let desk = Desk::with(&[("mine.cpp", ""), ("mine", "")]);
    for (command, meant) in [
        ("mine.cpp", "judge mine.cpp\n"),
        ("python3 mine.py", "judge -- python3 mine.py\n"),
        ("mine", "judge -- ./mine\n"),
    ] {
        let ran = desk.run(&["judge", "--", command]);
        assert!(ran.status == 2 && ran.stderr.ends_with(meant), "{ran:?}");
    }
}

#[test]
fn a_command_without_its_mark_is_refused_and_a_folder_of_that_name_is_a_class() {
    let desk = Desk::with(&[("mine.py", "")]);
    let ran = desk.run(&["judge", "sh", "mine.py"]);
    assert!(ran.status == 2 && ran.stdout.is_empty(), "{ran:?}");
    assert!(ran.stderr.ends_with(" judge -- sh mine.py\n"), "{ran:?}");
    desk.write("test/notes", "");
    assert!(desk.run(&["judge", "test"]).stderr.contains("test has no source"));
}
