//! Picks the compiler's warnings that belong in a row, since they often are the cause of a failure.

use super::build::CheckedBuild;
use super::users_line::{line_named, located};

/// The kinds of warning, the most telling first. Each gives the words for one of its own kind.
const KINDS: [fn(&str) -> Option<String>; 3] = [missing_address, void_main, unset_variable];

impl CheckedBuild {
    /// The first warning of each kind that is about the source itself, with its line.
    pub(crate) fn telling_warnings(&self) -> Vec<String> {
        let (messages, workspace) =
            (String::from_utf8_lossy(&self.compiled.stderr), &self.workspace);
        let own_lines = messages.lines().filter(|line| line.starts_with(&workspace.copy_name));
        let warnings = own_lines.filter_map(|line| line.split_once(" warning: "));
        let first_of = |kind: &fn(&str) -> Option<String>| {
            warnings.clone().find_map(|(place, warning)| {
                Some(located(&kind(warning)?, line_named(place, workspace), workspace))
            })
        };
        KINDS.iter().filter_map(first_of).collect()
    }
}

/// Finds a format that wants a pointer and gets none, as in `scanf("%d", n)`. Others seldom do harm.
fn missing_address(warning: &str) -> Option<String> {
    let (words, _) = warning.split_once(" [-Wformat")?;
    let (wanted, given) = words.split_once(" has type ")?;
    (wanted.contains('*') && !given.contains('*')).then(|| words.into())
}

fn void_main(warning: &str) -> Option<String> {
    let (words, _) = warning.split_once(" [-Wmain")?;
    words.starts_with("return type").then(|| words.into())
}

fn unset_variable(warning: &str) -> Option<String> {
    let variable = warning.strip_suffix("uninitialized]")?.split(['\'', '‘', '’']).nth(1)?;
    Some(format!("`{variable}` may be used before it is set"))
}
