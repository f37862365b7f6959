//! The folder of `--reports`: the marks, and the files to hand back to each student who failed.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Component, Path, PathBuf};

use anstream::adapter::strip_str;
use anyhow::{Context, ensure};

use crate::folders::{cannot_write, make_empty_folder, real_place};
use crate::judge::Row;
use crate::text::{escaped_path, is_unprintable};

const MARKS: &str = "marks.csv";
/// Leaves room for a number and an ending within the 255 that file systems allow.
const MAX_NAME_BYTES: usize = 200;

pub(crate) struct Reports {
    folder: PathBuf,
    marks: File,
}

impl Reports {
    /// Refuses a `folder` that holds anything, or lies in one of those that are `judged`.
    pub(crate) fn start(folder: &Path, judged: &[PathBuf]) -> anyhow::Result<Self> {
        let place = real_place(folder)?;
        for class in judged {
            ensure!(
                !class.canonicalize().is_ok_and(|class| place.starts_with(class)),
                "--reports must be outside {}, where nothing is ever written",
                escaped_path(class)
            );
        }
        make_empty_folder(folder)?;
        let marks = folder.join(MARKS);
        let marks = File::create_new(&marks).with_context(|| cannot_write(&marks))?;
        let reports = Self { folder: folder.into(), marks };
        reports.add_marks(Row::CSV_TITLES)?;
        Ok(reports)
    }

    /// Unbuffered, so that Ctrl-C loses no finished line.
    pub(crate) fn add_marks(&self, line: &str) -> anyhow::Result<()> {
        (&self.marks)
            .write_all(line.as_bytes())
            .with_context(|| cannot_write(&self.folder.join(MARKS)))
    }

    /// Takes a name for the files of this `row`, by making its empty report. So the file system
    /// says which names are the same to it, such as those that differ only in letter case. Gives a
    /// note too if the name had to change.
    pub(crate) fn claim(&self, row: &Path) -> anyhow::Result<(String, Option<String>)> {
        let wanted = flat_name(row);
        let (mut name, mut number) = (wanted.clone(), 1);
        loop {
            let report = self.folder.join(format!("{name}.txt"));
            match File::create_new(&report) {
                Ok(_) => break,
                Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
                Err(error) => return Err(error).context(cannot_write(&report)),
            }
            name = format!("{wanted}-{number}");
        }
        let note =
            (name != wanted).then(|| format!("the report on {} is {name}.txt", escaped_path(row)));
        Ok((name, note))
    }

    /// Writes `text` without its colours.
    pub(crate) fn write(&self, name: &str, text: &str) -> anyhow::Result<()> {
        let path = self.folder.join(name);
        fs::write(&path, strip_str(text).to_string()).with_context(|| cannot_write(&path))
    }
}

/// A row's path as one file name that any system takes: `kim/main.py` gives `kim_main.py`.
fn flat_name(row: &Path) -> String {
    let parts = row.components().filter(|part| matches!(part, Component::Normal(_)));
    let parts: Vec<_> = parts.map(|part| part.as_os_str().to_string_lossy()).collect();
    let is_unfit = |letter: char| is_unprintable(letter) || r#"\:*?"<>|"#.contains(letter);
    let name = parts.join("_").replace(is_unfit, "_");
    name[..name.floor_char_boundary(MAX_NAME_BYTES)].into()
}
