//! Finds a language's compiler and interpreter.

use std::env;
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::process::Command;

use super::call::{ask, broken, call};
use super::languages::Language;
use crate::judge::process::Interrupted;

#[derive(Clone)]
pub(crate) struct Programs {
    pub(crate) language: &'static Language,
    /// The interpreter, if the language has one.
    pub(crate) runner: OsString,
    /// All that [`Language::find_runner`] has printed.
    pub(crate) runners_answer: String,
    /// The compiler, after any wrapper such as ccache.
    pub(crate) compiler: Vec<OsString>,
    /// What follows the compiler in `CC` or the like.
    pub(crate) users_options: Vec<OsString>,
}

impl Programs {
    pub(crate) fn find(language: &'static Language) -> anyhow::Result<Self> {
        let (runner, runners_answer) = find_runner(language)?;
        let usual =
            if language.build[0] == "{runner}" { runner.clone() } else { language.build[0].into() };
        let chosen = language.variable.and_then(env::var_os).and_then(compiler_words);
        let mut compiler = chosen.unwrap_or_else(|| vec![usual]);
        let is_option = |word: &&OsString| word.as_encoded_bytes().starts_with(b"-");
        let programs = 1 + compiler[1..].iter().take_while(|word| !is_option(word)).count();
        let users_options = compiler.split_off(programs);
        // The build runs in another folder.
        if Path::new(&compiler[0]).components().count() > 1 {
            compiler[0] = path::absolute(&compiler[0])?.into();
        }
        Ok(Self { language, runner, runners_answer, compiler, users_options })
    }

    /// The same programs by their whole paths. From inside the sandbox, a search of `PATH` would pass
    /// over a tool that it may not run, and silently take the next.
    pub(crate) fn for_sandbox(mut self) -> Result<Self, Interrupted> {
        for program in self.compiler.iter_mut().chain([&mut self.runner]) {
            *program = whole_path(program);
        }
        if let Some(compiler) = self.compiler_behind_shim()?.filter(|path| path.is_file()) {
            self.compiler = vec![compiler.into()];
        }
        Ok(self)
    }

    /// The compiler that a shim stands for. A confined build calls that, since a shim reads its
    /// settings in the home folder.
    fn compiler_behind_shim(&self) -> Result<Option<PathBuf>, Interrupted> {
        let language = self.language;
        if let Some(question) = language.find_compiler {
            let answer = ask(language, &self.compiler, &[question])?;
            return Ok(answer
                .lines()
                .next()
                .map(|home| Path::new(home).join("bin").join(language.build[0])));
        }
        // `javac` is slow to ask. If it lies beside `java`, the real one lies beside the real `java`.
        let found_runner =
            language.find_runner.first().map(|&name| PathBuf::from(whole_path(&name.into())));
        let is_beside = found_runner
            .is_some_and(|runner| runner.with_file_name(language.build[0]) == self.compiler[0]);
        Ok(is_beside.then(|| Path::new(&self.runner).with_file_name(language.build[0])))
    }
}

/// The interpreter, and all that it has printed. It is asked in the user's folder, where a version
/// manager looks for its settings.
fn find_runner(language: &Language) -> anyhow::Result<(OsString, String)> {
    let Some((&name, arguments)) = language.find_runner.split_first() else {
        return Ok(Default::default());
    };
    let mut command = Command::new(name);
    command.args(arguments);
    let run = call(language, command, None, &|| false)?;
    if !run.has_succeeded() {
        return Err(broken(language, name.as_ref(), &run));
    }
    let answer = String::from_utf8_lossy(&run.stdout).into_owned();
    let path = java_in(&String::from_utf8_lossy(&run.stderr));
    let path = path.unwrap_or_else(|| answer.lines().next().unwrap_or_default().into());
    Ok((if path.is_absolute() && path.is_file() { path.into() } else { name.into() }, answer))
}

/// The real `java`, if these `settings` that one has printed name its home.
fn java_in(settings: &str) -> Option<PathBuf> {
    let home = settings.lines().find_map(|line| line.trim().strip_prefix("java.home = "))?;
    Some(Path::new(home).join("bin/java"))
}

/// The words of a `value` such as that of `CC`. A lone path needs no quotes, whatever it holds.
fn compiler_words(value: OsString) -> Option<Vec<OsString>> {
    if Path::new(&value).is_file() {
        return Some(vec![value]);
    }
    let words = shlex::split(value.to_str()?).filter(|words| !words.is_empty())?;
    Some(words.into_iter().map(OsString::from).collect())
}

/// The whole path of a `program` on `PATH`, or its name as it is if it cannot be found.
pub(crate) fn whole_path(program: &OsString) -> OsString {
    let found = which::which(program).ok().and_then(|found| path::absolute(found).ok());
    found.map_or_else(|| program.clone(), OsString::from)
}
