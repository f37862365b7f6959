//! What a failure's row and its report both say after the reason.

use super::cause::has_ended_normally;
use crate::judge::finding::Finding;
use crate::judge::verdict::{Trial, Verdict};

const FREOPEN: &str = "the solution printed nothing. If its `freopen` runs, remove that call, to \
    use standard input and output";
const ONLY_CHECKS: &str = "only the build with checks fails on this input: the usual build is \
    right here by luck, and may fail on others";
const UNSET_VARIABLE: &str = "the likely cause is a variable that is never set";

impl<R> Finding<R> {
    pub(super) fn notes(&self) -> Vec<String> {
        let freopen = self.blames_freopen().then(|| FREOPEN.into());
        let luck = self.trial.was_right.then(|| ONLY_CHECKS.into());
        let unset = self.sign_of_unset.map(|sign| format!("{UNSET_VARIABLE}: {sign}"));
        let causes = [freopen, luck, unset].into_iter().flatten();
        causes.chain(self.solution.notes(&self.trial.run)).collect()
    }

    pub(super) fn blames_freopen(&self) -> bool {
        let Trial { verdict, run, .. } = &self.trial;
        // A reader that waits for a digit loops at the end of a file that did not open.
        let is_stuck = *verdict == Verdict::TimeLimitExceeded && self.number == 1;
        run.stdout.trim_ascii().is_empty()
            && (has_ended_normally(run) || is_stuck)
            && self.solution.calls_freopen()
    }
}
