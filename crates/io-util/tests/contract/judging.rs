//! Puts the crate's `examples/<problem>-contestant.rs` before `judge`.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use super::examples::example;
use super::process::{SHRINK_SECONDS, feed};
use super::{NAME, Ran, check, exported_tests, fixtures, inputs_in, program};

/// So generous that a busy machine changes no verdict.
const TIMEOUT: &str = "--timeout=60";
/// For a source that is right because it calls our own program.
const SOLVER_IN_REACH: &str = "--no-sandbox";

fn contestant() -> PathBuf {
    example(&format!("{NAME}-contestant"))
}

/// Has our program, as this `command`, judge a `variant`. Also gives the input that was saved.
fn judge(mut command: Command, options: &[&str], variant: &str, input: &str) -> (Ran, String) {
    let saved = tempfile::NamedTempFile::new().unwrap();
    command.args(["judge", TIMEOUT]).args(options).arg("--save").arg(saved.path());
    let ran = feed(command.arg("--").arg(contestant()).arg(variant), input);
    (ran, fs::read_to_string(saved).unwrap())
}

pub(crate) fn assert_accepted(variant: &str) {
    let (ran, _) = judge(program(), &["--inputs", fixtures().to_str().unwrap()], variant, "");
    assert!(ran.status == 0 && ran.stdout.starts_with("accepted"), "{ran:?}");
    assert!(!ran.stderr.contains("note:"), "move the fixture to `beyond/`: {}", ran.stderr);
}

/// Each mistake must be caught on a legal input of at most so many lines, and by an exported test.
pub(crate) fn assert_caught(mistakes: &[(&str, usize)]) {
    let tests = exported_tests();
    for &(mistake, lines) in mistakes {
        let fails = |input: String| {
            let ran = feed(Command::new(contestant()).arg(mistake), &input);
            ran.status != 0 || check(&input, ran.stdout).status != 0
        };
        assert!(inputs_in(&tests).any(fails), "{mistake} passes the exported tests");

        let judge = |options: &[&str], input: &str| {
            let mut command = program();
            // It would take thousands of runs to learn that a long input cannot be shorter.
            if lines >= 1000 {
                command.env(SHRINK_SECONDS, "0");
            }
            judge(command, options, mistake, input)
        };
        let (ran, input) = judge(&[], "");
        assert!(
            ran.status == 1 && input.lines().count() <= lines,
            "{mistake}:\n{}{}",
            ran.stdout,
            ran.stderr
        );
        assert_eq!(super::run(&["validate"], &input).status, 0);
        let (replayed, _) = judge(&["--cases=0", "--inputs=-"], &input);
        let [first, second] = [&ran, &replayed].map(|ran| ran.stdout.split(':').next());
        assert_eq!(first, second, "{mistake} does not replay");
    }
}

/// The right solution that is judged first uses a fixed amount of processor time, a little over the
/// contest's limit of so many `seconds`. So the machine's speed does not matter.
pub(crate) fn assert_python_is_allowed(seconds: u32) {
    let folder = tempfile::tempdir().unwrap();
    let solve = format!("subprocess.run([{:?}])", program().get_program());
    let source =
        format!("import subprocess, time\nwhile time.process_time() < {seconds}.1: pass\n{solve}");
    fs::write(folder.path().join("a.py"), source).unwrap();
    let judge = |option: &str| {
        feed(
            program().current_dir(&folder).args([
                "judge",
                SOLVER_IN_REACH,
                "--cases=1",
                option,
                "a.py",
            ]),
            "",
        )
    };

    let ran = judge("--save=a.in");
    assert!(ran.stdout.starts_with("time limit exceeded"), "{ran:?}");
    let limit = format!("the contest's limit is {seconds} s (--timeout allows more)");
    assert!(ran.stdout.contains(&limit), "{ran:?}");
    let ran = judge(TIMEOUT);
    let warning = format!("over the contest's limit of {seconds} s");
    assert!(ran.status == 0 && ran.stderr.contains(&warning), "{ran:?}");
}

/// Whether a pass warns of the site, for each of these `lines` above a right solution in C++.
pub(crate) fn site_warnings<const N: usize>(lines: [&str; N]) -> [bool; N] {
    lines.map(|line| warns_of_site(line, &[]))
}

/// The same for one `line`, with these `settings` in the environment.
pub(crate) fn warns_of_site(line: &str, settings: &[(&str, &str)]) -> bool {
    let folder = tempfile::tempdir().unwrap();
    let mut command = program();
    let solver = command.get_program();
    let main = format!("int main() {{ execl({solver:?}, \"solver\", (char *) 0); }}");
    fs::write(folder.path().join("a.cpp"), format!("#include <unistd.h>\n{line}\n{main}")).unwrap();
    command.current_dir(&folder).envs(settings.iter().copied());
    let ran = feed(command.args(["judge", SOLVER_IN_REACH, TIMEOUT, "--cases=1", "a.cpp"]), "");
    assert_eq!(ran.status, 0, "{ran:?}");
    ran.stderr.contains("refuses to compile")
}

/// The report for a mistake, without what changes from run to run: the paths in the command that
/// replays it, or the figures of a pass, which a solver that is broken in the same way gives.
pub(crate) fn report(mistake: &str) -> String {
    let report = judge(program(), &[], mistake, "").0.stdout;
    let ends = ["\nReplay\n", ", the slowest in "];
    let end = ends.iter().find_map(|end| report.find(end));
    report[..end.unwrap_or(report.len())].to_owned()
}
