//! The `crazy-time` program.

use std::process::ExitCode;

fn main() -> ExitCode {
    io_util::run::<crazy_time::CrazyTime>()
}
