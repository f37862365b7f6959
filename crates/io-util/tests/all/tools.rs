//! How `judge` calls compilers and interpreters. Scripts in `sh` stand in for them.

use std::process::Command;

use crate::judge::{PATIENT, RIGHT};
use crate::process::copy_with_mode;
use crate::{Desk, Ran, feed, program};

impl Desk {
    /// Puts a `script` first on the path of [`Desk::enter_with_tools`]. `$DESK` is the desk.
    pub(crate) fn install(&self, name: &str, script: &str) {
        self.write("bin/.draft", format!("#!/bin/sh\n{script}\n"));
        let bin = self.0.path().join("bin");
        copy_with_mode(&bin.join(".draft"), &bin.join(name), "755");
    }

    pub(crate) fn judge_with_tools(&self, cc: &str, args: &[&str]) -> Ran {
        let mut command = program();
        // The scripts report to the desk, which the sandbox would forbid.
        command.env("CC", cc).args(["judge", "--no-sandbox"]).args(args);
        feed(self.enter_with_tools(&mut command), "")
    }

    pub(crate) fn enter_with_tools<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        let path = format!("{}/bin:{}", self.0.path().display(), std::env::var("PATH").unwrap());
        self.enter(command).env("PATH", path).env("DESK", self.0.path())
    }
}

/// The end of a C compiler that makes a program of this `script`.
pub(crate) fn emit(script: &str) -> String {
    format!("printf '#!/bin/sh\\n%s\\n' '{script}' >solution; chmod +x solution")
}

#[test]
fn cc_may_have_a_wrapper_and_options_which_go_last_and_the_replay_keeps_it() {
    let desk = Desk::with(&[("a.c", "")]);
    desk.install("wrap", &format!("echo \"$*\" >>\"$DESK/calls\"; {}", emit("true")));
    let ran = desk.judge_with_tools("bin/wrap cc -O0 -D 'A B'", &["--save=x", "a.c"]);
    let calls = desk.read("calls");
    let is_plain = |call: &str| call.starts_with("cc -O2 ") && call.ends_with(" -O0 -D A B");
    assert!(calls.lines().any(is_plain), "{calls}");
    assert!(ran.stdout.contains("Replay\n  CC=\"bin/wrap cc -O0 -D 'A B'\" "), "{ran:?}");
}

#[test]
fn a_stub_is_named_and_the_solution_is_not_blamed() {
    for (stub, source) in [
        ("gcc", "a.c"),
        ("rustc", "a.rs"),
        ("java", "a.java"),
        ("javac", "a.java"),
        ("python3", "a.py"),
        ("node", "a.js"),
    ] {
        let desk = Desk::with(&[(source, "")]);
        desk.install("java", "true");
        desk.install(stub, "echo not installed; exit 1");
        let ran = desk.judge_with_tools("", &[source]);
        let message = format!("needs {stub}, which does not work: not installed\n");
        assert!(ran.status == 2 && ran.stderr.ends_with(&message), "{ran:?}");
    }
}

#[test]
fn a_shim_is_asked_once_in_the_users_folder() {
    for (shim, source) in [("python3", "a.py"), ("node", "a.js")] {
        let desk = Desk::with(&[(source, "")]);
        desk.install(shim, "echo >>asked; echo \"$DESK/bin/real\"");
        desk.install("real", RIGHT);
        let ran = desk.judge_with_tools("", &[PATIENT, "--cases=4", source]);
        assert_eq!((ran.status, desk.read("asked").len()), (0, 1), "{ran:?}");
    }
}
