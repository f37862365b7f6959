//! `export`: prints the solution, or fills a new folder.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Context;
use signal_hook::consts::TERM_SIGNALS;
use signal_hook::flag;

use super::args::Export;
use super::messages::{note, warn};
use crate::Problem;
use crate::export::{self, CHECKER_PATH, File};
use crate::folders::{cannot_write, make_empty_folder};
use crate::text::escaped_path;

pub(super) fn run<P: Problem>(export: &Export) -> anyhow::Result<()> {
    match export {
        Export::Solution => {
            let text = export::solution::<P>()?;
            io::stdout().write_all(text.as_bytes()).context("cannot write the solution")?;
        }
        Export::Tests { dir } => {
            fill(dir, &export::test_set::<P>()?)?;
            if P::HAS_MANY_ANSWERS {
                let name = P::NAME;
                note(format!(
                    "these tests have many right answers, so outputs must be checked, not compared: use `{name} check`"
                ));
            }
            if !P::CHECKER.is_empty() {
                let checker = escaped_path(&dir.join(CHECKER_PATH));
                note(format!("the checker to upload to a site is {checker}"));
            }
        }
        Export::Kattis { dir } => {
            fill(dir, &export::package::<P>()?)?;
            let whole_path = dir.canonicalize()?;
            let name = whole_path.file_name().unwrap_or_default();
            if !export::is_package_name(name.as_encoded_bytes()) {
                let name = escaped_path(name.as_ref());
                warn(format!(
                    "the package is written, but Kattis's tools need its folder's name to match [a-z0-9]+: rename {name}"
                ));
            }
        }
    }
    Ok(())
}

/// Writes all of `files` or none, since a part would make the folder unfit for the next try.
fn fill(folder: &Path, files: &[File]) -> anyhow::Result<()> {
    make_empty_folder(folder)?;
    ignore_signals();
    let mut made = Vec::new();
    let outcome = files.iter().try_for_each(|file| {
        let path = folder.join(&file.path);
        write(&path, file, &mut made).with_context(|| cannot_write(&path))
    });
    if outcome.is_err() {
        for path in made.iter().rev() {
            let _ = fs::remove_file(path).or_else(|_| fs::remove_dir(path));
        }
    }
    outcome
}

/// Lists each file and folder in `made` as soon as it exists.
fn write(path: &Path, file: &File, made: &mut Vec<PathBuf>) -> io::Result<()> {
    let parents = path.ancestors().skip(1).take_while(|parent| !parent.is_dir());
    for parent in parents.collect::<Vec<_>>().into_iter().rev() {
        fs::create_dir(parent)?;
        made.push(parent.into());
    }
    let mut options = OpenOptions::new();
    if file.is_executable {
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o777);
    }
    let mut opened = options.write(true).create_new(true).open(path)?;
    made.push(path.into());
    opened.write_all(file.text.as_bytes())
}

/// The writing takes a moment, so Ctrl-C lets it finish. A limit on a file's size becomes an error.
fn ignore_signals() {
    for &signal in TERM_SIGNALS {
        let _ = flag::register(signal, Arc::default());
    }
    #[cfg(unix)]
    let _ = flag::register(signal_hook::consts::SIGXFSZ, Arc::default());
}
