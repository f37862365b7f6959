//! The steps that every solution goes through, whether it is judged alone or in a class.

use std::io::Write;
use std::path::Path;

use anyhow::Context;

use crate::Problem;
use crate::cli::args::JudgeArgs;
use crate::cli::messages::{FAILURE, is_closed_pipe};
use crate::judge::{self, Cases, Language, Outcome, Progress, Solution, ToolCache};

/// Judges `source`, or without one the command in `args`.
pub(super) fn build_and_run<P: Problem>(
    source: Option<&Path>,
    args: &JudgeArgs,
    cases: &Cases<P::Record>,
    tool_cache: &mut ToolCache,
    progress: Progress,
) -> anyhow::Result<Outcome<P::Record>> {
    let language = source.and_then(Language::of);
    if let Some(language) = language {
        progress.show(&format!("building a {} source", language.name));
    }
    let limits = args.limits(judge::contest_limit::<P>(language));
    let built = source.map(|source| judge::build(source, limits, tool_cache));
    let solution = match built.transpose()? {
        None => Solution::from_command(&args.command, limits),
        Some(Ok(solution)) => solution,
        Some(Err(compile_error)) => return Ok(Outcome::NotBuilt(compile_error)),
    };
    let on_case = |case: usize| progress.running(case, cases.len());
    judge::run_cases::<P>(solution, cases, args.jobs(), &on_case)
}

/// If the `outcome` is a failure, looks for its cause. Where it `must_shrink` the input, that comes first.
pub(super) fn examine<P: Problem>(
    outcome: Outcome<P::Record>,
    must_shrink: bool,
    progress: Progress,
) -> anyhow::Result<Outcome<P::Record>> {
    let Outcome::Failed(mut finding) = outcome else { return Ok(outcome) };
    if must_shrink {
        progress.show(&format!("case {} failed; shrinking its input", finding.number));
        *finding = finding.shrunk::<P>()?;
    }
    finding.look_for_unset::<P>()?;
    Ok(Outcome::Failed(finding))
}

pub(super) fn exit_status<R>(outcome: &Outcome<R>) -> u8 {
    if matches!(outcome, Outcome::Accepted(_)) { 0 } else { FAILURE }
}

pub(super) fn print(report: &str) -> anyhow::Result<()> {
    match anstream::stdout().write_all(report.as_bytes()) {
        Err(error) if !is_closed_pipe(&error) => Err(error).context("cannot write the report"),
        _ => Ok(()),
    }
}
