//! Java is timed with and without its optimising compiler. A script in `sh` stands in for it.

use crate::judge::RIGHT;
use crate::{Desk, Ran};

/// Uses a little more processor time than the contest's second, whatever the machine's speed.
const SLOW: &str = "while [ $(cut -d' ' -f14 /proc/$$/stat) -lt 110 ]; do
    k=0; while [ $k -lt 9999 ]; do k=$((k + 1)); done; done";
const ENDLESS: &str = "while :; do :; done";

/// Judges on the amounts 1, 2 and 3, with a `delay` for each run that matches `AMOUNT:TIER`. Also
/// gives those runs' names, in order.
fn judge(timeout: &str, slow_runs: &str, delay: &str) -> (Ran, String) {
    let java = format!(
        r#"case $* in *-version) exit ;; esac
        input=$(cat); [ -n "$input" ] || exit 0
        run=$(echo "$input" | tail -n 1):$(echo $* | sed 's/.*TieredStopAtLevel=\(.\).*/\1/')
        printf '%s ' $run >>"$DESK/runs"
        case $run in {slow_runs}) {delay} ;; esac; echo "$input" | {{ {RIGHT}; }}"#
    );
    let desk = Desk::with(&[("a.java", "")]);
    (1..=3).for_each(|amount| desk.write(&format!("{amount}.in"), format!("1\n{amount}\n")));
    desk.install("java", &java);
    desk.install("javac", r"printf '\0\4main' >Main.class");
    let ran =
        desk.judge_with_tools("", &[timeout, "--cases=0", "--inputs=.", "--jobs=1", "a.java"]);
    (ran, desk.read("runs"))
}

#[test]
fn the_quicker_setting_is_kept_and_shown_whatever_the_timeout() {
    for (timeout, delay) in [("--timeout=1", ENDLESS), ("--timeout=60", SLOW)] {
        let (ran, runs) = judge(timeout, "2:1 | 3:4", delay);
        assert_eq!(runs, "1:1 2:1 2:4 3:4 3:1 ");
        assert!(ran.stdout.contains("the slowest in 0.") && ran.stderr.is_empty(), "{ran:?}");
    }
}

#[test]
fn it_is_too_slow_only_under_both() {
    let (ran, _) = judge("--timeout=60", "2:?", SLOW);
    assert!(ran.status == 0 && ran.stderr.contains("over the contest's limit"), "{ran:?}");
    let (ran, runs) = judge("--timeout=1", "2:?", ENDLESS);
    assert!(ran.stdout.starts_with("time limit exceeded"), "{ran:?}");
    assert_eq!(runs, "1:1 2:1 2:4 2:1 2:4 ");
}
