//! Whole messages and reports, for `just review`.

use insta::assert_snapshot;

use crate::{feed, program};

#[test]
fn each_broken_rule_is_named() {
    let inputs = [
        "\u{feff}1\n5\n",
        "Title\n1\n5\n",
        "0\n",
        "100001\n",
        "01\n5\n",
        "1\n 5\n",
        "1\n5 \n",
        "1\n5,\n",
        "1\r\n5\r\n",
        "1\n5",
        "1\n5\n\n",
        "1\n5\n\x1a",
        "2\n5\n",
    ];
    let messages = inputs.map(|input| {
        let ran = feed(program().arg("validate"), input);
        assert_eq!((ran.status, ran.stdout.as_str()), (1, ""));
        format!("{input:?}\n{}", ran.stderr)
    });
    assert_snapshot!(messages.join("\n"));
}

#[cfg(unix)]
mod reports {
    use insta::assert_snapshot;

    use crate::Desk;
    use crate::judge::{RIGHT, judge};

    /// Without what depends on the machine: the program's path, and a measured time.
    fn report(options: &[&str], script: &str) -> String {
        let ran = judge(&Desk::with(&[]), &[options, &["--save=failing.in"]].concat(), script);
        assert_eq!((ran.status, ran.stderr.as_str()), (1, ""));
        let (report, replay) = ran.stdout.split_once("Replay\n").unwrap_or_default();
        let words = report.split(' ').map(|word| match word.split_once('.') {
            Some((_, decimals)) if decimals.len() == 3 && word.parse::<f64>().is_ok() => "TIME",
            _ => word,
        });
        let arguments = replay.split_once(" judge ").unwrap_or_default().1;
        format!("{}Replay\n  running-total judge {arguments}", words.collect::<Vec<_>>().join(" "))
    }

    #[test]
    fn a_crash_shows_both_ends_of_standard_error_escaped() {
        let crash = r"printf '\033[2Jboom\n' >&2; seq 9999 >&2; kill -9 $$";
        let script =
            format!("read n; [ $n -lt 3 ] || {{ {crash}; }}; {}", &RIGHT["read n; ".len()..]);
        assert_snapshot!(report(&["--timeout=60"], &script));
    }

    #[test]
    fn a_hang_with_closed_pipes_is_a_time_out() {
        assert_snapshot!(report(&["--timeout=0.2"], "exec <&- >&- 2>&-; sleep 600"));
    }

    #[test]
    fn a_flood_is_cut_off() {
        assert_snapshot!(report(&["--timeout=60", "--memory=64"], "yes"));
    }

    #[test]
    fn an_answer_on_standard_error_gets_a_hint() {
        assert_snapshot!(report(&["--timeout=60"], &format!("{RIGHT} >&2")));
    }
}
