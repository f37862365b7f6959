//! `judge` and `gen` on this problem.

use crate::contract::judging::{
    assert_accepted, assert_caught, assert_python_is_allowed, site_warnings, warns_of_site,
};
use crate::contract::{hash_of_generated, run};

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
fn gen_refuses_a_size_that_runs_past_the_calendar() {
    // In the first, bookings are put off too far. In the second, they would ask for too late a day.
    for options in [["--shape=one-slot", "--size=3000000"], ["--shape=spread", "--size=8800000"]] {
        let ran = run(&[&["gen"], &options[..]].concat(), "");
        assert!(ran.status == 2 && ran.stdout.is_empty(), "{ran:?}");
    }
}

#[test]
fn the_note_on_a_skipped_input_names_the_years() {
    let ran = run(&["judge", "--cases=0", "--inputs=-", "--", "true"], "1\nO 19991231 M\n");
    assert!(
        ran.stderr.contains("of 1 to 5000 bookings that ask for the years 2000 to 2100"),
        "{ran:?}"
    );
}

#[test]
#[ignore = "needs Python"]
fn no_language_gets_extra_time() {
    assert_python_is_allowed(1);
}

#[test]
#[ignore = "needs g++"]
fn a_pass_warns_of_what_luogu_refuses_to_compile() {
    let refused = [
        "#pragma GCC optimize(\"O3\")",
        "  #  pragma  GCC\toptimize 2",
        "_Pragma(\"GCC optimize(2)\")",
        "__attribute__ ((noinline, __optimize__(\"O3\"))) void f() {}",
        "[[gnu::optimize(3)]] void f() {}",
        "#pragma GCC optimize(2) // before #include",
        "#if __cplusplus >= 202002L\n#pragma GCC optimize(2)\n#endif",
        "#line 1 \"bundled.hpp\"\n#pragma GCC optimize(2)",
        // Only C++14 builds this one.
        "#if __cplusplus < 201703L\n#pragma GCC optimize(2)\n#else\n#error\n#endif",
    ];
    assert_eq!(site_warnings(refused), [true; 9]);
    let allowed = [
        "// #pragma GCC optimize(2)",
        "/*\n#pragma GCC optimize(2)\n*/",
        "#ifndef ONLINE_JUDGE\n#pragma GCC optimize(2)\n#endif",
        "__attribute__((noinline)) void optimize() {}",
        "/*#include <map>\n#pragma GCC optimize(2)\n*/",
        "// #pragma GCC optimize(2)\n#if __GNUC_PREREQ(4,8)\n#endif",
        "const char *tip = \"#pragma GCC optimize(2)\";",
        // The file is its own header here.
        "#if __INCLUDE_LEVEL__\n#pragma GCC optimize(2)\n#define main other\n#else\n#include __FILE__\n#undef main\n#endif",
    ];
    assert_eq!(site_warnings(allowed), [false; 8]);
}

#[test]
#[ignore = "needs g++"]
fn the_search_for_a_pragma_fails_no_solution_and_is_made_only_where_the_word_is() {
    let folder = tempfile::tempdir().unwrap();
    let asked = folder.path().join("asked");
    let compiler = "case $* in *' -E '*) : >\"$ASKED\"; kill -9 $$ ;; esac; exec g++ \"$@\"";
    let cxx = folder.path().join("cxx");
    std::fs::write(&cxx, compiler).unwrap();
    let cxx = format!("sh '{}'", cxx.display());
    let settings = [("CXX", cxx.as_str()), ("ASKED", asked.to_str().unwrap())];
    for (line, is_asked) in [("", false), ("#pragma GCC optimize(2)", true)] {
        assert_eq!((warns_of_site(line, &settings), asked.exists()), (false, is_asked));
    }
}

#[test]
fn gen_prints_the_same_bytes_in_every_release() {
    assert_eq!(hash_of_generated(), 444_537_608);
}
