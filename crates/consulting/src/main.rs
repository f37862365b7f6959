//! The `consulting` program.

use std::process::ExitCode;

fn main() -> ExitCode {
    io_util::run::<consulting::Consulting>()
}
