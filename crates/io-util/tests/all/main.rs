//! What does not depend on the problem, tested through `examples/running-total.rs`.

#[cfg(target_os = "linux")]
mod busy;
#[cfg(unix)]
mod class;
#[cfg(unix)]
mod code_pages;
mod conventions;
#[path = "../contract/examples.rs"]
mod examples;
mod fast_paths;
mod grammar;
#[cfg(unix)]
mod handed_back;
#[cfg(target_os = "linux")]
mod java_compilers;
#[cfg(unix)]
mod judge;
#[cfg(unix)]
mod languages;
mod limits;
#[cfg(unix)]
mod links;
#[cfg(unix)]
mod machine;
#[cfg(target_os = "linux")]
mod memory;
#[path = "../contract/process.rs"]
mod process;
#[cfg(unix)]
mod processes;
#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
mod sandbox;
#[cfg(unix)]
mod sanitizer;
#[cfg(unix)]
#[path = "../contract/seeded.rs"]
mod seeded;
mod snapshots;
mod sources;
#[cfg(unix)]
mod tools;
#[cfg(unix)]
mod trees;

use std::fs;
use std::process::Command;

use process::{Ran, feed};

fn program() -> Command {
    Command::new(examples::example("running-total"))
}

/// The start of a call of `judge` that confines sources if this system can, and says nothing of that.
fn judging() -> Command {
    let mut command = program();
    command.arg("judge").args((!has_sandbox()).then_some("--no-sandbox"));
    command
}

fn has_sandbox() -> bool {
    cfg_select! {
        all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")) => { sandbox::has_landlock() }
        _ => { false }
    }
}

/// The folder that a user works in. It is also the temporary one, so what is left there shows.
struct Desk(tempfile::TempDir);

impl Desk {
    fn with(files: &[(&str, &str)]) -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| desk.write(name, text));
        desk
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    fn enter<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command.current_dir(&self.0).env("TMPDIR", self.0.path()).env("TMP", self.0.path())
    }

    fn run(&self, args: &[&str]) -> Ran {
        match args {
            ["judge", rest @ ..] => feed(self.enter(&mut judging()).args(rest), ""),
            _ => feed(self.enter(&mut program()).args(args), ""),
        }
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn count(&self, folder: &str) -> usize {
        fs::read_dir(self.0.path().join(folder)).unwrap().count()
    }
}
