//! Finds what a language's tools must read and see when they are confined.
//!
//! The tools themselves are asked, so no version manager is known by name.

use std::collections::BTreeSet;
use std::env;
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};

use super::environment::command_in;
use super::languages::Family;
use super::tools::{Tools, call};
use crate::judge::process::{Interrupted, private_folder, unless_interrupted};

/// What belongs to a tool beside its `bin`. Never the folder above: after `python -m venv .`, that
/// may hold the class.
const INSTALLED_PARTS: [&str; 7] =
    ["bin", "lib", "lib64", "libexec", "include", "conf", "ssl/openssl.cnf"];
/// What GCC and Clang print before a list of paths. A folder of headers has a line to itself.
const LIST_TITLES: [&str; 4] = ["programs: =", "libraries: =", "COLLECT_GCC=", "InstalledDir: "];
/// What may stand before a path in `CC` that the compiler does not list.
const PATH_OPTIONS: [&str; 4] = ["", "-L", "-Wl,-rpath,", "-Wl,-rpath="];

#[derive(Clone, Default)]
pub(super) struct Reach {
    /// With no links in them.
    pub(super) paths: BTreeSet<PathBuf>,
    pub(super) variables: Vec<(OsString, OsString)>,
}

impl Reach {
    /// Also gives the `tools` their whole paths. From inside, a search of `PATH` would pass over a tool
    /// that it may not run, and silently take the next. `answer` is what `find_runner` has printed.
    pub(super) fn find(tools: &mut Tools, answer: &str) -> Result<Self, Interrupted> {
        for program in tools.compiler.iter_mut().chain([&mut tools.runner]) {
            *program = whole_path(program);
        }
        if let Some(compiler) = compiler_behind_shim(tools)?.filter(|path| path.is_file()) {
            tools.compiler = vec![compiler.into()];
        }

        let (mut reach, language) = (Self::default(), tools.language);
        tools.compiler.iter().chain([&tools.runner]).for_each(|program| reach.admit(program));
        for line in answer.lines() {
            match line.split_once('=') {
                Some((name, value)) if !name.contains('/') => {
                    reach.variables.push((name.into(), value.into()))
                }
                _ => reach.admit(line),
            }
        }
        reach.variables.extend(env::var_os("PATH").map(|value| ("PATH".into(), value)));
        for &name in language.search_paths.iter().chain(&["LD_LIBRARY_PATH"]) {
            if let Some(value) = env::var_os(name) {
                env::split_paths(&value)
                    .filter(|path| !is_cargos(path))
                    .for_each(|path| reach.admit(path));
                reach.variables.push((name.into(), value));
            }
        }
        for option in tools.users_options.iter().filter_map(|option| option.to_str()) {
            PATH_OPTIONS
                .iter()
                .filter_map(|start| option.strip_prefix(start))
                .for_each(|path| reach.admit(path));
        }
        if language.family == Family::C {
            reach.ask_c_compiler(tools, &[&tools.compiler[..], &tools.users_options].concat())?;
        } else if let Some(linker) = language.linker.map(|linker| whole_path(&linker.into())) {
            reach.admit(&linker);
            reach.ask_c_compiler(tools, &[linker])?;
        }
        Ok(reach)
    }

    fn ask_c_compiler(&mut self, tools: &Tools, compiler: &[OsString]) -> Result<(), Interrupted> {
        // It looks for these on `PATH`, where another installation's may come first.
        for helper in ["as", "ld"] {
            self.admit(whole_path(&helper.into()));
        }
        let language = if tools.language.name == "C++" { "-xc++" } else { "-xc" };
        for question in [&["-print-search-dirs"][..], &["-E", "-v", language, "-"]] {
            for line in ask(tools, compiler, question)?.lines() {
                match LIST_TITLES.iter().find_map(|title| line.strip_prefix(title)) {
                    Some(list) => env::split_paths(list).for_each(|path| self.admit(path)),
                    None => self.admit(line.trim()),
                }
            }
        }
        Ok(())
    }

    /// A relative `path` will mean the run's own folder, and not the user's.
    fn admit(&mut self, path: impl AsRef<Path>) {
        let path = Some(path.as_ref()).filter(|path| path.is_absolute());
        let Some(path) = path.and_then(|path| path.canonicalize().ok()) else { return };
        let folder = if path.is_file() { path.parent().unwrap_or(&path) } else { &path };
        if folder.ends_with("bin") {
            let parts = INSTALLED_PARTS.iter().map(|part| folder.with_file_name(part));
            self.paths.extend(parts.filter_map(|part| part.canonicalize().ok()));
        }
        self.paths.insert(path);
    }
}

/// `cargo run` puts the folders of our own build on `LD_LIBRARY_PATH`, and the solver is in those.
fn is_cargos(path: &Path) -> bool {
    path.ancestors().take(2).any(|folder| folder.join(".cargo-lock").exists())
}

/// A shim reads its settings in the home folder, so a confined build calls what it stands for.
fn compiler_behind_shim(tools: &Tools) -> Result<Option<PathBuf>, Interrupted> {
    let language = tools.language;
    if let Some(question) = language.find_compiler {
        let answer = ask(tools, &tools.compiler, &[question])?;
        return Ok(answer
            .lines()
            .next()
            .map(|home| Path::new(home).join("bin").join(language.build[0])));
    }
    // `javac` is slow to ask. If it lies beside `java`, the real one lies beside the real `java`.
    let found_runner =
        language.find_runner.first().map(|&name| PathBuf::from(whole_path(&name.into())));
    let is_beside = found_runner
        .is_some_and(|runner| runner.with_file_name(language.build[0]) == tools.compiler[0]);
    Ok(is_beside.then(|| Path::new(&tools.runner).with_file_name(language.build[0])))
}

/// What a `program` prints in an empty folder, as a build is. If it fails, so will the build.
fn ask(tools: &Tools, program: &[OsString], question: &[&str]) -> Result<String, Interrupted> {
    let run = private_folder().and_then(|folder| {
        let mut command = command_in(folder.path(), program, None);
        command.args(question);
        call(tools.language, command, None, &|| false)
    });
    let run = unless_interrupted(run)?.unwrap_or_default();
    Ok(String::from_utf8_lossy(&[run.stdout, run.stderr].concat()).into())
}

/// The `program` as it is, if it cannot be found.
fn whole_path(program: &OsString) -> OsString {
    let found = which::which(program).ok().and_then(|found| path::absolute(found).ok());
    found.map_or_else(|| program.clone(), OsString::from)
}
