//! The steps that every solution goes through, whether it is judged alone or in a class.

use std::io::Write;
use std::path::Path;
use std::time::Duration;

use anyhow::Context;

use crate::Problem;
use crate::cli::args::JudgeArgs;
use crate::cli::{FAILURE, is_closed_pipe};
use crate::judge::{self, Cases, Language, Outcome, Progress, Solution};

/// Judges `source`, or without one the command in `args`.
pub(super) fn build_and_run<P: Problem>(
    source: Option<&Path>,
    args: &JudgeArgs,
    cases: &Cases<P::Record>,
    progress: Progress,
) -> anyhow::Result<Outcome<P::Record>> {
    let language = source.and_then(Language::of);
    if let Some(language) = language {
        progress.show(&format!("building a {} source", language.name));
    }
    let contest_limit = contest_limit::<P>(language);
    let limits = args.limits(contest_limit);
    let built = source.map(|source| judge::build(source, limits));
    let solution = match built.transpose()? {
        None => Solution::from_command(&args.command, limits),
        Some(Ok(solution)) => solution,
        Some(Err(compile_error)) => return Ok(Outcome::NotBuilt(compile_error)),
    };
    let on_case = |case: usize| progress.running(case, cases.len());
    judge::run_cases::<P>(solution, contest_limit, cases, args.jobs(), &on_case)
}

fn contest_limit<P: Problem>(language: Option<&Language>) -> Option<Duration> {
    match language {
        Some(language) if P::HAS_EXTRA_TIME => P::TIME_LIMIT.map(|basic| language.extended(basic)),
        _ => P::TIME_LIMIT,
    }
}

/// Shrinks the failing input, if the `outcome` has one.
pub(super) fn shrink<P: Problem>(
    outcome: Outcome<P::Record>,
    progress: Progress,
) -> anyhow::Result<Outcome<P::Record>> {
    let Outcome::Failed(finding) = outcome else { return Ok(outcome) };
    progress.show(&format!("case {} failed; shrinking its input", finding.number));
    Ok(Outcome::Failed(Box::new(finding.shrunk::<P>()?)))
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

#[cfg(test)]
mod tests {
    use clap::{Args, Command, FromArgMatches};

    use super::{JudgeArgs, Language, contest_limit};
    use crate::example::RunningTotal;

    #[test]
    fn an_interpreted_language_gets_more_time_unless_the_user_sets_it() {
        for (call, seconds) in [("a.c", 2), ("a.java", 3), ("a.py", 5), ("a.py --timeout=1", 1)] {
            let command = JudgeArgs::augment_args(Command::new("judge").no_binary_name(true));
            let args =
                JudgeArgs::from_arg_matches(&command.get_matches_from(call.split(' '))).unwrap();
            let limit = contest_limit::<RunningTotal>(Language::of(&args.sources[0]));
            assert_eq!(args.limits(limit).time.as_secs(), seconds, "{call}");
        }
    }
}
