//! The arguments, and their help.

use std::ffi::OsString;
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use clap::builder::RangedU64ValueParser;
use clap::{Parser, Subcommand, value_parser};

use crate::input::MAX_RECORDS;
use crate::judge::Limits;

/// For a problem that states no limit.
const DEFAULT_TIMEOUT: Duration = Duration::from_secs(2);
pub(super) const DEFAULT_MEMORY: u32 = 1024;
/// Each job holds several files open, and a process may have only so many.
const MAX_JOBS: usize = 64;

#[derive(Parser)]
#[command(args_conflicts_with_subcommands = true, disable_help_subcommand = true)]
pub(super) struct Args {
    /// The input to solve; `-` is standard input
    #[arg(default_value = "-")]
    pub(super) file: PathBuf,
    #[command(subcommand)]
    pub(super) command: Option<Command>,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Show why the answer is what it is
    Explain {
        /// The input; `-` is standard input
        #[arg(default_value = "-")]
        file: PathBuf,
    },
    /// Say whether an input is a legal contest test, byte for byte
    #[command(after_help = "Exit status: 0 legal, and nothing is printed; 1 not legal; 2 usage")]
    Validate {
        /// The test; `-` is standard input
        #[arg(default_value = "-")]
        file: PathBuf,
        #[command(flatten)]
        _testlib: TestlibArgs,
    },
    /// Print a random input in clean form
    Gen(GenArgs),
    /// Judge one output, as a testlib checker does
    #[command(
        after_help = "Exit status: 0 ok; 1 wrong answer; 2 wrong output format; 3 FAIL, not the output's fault"
    )]
    Check(CheckArgs),
    /// Judge your solution, and find a small input that it gets wrong
    #[command(
        after_help = "On Linux, a SOURCE is built and run in a sandbox: it can read only the system and its \
        language's tools,\nwrite only in its own folder, start no process, and open no socket. A COMMAND runs with your rights.\n\n\
        Exit status: 0 accepted; 1 not accepted; 2 usage, or a solution cannot be judged"
    )]
    Judge(JudgeArgs),
    /// Take the problem to another judge
    #[command(subcommand, disable_help_subcommand = true, arg_required_else_help = false)]
    Export(Export),
}

/// What testlib's callers pass.
#[derive(clap::Args)]
pub(super) struct TestlibArgs {
    /// Accepted for testlib's callers; changes nothing
    #[arg(long, value_name = "NAME")]
    testset: Option<OsString>,
    /// Accepted for testlib's callers; changes nothing
    #[arg(long, value_name = "NAME")]
    group: Option<OsString>,
}

#[derive(clap::Args)]
pub(super) struct GenArgs {
    /// The same seed and size give the same bytes
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub(super) seed: u64,
    /// How many records; may pass the statement's bound, which `validate` then refuses
    #[arg(long, value_name = "N", default_value_t = 10)]
    #[arg(value_parser = RangedU64ValueParser::<usize>::from(1..=MAX_RECORDS as u64))]
    pub(super) size: usize,
    /// The kind of input; without it, the seed picks one
    #[arg(long, value_name = "NAME")]
    pub(super) shape: Option<String>,
}

#[derive(clap::Args)]
pub(super) struct CheckArgs {
    /// The input that was solved
    pub(super) input: PathBuf,
    /// The output to judge; `-` is standard input
    pub(super) output: PathBuf,
    /// The jury's answer: never needed, but checked if given
    pub(super) answer: Option<PathBuf>,
    /// A file that gets the verdict too; it replaces only an earlier verdict
    pub(super) report: Option<PathBuf>,
    #[command(flatten)]
    _testlib: TestlibArgs,
}

impl CheckArgs {
    /// The files that are read.
    pub(super) fn files(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.input, &self.output].into_iter().chain(&self.answer)
    }
}

#[derive(clap::Args)]
pub(super) struct JudgeArgs {
    /// Your solution in C, C++, Rust, Java, Python or JavaScript; several, or a folder, give a table
    #[arg(value_name = "SOURCE", required_unless_present = "command", conflicts_with = "command")]
    pub(super) sources: Vec<PathBuf>,
    /// How many inputs to generate
    #[arg(long, value_name = "N", default_value_t = 200)]
    pub(super) cases: u32,
    /// The same seed gives the same run
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub(super) seed: u64,
    /// The processor time for one run; fractions are allowed [default: the contest's limit for the
    /// language]
    #[arg(long, value_name = "SECONDS", value_parser = parse_timeout)]
    pub(super) timeout: Option<f64>,
    /// The peak resident memory for one run
    #[arg(long, value_name = "MIB", default_value_t = DEFAULT_MEMORY, value_parser = value_parser!(u32).range(1..))]
    pub(super) memory: u32,
    /// How many runs at once [default: every core for a SOURCE, 1 for a COMMAND]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::from(1..))]
    jobs: Option<usize>,
    /// A file, or a folder's *.in files, to run first; may be repeated
    #[arg(long, value_name = "PATH")]
    pub(super) inputs: Vec<PathBuf>,
    /// Where the failing input goes [default: a new temporary file]
    #[arg(long, value_name = "FILE")]
    pub(super) save: Option<PathBuf>,
    /// A new or empty folder for marks.csv, and for the report on each source that fails
    #[arg(long, value_name = "DIR", conflicts_with_all = ["command", "save"])]
    pub(super) reports: Option<PathBuf>,
    /// Give sources your rights and environment; a class needs this where there is no sandbox
    #[arg(long)]
    pub(super) no_sandbox: bool,
    /// In place of a SOURCE, a program and its arguments, run without a shell
    #[arg(last = true)]
    pub(super) command: Vec<OsString>,
}

impl JudgeArgs {
    pub(super) fn limits(&self, contest_limit: Option<Duration>) -> Limits {
        let default = contest_limit.unwrap_or(DEFAULT_TIMEOUT);
        let time = self.timeout.map_or(default, Duration::from_secs_f64);
        Limits::new(time, self.memory_bytes())
    }

    pub(super) fn memory_bytes(&self) -> u64 {
        u64::from(self.memory) << 20
    }

    pub(super) fn jobs(&self) -> usize {
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        let jobs = self.jobs.unwrap_or_else(|| if self.sources.is_empty() { 1 } else { cores() });
        jobs.min(MAX_JOBS)
    }
}

fn parse_timeout(text: &str) -> Result<f64, &'static str> {
    let is_usable =
        |&seconds: &f64| Duration::try_from_secs_f64(seconds).is_ok_and(|time| !time.is_zero());
    text.parse().ok().filter(is_usable).ok_or("expected a number of seconds above 0")
}

#[derive(Subcommand)]
pub(super) enum Export {
    /// Print one Rust file to submit to an online judge
    Solution,
    /// Write a test set: 01.in and 01.out onward, and checker/checker.cpp if many answers are right
    Tests {
        /// A new or empty folder
        dir: PathBuf,
    },
    /// Write a package for Kattis and DOMjudge
    Kattis {
        /// A new or empty folder; Kattis's tools want only a-z and 0-9 in its name
        dir: PathBuf,
    },
}
