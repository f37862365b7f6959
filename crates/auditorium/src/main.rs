//! The `auditorium` program.

use std::process::ExitCode;

fn main() -> ExitCode {
    io_util::run::<auditorium::Auditorium>()
}
