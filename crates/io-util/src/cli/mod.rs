//! The command line.

use std::fs::File;
use std::io::{self, Read, Write};
use std::process::ExitCode;

use crate::Problem;

/// Runs the whole command line for problem `P`.
pub fn run<P: Problem>() -> ExitCode {
    let solve = || -> anyhow::Result<()> {
        let (source, name): (Box<dyn Read + Send>, String) = match std::env::args_os().nth(1) {
            Some(path) => (Box::new(File::open(&path)?), crate::text::escaped_path(path.as_ref())),
            None => (Box::new(io::stdin()), "<stdin>".into()),
        };
        P::answer(&crate::read::<P>(source, &name)?.records, &mut io::stdout())
    };
    match solve() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            let _ = writeln!(io::stderr(), "error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
