//! Sources as people write them, before the real compilers. `.ci/run` installs those, and runs
//! these tests with `--ignored`.

use crate::judge::PATIENT;
use crate::{Desk, Ran};

const C_MAIN: &str = r#"int main(void) { int a, t = 0; scanf("%d", &a);
    while (scanf("%d", &a) == 1) printf("%d\n", t += a); return 0; }"#;
const JAVA_MAIN: &str = "public static void main(String[] args) {
    java.util.Scanner in = new java.util.Scanner(System.in); in.next();
    for (long t = 0; in.hasNext();) System.out.println(t += in.nextInt()); }";
pub(crate) const PYTHON: &str =
    "t = 0\nfor _ in range(int(input())):\n    t += int(input())\n    print(t)\n";
pub(crate) const JAVASCRIPT: &str = "let t = 0; const all = require('fs').readFileSync(0, 'utf8');
    console.log(all.trim().split('\\n').slice(1).map((a) => (t += +a)).join('\\n'));";

pub(crate) fn c(first: &str) -> String {
    format!("#include <stdio.h>\n{first}\n{C_MAIN}")
}

pub(crate) fn java(text: &str) -> String {
    text.replace("MAIN", JAVA_MAIN)
}

/// The last of the two cases is the largest.
pub(crate) fn judge(name: &str, text: impl AsRef<[u8]>) -> Ran {
    let desk = Desk::with(&[]);
    desk.write(name, text);
    desk.run(&["judge", "--cases=2", PATIENT, "--memory=256", name])
}

#[track_caller]
pub(crate) fn assert_accepted(name: &str, text: impl AsRef<[u8]>, advice: &str) {
    let ran = judge(name, text);
    let warnings: Vec<_> = ran.stderr.lines().filter(|line| !line.contains("slowest")).collect();
    assert!(
        ran.status == 0 && warnings.len() == advice.lines().count() && ran.stderr.contains(advice),
        "{name}: {ran:?}"
    );
}

#[track_caller]
pub(crate) fn assert_fails(name: &str, text: impl AsRef<[u8]>, parts: &[&str]) -> String {
    let ran = judge(name, text);
    assert!(
        ran.status == 1 && parts.iter().all(|part| ran.stdout.contains(part)),
        "{name}: {}",
        ran.stdout
    );
    ran.stdout
}

#[test]
#[ignore = "needs Java"]
fn the_class_with_main_is_run_whatever_the_package_and_the_files_name() {
    let rename = "rename the class Solution to Main";
    for (name, text, advice) in [
        (
            "Main.java",
            "package week1.a; public class Main { MAIN }",
            "remove the line `package week1.a;`",
        ),
        ("hw_17_Solution.java", "public class Solution { MAIN }", rename),
        ("Solution.java", "public class Solution { MAIN }", rename),
        (
            "Solution.java",
            "class Solution { MAIN } class Main { int main() { return 0; } }",
            rename,
        ),
        ("a.java", "/* public class a */ final public strictfp class Solution { MAIN }", rename),
        ("a.java", "class A { public static void main(String[] a) {} } class Main { MAIN }", ""),
        (
            "a.java",
            "class A { public static void main(String[] a) {} } public class Solution { MAIN }",
            rename,
        ),
        (
            "B.java",
            "class A { public static void main(String[] a) {} } class B { MAIN }",
            "class B to",
        ),
        ("a.java", "class Base { MAIN } public class Main extends Base {}", ""),
        ("a.java", "public class Main { static class Inner { MAIN } }", "to an outer class Main"),
        ("String.java", "class Main { MAIN }", ""),
        ("module-info.java", "public class 풀이 { MAIN }", "rename the class 풀이 to Main"),
    ] {
        assert_accepted(name, java(text), advice);
    }
    assert_fails("a.java", "class A {}", &["compile error", "no class has a method main"]);
    assert_fails("a.java", java("class A { MAIN } class B { MAIN }"), &["A and B both"]);
}

/// Judges a Java source whose classes an `edit` in `sh` changes once they are built, so that any
/// version of Java can stand in for a newer one. `java` only says which class it was to run.
fn class_run_after(edit: &str, text: &str) -> String {
    let desk = Desk::with(&[("a.java", text)]);
    desk.install("javac", &format!("PATH=${{PATH#*:}} javac \"$@\" && {edit}"));
    desk.install("java", "for class; do :; done; [ -e least.java ] || echo $class >\"$DESK/run\"");
    let ran = desk.judge_with_tools("", &["--cases=1", PATIENT, "a.java"]);
    assert!(ran.stdout.starts_with("wrong answer"), "{ran:?}");
    desk.read("run")
}

