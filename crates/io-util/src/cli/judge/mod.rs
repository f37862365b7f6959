//! `judge`: takes the user's solution and inputs, and delivers the verdict.

mod calls;
mod class;
mod inputs;
mod steps;

use std::ffi::OsStr;
use std::path::PathBuf;

use anyhow::{bail, ensure};

use super::args::JudgeArgs;
use super::messages::{USAGE, fail, note, warn};
use crate::generate::input_text;
use crate::judge::{self, CannotStart, Cases, Interrupted, Language, Outcome, Progress, ToolCache};
use crate::{Problem, grade};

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
    if let Some(call) = calls::with_command_marked(program, &args.sources) {
        bail!("a command must follow `--`, as in: {call}");
    }
    let is_class = match &args.sources[..] {
        [] => false,
        // A mistyped name must get its error, and leave no folder of reports in the next try's way.
        [one] => {
            one.is_dir() || args.reports.is_some() && one.is_file() && Language::of(one).is_some()
        }
        _ => true,
    };
    ensure!(
        !(is_class && args.save.is_some()),
        "--save is for one solution, not for several or a folder"
    );
    let inputs = inputs::list(&args.inputs)?;
    let given = inputs::read::<P>(&inputs)?;
    let cases = Cases { given, generated: args.cases as usize, seed: args.seed };
    ensure!(cases.len() > 0, "there is no case to run: raise --cases, or give --inputs");
    judge::prepare(args.memory_bytes())?;
    let mut tool_cache = ToolCache::new(args.memory_bytes(), confines(args, is_class)?);
    if is_class {
        return class::grade::<P>(args, &cases, &mut tool_cache);
    }

    let source = args.sources.first().map(PathBuf::as_path);
    source.map(grade::ensure_no_archive).transpose()?;
    let outcome =
        steps::build_and_run::<P>(source, args, &cases, &mut tool_cache, Progress::new(""))?;
    let outcome = steps::examine::<P>(outcome, true, Progress::new(""))?;
    let status = steps::exit_status(&outcome);
    steps::print(&match outcome {
        Outcome::NotBuilt(compile_error) => compile_error.report(),
        Outcome::Accepted(tally) => {
            tally.warnings().into_iter().for_each(warn);
            // This is how a Replay command ends once its one slip is mended.
            if cases.generated == 0 && cases.given.len() == 1 {
                note("only one input was run: drop `--cases 0` to run the usual cases too");
            }
            tally.report()
        }
        Outcome::Failed(finding) => {
            let text = input_text::<P>(&finding.trial.records);
            let saved = inputs::save::<P>(&text, args.save.as_deref(), &inputs)?;
            finding.report::<P>(&calls::replay(program, args, source, &saved))?
        }
    })?;
    Ok(status)
}

/// Whether sources get the sandbox. Where there is none, only one source is taken for the user's own.
fn confines(args: &JudgeArgs, is_class: bool) -> anyhow::Result<bool> {
    if args.no_sandbox || args.sources.is_empty() {
        return Ok(false);
    }
    if judge::has_sandbox() {
        return Ok(true);
    }
    let place = if cfg!(windows) { "inside WSL" } else { "on a Linux that has Landlock" };
    ensure!(
        !is_class,
        "this system has no sandbox, so the hand-ins could read and change your files: grade {place}, \
        or add --no-sandbox if you trust them"
    );
    if args.sources[0].is_file() && Language::of(&args.sources[0]).is_some() {
        note("this system has no sandbox, so the source runs with your rights");
    }
    Ok(false)
}
