//! The tools and the libraries that a machine offers still work in the sandbox.

use std::process::Command;

use super::{Judge, with_each_landlock};
use crate::feed;
use crate::languages::{JAVASCRIPT, PYTHON, c, java};
use crate::sources::solution;
use crate::tools::emit;

#[track_caller]
pub(super) fn assert_accepted(judge: &Judge, settings: &[(&str, &str)], name: &str, text: &str) {
    judge.write(name, text);
    let ran = judge.run(settings, &[name]);
    assert!(ran.status == 0 && !ran.stderr.contains("not checked"), "{settings:?}: {ran:?}");
}

/// What a `script` prints on the desk.
fn shell(judge: &Judge, script: &str) -> String {
    let ran = feed(judge.desk.enter(Command::new("sh").args(["-c", script])), "");
    assert_eq!(ran.status, 0, "{ran:?}");
    ran.stdout.trim_end().into()
}

/// Puts the real `tool`, which this `question` reveals, before any shim that needs the true home folder.
fn put_first(judge: &Judge, tool: &str, question: &str) {
    shell(judge, &format!("mkdir bin; ln -s \"$({tool} {question})\" bin/{tool}"));
}

#[test]
fn tools_that_work_only_outside_give_no_mark() {
    with_each_landlock(|judge| {
        judge.write("settings", "");
        judge.write("class/a.c", "");
        judge
            .desk
            .install("gcc", &judge.fill(&format!("cat @/settings && {{ {}; }}", emit("true"))));
        let ran = judge.run(&[("CC", "")], &["class/a.c"]);
        assert!(ran.status == 2 && ran.stderr.contains("--no-sandbox"), "{ran:?}");
        let ran = judge.run(&[("CC", "")], &["class"]);
        assert!(ran.status == 2 && ran.stdout.contains("not judged"), "{ran:?}");

        judge.desk.install("gcc", "echo not installed; exit 1");
        let ran = judge.run(&[("CC", "")], &["class/a.c"]);
        assert!(ran.status == 2 && !ran.stderr.contains("sandbox"), "{ran:?}");
    });
}

#[test]
#[ignore = "needs g++"]
fn headers_and_libraries_are_found_where_the_user_says() {
    with_each_landlock(|judge| {
        judge.write("mine/mine.h", "extern \"C\" int mine();");
        shell(judge, "echo 'int mine() { return 0; }' | gcc -shared -xc - -o mine/libmine.so");
        let text = c("#include <mine.h>\nint used = mine();");
        let in_options = [("CXX", "g++ -I @/mine -L@/mine -Wl,-rpath,@/mine -lmine")];
        assert_accepted(judge, &in_options, "a.cpp", &text);
        let in_variables =
            ["CPLUS_INCLUDE_PATH", "LIBRARY_PATH", "LD_LIBRARY_PATH"].map(|name| (name, "@/mine"));
        assert_accepted(
            judge,
            &[&in_variables[..], &[("CXX", "g++ -lmine")]].concat(),
            "a.cpp",
            &text,
        );

        shell(
            judge,
            r#"mkdir -p other/bin; printf '#!/bin/sh\nexec %s "$@"' $(command -v ld) >other/bin/ld"#,
        );
        shell(judge, "chmod +x other/bin/ld");
        assert_accepted(judge, &[("PATH", concat!("@/other/bin:", env!("PATH")))], "a.cpp", &c(""));

        judge.desk.install("wrapper", &format!("exec g++ -I{} \"$@\"", judge.fill("@/mine")));
        assert_accepted(judge, &[("CXX", "wrapper")], "a.cpp", &c("#include <mine.h>"));
    });
}

#[test]
#[ignore = "needs Python"]
fn python_has_its_users_packages_and_an_environment_does_not_lay_open_its_folder() {
    with_each_landlock(|judge| {
        put_first(judge, "python3", "-c 'import sys; print(sys._base_executable)'");
        let packages = shell(
            judge,
            "HOME=$PWD bin/python3 -c 'import site; print(site.getusersitepackages())'",
        );
        judge.write(&format!("{packages}/installed.py"), "");
        judge.write("mine/helper.py", "");
        // The empty entry would mean the desk, if it were not the run's own folder.
        let settings = [("HOME", "@"), ("PYTHONPATH", ":@/mine")];
        let first = "import installed, helper";
        judge.write("class/a.py", &format!("{first}\n{PYTHON}"));
        let ran = judge.run(&settings, &["class"]);
        assert_eq!(ran.status, 0, "{ran:?}");

        shell(judge, "bin/python3 -m venv --without-pip --copies course");
        let packages = shell(judge, "echo course/lib/*/site-packages");
        judge.write(&format!("{packages}/in_venv.py"), "");
        judge.write("course/class/a.py", &format!("import in_venv\n{PYTHON}"));
        judge.write("course/class/b.py", "exec(open('@/course/class/a.py').read())");
        let table = judge.run(&[("PATH", "@/course/bin")], &["course/class"]).stdout;
        assert!(table.contains("a.py      accepted"), "{table}");
        assert!(table.contains("PermissionError"), "{table}");
    });
}