#[test]
#[ignore = "needs Java"]
fn from_java_25_on_main_may_have_any_form() {
    let text = java("class Main { void main() {} } class Helper { MAIN }");
    for (version, class) in [(68, "Helper\n"), (69, "Main\n")] {
        let edit = format!("printf '\\{version:o}' | dd of=Main.class bs=1 seek=7 conv=notrunc");
        assert_eq!(class_run_after(&edit, &text), class);
    }
}

#[test]
#[ignore = "needs Java"]
fn a_class_that_cannot_be_read_does_not_stop_the_judging() {
    let edit = "for class in *.class; do echo more >>$class; done";
    assert_eq!(class_run_after(edit, &java("class A {} class B { MAIN }")), "B\n");
}

#[test]
#[ignore = "needs Java and Node"]
fn a_setting_that_breaks_every_run_gives_no_verdict() {
    let desk = Desk::with(&[
        ("package.json", r#"{"type":"module"}"#),
        ("a.js", JAVASCRIPT),
        ("a.java", &java("class Main { MAIN }")),
    ]);
    for (source, complaint) in [("a.js", "require is not defined"), ("a.java", "collectors")] {
        let mut command = crate::program();
        command.env("_JAVA_OPTIONS", "-XX:+UseG1GC").args([
            "judge",
            PATIENT,
            "--no-sandbox",
            source,
        ]);
        let ran = crate::feed(desk.enter(&mut command), "");
        assert!(ran.status == 2 && ran.stderr.contains(complaint), "{ran:?}");
    }
}

#[test]
#[ignore = "needs Java, Python and Node"]
fn messages_have_the_users_name_for_the_file() {
    assert_fails(
        "hw 1.java",
        "public class A { int a = b; }",
        &["compile error\n  hw 1.java:1: error: cannot find"],
    );
    let crash = "public class r { public static void main(String[] a) { new java.util.Scanner(\"\").next(); } }";
    assert_fails("hw 1.java", crash, &["r.main(hw 1.java:1)", "(Scanner.java:"]);
    assert_fails("hw 1.py", "1 / 0", &["File \"hw 1.py\", line 1"]);
    assert_fails("hw 1.py", "1 /", &["compile error\n    File \"hw 1.py\", line 1"]);
    assert_fails("hw 1.js", "null.a", &["\n  hw 1.js:1\n"]);
}

#[test]
#[ignore = "needs Python"]
fn a_python_source_hides_no_module() {
    assert_accepted("calendar.py", format!("import calendar\ncalendar.isleap(4)\n{PYTHON}"), "");
}

#[test]
#[ignore = "needs Node"]
fn node_loses_no_output_at_exit() {
    assert_accepted("a.js", format!("{JAVASCRIPT} process.exit();"), "");
}

#[test]
#[ignore = "needs Python"]
fn a_pass_names_what_python_imports_from_outside_its_library() {
    let desk = Desk::with(&[("mine/helper.py", ""), ("mine/pack/part.py", "")]);
    let by_path = format!("import sys; sys.path.append({:?}); import mine", desk.0.path());
    for (first, modules) in [
        ("import sys, helper", "helper"),
        ("def f():\n    from pack.part import x\nimport helper as h", "helper, pack"),
        (&by_path, "mine"),
        // The installer is a package like any other.
        ("import pip", "pip"),
        ("import os.path, __main__ # import helper\n'import helper'\nassert exit", ""),
        ("try: import absent # sys.path\nexcept ImportError: 'sys.path'", ""),
        (&format!("huge = 0x{}\nimport helper", "f".repeat(3600)), "helper"),
        ("try: import __pypy__\nexcept ImportError: pass\ndef f(): from . import x", ""),
    ] {
        desk.write("a.py", format!("{first}\n{PYTHON}"));
        let mut command = crate::program();
        // Only a source that is not confined can read a folder of its own choice.
        let is_confined = crate::has_sandbox() && first != by_path;
        command.arg("judge").args((!is_confined).then_some("--no-sandbox"));
        command.env("PYTHONPATH", desk.0.path().join("mine"));
        let ran = crate::feed(desk.enter(&mut command).args([PATIENT, "--cases=1", "a.py"]), "");
        let named = ran.stderr.rsplit("may not have: ").next().unwrap().trim_end();
        assert_eq!((ran.status, named), (0, modules), "{first}: {ran:?}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_module_with_no_spec_as_in_pypy_spoils_neither_the_verdict_nor_the_advice() {
    let desk = Desk::with(&[
        ("a.py", &format!("from array import array\nimport pip\n{PYTHON}")),
        ("set_up", "import array; array.__spec__ = None"),
    ]);
    // A Python in which `set_up` runs before each check.
    let script = r#"PATH=${PATH#*:}
        case $1 in
            -I) ;;
            -IS) code="$(cat "$DESK/set_up"); exec(__import__('sys').argv.pop(1))"
                shift 3; exec python3 -IS -c "$code" "$@" ;;
            *) exec python3 "$@" ;;
        esac"#;
    desk.install("python3", script);
    let ran = desk.judge_with_tools("", &[PATIENT, "--cases=1", "a.py"]);
    assert!(ran.status == 0 && ran.stderr.ends_with("may not have: pip\n"), "{ran:?}");
}

