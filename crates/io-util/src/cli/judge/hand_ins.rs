//! Finds each student's source among the files and folders that are named, and loses none.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{anyhow, bail};

use super::names::is_litter;
use super::reasons::{not_a_source, not_one_source};
use super::roles::{Role, Roles};
use crate::cli::files;

pub(super) struct HandIn {
    /// What its row is called.
    pub(super) name: PathBuf,
    /// The source to judge, or why this student's cannot be.
    pub(super) source: anyhow::Result<PathBuf>,
    pub(super) roles: Roles,
}

#[derive(Default)]
pub(super) struct Class {
    pub(super) hand_ins: Vec<HandIn>,
    /// What is no hand-in, and why.
    pub(super) skipped: Vec<(PathBuf, String)>,
}

impl Class {
    pub(super) fn find(arguments: &[PathBuf]) -> anyhow::Result<Self> {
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
                class.add(path, Roles::in_folder(path).and_then(|all| bail!(not_one_source(&all))));
            }
        }
        Ok(class)
    }

    fn add_class(&mut self, folder: &Path) -> anyhow::Result<()> {
        for path in files::list(folder)?.into_iter().filter(|path| !is_litter(path)) {
            match path.is_dir().then(|| Roles::in_folder(&path)) {
                Some(Ok(roles)) => self.add_student(&path, roles),
                Some(Err(error)) => self.add(&path, Err(error)),
                None if Role::of(&path) == Role::Source => self.add(&path, Ok(path.clone())),
                None => self.skipped.push((path.clone(), not_a_source(&path))),
            }
        }
        Ok(())
    }

    /// None of several sources is run, since they may be a library's.
    fn add_student(&mut self, folder: &Path, roles: Roles) {
        let (name, source) = match roles.with(&[Role::Source])[..] {
            [] => return self.skipped.push((folder.into(), not_one_source(&roles))),
            [source] => (folder.join(source), Ok(folder.join(source))),
            _ => (folder.into(), Err(anyhow!(not_one_source(&roles)))),
        };
        // The folder may be a whole section's, and these its other students'.
        for file in BTreeSet::from_iter(roles.with(&[Role::OtherLanguage, Role::Archive])) {
            self.skipped.push((folder.join(file), not_a_source(&folder.join(file))));
        }
        self.hand_ins.push(HandIn { name, source, roles });
    }

    fn add(&mut self, name: &Path, source: anyhow::Result<PathBuf>) {
        self.hand_ins.push(HandIn { name: name.into(), source, roles: Roles::default() });
    }
}
