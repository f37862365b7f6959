//! Only the machine, or the checks' own cost, can end the checks.

use super::{
    COMPILERS, UNSET, VECTORS, assert_each_is_found, assert_each_passes, desk, for_each_row, judge,
    source,
};
use crate::Ran;
use crate::judge::ONE_INPUT;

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
    let end = format!("with checks: gcc: error: unrecognized option\n{ONE_INPUT}");
    assert!(ran.stderr.ends_with(&end), "{ran:?}");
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
        ("deep(0)".into(), "the build with checks needed too much time, memory or stack"),
        ("raise(SIGKILL)".into(), "the build with checks needed too much"),
    ] {
        let step = format!("\n#ifdef __SANITIZE_ADDRESS__\n{if_checked}\n#endif\n");
        let top = "#include <signal.h>\n#include <string.h>\nvoid *volatile kept;
            int deep(int n) { volatile int a = n; deep(n + 1); return a; }";
        let desk = desk("a.c", &source(top, &step));
        let ran = judge(&desk, &[("CC", "gcc")], &["--memory=64", "a.c"]);
        assert!(ran.status == 0 && ran.stderr.contains(warning), "{ran:?}");
        assert_eq!(ran.stderr == ONE_INPUT, warning.is_empty(), "{ran:?}");
    }
}

#[test]
#[ignore = "needs gcc"]
fn after_a_checked_run_that_cannot_be_used_the_jobs_do_not_change_the_verdict() {
    // The first case's checks end late, so that the second's are done by then if both run at once.
    let step = "\n#ifdef __SANITIZE_ADDRESS__\nif (n == 6) sleep(1), kill(getpid(), 9); all[n] = a\n#endif\n";
    let desk = desk("a.c", &source("#include <signal.h>\n#include <unistd.h>\nint all[1];", step));
    desk.write("one.in", "1\n1\n");
    for jobs in ["--jobs=1", "--jobs=2"] {
        let ran = judge(&desk, &[("CC", "gcc")], &[jobs, "--inputs=one.in", "a.c"]);
        assert!(ran.status == 0 && ran.stderr.contains("not checked from case 1 on"), "{ran:?}");
    }
}

#[test]
#[ignore = "needs GCC and Clang"]
fn a_size_that_is_read_too_late_fails() {
    let sized =
        |top: &str, array: &str| source(top, "").replace("t = 0;", &format!("t = 0; {array};"));
    let sources = [
        ("cpp", sized(VECTORS, "std::vector<int> v(n)")),
        ("c", sized("void *volatile kept;", "kept = malloc(n * sizeof n)")),
        ("c", sized("void *volatile kept;", "int all[n]; kept = all")),
    ];
    // The plain build's `n` may hold anything, so this one has it hold 0.
    let lucky = "int n\n#ifdef __OPTIMIZE_PLAIN__\n= 0\n#endif\n,";
    let desk = desk("class/.keep", "");
    for (number, (ending, text)) in sources.iter().enumerate() {
        desk.write(&format!("class/{number}.{ending}"), text.replace("int n,", lucky));
    }
    for [(_, cc), (_, cxx)] in COMPILERS {
        for (name, compiler) in [("cc", cc), ("cxx", cxx)] {
            let luck = "case $* in *-fsanitize*) ;; *) luck=-D__OPTIMIZE_PLAIN__ ;; esac";
            desk.install(name, &format!("{luck}; exec {compiler} $luck \"$@\""));
        }
        let table =
            judge(&desk, &[("CC", "bin/cc"), ("CXX", "bin/cxx")], &["--no-sandbox", "class"])
                .stdout;
        let reasons = [
            "only the build with checks crashed, with signal: 6 (SIGABRT); standard error says: \
            terminate called after throwing an instance of 'std::length_error'",
            "asks for more memory than any machine has",
            UNSET,
        ];
        assert_eq!(table.matches("  runtime error  ").count(), reasons.len(), "{table}");
        for (row, reason) in table.lines().skip(1).zip(reasons) {
            assert!(row.contains(reason) && row.contains("`n` may be used before"), "{row}");
        }
    }
}

#[test]
#[ignore = "needs gcc"]
fn an_exit_status_is_the_plain_builds_to_judge_and_the_checks_go_on() {
    let exit = "\n#ifdef __SANITIZE_ADDRESS__\nexit(7);\n#endif\nexit(0)";
    let text = source("int all[6];", "all[i] = a").replace("int main", "void main");
    let desk = desk("a.c", &text.replace("return 0", exit));
    desk.write("seven.in", format!("7\n{}", "1\n".repeat(7)));
    let ran = judge(&desk, &[("CC", "gcc")], &["a.c"]);
    assert!(ran.status == 0 && !ran.stderr.contains("not checked"), "{ran:?}");
    let ran = judge(&desk, &[("CC", "gcc")], &["--inputs=seven.in", "a.c"]);
    assert!(ran.stdout.starts_with("runtime error: a.c:5: index 6 is outside"), "{ran:?}");
}

#[test]
#[ignore = "needs GCC and Clang"]
fn it_does_not_matter_where_standard_error_goes() {
    let top = "int all[3], m[6][2], *volatile end;";
    for ending in [r#"freopen("error.txt", "w", stderr)"#, "fclose(stderr)"] {
        let step = |rest: &str| format!("if (!i) {ending}; end = &m[n][0]; {rest}");
        assert_each_is_found(&[
            ("c", top, &step("m[0][i] = a"), "index 2 is outside `int"),
            ("c", top, &step("end = all; end[i] = a"), "writes outside `all`"),
        ]);
        assert_each_passes(&[("c", top, &step(""))]);
    }
    // Only the start and the end of so much are kept.
    let noisy = r#"fprintf(stderr, "%99999d", a); m[0][i % 3] = a"#;
    assert_each_is_found(&[("c", top, noisy, "index 2 is outside `int")]);
}

