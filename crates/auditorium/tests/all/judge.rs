//! `judge`, `check` and `gen` on this problem.

use crate::contract::judging::{assert_accepted, assert_caught, report};
use crate::contract::{check, run};

#[test]
fn a_right_solution_is_accepted() {
    assert_accepted("right");
}

#[test]
fn mistakes_in_the_rules_are_caught_on_the_fewest_lines_that_show_them() {
    assert_caught(&[
        ("moved-loses-seniority", 4),
        ("later-wins", 3),
        ("alphabetical-types", 3),
        ("one-slot-a-day", 3),
        ("ignores-the-year", 3),
    ]);
}

#[test]
fn mistakes_in_the_calendar_are_caught_on_the_fewest_lines_that_show_them() {
    let mistakes = [
        "no-leap-years",
        "2100-is-leap",
        "2000-is-not-leap",
        "short-january",
        "long-september",
        "month-13",
        "calendar-ends-in-2100",
    ];
    assert_caught(&mistakes.map(|mistake| (mistake, 3)));
}

#[test]
fn the_report() {
    insta::assert_snapshot!(report("moved-loses-seniority"));
}

#[test]
fn a_day_that_the_calendar_lacks_is_a_wrong_answer() {
    let input = "2\nP 20250430 M\nP 20250430 M\n";
    assert_eq!(
        check(input, "20250430\n20250431\n").stderr,
        "wrong answer line 2: expected `20250501`, found `20250431`\n"
    );
    assert_eq!(check(input, "2025-04-30\n2025-05-01\n").status, 2);
}

#[test]
fn gen_refuses_a_size_that_runs_past_the_calendar() {
    let ran = run(&["gen", "--shape=one-slot", "--size=3000000"], "");
    assert_eq!((ran.status, ran.stdout.as_str()), (2, ""));
}
