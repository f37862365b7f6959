//! Turns a sanitizer's report, or a compiler's warning, into one line that a learner understands.

use crate::judge::toolchain::plain::Workspace;
use crate::text::escaped;

/// The address sanitizer's name for each error, and what the program does. The others, such as
/// `stack-overflow`, may come from the checks themselves.
const ERRORS: [(&str, &str); 15] = [
    ("container-overflow", "{uses} past a vector's size"),
    ("heap-buffer-overflow", "{uses} outside a vector, or a block from `new` or `malloc`"),
    ("global-buffer-overflow", "{uses} outside a global array"),
    ("stack-buffer-overflow", "{uses} outside {local}"),
    ("stack-buffer-underflow", "{uses} outside {local}"),
    ("unknown-crash", "{uses} outside an array"),
    ("heap-use-after-free", "{uses} memory that has been freed"),
    ("stack-use-after-scope", "{uses} {local} after the end of its block"),
    ("stack-use-after-return", "{uses} {local} after its function has returned"),
    ("double-free", "frees the same memory twice"),
    ("attempting free", "frees memory that did not come from `new` or `malloc`"),
    ("negative-size-param", "passes a negative size, or a range that ends before it starts"),
    ("param-overlap", "copies between two ranges that overlap"),
    ("SEGV", "{uses} through a bad pointer, an empty vector, or an index far outside an array"),
    ("detected memory leaks", "allocates memory that is never freed"),
];
/// What an `int` that was never set holds under GCC and under Clang, and in a block from `malloc`.
const UNSET_INDEXES: [&str; 3] = ["-16843010", "-1431655766", "-1094795586"];

/// The first error in a `report` on the source in `workspace`.
///
/// An end such as `&grid[ROWS][0]` touches nothing, yet its index is reported. On `lines_with_ends`
/// that is passed over: a real use of that place is right behind the array, where it is found anyway.
pub(crate) fn memory_error(
    report: &str,
    workspace: &Workspace,
    lines_with_ends: &[usize],
) -> Option<String> {
    let mut rest = report;
    for line in report.split_inclusive('\n') {
        let what = match bad_index(line) {
            Some((index, array)) => {
                let is_end = array.contains(&format!("[{index}]["))
                    && line_number(line, workspace)
                        .is_some_and(|line| lines_with_ends.contains(&line));
                (!is_end).then(|| describe_index(index, array))
            }
            None => describe_address(line, rest),
        };
        if let Some(what) = what {
            return Some(located(&what, rest, workspace));
        }
        rest = &rest[line.len()..];
    }
    None
}

/// The first of a compiler's `warnings` about a variable that the source itself has not set.
pub(crate) fn unset_variable(warnings: &str, workspace: &Workspace) -> Option<String> {
    let is_it =
        |line: &&str| line.starts_with(&workspace.copy_name) && line.ends_with("uninitialized]");
    let line = warnings.lines().find(is_it)?;
    let variable = line.split_once(" warning: ")?.1.split(['\'', '‘', '’']).nth(1)?;
    Some(located(&format!("`{variable}` may be used before it is set"), line, workspace))
}

/// The index, and the array's type. Where that has an alias, the type comes last.
fn bad_index(line: &str) -> Option<(&str, &str)> {
    let (_, rest) = line.split_once(": runtime error: index ")?;
    let (index, array) = rest.split_once(" out of bounds for type ")?;
    Some((index, array.rsplit('\'').nth(1)?))
}

fn describe_index(index: &str, array: &str) -> String {
    let is_unset = UNSET_INDEXES.contains(&index);
    let cause = if is_unset { ": the likely cause is a variable that is never set" } else { "" };
    format!("index {index} is outside `{array}`{cause}")
}

/// If `line` is the start of the address sanitizer's `report`.
fn describe_address(line: &str, report: &str) -> Option<String> {
    let (_, error) = line.split_once("==ERROR: ")?;
    let (_, words) = ERRORS.iter().find(|(name, _)| error.contains(name))?;
    let uses = if report.contains("WRITE") { "writes" } else { "reads" };
    let marked = report.lines().find(|line| line.contains("<== Memory access"));
    let local = marked.and_then(|line| line.split('\'').nth(1)).filter(|name| !name.contains('<'));
    let local = local.map_or("a local array".into(), |name| format!("`{name}`"));
    Some(words.replace("{uses}", uses).replace("{local}", &local))
}

/// Starts `what` with the first place in `text` that is the user's. A library's frames may come first.
fn located(what: &str, text: &str, workspace: &Workspace) -> String {
    let line = line_number(text, workspace).map(|line| format!(":{line}")).unwrap_or_default();
    format!("{}{line}: {}", workspace.users_name, escaped(what.as_bytes()))
}

fn line_number(text: &str, workspace: &Workspace) -> Option<usize> {
    let mut places =
        text.split(&workspace.copy_name).skip(1).filter_map(|rest| rest.strip_prefix(':'));
    places
        .find_map(|place| place.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok())
}