#[test]
#[ignore = "needs Node"]
fn node_has_the_packages_on_its_path_and_in_the_home_folder() {
    with_each_landlock(|judge| {
        put_first(judge, "node", "--print process.execPath");
        for package in ["mine/helper.js", ".node_modules/installed.js"] {
            judge.write(package, "");
        }
        let text = format!("require('helper'); require('installed'); {JAVASCRIPT}");
        assert_accepted(judge, &[("HOME", "@"), ("NODE_PATH", "@/mine")], "a.js", &text);
    });
}

#[test]
#[ignore = "needs Java"]
fn java_works_behind_shims_and_has_temporary_files() {
    with_each_landlock(|judge| {
        judge.write("version", "");
        for tool in ["java", "javac"] {
            judge.desk.install(
                tool,
                &format!("cat \"$DESK/version\" && PATH=${{PATH#*:}} exec {tool} \"$@\""),
            );
        }
        let first = "try { java.io.File.createTempFile(\"mine\", null); } catch (Exception e) { System.exit(1); }";
        assert_accepted(
            judge,
            &[],
            "a.java",
            &java(&format!("class Main {{ static {{ {first} }} MAIN }}")),
        );
    });
}

#[test]
#[ignore = "needs gcc, Python and Java"]
fn a_refused_pause_is_harmless_and_a_thread_may_have_a_large_stack() {
    let pause =
        "#include <stdlib.h>\n__attribute__((constructor)) void first() { system(\"pause\"); }";
    let in_python = format!(
        "import os, threading\nos.system('pause')\nthreading.stack_size(256 << 20)\n\
        threading.Thread(target=exec, args=({PYTHON:?}, {{}})).start()"
    );
    let in_java = "class Work { MAIN } class Main { public static void main(String[] args) {
        new Thread(null, () -> Work.main(args), \"\", 256 << 20).start(); } }";
    let in_rust = "std::thread::Builder::new().stack_size(256 << 20)
        .spawn(|| { black_box(&mut [1_u8; 20 << 20]); }).unwrap().join().unwrap()";
    with_each_landlock(|judge| {
        assert_accepted(judge, &[], "a.c", &c(pause));
        assert_accepted(judge, &[], "a.py", &in_python);
        assert_accepted(judge, &[], "a.java", &java(in_java));
        assert_accepted(judge, &[], "a.rs", &solution(in_rust));
    });
}

#[test]
#[ignore = "needs gcc, Java and Node"]
fn a_run_may_signal_and_measure_itself_and_draw_random_numbers() {
    let in_c = |steps: &str| {
        c(&format!(
            "#include <assert.h>\n#include <pthread.h>\n#include <signal.h>\n#include <stdlib.h>
            #include <unistd.h>
            volatile int count; void note(int signal) {{ count++; }}
            void *idle(void *nothing) {{ for (;;) pause(); }}
            __attribute__((constructor)) void first() {{ {steps}; }}"
        ))
    };
    let signals =
        "signal(SIGUSR1, note); raise(SIGUSR1); kill(getpid(), SIGUSR1); assert(count == 2);
        pthread_t thread; pthread_create(&thread, 0, idle, 0); usleep(9999);
        pthread_cancel(thread); pthread_join(thread, 0)";
    let in_node = format!("if (!process.memoryUsage().rss) process.exit(1); {JAVASCRIPT}");
    let in_java =
        "class Main { static int drawn = new java.security.SecureRandom().nextInt(); MAIN }";
    with_each_landlock(|judge| {
        assert_accepted(judge, &[], "a.c", &in_c(signals));
        assert_accepted(judge, &[], "a.js", &in_node);
        assert_accepted(judge, &[], "a.java", &java(in_java));
        for end in ["abort()", "assert(count)"] {
            judge.write("a.c", &in_c(end));
            let ran = judge.run(&[], &["a.c"]);
            assert!(ran.stdout.lines().next().unwrap().contains("SIGABRT"), "{ran:?}");
        }
    });
}

#[test]
#[ignore = "needs Python"]
fn only_a_refused_call_gets_the_note_on_the_sandbox() {
    with_each_landlock(|judge| {
        for (text, refused) in [
            ("month = 02", None),
            ("print('Permission denied'", None),
            ("import multiprocessing; multiprocessing.Pool(1)", Some("new processes")),
            ("import shutil; open('a', 'w'); shutil.copy('a', 'b')", Some("chmod")),
            ("import os; os.nice(1)", Some("and calls such as chmod, kill and nice (")),
        ] {
            judge.write("a.py", text);
            let ran = judge.run(&[], &["a.py"]);
            let note = ran.stdout.lines().find(|line| line.contains("--no-sandbox"));
            assert!(ran.status == 1 && note.is_some() == refused.is_some(), "{ran:?}");
            assert!(note.unwrap_or_default().contains(refused.unwrap_or_default()), "{ran:?}");
        }
    });
}
