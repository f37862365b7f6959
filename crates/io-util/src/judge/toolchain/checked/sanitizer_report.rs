//! Turns a sanitizer's report into one line that a learner understands.

use super::bad_index;
use super::build::CheckedBuild;
use super::code::Code;
use super::tokens::Place;
use crate::judge::toolchain::plain::Source;
use crate::text::has_any;

/// The name that the address sanitizer or `library_checks.h` gives each error, and what the program does.
const ERRORS: [(&str, &str); 21] = [
    ("empty-container", "takes from a container that is empty"),
    ("string-index", "uses an index past a string's size"),
    ("deque-index", "uses an index past a deque's size"),
    ("container-overflow", "{uses} past a vector's size"),
    ("contiguous_container", "misuses a vector, as by using an iterator after `erase`"),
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
    (
        "negative-size-param",
        "passes a negative size, or a range that ends before it starts, as by using an iterator after `erase`",
    ),
    ("param-overlap", "copies between two ranges that overlap"),
    (
        "SEGV",
        "{uses} through a bad pointer or iterator, an empty vector, or an index outside an array",
    ),
    ("detected memory leaks", "allocates memory that is never freed"),
    ("allocation size", "asks for more memory than any machine has"),
    ("FPE", "divides by zero, or overflows in a division (SIGFPE)"),
];
/// The words for C, which has no vectors and no `new`.
const ERRORS_IN_C: [(&str, &str); 4] = [
    ("heap-buffer-overflow", "{uses} outside a block from `malloc`"),
    ("attempting free", "frees memory that did not come from `malloc`"),
    ("negative-size-param", "passes a negative size, or a range that ends before it starts"),
    ("SEGV", "{uses} through a bad pointer, or an index outside an array"),
];
/// What the sanitizer says when it has run out of stack or memory, as the plain build need not.
const COSTS: [&str; 5] =
    [": stack-overflow", "out of memory", "failed to allocate", "Failed to mmap", "Shadow memory"];

impl CheckedBuild {
    /// The words for the first error among a run's `messages`, and the messages from there on.
    pub(super) fn first_error<'a>(
        &self,
        messages: &'a str,
        source: &Source,
    ) -> Option<(String, &'a str)> {
        let code = || self.code.get_or_init(|| Code::new(&String::from_utf8_lossy(&source.text)));
        let mut rest = messages;
        for line in messages.split_inclusive('\n') {
            let what = match line.trim_end().split_once(": runtime error: ") {
                Some((place, error)) => describe_undefined(error, code(), self.own_place(place)),
                None => describe_address(line, rest, source.language.is_cpp()),
            };
            if let Some(what) = what {
                return Some((what, rest));
            }
            rest = &rest[line.len()..];
        }
        None
    }

    /// Reads a `place` such as `solution.c:5:20`, unless it is in a library.
    fn own_place(&self, place: &str) -> Option<Place> {
        let numbers = place.strip_prefix(&self.workspace.copy_name)?.strip_prefix(':')?;
        let (line, column) = numbers.split_once(':')?;
        Some((line.parse().ok()?, column.parse().ok()?))
    }
}

/// Whether the sanitizer's `log` says that the checks have run out of stack or memory.
pub(super) fn tells_of_cost(log: &[u8]) -> bool {
    has_any(log, &COSTS)
}

/// The words for an `error` of the checks on indexes, sizes and `return`, unless it is harmless.
fn describe_undefined(error: &str, code: &Code, place: Option<Place>) -> Option<String> {
    if error.contains("without returning a value") {
        return Some("this function reaches its end with no `return`".into());
    }
    if let Some(size) = error.split("non-positive value ").nth(1).filter(|&size| size != "0") {
        return Some(format!("an array's size is {size}"));
    }
    let (index, array) = error.strip_prefix("index ")?.split_once(" out of bounds for type ")?;
    // Where the type has an alias, the type itself comes last.
    bad_index::describe(index, array.rsplit('\'').nth(1)?, code, place)
}

/// The words for the address sanitizer's `report`, if this `line` is its first and tells of no cost.
fn describe_address(line: &str, report: &str, is_cpp: bool) -> Option<String> {
    let (_, error) = line.split_once("==ERROR: ").filter(|_| !tells_of_cost(line.as_bytes()))?;
    // A solution may print many such lines, so none is read past the next.
    let report = report.split("==ERROR: ").nth(1)?;
    let mut known = ERRORS_IN_C.iter().filter(|_| !is_cpp).chain(&ERRORS);
    let Some((_, words)) = known.find(|(name, _)| error.contains(name)) else {
        let name = report.split_once("SUMMARY: ")?.1.split_whitespace().nth(1)?;
        return Some(format!("the sanitizer has found the error `{name}`"));
    };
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

/// The line on the global variable that is nearest to the address, such as `0x40 is located 4 bytes
/// after global variable 'a'`. An address between two has a line for each.
fn nearest_global(report: &str) -> Option<&str> {
    let distance =
        |line: &str| line.split_once(" is located ")?.1.split(' ').next()?.parse::<u64>().ok();
    let is_global = |line: &&str| line.contains(" global variable '");
    let lines = report.lines().filter(is_global).filter(|line| !is_librarys(line));
    let measured = lines.filter_map(|line| Some((distance(line)?, line)));
    measured.min_by_key(|&(distance, _)| distance).map(|(_, line)| line)
}

/// The first name that a `line` quotes, unless the compiler has made it up or it is a library's.
fn variable_in(line: Option<&str>) -> Option<String> {
    let name =
        line.filter(|line| !is_librarys(line))?.split('\'').nth(1)?.replace("[abi:cxx11]", "");
    (!name.contains(['<', '*', '.'])).then(|| format!("`{name}`"))
}

/// Whether a `line` quotes a name that starts with two underscores, such as `std::__ioinit`.
fn is_librarys(line: &str) -> bool {
    line.contains("'__") || line.contains("::__")
}
