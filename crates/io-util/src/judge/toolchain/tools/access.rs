//! Finds what a language's tools must read and see when they are confined.
//!
//! The tools themselves are asked, so no version manager is known by name.

use std::collections::BTreeSet;
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::call::ask;
use super::languages::{Family, Language};
use super::programs::{Programs, whole_path};
use crate::judge::process::Interrupted;

/// What belongs to a tool beside its `bin`. Never the folder above: after `python -m venv .`, that
/// may hold the class.
const INSTALLED_PARTS: [&str; 7] =
    ["bin", "lib", "lib64", "libexec", "include", "conf", "ssl/openssl.cnf"];
/// What GCC and Clang print before a list of paths. A folder of headers has a line to itself.
const LIST_TITLES: [&str; 4] = ["programs: =", "libraries: =", "COLLECT_GCC=", "InstalledDir: "];
/// What may stand before a path in `CC` that the compiler does not list.
const PATH_OPTIONS: [&str; 4] = ["", "-L", "-Wl,-rpath,", "-Wl,-rpath="];

#[derive(Clone, Default)]
pub(crate) struct Access {
    /// What may be read, with no links in the paths.
    pub(crate) paths: BTreeSet<PathBuf>,
    /// The paths as the tools have spelt them, and so may in a message.
    pub(crate) spellings: BTreeSet<PathBuf>,
    pub(crate) variables: Vec<(OsString, OsString)>,
}

impl Access {
    pub(crate) fn find(programs: &Programs) -> Result<Self, Interrupted> {
        let (mut access, language) = (Self::default(), programs.language);
        programs
            .compiler
            .iter()
            .chain([&programs.runner])
            .for_each(|program| access.admit(program));
        for line in programs.runners_answer.lines() {
            match line.split_once('=') {
                Some((name, value)) if !name.contains('/') => {
                    access.variables.push((name.into(), value.into()))
                }
                _ => access.admit(line),
            }
        }
        access.variables.extend(env::var_os("PATH").map(|value| ("PATH".into(), value)));
        for &name in language.search_paths.iter().chain(&["LD_LIBRARY_PATH"]) {
            if let Some(value) = env::var_os(name) {
                env::split_paths(&value)
                    .filter(|path| !is_cargos(path))
                    .for_each(|path| access.admit(path));
                access.variables.push((name.into(), value));
            }
        }
        for option in programs.users_options.iter().filter_map(|option| option.to_str()) {
            PATH_OPTIONS
                .iter()
                .filter_map(|start| option.strip_prefix(start))
                .for_each(|path| access.admit(path));
        }
        if language.family == Family::C {
            access.ask_c_compiler(
                language,
                &[&programs.compiler[..], &programs.users_options].concat(),
            )?;
        } else if let Some(linker) = language.linker.map(|linker| whole_path(&linker.into())) {
            access.admit(&linker);
            access.ask_c_compiler(language, &[linker])?;
        }
        // A search path may name the home folder, or one above it.
        if let Some(home) = env::home_dir().and_then(|home| home.canonicalize().ok()) {
            access.paths.retain(|path| !home.starts_with(path));
        }
        Ok(access)
    }

    fn ask_c_compiler(
        &mut self,
        language: &Language,
        compiler: &[OsString],
    ) -> Result<(), Interrupted> {
        // These are looked for on `PATH`, where another installation's may come first.
        for helper in ["as", "ld", "addr2line"] {
            self.admit(whole_path(&helper.into()));
        }
        let kind = if language.is_cpp() { "-xc++" } else { "-xc" };
        for question in [&["-print-search-dirs"][..], &["-E", "-v", kind, "-"]] {
            for line in ask(language, compiler, question)?.lines() {
                match LIST_TITLES.iter().find_map(|title| line.strip_prefix(title)) {
                    Some(list) => {
                        env::split_paths(list).for_each(|path| self.admit(whole_path(&path.into())))
                    }
                    None => self.admit(line.trim()),
                }
            }
        }
        Ok(())
    }

    /// Lets programs read a `path`, unless it is relative and so will mean the run's own folder.
    fn admit(&mut self, path: impl AsRef<Path>) {
        let spelling = Some(path.as_ref()).filter(|path| path.is_absolute());
        let Some(path) = spelling.and_then(|path| path.canonicalize().ok()) else { return };
        self.spellings.extend(spelling.map(PathBuf::from));
        let folder = if path.is_file() { path.parent().unwrap_or(&path) } else { &path };
        if folder.ends_with("bin") {
            let parts = INSTALLED_PARTS.iter().map(|part| folder.with_file_name(part));
            self.paths.extend(parts.filter_map(|part| part.canonicalize().ok()));
        }
        self.paths.insert(path);
    }
}

/// Whether `cargo run` has put this `path` on `LD_LIBRARY_PATH`. Such a folder holds the solver.
fn is_cargos(path: &Path) -> bool {
    path.ancestors().take(2).any(|folder| folder.join(".cargo-lock").exists())
}
