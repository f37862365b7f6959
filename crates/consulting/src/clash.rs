//! Names the rule by which two commands clash, for explanations and verdicts.

use crate::Command;

/// The memories and the rule, to follow the word "clash"; `None` if the two can run together.
pub(crate) fn describe(one: Command, other: Command) -> Option<String> {
    let writes_other_source = one.target() == Some(other.source());
    let reads_other_target = other.target() == Some(one.source());
    match (writes_other_source, reads_other_target) {
        (true, true) => Some(format!("on {} and {} (deadlock)", one.source(), other.source())),
        (true, false) => Some(format!("on {} (read with write)", other.source())),
        (false, true) => Some(format!("on {} (read with write)", one.source())),
        (false, false) => {
            let shared = one.target().filter(|&target| other.target() == Some(target))?;
            Some(format!("on {shared} (write with write)"))
        }
    }
}
