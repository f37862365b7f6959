//! The checked build of C and C++, with GCC and with Clang.

use std::process::Command;

use crate::judge::PATIENT;
use crate::{Desk, Ran, feed, judging};

const COMPILERS: [[(&str, &str); 2]; 2] =
    [[("CC", "gcc"), ("CXX", "g++")], [("CC", "clang"), ("CXX", "clang++")]];
const VECTORS: &str = "#include <vector>";
const FILL: &str = "#include <algorithm>";
const UNSET: &str = "the likely cause is a variable that is never set";

/// A right solution with this line at the `top`, and a `step` for each amount. That is its line 5.
fn source(top: &str, step: &str) -> String {
    format!(
        "#include <stdio.h>\n#include <stdlib.h>\n{top}
        int main(void) {{ int n, a, t = 0; scanf(\"%d\", &n); for (int i = 0; i < n; i++) {{
        scanf(\"%d\", &a); {step};
        printf(\"%d\\n\", t += a); }} return 0; }}"
    )
}

/// A desk with a source, and an input of six amounts.
fn desk(name: &str, text: &str) -> Desk {
    Desk::with(&[(name, text), ("six.in", "6\n1\n2\n3\n4\n5\n6\n")])
}

fn judge(desk: &Desk, compilers: &[(&str, &str)], args: &[&str]) -> Ran {
    let mut command = judging();
    command.envs(compilers.iter().copied()).env_remove("ASAN_OPTIONS");
    command.args([PATIENT, "--cases=0", "--inputs=six.in"]).args(args);
    feed(desk.enter(&mut command), "")
}

/// Judges the `sources` as a class with each compiler, and has `check` look at each one's row.
fn for_each_row(sources: &[(&str, String)], check: impl Fn(usize, &str) -> bool) {
    let desk = desk("class/.keep", "");
    for (number, (ending, text)) in sources.iter().enumerate() {
        desk.write(&format!("class/{number:02}.{ending}"), text);
    }
    for compilers in COMPILERS {
        let table = judge(&desk, &compilers, &["class"]).stdout;
        assert_eq!(table.lines().count(), 1 + sources.len(), "{table}");
        for (number, row) in table.lines().skip(1).enumerate() {
            assert!(check(number, row), "{compilers:?}: {row}\n{}", sources[number].1);
        }
    }
}

#[test]
#[ignore = "needs GCC and Clang"]
fn a_memory_error_is_a_runtime_error_with_the_users_line() {
    let reserved = "std::vector<int> v; v.reserve(n); v[i] = a; a = *(volatile int *) &v[i]";
    let freed = "int *volatile p = malloc(4); free(p); t += *p > a";
    let into_row = r#"sscanf("1", "%d", &all[i + 1][0])"#;
    let errors = [
        ("c", "int all[3];", "all[i] = a", "index 3 is outside `int"),
        ("c", "int all[6];", "all[i + 1] = a", "index 6 is outside `int"),
        ("c", "int all[6];", "all[i] = all[i - 1]", "index -1 is outside `int"),
        ("c", "struct { int all[3], rest[9]; } s;", "s.all[i] = a", "index 3 is outside `int"),
        ("c", "", r#"char kind[9]; sscanf("HOURGLASS", "%s", kind)"#, "writes outside `kind`"),
        ("c", "int all[6][2];", "all[i + 1][1] = a", "writes outside `all`"),
        ("c", "int all[6][2];", "all[2 * i + 1][1] = a", "index 7 is outside `int"),
        ("c", "int all[6][2];", "all[0][i] = a", "index 2 is outside `int"),
        ("c", "int all[6][2];", into_row, "writes outside `all`"),
        ("c", "", freed, "reads memory that has been freed"),
        ("c", "", "volatile int *p = malloc(12); p[i] = a", "writes outside a vector, or a block"),
        ("c", "int all[6];", "int at; all[at] = a", UNSET),
        ("cpp", VECTORS, reserved, "past a vector's size"),
        ("cpp", VECTORS, "static std::vector<int> v; v[i] = a", "an empty vector"),
    ];
    assert_each_is_found(&errors);
}

#[test]
#[ignore = "needs GCC and Clang"]
fn the_misuse_of_a_container_is_found() {
    let (queues, strings) = ("#include <queue>", "#include <string>");
    let empty = "takes from a container that is empty";
    assert_each_is_found(&[
        ("cpp", queues, "std::queue<int> q; q.push(a); q.pop(); t += q.front() > 999", empty),
        ("cpp", "#include <stack>", "std::stack<int> s; if (i == 5) s.pop()", empty),
        ("cpp", queues, "std::deque<int> d(12); d[i + 7] = a", "past a deque's size"),
        (
            "cpp",
            strings,
            "std::string word = \"CLOCK\"; t += word[8] == 'S'",
            "past a string's size",
        ),
        (
            "cpp",
            "#include <array>",
            "static std::array<int, 3> all; all[i] = a; t += all[n % 3] > 999",
            "outside `",
        ),
    ]);
}

#[test]
#[ignore = "needs GCC and Clang"]
fn a_compiler_that_fortifies_as_ubuntus_does_gives_the_same_reason() {
    let print = r#"char yes[3] = "YES"; t += printf("%.0d%s", 0, yes) < 0"#;
    let copy =
        r#"char word[4]; const char *volatile from = "CLOCK"; strcpy(word, from); t += !*word"#;
    for compiler in ["gcc", "clang"] {
        for (step, reason) in [(print, "reads outside "), (copy, "writes outside `word`")] {
            let desk = desk("a.c", &source("#include <string.h>", step));
            desk.install("cc", &format!("exec {compiler} -D_FORTIFY_SOURCE=2 \"$@\""));
            let report = judge(&desk, &[("CC", "bin/cc")], &["a.c"]).stdout;
            assert!(report.starts_with(&format!("runtime error: a.c:5: {reason}")), "{report}");
            assert!(!report.contains("`n`") && !report.contains("command-line option"), "{report}");
        }
    }
}

#[test]
#[ignore = "needs GCC and Clang"]
fn a_reason_claims_no_more_than_the_sanitizer_has_seen() {
    let noisy = r#"fputs("WRITE\n", stderr); int *volatile p = WRITE; t += p[i + 1] > 999"#;
    let sources = [
        ("c", source("int WRITE[6];", noisy)),
        ("cpp", source("#include <string>", "static std::string all[15]; all[i + 10] = \"a\"")),
        // Both builds print something else, and both are wrong.
        ("c", source("", r#"printf("%d\n", (int) ((long) &a / 16 % 9999) + 9999)"#)),
    ];
    for_each_row(&sources, |number, row| match number {
        0 => row.contains(": reads outside `WRITE`"),
        1 => row.contains("  runtime error  ") && !row.contains("far"),
        _ => {
            row.contains("  wrong answer  ") && !row.contains("never set") && !row.contains("luck")
        }
    });
}

#[test]
#[ignore = "needs GCC and Clang"]
fn only_a_right_answer_is_called_lucky() {
    let overrun = "s.all[i] = a";
    let steps = [overrun.into(), format!("{overrun}; t++")];
    let sources = steps.map(|step| ("c", source("struct { int all[3], rest[9]; } s;", &step)));
    for_each_row(&sources, |number, row| {
        row.contains("  runtime error  ") && row.contains("may accept it by luck") == (number == 0)
    });
}

/// Each is a source's ending, its top, its step, and the reason that its row must have.
fn assert_each_is_found(errors: &[(&str, &str, &str, &str)]) {
    for_each_row(
        &Vec::from_iter(errors.iter().map(|&(ending, top, step, _)| (ending, source(top, step)))),
        |number, row| {
            let (ending, _, _, reason) = errors[number];
            ["  runtime error  ", &format!("case 1: {number:02}.{ending}:5: "), reason]
                .iter()
                .all(|part| row.contains(part))
        },
    );
}

#[test]
#[ignore = "needs GCC and Clang"]
fn a_variable_that_is_never_set_fails_and_is_named() {
    let from_nowhere = source("", "").replace("int i = 0", "int i");
    let sources = [
        ("c", from_nowhere.clone()),
        ("cpp", from_nowhere.replace("t += a);", "t += a); fflush(stdout);")),
        (
            "c",
            source("", "if (back) a = -a; if (a > 300) back = !back")
                .replace("int n,", "int back, n,"),
        ),
    ];
    for_each_row(&sources, |_, row| {
        row.contains("  wrong answer  ") && row.contains("may be used before it is set")
    });

    let step = "int step; if (n > 1000) step = 1; a *= step";
    for_each_row(&[("c", source("", step)), ("cpp", source("", step))], |_, row| {
        row.contains("  wrong answer  ") && row.contains(UNSET) && row.contains("by luck")
    });

    // No compiler can see this one, and a new block holds zeros unless it is checked.
    let in_a_block = source("", "int *volatile extra = malloc(4000); a += extra[500]");
    for_each_row(&[("c", in_a_block)], |_, row| {
        row.contains("  wrong answer  ") && row.contains(UNSET)
    });
}

#[test]
#[ignore = "needs GCC and Clang"]
fn a_pass_shows_the_warning_of_a_variable_that_is_right_by_luck() {
    let step = "int last; if (a > 300) last = rand(); spare = last + rand()";
    for_each_row(&[("c", source("volatile int spare;", step))], |_, row| {
        row.contains("  accepted  ") && row.ends_with("`last` may be used before it is set")
    });
}

#[test]
#[ignore = "needs GCC and Clang"]
fn what_harms_nothing_passes_with_no_warning() {
    let deep =
        "int f(int n) { volatile int a[2] = {n, n}; return n ? f(n - 1) + a[n & 1] % 2 : 0; }";
    // Contestants seldom align their blocks.
    let pool = |pool: &str| {
        format!(
            "#include <vector>\nsize_t used; void operator delete(void *) noexcept {{}}
            void *operator new(size_t n) {{
            alignas(16) static {pool}; used += n; return pool + (used - n); }}"
        )
    };
    let grow = "std::vector<int> v; for (int k = 0; k < 99; k++) v.push_back(k)";
    let harmless = [
        ("c", "volatile int hash = 7;", "hash = hash * 1000003 + a"),
        ("c", "", "char *volatile lost = malloc(99)"),
        ("c", "int huge[300000000];", "huge[i] = a"),
        ("c", deep, "volatile int sum = f(1000000)"),
        ("cpp", "#include <bits/stdc++.h>", "std::vector<int> v(n); std::sort(&v[0], &v[n])"),
        (
            "cpp",
            "#include <algorithm>",
            "static int grid[3][4]; std::fill(&grid[0][0], &grid[3][0], a)",
        ),
        ("cpp", "", "int *volatile all = new int[n]; delete all"),
        ("cpp", FILL, "int m[n][n]; std::fill(&m[0][0], &m[n][0], 1); a *= m[i][i]"),
        ("cpp", FILL, "static int m[3][4]; std::fill(m[0], m[0] + 3 * 4, 1); a *= m[2][3]"),
        ("cpp", FILL, "static int g[3][4][5]; std::fill(g[0][0], g[3][0], 1); a *= g[2][3][i % 5]"),
        (
            "cpp",
            "#include <algorithm>\n#define END(m) &m[3][0]",
            "int m[3][4]; std::fill(*m, END(m), a)",
        ),
        ("cpp", FILL, "typedef int row[4]; static row m[3]; std::fill(&m[0][0], &m[3][0], a)"),
        ("cpp", "#include <bits/stdc++.h>", "std::array<int, 6> v{}; std::sort(&v[0], &v[n])"),
        ("cpp", "#include <string>", "std::string s(n, 'a'); a += s[n]"),
        ("cpp", &pool("char pool[1 << 24]"), grow),
        ("cpp", &pool("char *pool = (char *) malloc(1 << 24)"), grow),
    ];
    for_each_row(&harmless.map(|(ending, top, step)| (ending, source(top, step))), |_, row| {
        row.contains("  accepted  ") && row.ends_with(" MiB")
    });
}

#[test]
#[ignore = "needs GCC and Clang"]
fn the_input_is_shrunk_and_the_replay_finds_the_error_again() {
    for compilers in COMPILERS {
        let desk = desk("my try.c", &source("int all[3];", "sscanf(\"1\", \"%d\", all + i)"));
        let report = judge(&desk, &compilers, &["--save=x", "my try.c"]).stdout;
        let verdict = "runtime error: my try.c:5: writes outside `all`\n";
        assert!(report.starts_with(verdict) && !report.contains("0x"), "{report}");
        assert!(report.contains("may accept it by luck\n\nYour line 5\n  scanf("), "{report}");
        assert!(!report.contains("repeat") && desk.read("x").starts_with("4\n"), "{report}");
        let mut shell = Command::new("sh");
        let replayed = feed(desk.enter(shell.args(["-c", report.lines().last().unwrap()])), "");
        assert!(replayed.stdout.starts_with(verdict), "{replayed:?}");
    }
}

#[test]
#[ignore = "needs gcc and g++"]
fn no_option_and_no_other_standard_loses_the_checks() {
    let overrun = source("int all[3];", "all[i] = 1 & 2 | 4 == a");
    let only_old = format!("{overrun}\n#if __cplusplus > 201402L\n#error\n#endif");
    for (cxx, text) in [("g++ -Werror -Wno-unused-result", &overrun), ("g++", &only_old)] {
        let ran = judge(&desk("a.cpp", text), &[("CXX", cxx)], &["a.cpp"]);
        assert!(ran.stdout.starts_with("runtime error: a.cpp:5: index 3"), "{ran:?}");
    }
}

/// Judges a `text` with a GCC that refuses every option which matches `unknown`.
fn judge_with_lesser_gcc(unknown: &str, text: &str) -> Ran {
    let desk = desk("a.c", text);
    let refuse = "echo gcc: error: unrecognized option >&2; exit 1";
    desk.install("lesser", &format!("case $* in *{unknown}*) {refuse} ;; esac; exec gcc \"$@\""));
    judge(&desk, &[("CC", "bin/lesser")], &["a.c"])
}

#[test]
#[ignore = "needs gcc"]
fn a_pass_says_what_the_compiler_could_not_check() {
    let overrun = source("struct { int all[3], rest[9]; } s;", "s.all[i % 4] = a");
    let ran = judge_with_lesser_gcc("-fsanitize", &overrun);
    assert!(
        ran.status == 0 && ran.stderr.starts_with("warning: memory was not checked"),
        "{ran:?}"
    );
    assert!(ran.stderr.contains("libasan and libubsan"), "{ran:?}");
    let ran = judge_with_lesser_gcc("-fsanitize", "int f() {}\nint main() { return f(); }");
    assert!(ran.status == 1 && ran.stdout.contains("-Wreturn-type"), "{ran:?}");

    let ran = judge_with_lesser_gcc("-ftrivial", &overrun);
    assert!(ran.stdout.starts_with("runtime error: a.c:5: index 3"), "{ran:?}");
    let ran = judge_with_lesser_gcc("-ftrivial", &source("", ""));
    assert!(ran.status == 0 && ran.stderr.contains("never set were not checked"), "{ran:?}");
}

#[test]
#[ignore = "needs gcc"]
fn only_the_plain_build_is_measured_and_it_decides_where_the_other_cannot() {
    let hoard = |mebibytes: u32| {
        format!(
            "for (int m = 0; !i && m < {mebibytes}; m++) memset(kept = malloc(1 << 20), 1, 1 << 20)"
        )
    };
    for (if_checked, warning) in [
        (hoard(100), ""),
        (
            hoard(900),
            "memory was not checked from case 1 on: the build with checks needed too much",
        ),
        (
            "exit(1)".into(),
            "memory was not checked from case 1 on: the build with checks did not run",
        ),
    ] {
        let step = format!("\n#ifdef __SANITIZE_ADDRESS__\n{if_checked}\n#endif\n");
        let desk = desk("a.c", &source("#include <string.h>\nvoid *volatile kept;", &step));
        let ran = judge(&desk, &[("CC", "gcc")], &["--memory=64", "a.c"]);
        assert!(ran.status == 0 && ran.stderr.contains(warning), "{ran:?}");
        assert_eq!(ran.stderr.is_empty(), warning.is_empty(), "{ran:?}");
    }
}

#[test]
#[ignore = "needs gcc"]
fn after_a_checked_run_that_cannot_be_used_the_jobs_do_not_change_the_verdict() {
    // The first case's checks end late, so that the second's are done by then if both run at once.
    let step = "\n#ifdef __SANITIZE_ADDRESS__\nif (n == 6) sleep(1), exit(1); all[n] = a\n#endif\n";
    let desk = desk("a.c", &source("#include <unistd.h>\nint all[1];", step));
    desk.write("one.in", "1\n1\n");
    for jobs in ["--jobs=1", "--jobs=2"] {
        let ran = judge(&desk, &[("CC", "gcc")], &[jobs, "--inputs=one.in", "a.c"]);
        assert!(ran.status == 0 && ran.stderr.contains("not checked from case 1 on"), "{ran:?}");
    }
}
