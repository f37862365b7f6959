//! `export`: prints the solution, or fills a new folder.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::Path;

use anyhow::Context;

use super::args::Export;
use super::files::make_empty_folder;
use super::{note, warn};
use crate::Problem;
use crate::export::{self, File};
use crate::text::{counted, escaped_path};

pub(super) fn run<P: Problem>(export: &Export) -> anyhow::Result<()> {
    match export {
        Export::Solution => {
            let text = export::solution::<P>()?;
            io::stdout().write_all(text.as_bytes()).context("cannot write the solution")?;
        }
        Export::Tests { dir } => {
            let files = export::test_set::<P>()?;
            fill(dir, &files)?;
            if P::HAS_MANY_ANSWERS {
                let (tests, name) = (counted(files.len() / 2, "test"), P::NAME);
                note(format!(
                    "these {tests} have many right answers, so outputs must be checked, not compared: use `{name} check`"
                ));
            }
        }
        Export::Kattis { dir } => {
            fill(dir, &export::package::<P>()?)?;
            let whole_path = dir.canonicalize()?;
            let name = whole_path.file_name().unwrap_or_default();
            if !export::is_package_name(name.as_encoded_bytes()) {
                let name = escaped_path(name.as_ref());
                warn(format!("a package's folder name must match [a-z0-9]+, so rename {name}"));
            }
        }
    }
    Ok(())
}

fn fill(folder: &Path, files: &[File]) -> anyhow::Result<()> {
    make_empty_folder(folder)?;
    files.iter().try_for_each(|file| {
        let path = folder.join(&file.path);
        write(&path, file).with_context(|| format!("cannot write {}", escaped_path(&path)))
    })
}

fn write(path: &Path, &File { ref bytes, is_executable, .. }: &File) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut options = OpenOptions::new();
    if is_executable {
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o777);
    }
    options.write(true).create_new(true).open(path)?.write_all(bytes)
}
