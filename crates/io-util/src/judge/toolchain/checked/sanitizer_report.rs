//! Turns a sanitizer's report into one line that a learner understands.

/// The name that the address sanitizer or `library_checks.h` gives each error, and what the program
/// does. The others, such as `stack-overflow`, may come from the checks themselves.
const ERRORS: [(&str, &str); 18] = [
    ("empty-container", "takes from a container that is empty"),
    ("string-index", "uses an index past a string's size"),
    ("deque-index", "uses an index past a deque's size"),
    ("container-overflow", "{uses} past a vector's size"),
    ("heap-buffer-overflow", "{uses} outside a vector, or a block from `new` or `malloc`"),
    ("global-buffer-overflow", "{uses} outside {global}"),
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
    ("SEGV", "{uses} through a bad pointer, an empty vector, or an index outside an array"),
    ("detected memory leaks", "allocates memory that is never freed"),
];
/// What an `int` that was never set holds under GCC and under Clang, and in a block from `malloc`.
const UNSET_INDEXES: [&str; 3] = ["-16843010", "-1431655766", "-1094795586"];

/// The first error among a run's `messages`, and those from its report on.
pub(super) fn first_error(messages: &str) -> Option<(String, &str)> {
    let mut rest = messages;
    for line in messages.split_inclusive('\n') {
        let what = match bad_index(line) {
            Some((index, array)) => {
                (!may_be_end(index, array)).then(|| describe_index(index, array))
            }
            None => describe_address(line, rest),
        };
        if let Some(what) = what {
            return Some((what, rest));
        }
        rest = &rest[line.len()..];
    }
    None
}

pub(super) fn has_bad_index(messages: &str) -> bool {
    messages.lines().any(|line| bad_index(line).is_some())
}

/// The index, and the array's type. Where that has an alias, the type comes last.
fn bad_index(line: &str) -> Option<(&str, &str)> {
    let (_, rest) = line.split_once(": runtime error: index ")?;
    let (index, array) = rest.split_once(" out of bounds for type ")?;
    Some((index, array.rsplit('\'').nth(1)?))
}

/// An end such as `&grid[ROWS][0]` or `grid[0] + ROWS * COLUMNS` touches nothing, yet its index is
/// reported. A real use of that place is right behind the array, where the address sanitizer finds it.
fn may_be_end(index: &str, array: &str) -> bool {
    let Ok(index @ 1..) = index.parse::<u32>() else { return false };
    let has_rows = array.contains("][");
    match array.split(['[', ']']).nth(1).map(str::parse::<u32>) {
        Some(Ok(length)) => index.is_multiple_of(length) && (has_rows || index > length),
        // A variable length is shown as `*`, or by its name.
        _ => has_rows,
    }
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
    let writes = report.contains("\nWRITE of size") || report.contains("caused by a WRITE memory");
    // A long access that starts in one variable has the next one marked.
    let is_marked = |line: &&str| line.contains("<== Memory") && !line.contains("partially under");
    let local = report.lines().find(is_marked);
    let words = words.replace("{uses}", if writes { "writes" } else { "reads" });
    let words = words.replace("{local}", &variable_in(local).unwrap_or("a local array".into()));
    Some(words.replace(
        "{global}",
        &variable_in(nearest_global(report)).unwrap_or("a global array".into()),
    ))
}

/// An address between two has a line for each, as `0x40 is located 4 bytes after global variable 'a'`.
fn nearest_global(report: &str) -> Option<&str> {
    let distance =
        |line: &str| line.split_once(" is located ")?.1.split(' ').next()?.parse::<u64>().ok();
    let lines = report.lines().filter(|line| line.contains(" global variable '"));
    let measured = lines.filter_map(|line| Some((distance(line)?, line)));
    measured.min_by_key(|&(distance, _)| distance).map(|(_, line)| line)
}

/// The first name that a `line` quotes, unless the compiler has made it up.
fn variable_in(line: Option<&str>) -> Option<String> {
    let name = line?.split('\'').nth(1)?;
    (!name.contains(['<', '*', '.'])).then(|| format!("`{name}`"))
}
