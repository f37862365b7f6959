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
const MANIFESTS: [&str; 4] =
    ["Cargo.toml", "../io-util/Cargo.toml", "../../Cargo.toml", "../../Cargo.lock"];

/// The example of this name, built from the sources as they are now.
pub(crate) fn example(name: &str) -> PathBuf {
    static CHECKED: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    let tests = env::current_exe().unwrap();
    let profile = tests.ancestors().nth(2).unwrap();
    let program = profile.join(format!("examples/{name}{EXE_SUFFIX}"));
    // The other tests wait here until it is built.
    let mut checked = CHECKED.lock().unwrap();
    if checked.insert(name.into()) {
        let is_current = sources(&program).is_some_and(|sources| is_newer(&program, &sources));
        if !CARGO.ends_with(EXE_SUFFIX) {
            // These tests were built for another system than cargo's, and cannot call it.
            assert!(is_current, "run `cargo build --examples` for this target first");
        } else if !is_current || !is_newer(&program, &MANIFESTS.map(String::from)) {
            // Always asking cargo would be slow: for one crate alone, it builds dependencies again.
            build(name, profile);
        }
    }
    program
}

/// Cargo lists them as `make` would: `program: a.rs my\ b.rs`.
fn sources(program: &Path) -> Option<Vec<String>> {
    let rule = fs::read_to_string(program.with_extension("d")).ok()?.replace("\\ ", "\0");
    Some(rule.split_whitespace().skip(1).map(|path| path.replace('\0', " ")).collect())
}

fn is_newer(program: &Path, inputs: &[String]) -> bool {
    let changed = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
    let built = changed(program);
    inputs
        .iter()
        .all(|input| changed(&Path::new(CRATE).join(input)).is_some_and(|time| Some(time) < built))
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
