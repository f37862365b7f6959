//! What does not depend on the problem, tested through `examples/running-total.rs`.

mod conventions;
mod fast_paths;
mod grammar;
#[cfg(unix)]
mod judge;
mod limits;
#[path = "../contract/process.rs"]
mod process;
#[cfg(unix)]
mod processes;
mod snapshots;
mod sources;

use std::fs;
use std::process::Command;

use process::{Ran, feed};

fn program() -> Command {
    Command::new(process::example("running-total"))
}

/// The folder that a user works in. It is also the temporary one, so what is left there shows.
struct Desk(tempfile::TempDir);

impl Desk {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in files {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        Self(folder)
    }

    fn enter<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command.current_dir(&self.0).env("TMPDIR", self.0.path()).env("TMP", self.0.path())
    }

    fn run(&self, args: &[&str]) -> Ran {
        feed(self.enter(&mut program()).args(args), "")
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn count(&self, folder: &str) -> usize {
        fs::read_dir(self.0.path().join(folder)).unwrap().count()
    }
}
