//! Finds the programs of the crate's `examples/`.
//!
//! A plain `cargo test` builds them, but `cargo test NAME` and `cargo test --test all` do not.

use std::collections::BTreeSet;
use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;

const CRATE: &str = env!("CARGO_MANIFEST_DIR");

/// The example of this name, built from the sources as they are now.
pub(crate) fn example(name: &str) -> PathBuf {
    static CHECKED: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    let tests = env::current_exe().unwrap();
    let profile = tests.ancestors().nth(2).unwrap();
    let program = profile.join(format!("examples/{name}{EXE_SUFFIX}"));
    // The other tests wait here until it is built.
    let mut checked = CHECKED.lock().unwrap();
    if checked.insert(name.into()) && is_current(&program) != Some(true) {
        build(name, profile);
    }
    program
}

/// Asking cargo every time would do, but for one crate alone it builds some dependencies again.
fn is_current(program: &Path) -> Option<bool> {
    // Cargo lists the sources as `make` would: `program: a.rs my\ b.rs`.
    let rule = fs::read_to_string(program.with_extension("d")).ok()?.replace("\\ ", "\0");
    let sources = rule.split_whitespace().skip(1).map(|path| path.replace('\0', " "));
    let manifests = ["Cargo.toml", "../io-util/Cargo.toml", "../../Cargo.toml", "../../Cargo.lock"];
    let changed = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
    let built = changed(program)?;
    let mut inputs = sources.chain(manifests.map(String::from));
    Some(inputs.all(|path| changed(&Path::new(CRATE).join(path)).is_some_and(|time| time < built)))
}

/// `profile` is a folder such as `target/debug`.
fn build(name: &str, profile: &Path) {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(CRATE).args(["build", "--example", name]);
    cargo.arg("--target-dir").arg(profile.parent().unwrap());
    if !profile.ends_with("debug") {
        cargo.arg("--profile").arg(profile.file_name().unwrap());
    }
    let built = cargo.output().unwrap();
    assert!(built.status.success(), "{}", String::from_utf8_lossy(&built.stderr));
}
