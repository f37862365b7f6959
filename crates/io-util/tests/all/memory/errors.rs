//! What the checks find, and how they word it.

use std::process::Command;

use super::{
    COMPILERS, FILL, UNSET, VECTORS, assert_each_is_found, assert_each_passes, desk, for_each_row,
    for_each_row_with, judge, passes_in_silence, source,
};
use crate::feed;

const LUCK: &str = "only the build with checks fails on this input: the usual build is right here \
    by luck, and may fail on others";

#[test]
#[ignore = "needs GCC and Clang"]
fn a_memory_error_is_a_runtime_error_with_the_users_line() {
    let reserved = "std::vector<int> v; v.reserve(n); v[i] = a; a = *(volatile int *) &v[i]";
    let freed = "int *volatile p = malloc(4); free(p); t += *p > a";
    let into_row = r#"sscanf("1", "%d", &all[i + 1][0])"#;
    let erased = "std::map<int, int> m{{1, 1}, {2, 2}}; auto it = m.begin(); m.erase(it); ++it; t += it == m.end()";
    let errors = [
        ("c", "int all[3];", "all[i] = a", "index 3 is outside `int"),
        ("c", "int all[6];", "all[i + 1] = a", "index 6 is outside `int"),
        ("c", "int all[6];", "all[i] = all[i - 1]", "index -1 is outside `int"),
        ("c", "struct { int all[3], rest[9]; } s;", "s.all[i] = a", "index 3 is outside `int"),
        ("c", "", r#"char kind[9]; sscanf("HOURGLASS", "%s", kind)"#, "writes outside `kind`"),
        ("c", "int all[6][2];", "all[i + 1][1] = a", "index 6 is outside `int"),
        ("c", "int all[6][2];", "all[2 * i + 1][1] = a", "index 7 is outside `int"),
        ("c", "int all[6][2];", "all[0][i] = a", "index 2 is outside `int"),
        ("c", "int all[6][2];", into_row, "writes outside `all`"),
        ("c", "", "volatile int *p = aligned_alloc(64, 12); p[i] = a", "writes outside a block"),
        ("c", "", freed, "reads memory that has been freed"),
        ("c", "", "volatile int *p = malloc(12); p[i] = a", "writes outside a block from `malloc`"),
        ("c", "int all[6];", "int at; all[at] = a", UNSET),
        ("cpp", "#include <map>", erased, "a bad pointer or iterator"),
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
fn an_iterator_that_is_used_after_erase_gets_plain_words() {
    let steps = ["int", "std::pair<int, int>"].map(|item| {
        format!(
            "std::vector<{item}> v(3); for (auto it = v.begin(); it != v.end(); it++) v.erase(it)"
        )
    });
    let sources = steps.map(|step| ("cpp", source(VECTORS, &step)));
    // The plain build may loop for ever.
    for_each_row_with(&["--timeout=2"], &sources, |number, row| {
        let names_erase = row.contains("as by using an iterator after `erase`");
        // GCC 15's library moves pairs past the end before it checks the vector. Older ones check
        // it for pairs, but fail earlier for numbers, in `memmove`.
        let moves_pairs_outside = number == 1 && row.contains("reads outside a vector");
        row.contains(".cpp:5: ") && (names_erase || moves_pairs_outside)
    });
}

#[test]
#[ignore = "needs GCC and Clang"]
fn memory_that_runs_out_gets_no_hint_once_the_checks_have_named_an_error() {
    let stale = "std::vector<int> v(1); volatile int &first = v[0]; v.push_back(a); t += first";
    let greedy = "v.resize(1L << 60)";
    for compilers in COMPILERS {
        let desk = desk("a.cpp", &source(VECTORS, &format!("{stale}; {greedy}")));
        let report = judge(&desk, &compilers, &["a.cpp"]).stdout;
        assert!(report.contains("has been freed") && report.contains("bad_alloc"), "{report}");
        assert!(!report.contains("Memory ran out"), "{report}");
    }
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
        1 => row.contains(": 01.cpp:5: reads outside `all"),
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
        row.contains("  runtime error  ") && row.contains(LUCK) == (number == 0)
    });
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
    let tuned = source("#pragma GCC optimize(\"O3\")", step);
    for_each_row(
        &[("c", source("", step)), ("cpp", source("", step)), ("cpp", tuned)],
        |_, row| row.contains("  wrong answer  ") && row.contains(UNSET) && row.contains("by luck"),
    );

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
        ("c", "", "int *volatile all = aligned_alloc(64, 4 * n + 4); all[n] = a; free(all)"),
        ("cpp", "#include <cstdlib>", "a += (size_t) std::aligned_alloc(64, 4 * n + 4) % 64"),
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
    assert_each_passes(&harmless);
}

#[test]
#[ignore = "needs GCC and Clang"]
fn the_input_is_shrunk_and_the_replay_finds_the_error_again() {
    for compilers in COMPILERS {
        let desk = desk("my try.c", &source("int all[3];", "sscanf(\"1\", \"%d\", all + i)"));
        let report = judge(&desk, &compilers, &["--save=x", "my try.c"]).stdout;
        let verdict = "runtime error: my try.c:5: writes outside `all`\n";
        assert!(report.starts_with(verdict) && !report.contains("0x"), "{report}");
        assert!(report.contains(&format!("Note: {LUCK}\n\nYour line 5\n  scanf(")), "{report}");
        assert!(!report.contains("repeat") && desk.read("x").starts_with("4\n"), "{report}");
        let mut shell = Command::new("sh");
        let replayed = feed(desk.enter(shell.args(["-c", report.lines().last().unwrap()])), "");
        assert!(replayed.stdout.starts_with(verdict), "{replayed:?}");
    }
}

#[test]
#[ignore = "needs GCC and Clang"]
fn a_function_with_no_return_is_a_fault_only_in_cpp() {
    let add = "int sum; int add(int x) { sum += x; }";
    let in_a_loop = "int sum; int add(int x) { for (int k = 0; k < x; k++) sum++; }";
    let sources = [("cpp", add), ("cpp", in_a_loop), ("c", add)];
    let sources = sources.map(|(ending, top)| (ending, source(top, "add(a)")));
    for_each_row_with(&["--timeout=2"], &sources, |number, row| match number {
        2 => passes_in_silence(row),
        _ => {
            row.contains("runtime error")
                && row.contains(".cpp:3: this function reaches its end with no `return`")
        }
    });
}

#[test]
#[ignore = "needs GCC and Clang"]
fn a_row_has_the_compilers_warning_where_that_is_the_likely_cause() {
    let right = source("", "");
    let harmless = r#"char word[9]; sscanf("a", "%s", &word); printf("%d", sizeof word)"#;
    let sources = [
        right.replace("&n", "n"),
        right.replace("int main", "void main").replace("return 0", "exit(3)"),
        source("", harmless),
    ];
    for_each_row(&sources.map(|text| ("c", text)), |number, row| match number {
        0 => row.contains("; 00.c:4: format ") && row.contains(" has type "),
        1 => row.contains("exit status: 3; 01.c:4: return type of "),
        _ => row.contains("  wrong answer  ") && !row.contains("format"),
    });
}

#[test]
#[ignore = "needs GCC and Clang"]
fn a_reason_speaks_of_no_vector_in_c_and_of_no_type_without_a_name() {
    let nameless = "struct { int amount; } all[3];";
    assert_each_is_found(&[
        ("c", "int *volatile none;", "*none = a", "a bad pointer, or an index outside an array"),
        ("c", "int *volatile all;", "all = &t; free(all)", "did not come from `malloc`"),
        ("c", nameless, "all[i].amount = a", "index 3 is outside an array of size [3]"),
        ("cpp", nameless, "all[i].amount = a", "index 3 is outside an array of size [3]"),
    ]);
    let negative = [("c", source("#include <string.h>", "memset(&t, 0, -a)"))];
    for_each_row(&negative, |_, row| row.contains("a negative size") && !row.contains("iterator"));
}

#[test]
#[ignore = "needs GCC and Clang"]
fn a_global_has_a_guard_even_where_the_compiler_would_make_it_common() {
    let desk = desk("a.c", &source("char word[9];", r#"sscanf("HOURGLASS", "%s", word)"#));
    for compiler in ["gcc -fcommon", "clang -fcommon"] {
        let ran = judge(&desk, &[("CC", compiler)], &["a.c"]);
        assert!(ran.stdout.starts_with("runtime error: a.c:5: writes outside `word`"), "{ran:?}");
    }
}

#[test]
#[ignore = "needs GCC and Clang"]
fn a_reason_names_no_variable_of_the_librarys() {
    let map = "#include <iostream>\n#include <map>\nstd::map<std::string, int> st;";
    let sources = [
        ("cpp", source(map, r#"t += st.find("a")->second > 999"#)),
        ("c", source("int __ours[3];", "int *volatile p = __ours; p[i] = a")),
        ("c", source("", "int __ours[3], *volatile p = __ours; p[i] = a")),
    ];
    for_each_row(&sources, |_, row| {
        row.contains(" outside ") && !row.contains("__") && !row.contains("abi:")
    });
}

#[test]
#[ignore = "needs GCC and Clang"]
fn an_error_is_blamed_on_a_variable_that_is_never_set_only_if_that_is_its_cause() {
    let walk = "int d = 0; while (used[d]) d++; used[d] = 1; t += used[i] > 1";
    let random = "#include <sys/random.h>\nint all[1];";
    let sources = [
        ("c", source("", &format!("char used[32]; {walk}"))),
        ("cpp", source("", &format!("char used[32]; {walk}"))),
        ("c", source("", &format!("char *volatile used = malloc(32); {walk}"))),
        ("c", source("int all[3];", "all[i] = a")),
        ("c", source("", "int all[3], spare[9]; all[i] = spare[i]; t += all[n % 3] == 999")),
        ("c", source(random, "getrandom(&a, 4, 0); all[a | 2] = 1")),
    ];
    for_each_row(&sources, |number, row| {
        row.contains("  runtime error  ") && row.contains(UNSET) == (number < 3)
    });
    let report = judge(&desk("a.c", &sources[0].1), &[], &["a.c"]).stdout;
    assert!(report.contains(&format!("\nNote: {UNSET}: this error goes away")), "{report}");
}

#[test]
#[ignore = "needs gcc"]
fn a_search_for_the_cause_that_fails_changes_no_verdict() {
    let desk = desk("a.c", &source("int all[6];", "int at; all[at] = a"));
    desk.install("cc", "case $* in *=zero*) kill -9 $$ ;; esac; exec gcc \"$@\"");
    let ran = judge(&desk, &[("CC", "bin/cc")], &["a.c"]);
    assert!(ran.status == 1 && ran.stdout.starts_with("runtime error: a.c:5: index"), "{ran:?}");
    assert!(!ran.stdout.contains(UNSET), "{ran:?}");
}