#[test]
#[ignore = "needs Python"]
fn pythons_refusal_names_its_version_in_the_report_and_in_the_row() {
    let asked = crate::feed(std::process::Command::new("python3").arg("--version"), "").stdout;
    let version: Vec<_> = asked.split_whitespace().take(2).collect();
    let ending = format!(" (refused by {})\n", version.join(" "));
    let desk = Desk::with(&[]);
    for text in ["print(f'{')", "# coding: none-such", "if 1:\nprint()"] {
        desk.write("a.py", text);
        for source in ["a.py", "."] {
            let ran = desk.run(&["judge", source]);
            assert!(ran.status == 1 && ran.stdout.ends_with(&ending), "{ran:?}");
        }
    }
}

#[test]
#[ignore = "needs g++"]
fn a_source_builds_only_if_the_plain_compiler_builds_it() {
    let warnings: String = (0..60).map(|number| format!("int f{number}() {{}}\n")).collect();
    let narrowing =
        format!("{warnings}int d[] = {{1, 3000000000}};\n{}", warnings.replace('f', "g"));
    assert_fails("a.cpp", c(&narrowing), &["compile error\n", "a.cpp:62:15: error: narrowing"]);

    // Only `-Wall` finds fault with the second.
    for (first, verdict) in
        [("int f() {}", "compile error"), ("int b = 1 & 2 | 4 == 4;", "accepted")]
    {
        let desk = Desk::with(&[("a.cpp", &c(first))]);
        let mut command = crate::judging();
        command.env("CXX", "g++ -Werror -Wno-unused-result").args([PATIENT, "--cases=1", "a.cpp"]);
        let ran = crate::feed(desk.enter(&mut command), "");
        assert!(ran.stdout.starts_with(verdict), "{ran:?}");
    }
}

#[test]
#[ignore = "needs gcc and g++"]
fn another_standard_is_tried_and_named() {
    let read = "#include <iostream>\nchar s[9]; void f() { std::cin >> (s + 1); }";
    assert_accepted("a.cpp", c(read), "choose C++14");
    let data = "#include <vector>\nusing namespace std; int data; int f() { return data; }";
    assert_accepted("a.cpp", c(data), "choose C++14");
    assert_accepted("a.cpp", c(&format!("{read} std::string_view view;")), "choose C++17");
    let contains = "#include <string>\nbool has = std::string().contains('a');";
    assert_accepted("a.cpp", c(contains), "choose C++23");
    assert_accepted("a.c", c("int getline(void) { return 0; }"), "choose C99");
    assert_accepted("a.cpp", c("template <class T> concept Any = true;"), "");
}

#[test]
#[ignore = "needs gcc and g++"]
fn warnings_are_in_a_failures_report_but_not_before_an_error() {
    let step = "int step() {}\nint main() { step(); }";
    assert_fails("a.cpp", step, &["Compiler warnings\n  a.cpp: In function", "-Wreturn-type"]);
    assert_fails("a.c", step, &["Compiler warnings", "-Wreturn-type"]);
    let report = assert_fails(
        "a.cpp",
        "int step() {}\nconsteval int f() { return oops; }",
        &["compile error", "oops"],
    );
    assert!(!report.contains("warning") && !report.contains("does not name a type"), "{report}");
}

