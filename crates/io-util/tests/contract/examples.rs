//! Finds the programs of the crate's `examples/`.
//!
//! A plain `cargo test` builds them, but `cargo test NAME` and `cargo test --test all` do not.

use std::collections::BTreeSet;
use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;

const CARGO: &str = env!("CARGO");
const CRATE: &str = env!("CARGO_MANIFEST_DIR");

/// The example of this name, built from the sources as they are now.
pub(crate) fn example(name: &str) -> PathBuf {
    static CHECKED: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    let tests = env::current_exe().unwrap();
    let profile = tests.ancestors().nth(2).unwrap();
    let program = profile.join(format!("examples/{name}{EXE_SUFFIX}"));
    // The other tests wait here until it is built.
    let mut checked = CHECKED.lock().unwrap();
    if checked.insert(name.into()) {
        if CARGO.ends_with(EXE_SUFFIX) {
            // Only cargo knows of a source that was edited while the last build ran.
            build(name, profile);
        } else {
            // These tests were built for another system than cargo's, and cannot call it.
            assert!(seems_current(&program), "run `cargo build --examples` for this target first");
        }
    }
    program
}

/// Cargo lists a program's sources as `make` would: `program: a.rs my\ b.rs`.
fn seems_current(program: &Path) -> bool {
    let Ok(rule) = fs::read_to_string(program.with_extension("d")) else { return false };
    let changed = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
    let built = changed(program);
    rule.replace("\\ ", "\0").split_whitespace().skip(1).all(|source| {
        let source = Path::new(CRATE).join(source.replace('\0', " "));
        changed(&source).is_some_and(|time| Some(time) < built)
    })
}

/// `profile` is a folder such as `target/debug`.
fn build(name: &str, profile: &Path) {
    let mut cargo = Command::new(CARGO);
    cargo.current_dir(CRATE).args(["build", "--example", name]);
    cargo.arg("--target-dir").arg(profile.parent().unwrap());
    if !profile.ends_with("debug") {
        cargo.arg("--profile").arg(profile.file_name().unwrap());
    }
    let built = cargo.output().unwrap();
    assert!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr));
}
