//! Finds each student's source among the files and folders that are named, and loses none.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{anyhow, bail};

use super::known_names::is_litter;
use super::row_remarks::{A_LINK, failed_copy, not_a_source, not_one_source, other_files};
use super::student_files::{Role, StudentFiles};
use crate::folders;
use crate::judge::Language;
use crate::text::escaped_path;

pub(crate) struct HandIn {
    /// What its row is called.
    pub(crate) name: PathBuf,
    /// The source to judge, or why this student's cannot be.
    pub(crate) source: anyhow::Result<PathBuf>,
    files: StudentFiles,
}

impl HandIn {
    /// Why a failure of its source gives no mark, if it does not.
    pub(crate) fn excuse_failure(&mut self) -> Option<String> {
        failed_copy(&self.name, &self.files.take_rivals_of_copy())
    }

    /// What its row says of the student's other files.
    pub(crate) fn other_files(&self, is_accepted: bool) -> Option<String> {
        other_files(&self.files, is_accepted)
    }

    /// The source's name on the student's own machine.
    pub(crate) fn file_name(&self) -> &Path {
        self.name.file_name().unwrap_or_default().as_ref()
    }

    /// A failure's `report`, with the other files right under the verdict, which may be on the wrong one.
    pub(crate) fn with_other_files(&self, report: String) -> String {
        let Some(other_files) = self.other_files(false) else { return report };
        let lines =
            format!("\nOnly {} was judged; {other_files}\n", escaped_path(self.file_name()));
        report.replacen('\n', &lines, 1)
    }
}

/// For a file that is named alone.
pub(crate) fn ensure_no_archive(file: &Path) -> anyhow::Result<()> {
    if file.is_file() && Role::of(file) == Role::Archive {
        bail!("{} is {}", escaped_path(file), not_a_source(file));
    }
    Ok(())
}

#[derive(Default)]
pub(crate) struct Class {
    pub(crate) hand_ins: Vec<HandIn>,
    /// What is no hand-in, and why.
    pub(crate) skipped: Vec<(PathBuf, String)>,
}

impl Class {
    pub(crate) fn find(arguments: &[PathBuf]) -> anyhow::Result<Self> {
        let mut class = Self::default();
        if let [folder] = arguments
            && folder.is_dir()
        {
            class.add_class(folder)?;
            // The name of the only folder would say nothing.
            let rows = class.hand_ins.iter_mut().map(|hand_in| &mut hand_in.name);
            for name in rows.chain(class.skipped.iter_mut().map(|(name, _)| name)) {
                *name = name.strip_prefix(folder)?.into();
            }
            return Ok(class);
        }
        for path in arguments {
            let (rows, notes) = (class.hand_ins.len(), class.skipped.len());
            if path.is_file() && Role::of(path) != Role::Source {
                class.add(path, Err(anyhow!(not_a_source(path))));
            } else if !path.is_dir() {
                class.add(path, Ok(path.clone()));
            } else if let Err(error) = class.add_class(path) {
                class.add(path, Err(error));
            } else if class.hand_ins.len() == rows {
                // Among several, a folder may be one student's, so it still gets a row.
                class.skipped.truncate(notes);
                class.add(
                    path,
                    StudentFiles::in_folder(path).and_then(|all| bail!(not_one_source(&all))),
                );
            }
        }
        Ok(class)
    }

    fn add_class(&mut self, folder: &Path) -> anyhow::Result<()> {
        for path in folders::list(folder)?.into_iter().filter(|path| !is_litter(path)) {
            if path.is_symlink() && (Language::of(&path).is_some() || !path.is_file()) {
                self.add(&path, Err(anyhow!(A_LINK)));
            } else if path.is_dir() {
                match StudentFiles::in_folder(&path) {
                    Ok(files) => self.add_student(&path, files),
                    Err(error) => self.add(&path, Err(error)),
                }
            } else if Role::of(&path) == Role::Source {
                self.add(&path, Ok(path.clone()));
            } else {
                self.skipped.push((path.clone(), not_a_source(&path)));
            }
        }
        Ok(())
    }

    /// None of several sources is run, since they may be a library's.
    fn add_student(&mut self, folder: &Path, mut files: StudentFiles) {
        let (name, source) = match files.with(&[Role::Source])[..] {
            [] => match files.take_link() {
                Some(link) => (folder.join(link), Err(anyhow!(A_LINK))),
                None => return self.skipped.push((folder.into(), not_one_source(&files))),
            },
            [source] => (folder.join(source), Ok(folder.join(source))),
            _ => (folder.into(), Err(anyhow!(not_one_source(&files)))),
        };
        // The folder may be a whole section's, and these its other students'.
        for file in BTreeSet::from_iter(files.with(&[Role::OtherLanguage, Role::Archive])) {
            self.skipped.push((folder.join(file), not_a_source(&folder.join(file))));
        }
        self.hand_ins.push(HandIn { name, source, files });
    }

    fn add(&mut self, name: &Path, source: anyhow::Result<PathBuf>) {
        self.hand_ins.push(HandIn { name: name.into(), source, files: StudentFiles::default() });
    }
}
