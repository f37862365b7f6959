//! How a source file in each language is built and run.
//!
//! The commands may hold these, which are filled in before a call:
//!
//! | Mark | Stands for |
//! |---|---|
//! | `{name}`, `{source}` | the source's copy: as the build sees it, and by its whole path |
//! | `{folder}`, `{program}` | the folder of the build, and the program to make there |
//! | `{runner}` | the interpreter that `find_runner` has found |
//! | `{class}`, `{tier}` | the class to run, and the last of Java's compilers that may work on it |
//! | `{stack}`, `{main_stack}` | the KiB of stack for a new thread, and what the first one can use |

use std::path::Path;
use std::time::Duration;

type Words = &'static [&'static str];

/// What a language needs beyond its commands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Family {
    /// The compiler takes GCC's options.
    C,
    /// The source's classes decide the name of its file, and what is run.
    Java,
    /// A source can name its code page, and `build` with `--imports` prints its foreign modules.
    Python,
    Other,
}

pub(crate) struct Language {
    pub(crate) name: &'static str,
    pub(crate) family: Family,
    endings: Words,
    /// The variable with which a user names another compiler.
    pub(crate) variable: Option<&'static str>,
    /// A command that fails unless the interpreter works. If it first prints a path, or Java's
    /// home, that is run in place of the name, which may be a version manager's slow shim. Each
    /// further line is a path that a run must read, or a `NAME=value` that it needs once its `HOME`
    /// is another.
    pub(crate) find_runner: Words,
    pub(crate) build: Words,
    /// The option with which the compiler prints the folder that it is installed in.
    pub(crate) find_compiler: Option<&'static str>,
    /// The C compiler that it calls to link.
    pub(crate) linker: Option<&'static str>,
    /// The variables that list where this language's libraries are.
    pub(crate) search_paths: Words,
    /// The option for the usual standard, then those that an older compiler may know instead.
    pub(crate) usual_standards: Words,
    /// Each standard to try next: what its author must do before submitting, and its options.
    pub(crate) other_standards: &'static [(&'static str, Words)],
    /// A program that prints nothing, and that working tools are sure to build and run.
    pub(crate) least_program: &'static str,
    pub(crate) run: Words,
    /// The factor and the added seconds of Baekjoon's usual rule for this language's time limit.
    extra_time: (u32, u64),
}

const DEFAULTS: Language = Language {
    name: "",
    family: Family::Other,
    endings: &[],
    variable: None,
    find_runner: &[],
    build: &[],
    find_compiler: None,
    linker: None,
    search_paths: &[],
    usual_standards: &[""],
    other_standards: &[],
    least_program: "",
    run: &["{program}"],
    extra_time: (1, 0),
};

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
/// The linker's option for the stack on Windows: 256 MiB, which a 32-bit program can give each thread.
const LINK_STACK: &str = if cfg!(windows) { "-Wl,--stack,268435456" } else { "" };
/// Turns off the checks that Ubuntu's GCC adds, which hide a memory error from ours.
pub(crate) const NO_FORTIFY: &str = "-U_FORTIFY_SOURCE";
/// Has GCC 14 and Clang only warn of old C, as the sites' compilers do.
const LENIENT: &str = "-fpermissive -Wno-error=implicit-function-declaration \
    -Wno-error=implicit-int -Wno-error=int-conversion -Wno-error=incompatible-pointer-types \
    -Wno-error=return-type -Wno-return-mismatch";
const NODE_PATHS: &str = "const paths = require('module').globalPaths; \
    [process.execPath, 'NODE_PATH=' + paths.join(':'), ...paths].join('\\n')";
const C_SEARCH_PATHS: Words =
    &["CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH", "COMPILER_PATH"];

