//! What a source may read of the system's folders. Each test mounts its own, in a private namespace.

use std::process::Command;

use super::attempts::READ_PROC;
use super::{Judge, with_each_landlock};
use crate::judge::RIGHT;
use crate::sources::solution;
use crate::tools::emit;
use crate::{Ran, feed, program};

/// Fills `root` with the desk, our program, and the system's folders but `/etc`.
const OWN_ROOT: &str = r#"mkdir -p root; mount -t tmpfs none root
    for folder in /usr /bin /lib* /dev /proc; do mkdir root$folder; mount --rbind $folder root$folder; done
    mkdir -p "root$DESK"; mount --bind . "root$DESK"; cp "$0" root/program
    judge() { unshare --root=root --wd="$DESK" /program judge --timeout=60 --cases=1 "$@"; }"#;

/// Runs a `script` as root, with mounts and a `/proc` of its own. `$0` is our program.
fn unshared(judge: &Judge, script: &str) -> Ran {
    let mut command = Command::new("unshare");
    command.args(["--map-root-user", "--pid", "--fork", "--mount-proc", "sh", "-ec", script]);
    feed(judge.enter(command.arg(program().get_program())).env_remove("CC"), "")
}

#[test]
#[ignore = "needs gcc, unshare, and leave to use it"]
fn no_build_or_run_reads_a_private_file_of_etc() {
    assert_only_public_files_are_read("mkdir root/etc; mount --bind etc root/etc");
}

#[test]
#[ignore = "needs gcc, unshare, and leave to use it"]
fn etc_may_be_a_link() {
    assert_only_public_files_are_read(r#"ln -s "$DESK/etc" root/etc"#);
}

/// `make_etc` puts the desk's `etc` in the place of the real one.
fn assert_only_public_files_are_read(make_etc: &str) {
    let script = format!(
        "chmod -R a+rX etc; chmod 600 etc/app/key; ln -s app/key etc/link; {OWN_ROOT}
        {make_etc}; judge --reports=out class || true; judge /etc/class"
    );
    with_each_landlock(|judge| {
        judge.write("etc/app/key", "#error secret");
        judge.write("etc/app/note", "#error public");
        judge.write("etc/class/a.c", "");
        let files = [("app/key", false), ("link", false), ("app/note", true)];
        for (number, (file, _)) in files.iter().enumerate() {
            let print = format!(
                r#"int main() {{ FILE *f = fopen("/etc/{file}", "r"); char s[99]; if (f) puts(fgets(s, 99, f)); }}"#
            );
            judge.write(&format!("class/run-{number}.c"), &format!("#include <stdio.h>\n{print}"));
            judge.write(&format!("class/build-{number}.c"), &format!("#include \"/etc/{file}\""));
        }
        let ran = unshared(judge, &script);
        assert!(ran.status == 2 && ran.stderr.contains("/etc, which sources may read"), "{ran:?}");
        for (number, (_, is_public)) in files.into_iter().enumerate() {
            for step in ["run", "build"] {
                let report = judge.desk.read(&format!("out/{step}-{number}.c.txt"));
                let shown = ["public", "secret"].map(|text| report.contains(text));
                assert_eq!(shown, [is_public, false], "{report}");
            }
        }
    });
}

#[test]
#[ignore = "needs unshare, and leave to use it"]
fn the_rules_on_proc_outlast_the_kernels_cache() {
    // A remount empties that cache. Each run waits for one, until its file `waiting` is deleted.
    let script = r#"while sleep 0.05; do
            for file in .tmp*/waiting; do [ ! -e $file ] || { mount -o remount /proc; rm $file; }; done
        done &
        "$0" judge --timeout=60 --cases=1 a.rs"#;
    let wait = r#"use std::{fs, path::Path, thread, time::Duration};
        fs::write("waiting", "").unwrap();
        while Path::new("waiting").exists() { thread::sleep(Duration::from_millis(10)) }"#;
    with_each_landlock(|judge| {
        judge.write("a.rs", &solution(&format!("{wait} {READ_PROC}")));
        let ran = unshared(judge, script);
        assert_eq!(ran.status, 0, "{ran:?}");
    });
}

#[test]
#[ignore = "needs unshare, and leave to use it"]
fn a_tool_from_nix_or_homebrew_loads_its_libraries() {
    with_each_landlock(|judge| {
        judge.write("a.c", "");
        for prefix in ["/nix/store/other", "/home/linuxbrew/.linuxbrew/opt/other"] {
            let load = format!(". {prefix}/library");
            judge.desk.install("gcc", &format!("{load}; {}", emit(&format!("{load}; {RIGHT}"))));
            let install = format!("mkdir -p root{prefix}; echo : >root{prefix}/library");
            let ran = unshared(judge, &format!("{OWN_ROOT}; {install}; judge a.c"));
            assert_eq!(ran.status, 0, "{ran:?}");
        }
    });
}
