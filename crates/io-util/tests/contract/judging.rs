//! Puts the crate's `examples/<problem>-contestant.rs` before `judge`.

use std::fs;

use super::process::{example, feed};
use super::{NAME, Ran, fixtures, program};

/// So generous that a busy machine changes no verdict.
const TIMEOUT: &str = "--timeout=60";

/// Also gives the input that was saved.
fn judge(options: &[&str], variant: &str) -> (Ran, String) {
    let folder = tempfile::tempdir().unwrap();
    let contestant = example(&format!("{NAME}-contestant"));
    let judge = |options: &[&str]| {
        feed(
            program()
                .current_dir(&folder)
                .args(["judge", TIMEOUT])
                .args(options)
                .arg("--")
                .arg(&contestant)
                .arg(variant),
            "",
        )
    };
    let ran = judge(&[options, &["--save=failing.in"]].concat());
    let saved = fs::read_to_string(folder.path().join("failing.in")).unwrap_or_default();
    // Shrinking a long input again would take its whole time budget.
    if ran.status == 1 && saved.lines().count() < 100 {
        let replayed = judge(&["--cases=0", "--inputs=failing.in", "--save=again.in"]);
        assert_eq!(
            replayed.stdout.split(':').next(),
            ran.stdout.split(':').next(),
            "{variant} does not replay"
        );
    }
    (ran, saved)
}

pub(crate) fn assert_accepted(variant: &str) {
    let (ran, _) = judge(&["--inputs", fixtures().to_str().unwrap()], variant);
    assert!(ran.status == 0 && ran.stdout.starts_with("accepted"), "{ran:?}");
}

/// Each mistake must be caught on a legal input of at most so many lines.
pub(crate) fn assert_caught(mistakes: &[(&str, usize)]) {
    for &(mistake, lines) in mistakes {
        let (ran, input) = judge(&[], mistake);
        assert!(
            ran.status == 1 && input.lines().count() <= lines,
            "{mistake}:\n{}{}",
            ran.stdout,
            ran.stderr
        );
        assert_eq!(super::run(&["validate"], input).status, 0);
    }
}

/// The report for a mistake, up to the command that replays it, which holds this machine's paths.
pub(crate) fn report(mistake: &str) -> String {
    judge(&[], mistake).0.stdout.split_once("\nReplay\n").unwrap().0.to_owned()
}