#[test]
#[ignore = "needs every language"]
fn endless_recursion_and_empty_output_get_their_hints() {
    for (name, text) in [
        ("a.c", "int f(int n) { volatile int a = n; f(n + 1); return a; } int main() { f(0); }"),
        ("a.java", "class Main { public static void main(String[] a) { main(a); } }"),
        ("a.py", "def f(): f()\nf()"),
        ("a.js", "function f() { f(); } f();"),
    ] {
        assert_fails(name, text, &["a huge array, an endless loop or recursion"]);
    }
    let buffered = "class Main { public static void main(String[] a) throws Exception {
        new java.io.BufferedWriter(new java.io.OutputStreamWriter(System.out)).write(\"1\"); } }";
    assert_fails("a.java", buffered, &["flushed"]);
    assert_fails("a.py", "def main(): print(1)", &["`main` called"]);
}

#[test]
#[ignore = "needs Node"]
fn node_is_told_of_no_more_stack_than_it_has() {
    let desk = Desk::with(&[("a.js", "function f() { f(); } f();")]);
    let mut command = std::process::Command::new("sh");
    command
        .args(["-c", "ulimit -s 8192; exec \"$0\" judge a.js"])
        .arg(crate::program().get_program());
    let ran = crate::feed(desk.enter(&mut command), "");
    assert!(ran.stdout.contains("RangeError"), "{ran:?}");
}

#[test]
#[ignore = "needs every language"]
fn a_table_has_each_languages_own_words_for_the_cause() {
    let cases = [
        ("a.c", "int f(void) { return 0; }", "undefined reference to `main'"),
        ("b.c", "int main() {\n return b; }", "b.c:2:9: error: "),
        (
            "c.cpp",
            "#include <vector>\nint main() { std::vector<int>().at(1); }",
            "std::out_of_range",
        ),
        (
            "d.java",
            "class Main { public static void main(String[] a) { a[0] = null; } }",
            "ArrayIndexOutOfBounds",
        ),
        ("e.js", "null.a", "TypeError: Cannot read"),
        ("f.js", "console.log('error: a'", "SyntaxError: "),
        ("g.py", "[][0]", "IndexError: list index out of range"),
        ("h.py", "if 1:\nprint('error: a')", "IndentationError: "),
        ("i.rs", "fn main() { \"a\".parse::<u8>().unwrap(); }", "InvalidDigit"),
        (
            "j.c",
            "int a[1000000000], b[1000000000];\nint main(int n) { return a[n] + b[n]; }",
            "relocation",
        ),
        (
            "k.rs",
            "fn main() { std::hint::black_box(vec![1_u8; 1 << 60]); }",
            "memory allocation of",
        ),
    ];
    let table =
        Desk::with(&cases.map(|(name, text, _)| (name, text))).run(&["judge", PATIENT, "."]).stdout;
    for (name, _, reason) in cases {
        assert!(table.lines().any(|row| row.starts_with(name) && row.contains(reason)), "{table}");
    }
}

#[test]
#[ignore = "needs g++"]
fn a_name_in_a_linkers_message_is_no_signal() {
    let text = "struct Game { virtual void play(); virtual bool isTerminated(); };
        void Game::play() {} int main() {}";
    assert_fails("a.cpp", text, &["compile error", "isTerminated"]);
}

#[test]
#[ignore = "needs every language"]
fn an_exception_that_leaves_the_exit_status_0_gets_no_hint_of_files() {
    for (name, text, exception) in [
        ("a.py", "import threading\nthreading.Thread(target=[].pop).start()", "IndexError"),
        ("a.rs", "fn main() { std::thread::spawn(|| panic!()).join().ok(); }", "panicked"),
        ("a.js", "try { null.a } catch (error) { console.error(error) }", "TypeError"),
        (
            "a.java",
            "class Main { public static void main(String[] a) { new Error().printStackTrace(); } }",
            "java.lang.Error",
        ),
    ] {
        let report = assert_fails(name, text, &["wrong answer", exception]);
        assert!(!report.contains("uses files"), "{report}");
    }
    let complains = "import sys\nprint('Error opening input.txt', file=sys.stderr)";
    assert_fails("a.py", complains, &["uses files"]);
}

#[test]
#[ignore = "needs gcc, g++ and Node"]
fn what_is_written_for_baekjoon_passes() {
    for path in ["'./dev/stdin'", "'dev/stdin'"] {
        assert_accepted("a.js", JAVASCRIPT.replace("Sync(0", &format!("Sync({path}")), "");
    }
    let local = "\n#ifndef BOJ\nfreopen(\"in.txt\", \"r\", stdin);\n#endif\nint a,";
    for name in ["a.c", "a.cpp"] {
        assert_accepted(name, c("").replace("int a,", local), "");
    }
}

#[test]
#[ignore = "needs gcc"]
fn old_c_passes_with_a_warning_where_the_compiler_is_strict() {
    // These stand in for GCC 14's own defaults, if `gcc` is older.
    let strict = "exec gcc -Werror=implicit-int -Werror=implicit-function-declaration \"$@\"";
    let own_getline = "int getline(void) { return atoi(\"0\"); }";
    for (text, advice) in [
        (C_MAIN.into(), "add the missing header, type or return value"),
        (c("").replace("int main", "main"), "add the missing header, type or return value"),
        (c(own_getline), "choose C99 and add the missing header, type or return value"),
    ] {
        let desk = Desk::with(&[("a.c", &text)]);
        desk.install("strict", strict);
        let ran = desk.judge_with_tools("strict", &[PATIENT, "--cases=2", "a.c"]);
        let warning = format!("warning: {advice} when you submit");
        assert!(ran.status == 0 && ran.stderr.starts_with(&warning), "{ran:?}");
        assert_eq!(ran.stderr.lines().count(), 1, "{ran:?}");
    }
}

#[test]
#[ignore = "needs Clang"]
fn old_c_may_have_a_bare_return() {
    let desk = Desk::with(&[("a.c", &c("int nothing(void) { return; }"))]);
    let ran = desk.judge_with_tools("clang", &[PATIENT, "--cases=2", "a.c"]);
    let warning = "warning: add the missing header, type or return value when you submit";
    assert!(ran.status == 0 && ran.stderr.starts_with(warning), "{ran:?}");
    assert_eq!(ran.stderr.lines().count(), 1, "{ran:?}");
}

#[test]
#[ignore = "needs Python and Java"]
fn the_reason_names_an_exception_that_has_ended_a_thread() {
    let in_java = "class Main { public static void main(String[] a) {
        new Thread(null, () -> a[0].trim(), \"\", 1 << 26).start(); } }";
    for (name, text, exception) in [
        ("a.py", "import threading\nthreading.Thread(target=[].pop).start()", "IndexError: pop"),
        ("a.java", in_java, "java.lang.ArrayIndexOutOfBoundsException"),
    ] {
        let desk = Desk::with(&[(&format!("class/{name}"), text)]);
        let table = desk.run(&["judge", PATIENT, "class", "--reports=out"]).stdout;
        let report = desk.read(&format!("out/{name}.txt"));
        for reason in [table.lines().nth(1).unwrap(), report.lines().next().unwrap()] {
            assert!(reason.contains("wrong answer") && reason.contains(exception), "{reason}");
        }
    }
}

#[test]
#[ignore = "needs gcc"]
fn only_silence_after_freopen_gets_its_note_in_the_row_and_the_report() {
    let (reopen, slow) = (r#"freopen("a.in", "r", stdin);"#, "time limit exceeded");
    let on_second_case =
        |end: &str| format!("if (getchar() == '2') {{ {reopen} {end} }} rewind(stdin);");
    for (start, verdict, is_noted) in [
        (reopen.into(), "wrong answer", true),
        (r#"freopen("a.out", "w", stdout);"#.into(), "wrong answer", true),
        (on_second_case("return 0;"), "wrong answer", true),
        (format!(r#"if (fopen("a.in", "r")) {reopen} return 0;"#), "wrong answer", true),
        (format!("{reopen} while (getchar() < '0');"), slow, true),
        (format!("{reopen} return 1;"), "runtime error", false),
        (format!("{reopen} puts(\"7\");"), "wrong answer", false),
        (format!("\n#ifndef ONLINE_JUDGE\n{reopen}\n#endif\nfor (;;);"), slow, false),
        (format!("/* {reopen} */ for (;;);"), slow, false),
        (format!("{reopen} puts(\"1\"); fflush(stdout); for (;;);"), slow, false),
        (on_second_case("for (;;);"), slow, false),
    ] {
        let text = c("").replace("{ int a", &format!("{{ {start} int a"));
        let desk = Desk::with(&[("a.c", &text), ("1.in", "1\n1\n"), ("2.in", "2\n1\n1\n")]);
        let timeout = if verdict == slow { "--timeout=0.5" } else { PATIENT };
        let ran = desk.run(&["judge", timeout, "--cases=0", "--inputs=.", "--reports=out", "a.c"]);
        for told in [ran.stdout, desk.read("out/a.c.txt")] {
            assert!(told.contains(verdict) && !told.contains("uses files"), "{start}: {told}");
            let note = "the solution printed nothing. If its `freopen` runs, remove that call, to";
            assert_eq!(told.contains(note), is_noted, "{start}: {told}");
        }
    }
}
