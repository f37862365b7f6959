//! What does not depend on the problem, tested through `examples/running-total.rs`.

#[cfg(unix)]
mod judge;
mod limits;
#[path = "../contract/process.rs"]
mod process;
mod validate;

use std::process::Command;

fn program() -> Command {
    Command::new(process::example("running-total"))
}
