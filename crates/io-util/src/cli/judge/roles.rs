//! Walks a student's folder once, and gives each file its one role.

use std::fs::File;
use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};

use crate::cli::files;
use crate::input::decoded;
use crate::judge::Language;

/// In any letter case. A `*` stands for any text, and `*/NAME` for a folder that holds `NAME`.
type Names = &'static [&'static str];

const LITTER: Names = &[".*", "__MACOSX"];
const TOOLS_FOLDER: Names = &["node_modules", "CMakeFiles", "*/CACHEDIR.TAG"];
const CONDA: Names = &["*/conda-meta/history"];
const VENV: Names = &["*/pyvenv.cfg"];
const VENV_PART: Names =
    &["pyvenv.cfg", "CACHEDIR.TAG", "bin", "Scripts", "include", "lib", "lib64", "share", "etc"];
const EDITORS_COPY: Names = &["tempCodeRunnerFile.*"];
const PACKAGING: Names = &["__init__.py", "module-info.java", "package-info.java"];
const TEST: Names = &["test_*.py", "*_test.py", "*.test.js", "test", "tests"];
const OTHER_LANGUAGE: Names = &["*.kt", "*.cs", "*.go", "*.rb", "*.swift", "*.ipynb"];
const ARCHIVE: Names = &["*.zip", "*.7z", "*.rar", "*.tar", "*.gz", "*.tgz"];

/// In the order in which a row names them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    Source,
    /// A source that is less likely than another to be the solution.
    SetAside,
    OtherLanguage,
    Archive,
    Other,
    /// A tool's folder, which stands for all that the tool has put there.
    Ignored,
}

impl Role {
    pub(super) fn of(file: &Path) -> Self {
        match Language::of(file) {
            Some(_) if files::is_file_or_broken(file) => Self::Source,
            _ if is(file, OTHER_LANGUAGE) => Self::OtherLanguage,
            _ if is(file, ARCHIVE) => Self::Archive,
            _ => Self::Other,
        }
    }
}

/// A student's files, each by its path from the student's folder.
#[derive(Default)]
pub(super) struct Roles(Vec<(Role, PathBuf)>);

impl Roles {
    pub(super) fn in_folder(folder: &Path) -> anyhow::Result<Self> {
        let mut roles = Self::default();
        roles.walk(folder, folder)?;
        let is_hidden = |name: &Path| name.ancestors().any(|part| is(part, LITTER));
        let is_work_in_view = |name: &Path| !is_hidden(name) && !is_blank(&folder.join(name));
        let has_work_in_view = roles.with(&[Role::Source]).into_iter().any(is_work_in_view);
        let rank = |name: &Path| (has_work_in_view && is_hidden(name), doubt(name, folder));
        let sources = roles.0.iter_mut().filter(|(role, _)| *role == Role::Source);
        let doubts: Vec<_> = sources.map(|(role, name)| (rank(name), role)).collect();
        let least = doubts.iter().map(|&(doubt, _)| doubt).min();
        for (_, role) in doubts.into_iter().filter(|&(doubt, _)| Some(doubt) != least) {
            *role = Role::SetAside;
        }
        roles.0.sort();
        Ok(roles)
    }

    pub(super) fn with(&self, roles: &[Role]) -> Vec<&Path> {
        self.0.iter().filter(|(role, _)| roles.contains(role)).map(|(_, name)| &**name).collect()
    }

    fn walk(&mut self, folder: &Path, top: &Path) -> anyhow::Result<()> {
        // People make an environment around their work, and save their work in one.
        let (tools, own): (Vec<_>, Vec<_>) = match files::list(folder)?.into_iter() {
            paths if is(folder, VENV) => paths.partition(|path| is(path, VENV_PART)),
            paths if is(folder, CONDA) => paths.partition(|path| path.is_dir()),
            paths if is(folder, TOOLS_FOLDER) => (paths.collect(), Vec::new()),
            paths => (Vec::new(), paths.collect()),
        };
        if !tools.is_empty() {
            self.0.push((Role::Ignored, folder.strip_prefix(top)?.into()));
        }
        for path in own.iter().filter(|path| !is_litter(path)) {
            if !path.is_dir() {
                self.0.push((Role::of(path), path.strip_prefix(top)?.into()));
            } else if !path.is_symlink() {
                self.walk(path, top)?;
            }
        }
        Ok(())
    }
}

pub(super) fn is_litter(path: &Path) -> bool {
    is(path, LITTER) && !is(path, VENV)
}

/// The reasons to think that the source of this `name` is no solution, the weightiest first.
fn doubt(name: &Path, folder: &Path) -> (bool, bool, usize, bool) {
    let is_copy = is(name, EDITORS_COPY);
    let has_other_use = is(name, PACKAGING) || name.ancestors().any(|part| is(part, TEST));
    let is_accessory = is_blank(&folder.join(name)) || has_other_use && !is_copy;
    let is_environment =
        |part: &&Path| [VENV, CONDA].iter().any(|tool| is(&folder.join(part), tool));
    let environments = name.ancestors().filter(is_environment).count();
    // Below an environment's top, a package may have put files of its own.
    let is_below_top = environments > 0 && name.parent().filter(is_environment).is_none();
    (is_accessory, is_copy && !is_accessory, environments, is_below_top)
}

fn is_blank(source: &Path) -> bool {
    File::open(source).is_ok_and(|file| {
        let mut bytes = BufReader::new(decoded(file)).bytes();
        bytes.all(|byte| byte.is_ok_and(|byte| byte.is_ascii_whitespace()))
    })
}

fn is(path: &Path, names: Names) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    names.iter().any(|pattern| match pattern.split_once('*') {
        Some(("", marker)) if marker.starts_with('/') => path.join(&marker[1..]).is_file(),
        Some((start, end)) => name.starts_with(&start.to_lowercase()) && name.ends_with(end),
        None => name.eq_ignore_ascii_case(pattern),
    })
}
