//! `judge`: takes the user's solution and inputs, and delivers the verdict.

mod calls;
mod class;
mod inputs;

use std::ffi::OsStr;
use std::io::Write;
use std::sync::Mutex;

use anyhow::{Context, ensure};

use super::args::JudgeArgs;
use super::{FAILURE, USAGE, fail, is_closed_pipe, note, warn};
use crate::Problem;
use crate::generate::input_text;
use crate::judge::{self, CannotStart, Cases, Interrupted, Outcome, Solution};

/// What a shell reports for a program that Ctrl-C ended.
const INTERRUPTED: u8 = 130;

/// `program` is how the user called this program, for the calls that we suggest.
pub(super) fn run<P: Problem>(args: &JudgeArgs, program: &OsStr) -> u8 {
    match give_verdict::<P>(args, program) {
        Ok(status) => status,
        Err(error) if error.is::<Interrupted>() => INTERRUPTED,
        Err(error) => {
            fail(&error, USAGE);
            if error.is::<CannotStart>()
                && let Some(call) = calls::meant(program, &args.command)
            {
                note(format!("you may have meant: {call}"));
            }
            USAGE
        }
    }
}

fn give_verdict<P: Problem>(args: &JudgeArgs, program: &OsStr) -> anyhow::Result<u8> {
    let is_class = args.sources.len() > 1 || args.sources.iter().any(|source| source.is_dir());
    ensure!(
        !(is_class && args.save.is_some()),
        "--save is for one solution, not for several or a folder"
    );
    let inputs = inputs::list(&args.inputs)?;
    let given = Mutex::new(inputs::read::<P>(&inputs)?);
    let cases = Cases { given, generated: args.cases as usize, seed: args.seed };
    ensure!(cases.len() > 0, "there is no case to run: raise --cases, or give --inputs");
    judge::prepare(args.limit())?;
    if is_class {
        return class::grade::<P>(args, &cases);
    }

    let solution = match args.sources.first() {
        None => Solution::from_command(&args.command, args.limit()),
        Some(source) => match judge::build(source, args.limit())? {
            Ok(solution) => solution,
            Err(compile_error) => return print(&compile_error.report()).map(|()| FAILURE),
        },
    };
    match judge::judge::<P>(&solution, &cases, args.jobs())? {
        Outcome::Accepted(tally) => {
            tally.warnings::<P>().into_iter().for_each(warn);
            print(&tally.report()).map(|()| 0)
        }
        Outcome::Failed(finding) => {
            let finding = finding.examined::<P>(&solution)?;
            let text = input_text::<P>(&finding.trial.records);
            let saved = inputs::save::<P>(&text, args.save.as_deref(), &inputs)?;
            print(&finding.report::<P>(&calls::replay(program, args, &saved))?).map(|()| FAILURE)
        }
    }
}

fn print(report: &str) -> anyhow::Result<()> {
    match anstream::stdout().write_all(report.as_bytes()) {
        Err(error) if !is_closed_pipe(&error) => Err(error).context("cannot write the report"),
        _ => Ok(()),
    }
}
