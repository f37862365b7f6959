//! How a source file in each language is built and run.
//!
//! The commands may hold these, which [`source`](super::source) fills in:
//!
//! | Mark | Stands for |
//! |---|---|
//! | `{name}`, `{source}` | the source's copy: as the build sees it, and by its whole path |
//! | `{folder}`, `{program}` | the folder of the build, and the program to make there |
//! | `{class}` | the class to run |
//! | `{stack}` | the stack's size in KiB |

use std::path::Path;

use crate::judge::process::system::{LINK_STACK, PYTHON};

pub(crate) struct Language {
    pub(crate) name: &'static str,
    pub(super) endings: &'static [&'static str],
    /// The variable with which a user names another compiler.
    pub(crate) variable: Option<&'static str>,
    /// Warnings are off, so that the first lines printed are about the error.
    pub(super) build: &'static [&'static str],
    pub(super) run: &'static [&'static str],
}

#[rustfmt::skip]
pub(super) const LANGUAGES: &[Language] = &[
    Language {
        name: "C", endings: &["c"], variable: Some("CC"),
        build: &["gcc", "-O2", "-w", "-DONLINE_JUDGE", "{name}", "-o", "{program}", "-lm", LINK_STACK],
        run: &["{program}"],
    },
    Language {
        name: "C++", endings: &["cpp", "cc", "cxx", "c++"], variable: Some("CXX"),
        build: &["g++", "-O2", "-w", "-DONLINE_JUDGE", "-std=gnu++2a", "{name}", "-o", "{program}", LINK_STACK],
        run: &["{program}"],
    },
    Language {
        name: "Rust", endings: &["rs"], variable: None,
        build: &["rustc", "-O", "-Awarnings", "--cfg=ONLINE_JUDGE", "--edition=2021", "--crate-name=main", "{name}", "-o", "{program}"],
        run: &["{program}"],
    },
    Language {
        name: "Java", endings: &["java"], variable: None,
        build: &["javac", "-J-XX:TieredStopAtLevel=1", "-nowarn", "-encoding", "UTF-8", "-cp", ".", "-d", ".", "{name}"],
        // A small first heap keeps garbage from counting as memory. No file of statistics is left.
        run: &["java", "-XX:+UseSerialGC", "-Xms16m", "-XX:-UsePerfData", "-Xss{stack}k", "-DONLINE_JUDGE=true", "-cp", "{folder}", "{class}"],
    },
    Language {
        name: "Python", endings: &["py"], variable: None,
        build: &[PYTHON, "-I", "-m", "py_compile", "{name}"],
        run: &[PYTHON, "{source}"],
    },
    Language {
        name: "JavaScript", endings: &["js", "mjs", "cjs"], variable: None,
        build: &["node", "--check", "{name}"],
        run: &["node", "--stack-size={stack}", "{source}"],
    },
];

impl Language {
    /// The language that the ending of `path` stands for, in any letter case.
    pub(crate) fn of(path: &Path) -> Option<&'static Self> {
        let ending = path.extension()?.to_str()?.to_ascii_lowercase();
        LANGUAGES.iter().find(|language| language.endings.contains(&ending.as_str()))
    }
}
