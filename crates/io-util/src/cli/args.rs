//! The arguments, and `--help`.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::builder::{PossibleValue, RangedU64ValueParser};
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::input::MAX_RECORDS;
use crate::judge::{DEFAULT_TIMEOUT, parse_timeout};
use crate::{Problem, check};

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
    },
    /// Print a legal random input
    Gen(GenArgs),
    /// Judge one output, as a testlib checker does
    #[command(
        after_help = "Exit status: 0 ok; 1 wrong answer; 2 wrong output format; 3 FAIL, not the output's fault"
    )]
    Check(CheckArgs),
    /// Find a small input that your solution gets wrong
    #[command(after_help = "The solution is not sandboxed: it runs with your rights.\n\n\
        Exit status: 0 accepted; 1 a failing input was found; 2 usage, or COMMAND cannot start")]
    Judge(JudgeArgs),
}

#[derive(clap::Args)]
pub(super) struct GenArgs {
    /// The same seed and size give the same bytes
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub(super) seed: u64,
    /// How many records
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
}

#[derive(clap::Args)]
pub(super) struct JudgeArgs {
    /// How many inputs to generate
    #[arg(long, value_name = "N", default_value_t = 200)]
    pub(super) cases: u32,
    /// The same seed gives the same run
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub(super) seed: u64,
    /// The time limit for one run; fractions are allowed
    #[arg(long, value_name = "SECONDS", default_value_t = DEFAULT_TIMEOUT, value_parser = parse_timeout)]
    pub(super) timeout: f64,
    /// A file, or a folder's *.in files, to run first; may be repeated
    #[arg(long, value_name = "PATH")]
    pub(super) inputs: Vec<PathBuf>,
    /// Where the failing input goes [default: a new temporary file]
    #[arg(long, value_name = "FILE")]
    pub(super) save: Option<PathBuf>,
    /// Your solution and its arguments, run without a shell
    #[arg(last = true, required = true)]
    pub(super) command: Vec<OsString>,
}

pub(super) fn parse<P: Problem>(words: &[OsString]) -> Result<Args, clap::Error> {
    // Setting clap up takes longer than solving a thousand lines.
    match words {
        [_] => return Ok(Args { file: "-".into(), command: None }),
        [_, file]
            if file
                .to_str()
                .is_some_and(|word| !word.starts_with('-') && !Command::has_subcommand(word)) =>
        {
            return Ok(Args { file: file.into(), command: None });
        }
        _ => {}
    }
    let name = P::NAME;
    let shapes: Vec<_> =
        P::SHAPES.iter().map(|shape| PossibleValue::new(shape.name).help(shape.about)).collect();
    let matches = Args::command()
        .name(name)
        .bin_name(name)
        .version(P::VERSION)
        .about(P::ABOUT)
        .after_help(examples::<P>())
        .mut_subcommand("gen", |command| {
            command.mut_arg("shape", |shape| shape.value_parser(shapes))
        })
        .try_get_matches_from(words)?;
    Args::from_arg_matches(&matches)
}

fn examples<P: Problem>() -> String {
    let name = P::NAME;
    let answer = crate::read::<P>(P::EXAMPLE.as_bytes(), "the example")
        .map_err(anyhow::Error::from)
        .and_then(|input| check::answer::<P>(&input.records))
        .unwrap_or_else(|error| format!("{error}\n"));
    let session = format!(
        "$ cat input.txt\n{}$ {name} input.txt\n{answer}$ {name} judge -- python3 mine.py",
        P::EXAMPLE
    );
    session.lines().fold("Example:".into(), |text, line| text + "\n  " + line)
}