#[rustfmt::skip]
const LANGUAGES: &[Language] = &[
    Language {
        name: "C", family: Family::C, endings: &["c"], variable: Some("CC"),
        build: &["gcc", "-O2", "-DONLINE_JUDGE", "-DBOJ", NO_FORTIFY, "{name}", "-o", "{program}", "-lm", LINK_STACK],
        // Strict C99 leaves names such as `getline` and `y1` to the program.
        other_standards: &[
            ("choose C99", &["-std=gnu99"]),
            ("choose C99", &["-std=c99"]),
            ("add the missing header, type or return value", &["-std=gnu11", LENIENT]),
            ("choose C99 and add the missing header, type or return value", &["-std=c99", LENIENT]),
        ],
        search_paths: C_SEARCH_PATHS,
        least_program: "#include <stdio.h>\nint main(void) { return 0; }\n",
        ..DEFAULTS
    },
    Language {
        name: "C++", family: Family::C, endings: &["cpp", "cc", "cxx", "c++"], variable: Some("CXX"),
        build: &["g++", "-O2", "-DONLINE_JUDGE", "-DBOJ", NO_FORTIFY, "{name}", "-o", "{program}", LINK_STACK],
        usual_standards: &["-std=gnu++2a", "-std=gnu++17", "-std=gnu++14", "-std=gnu++11"],
        other_standards: &[("choose C++14", &["-std=gnu++14"]), ("choose C++17", &["-std=gnu++17"]), ("choose C++23", &["-std=gnu++2b"])],
        search_paths: C_SEARCH_PATHS,
        // `new` needs the C++ library, and is far quicker to build than `<iostream>`.
        least_program: "#include <cstdio>\nint *kept;\nint main() { kept = new int; }\n",
        ..DEFAULTS
    },
    Language {
        name: "Rust", endings: &["rs"],
        build: &["rustc", "-O", "-Awarnings", "--cfg=ONLINE_JUDGE", "{name}", "-o", "{program}"],
        find_compiler: Some("--print=sysroot"), linker: Some("cc"), search_paths: &["LIBRARY_PATH"],
        usual_standards: &["--edition=2021", "--edition=2018"],
        other_standards: &[("choose Rust 2024", &["--edition=2024"])],
        least_program: "fn main() {}\n",
        ..DEFAULTS
    },
    Language {
        name: "Java", family: Family::Java, endings: &["java"],
        find_runner: &["java", "-XX:-UsePerfData", "-XshowSettings:properties", "-version"],
        build: &["javac", "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData", "-J-Duser.language=en", "-nowarn", "-encoding", "UTF-8", "-cp", ".", "-d", ".", "{name}"],
        least_program: "class Main { public static void main(String[] args) {} }\n",
        // A small first heap keeps garbage from counting as memory. No file of statistics is left,
        // and temporary files go to the run's folder, since Java does not read `TMPDIR`.
        run: &["{runner}", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel={tier}", "-Xms16m", "-XX:-UsePerfData", "-Xss{stack}k", "-Djava.io.tmpdir=.", "-DONLINE_JUDGE=true", "-cp", "{folder}", "{class}"],
        extra_time: (2, 1),
        ..DEFAULTS
    },
    Language {
        name: "Python", family: Family::Python, endings: &["py"],
        find_runner: &[PYTHON, "-I", "-Xutf8", "-c", include_str!("paths.py")],
        search_paths: &["PYTHONPATH"],
        build: &["{runner}", "-IS", "-Wignore", "-c", include_str!("check.py"), "{name}"],
        run: &["{runner}", "{source}"],
        extra_time: (3, 2),
        ..DEFAULTS
    },
    Language {
        name: "JavaScript", endings: &["js", "mjs", "cjs"],
        find_runner: &["node", "--print", NODE_PATHS],
        build: &["{runner}", "--check", "{name}"],
        least_program: "if (process.argv[1].endsWith('.js')) require('fs');\n",
        run: &["{runner}", "--stack-size={main_stack}", "{source}"],
        extra_time: (3, 2),
        ..DEFAULTS
    },
];

impl Language {
    /// The language that the ending of `path` stands for, in any letter case.
    pub(crate) fn of(path: &Path) -> Option<&'static Self> {
        let ending = ending(path);
        LANGUAGES.iter().find(|language| language.endings.contains(&ending.as_str()))
    }

    /// Every ending, for a message: `.c .cpp` and so on.
    pub(crate) fn all_endings() -> String {
        let endings = LANGUAGES.iter().flat_map(|language| language.endings);
        endings.map(|ending| format!(".{ending}")).collect::<Vec<_>>().join(" ")
    }

    pub(crate) fn is_cpp(&self) -> bool {
        self.name == "C++"
    }

    /// The time that Baekjoon usually allows this language, where it allows C the `basic` limit.
    pub(crate) fn extended(&self, basic: Duration) -> Duration {
        let (factor, seconds) = self.extra_time;
        basic.saturating_mul(factor).saturating_add(Duration::from_secs(seconds))
    }
}

/// The ending of a file's name, in lower case.
pub(crate) fn ending(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}
