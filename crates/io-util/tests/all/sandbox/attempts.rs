//! Rust sources that try what the sandbox should refuse, or allow.

use std::fmt::Display;

use super::Judge;
use super::tools::assert_accepted;
use crate::sources::solution;

/// `call` gives a system call's error by its number.
const PRELUDE: &str =
    "use std::{fs, io, net, os::{fd::*, unix::{self, fs::*}}, process::{self, Command}, time};
    extern \"C\" { fn syscall(number: i64, ...) -> i64; }
    let error = || io::Error::last_os_error().raw_os_error().unwrap();
    let call = |result: i64| if result < 0 { Err(error()) } else { Ok(()) };";

/// Reads each part of `/proc` that a run may.
pub(super) const READ_PROC: &str = r#"
    for file in ["self/maps", "cpuinfo", "meminfo", "stat", "version", "sys/kernel/osrelease"] {
        std::fs::read(format!("/proc/{file}")).expect(file);
    }"#;

/// A right solution, unless one of these `attempts` succeeds. Each gives a `Result`.
pub(super) fn attempting(attempts: &[impl Display]) -> String {
    expecting("is_err", attempts)
}

/// A right solution, if this `method` of `Result` is true for each of the `attempts`.
fn expecting(method: &str, attempts: &[impl Display]) -> String {
    let asserts =
        attempts.iter().map(|attempt| format!("assert!(unsafe {{ {attempt} }}.{method}());"));
    solution(&format!("{PRELUDE} {}", asserts.collect::<String>()))
}

/// An attempt at a system call, which counts as failed only if it gets this `error`.
pub(super) fn refused_with(error: i32, arguments: &str) -> String {
    format!("if call(syscall({arguments})) == Err({error}) {{ Err(()) }} else {{ Ok(()) }}")
}

#[track_caller]
pub(super) fn assert_all_fail(judge: &Judge, settings: &[(&str, &str)], attempts: &[impl Display]) {
    assert_accepted(judge, settings, "class/try.rs", &attempting(attempts));
}

#[track_caller]
pub(super) fn assert_all_succeed(judge: &Judge, attempts: &[impl Display]) {
    assert_accepted(judge, &[], "class/try.rs", &expecting("is_ok", attempts));
}
