//! The contest's time limit, and how a verdict speaks of it.

use std::time::Duration;

use super::toolchain::Language;
use crate::Problem;

/// The contest's time limit for a source in this `language`. A command gets the limit for C.
pub(crate) fn contest_limit<P: Problem>(language: Option<&Language>) -> Option<Duration> {
    match language {
        Some(language) if P::HAS_EXTRA_TIME => P::TIME_LIMIT.map(|basic| language.extended(basic)),
        _ => P::TIME_LIMIT,
    }
}

/// Says what the time `limit` of a run is, and whether it is the contest's.
pub(super) fn describe(limit: Duration, contest_limit: Option<Duration>) -> String {
    let seconds = limit.as_secs_f64();
    match contest_limit {
        Some(contest) if contest == limit => {
            format!("the contest's limit is {seconds} s (--timeout allows more)")
        }
        Some(contest) => {
            format!(
                "--timeout is {seconds} s, and the contest's limit is {} s",
                contest.as_secs_f64()
            )
        }
        None => format!("--timeout is {seconds} s"),
    }
}

#[cfg(test)]
mod tests {
    use super::{Duration, Language, contest_limit};
    use crate::example::RunningTotal;

    #[test]
    fn no_language_gets_extra_time_unless_the_problem_says_so() {
        let [java, python] = ["a.java", "a.py"].map(|name| Language::of(name.as_ref()));
        let second = Duration::from_secs(1);
        assert_eq!([None, java, python].map(contest_limit::<RunningTotal>), [Some(second); 3]);
        assert_eq!(
            [java, python].map(|language| language.unwrap().extended(second).as_secs()),
            [3, 5]
        );
    }
}