#[test]
#[ignore = "needs GCC and Clang"]
fn no_macro_or_inline_function_of_a_sources_spoils_the_checked_build() {
    let macros = ["start", "error", "was", "bytes", "is", "holds", "weak", "line"];
    let macros = macros.map(|name| format!("#define {name} 1\n")).concat();
    let inline = "int all[3]; inline int at(int i) { return all[i] + all[i / 2] + all[i / 3]; }";
    let sources = [
        ("cpp", macros + &source("#include <cstdlib>\nint all[3];", "all[i] = a")),
        ("c", source(inline, "t += at(i) > 999")),
    ];
    for_each_row(&sources, |_, row| row.contains(": index 3 is outside `int"));
}

#[test]
#[ignore = "needs GCC and Clang"]
fn a_pass_names_the_option_that_rules_the_checks_out() {
    for [_, (_, cxx)] in COMPILERS {
        let ran = judge(
            &desk("a.cpp", &source("", "")),
            &[("CXX", &format!("{cxx} -static"))],
            &["a.cpp"],
        );
        let warning = "warning: memory was not checked: even an empty program cannot be built with checks and `-static`: ";
        assert!(ran.status == 0 && ran.stderr.starts_with(warning), "{ran:?}");
        assert!(!ran.stderr.contains("install"), "{ran:?}");
    }
}

/// Judges a right source with a GCC that runs this `script` first if it is to build with checks.
fn judge_if_checked(script: &str) -> Ran {
    let desk = desk("a.c", &source("", ""));
    desk.install("cc", &format!("case $* in *bounds-strict*) {script} ;; esac; exec gcc \"$@\""));
    judge(&desk, &[("CC", "bin/cc")], &["a.c"])
}

#[test]
#[ignore = "needs gcc"]
fn a_checked_build_that_fails_gives_its_true_cause() {
    let only_this = |script: &str| format!("if grep -q scanf solution.c; then {script}; fi");
    let unloadable =
        crate::tools::emit("echo libasan.so.8: cannot open shared object >&2; exit 127");
    for (script, status, words) in [
        (
            "echo 'ld: cannot find -lasan\ncollect2: error: ld returned 1' >&2; exit 1".into(),
            0,
            "cannot find -lasan; collect2: error: ld returned 1 (install libasan and libubsan",
        ),
        (format!("{unloadable}; exit"), 0, "even an empty program cannot run with checks: libasan"),
        (
            only_this("echo solution.c:2: error: odd >&2; exit 1"),
            0,
            "this source cannot be built with checks: a.c:2: error: odd\n",
        ),
        (only_this("kill -9 $$"), 2, "SIGKILL"),
        ("echo ld: No space left on device >&2; exit 1".into(), 2, "(name another in TMPDIR)"),
    ] {
        let ran = judge_if_checked(&script);
        assert!(ran.status == status && ran.stderr.contains(words), "{script}: {ran:?}");
    }
}

#[test]
#[ignore = "needs gcc"]
fn a_crash_with_checks_decides_even_if_the_plain_build_breaks_a_limit() {
    let step = "\n#ifdef __SANITIZE_ADDRESS__\nabort();\n#endif\nfor (;;) printf(\"%999d\", a)";
    let report = judge(&desk("a.c", &source("", step)), &[("CC", "gcc")], &["a.c"]).stdout;
    assert!(
        report.starts_with("runtime error: only the build with checks crashed"),
        "{report:.300}"
    );
}

#[test]
#[ignore = "needs GCC and Clang"]
fn both_builds_have_the_one_limit_that_stops_a_collector_behind_a_pipe() {
    let step = "struct rlimit core; getrlimit(RLIMIT_CORE, &core); a += core.rlim_cur != 1";
    // No account but root can raise a limit that is 0 for good.
    if rustix::process::getrlimit(rustix::process::Resource::Core).maximum != Some(0) {
        assert_each_passes(&[("c", "#include <sys/resource.h>", step)]);
    }
}

#[test]
#[ignore = "needs GCC and Clang"]
fn every_kind_of_inline_function_in_c_is_checked() {
    let depth = |kind: &str| {
        format!("{kind} int depth(int n) {{ return n ? depth(n - 1) + depth(0) + 1 : 0; }}")
    };
    let read = r#"extern inline int read(void) { int x; return sscanf("0", "%d", &x) - 1 + x; }"#;
    let at = "int all[6]; __inline int at(int i) { return all[i] + all[i / 2] + all[i / 3]; }";
    assert_each_passes(&[
        ("c", &depth("extern inline"), "a += depth(i) - i"),
        ("c", &depth("static inline"), "a += depth(i) - i"),
        ("c", read, "a += read()"),
        ("c", at, "a += at(i)"),
    ]);
}

#[test]
#[ignore = "needs GCC and Clang"]
fn a_report_has_no_warning_that_our_handling_of_inline_causes() {
    let at = "int all[3]; static inline int at(int i) { return all[i]; }";
    let always = "inline __attribute__((always_inline))";
    for top in [
        at.replace("inline", always),
        format!("#define inline {always}\n{at}"),
        format!("#define inline __inline\n{}", at.replace("static", "")),
    ] {
        for compilers in COMPILERS {
            let desk = desk("a.c", &source(&top, "t += at(i) > 999"));
            let report = judge(&desk, &compilers, &["a.c"]).stdout;
            assert!(report.contains(": index 3 is outside `int"), "{report}");
            assert!(!report.contains("warning"), "{report}");
        }
    }
}
