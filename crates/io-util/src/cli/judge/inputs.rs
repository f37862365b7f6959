//! The user's own inputs, and the file for a failing one.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};

use crate::check::ensure_solvable;
use crate::cli::files;
use crate::cli::messages::{note, warn};
use crate::judge::{self, Case};
use crate::text::{counted, escaped_path, first_of};
use crate::{Problem, folders};

/// The files that `paths` stand for: a folder stands for its `*.in` files, but no hidden ones.
pub(super) fn list(paths: &[PathBuf]) -> anyhow::Result<Vec<PathBuf>> {
    let mut inputs = Vec::new();
    for path in paths {
        if !path.is_dir() {
            inputs.push(path.clone());
            continue;
        }
        let mut found = folders::list(path)?;
        found.retain(|file| {
            let name = file.file_name().unwrap_or_default().to_string_lossy();
            name.ends_with(".in") && !name.starts_with('.') && folders::is_file_or_broken(file)
        });
        if found.is_empty() {
            warn(format!("{} has no *.in file", escaped_path(path)));
        }
        inputs.append(&mut found);
    }
    Ok(inputs)
}

/// Those of `inputs` that are within the contest's bounds.
pub(super) fn read<P: Problem>(inputs: &[PathBuf]) -> anyhow::Result<Vec<Case<P::Record>>> {
    let (mut cases, mut skipped) = (Vec::new(), Vec::new());
    for file in inputs {
        let (input, name) = (files::read::<P>(file)?, files::name(file));
        files::warn_of_titles(file, &input);
        ensure_solvable::<P>(&input.records).with_context(|| name.clone())?;
        if judge::is_within_bounds::<P>(&input.records) {
            cases.push(Case { origin: name, records: input.records });
        } else {
            skipped.push(name);
        }
    }
    if let Some(first) = skipped.first() {
        let (inputs, bounds) = (counted(skipped.len(), "input"), judge::bounds::<P>());
        let shown = first_of(first, skipped.len());
        note(format!("skipped {inputs} outside the contest's bounds of {bounds} {shown}"));
    }
    Ok(cases)
}

/// Falls back on a temporary file, so that a mistyped path loses neither the finding nor a file.
pub(super) fn save<P: Problem>(
    text: &str,
    wanted: Option<&Path>,
    inputs: &[PathBuf],
) -> anyhow::Result<PathBuf> {
    if let Some(path) = wanted {
        match ensure_safe_to_replace::<P>(path, inputs).and_then(|()| Ok(fs::write(path, text)?)) {
            Ok(()) => return Ok(path.to_owned()),
            Err(error) => warn(format!("{}: {error}", folders::cannot_write(path))),
        }
    }
    let temporary = || -> io::Result<PathBuf> {
        let mut file =
            tempfile::Builder::new().prefix(&format!("{}-", P::NAME)).suffix(".in").tempfile()?;
        file.write_all(text.as_bytes())?;
        Ok(file.keep()?.1)
    };
    judge::blame_temp_folder(temporary()).context("cannot save the failing input")
}

fn ensure_safe_to_replace<P: Problem>(path: &Path, inputs: &[PathBuf]) -> anyhow::Result<()> {
    if !files::has_contents(path) {
        return Ok(());
    }
    if inputs.iter().any(|input| files::is_same(input, path)) {
        bail!("it is one of --inputs");
    }
    if !crate::read::<P>(File::open(path)?, "").is_ok_and(|input| input.titles == 0) {
        bail!("it holds something other than an input");
    }
    Ok(())
}
