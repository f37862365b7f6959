//! Walks a student's folder once, and gives each file its one role.

use std::path::{Path, PathBuf};

use super::known_names::{
    ARCHIVE, EDITORS_COPY, OTHER_LANGUAGE, VENV_PART, is_conda, is_litter, is_named,
    is_tools_folder, is_venv,
};
use super::source_ranking::{Rank, is_blank};
use crate::folders;
use crate::judge::Language;

/// In the order in which a row names them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    Source,
    /// A source that is less likely than another to be the solution.
    SetAside,
    /// A student may have made it, so what it points to is never opened.
    Link,
    OtherLanguage,
    Archive,
    Other,
    /// A tool's folder, which stands for all that the tool has put there.
    Ignored,
}

impl Role {
    pub(super) fn of(file: &Path) -> Self {
        match Language::of(file) {
            Some(_) if folders::is_file_or_broken(file) => Self::Source,
            _ if is_named(file, OTHER_LANGUAGE) => Self::OtherLanguage,
            _ if is_named(file, ARCHIVE) => Self::Archive,
            _ => Self::Other,
        }
    }
}

/// A student's files, each by its path from the student's folder.
#[derive(Default)]
pub(super) struct StudentFiles {
    folder: PathBuf,
    files: Vec<(Role, PathBuf)>,
}

impl StudentFiles {
    pub(super) fn in_folder(folder: &Path) -> anyhow::Result<Self> {
        let mut found = Self { folder: folder.into(), files: Vec::new() };
        found.walk(folder)?;
        found.keep_likeliest_sources();
        found.files.sort();
        Ok(found)
    }

    pub(super) fn with(&self, roles: &[Role]) -> Vec<&Path> {
        let files = self.files.iter().filter(|(role, _)| roles.contains(role));
        files.map(|(_, name)| name.as_path()).collect()
    }

    /// If the source is an editor's copy, removes and gives those set aside that are not blank.
    pub(super) fn take_rivals_of_copy(&mut self) -> Vec<PathBuf> {
        let is_copy = self.with(&[Role::Source]).iter().any(|name| is_named(name, EDITORS_COPY));
        let rivals = self.files.extract_if(.., |(role, name)| {
            is_copy && *role == Role::SetAside && !is_blank(&self.folder.join(name))
        });
        rivals.map(|(_, name)| name).collect()
    }

    /// Removes and gives the first link, if there is one.
    pub(super) fn take_link(&mut self) -> Option<PathBuf> {
        let first = self.files.iter().position(|(role, _)| *role == Role::Link)?;
        Some(self.files.remove(first).1)
    }

    fn walk(&mut self, folder: &Path) -> anyhow::Result<()> {
        // People make an environment around their work, and save their work in one.
        let (tools, own): (Vec<_>, Vec<_>) = match folders::list(folder)?.into_iter() {
            paths if is_venv(folder) => paths.partition(|path| is_named(path, VENV_PART)),
            paths if is_conda(folder) => paths.partition(|path| is_real_folder(path)),
            paths if is_tools_folder(folder) => (paths.collect(), Vec::new()),
            paths => (Vec::new(), paths.collect()),
        };
        if !tools.is_empty() {
            self.files.push((Role::Ignored, folder.strip_prefix(&self.folder)?.into()));
        }
        for path in own.iter().filter(|path| !is_litter(path)) {
            if is_real_folder(path) {
                self.walk(path)?;
            } else {
                let role = if path.is_symlink() { Role::Link } else { Role::of(path) };
                self.files.push((role, path.strip_prefix(&self.folder)?.into()));
            }
        }
        Ok(())
    }

    fn keep_likeliest_sources(&mut self) {
        let folder = &self.folder;
        let sources = self.files.iter_mut().filter(|(role, _)| *role == Role::Source);
        let ranks: Vec<(Rank, &mut Role)> =
            sources.map(|(role, name)| (Rank::of(name, folder), role)).collect();
        let least = ranks.iter().map(|&(rank, _)| rank).min();
        for (rank, role) in ranks {
            if Some(rank) != least {
                *role = Role::SetAside;
            }
        }
    }
}

fn is_real_folder(path: &Path) -> bool {
    !path.is_symlink() && path.is_dir()
}
