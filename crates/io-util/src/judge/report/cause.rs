//! Reads the cause of a failure from what a compiler or a solution has printed.

use memchr::memmem;

use crate::judge::process::{Run, system};
use crate::judge::verdict::Verdict;
use crate::text::{has, has_any, trimmed_lines};

/// What marks the line of a compiler's or a linker's error.
const ERRORS: [&str; 5] =
    ["error:", "error[", "undefined reference", "multiple definition", "Undefined symbols"];
/// What marks the line with which GCC or clang only sums up the linker's complaints.
const LINK_FAILED: [&str; 2] = ["error: ld returned", "error: linker command failed"];
/// What marks a warning, or clang's count of them.
const WARNINGS: [&str; 2] = [": warning: ", " generated."];

/// What marks the last line before the message of Python's exception, or of Rust's panic.
const BEFORE_EXCEPTION: [&str; 2] = ["  File \"", " panicked at "];
/// What marks the line of an exception or the like elsewhere, the most telling first.
#[rustfmt::skip]
const EXCEPTIONS: [&str; 9] = [
    "Caused by: ", "Exception in thread ", "SUMMARY: ", "terminate called", "uncaught exception of",
    "memory allocation of ", "overflowed its stack", "Assertion", "Error",
];

/// What marks a stack trace of Python's, Rust's, Java's or Node's.
const TRACES: [&str; 4] = ["  File \"", " panicked at ", "\n\tat ", "\n    at "];

/// How the languages say that the stack or the heap is full.
const OUT_OF_MEMORY: [&str; 8] = [
    "RecursionError",
    "MemoryError",
    "StackOverflowError",
    "call stack size",
    "out of memory",
    "bad_alloc",
    "memory allocation of ",
    "overflowed its stack",
];

pub(super) fn has_run_out_of_memory(verdict: Verdict, run: &Run) -> bool {
    let says_so = || has_any(&run.stderr, &OUT_OF_MEMORY);
    match verdict {
        Verdict::MemoryLimitExceeded => true,
        // C overflows its stack without a word.
        Verdict::RuntimeError => says_so() || run.usage.memory >= system::usable_stack_bytes(),
        _ => false,
    }
}

/// An exception that is caught, or that ends only a thread, leaves the exit status 0.
pub(super) fn has_ended_normally(run: &Run) -> bool {
    run.has_succeeded() && !has_any(&run.stderr, &TRACES)
}

/// A compiler's `messages` without the warnings before the first error, which could hide it.
pub(super) fn after_warnings(messages: &[u8]) -> &[u8] {
    let (mut start, mut end, mut is_in_warning) = (0, 0, false);
    for line in messages.split_inclusive(|&byte| byte == b'\n') {
        if has_any(line, &ERRORS) && is_flush(line) {
            return &messages[start..];
        }
        let is_detail = !is_flush(line) || has(line, "note: ");
        is_in_warning = if is_detail { is_in_warning } else { has_any(line, &WARNINGS) };
        end += line.len();
        if is_in_warning {
            start = end;
        }
    }
    messages
}

/// The first real error among a compiler's `messages`, or else the first line that is no heading.
pub(super) fn first_error(messages: &[u8]) -> &[u8] {
    // Python and Node show the line of source first, which may hold any words.
    let syntax_error = flush_lines(messages).find(|line| {
        line.split(|&byte| byte == b' ').next().is_some_and(|word| word.ends_with(b"Error:"))
    });
    let is_error = |line: &&[u8]| has_any(line, &ERRORS) && !has_any(line, &LINK_FAILED);
    syntax_error
        .or_else(|| flush_lines(messages).find(is_error))
        .or_else(|| flush_lines(messages).find(|line| !line.ends_with(b":")))
        .unwrap_or_default()
}

/// The line that names the exception which ended a run. Debugging output may stand before it.
pub(super) fn exception(stderr: &[u8]) -> Option<&[u8]> {
    let announced = BEFORE_EXCEPTION.iter().find_map(|mark| {
        flush_lines(&stderr[memmem::rfind(stderr, mark.as_bytes())? + mark.len()..]).nth(1)
    });
    announced.or_else(|| {
        EXCEPTIONS.iter().find_map(|mark| flush_lines(stderr).filter(|line| has(line, mark)).last())
    })
}

fn flush_lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    trimmed_lines(text).filter(|line| is_flush(line))
}

/// Lines that are indented quote the source, or belong to a stack trace.
fn is_flush(line: &[u8]) -> bool {
    line.first().is_some_and(|byte| !byte.is_ascii_whitespace())
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_first_error_is_found_behind_other_lines() {
        for (before, error) in [
            ("a.c: In function 'main':\n", "a.c:1:9: error: no b"),
            ("ld: a.o: in function `_start':\n", "(.text+0x17): undefined reference to `main'"),
            ("a.o: in function `main':\n", "a.c:(.text+0xb): relocation truncated to fit"),
            ("a.js:1\nlog('error: x'\n^\n\n", "SyntaxError: missing )"),
        ] {
            let messages = format!("{before}{error}\ncollect2: error: ld returned 1\n");
            assert_eq!(super::first_error(messages.as_bytes()), error.as_bytes());
        }
    }

    #[test]
    fn the_exception_is_found_behind_debugging_output() {
        for (before, exception, after) in [
            (
                "  File \"a\", line 9\n    f()\n  File \"a\", line 1\n    next(i)\n",
                "StopIteration",
                "",
            ),
            ("thread 'main' panicked at a.rs:1:1:\n", "index out of bounds", "note: run with"),
            ("", "Exception in thread \"main\" java.lang.Exception", "\tat Main.main"),
            ("", "libc++abi: terminating due to uncaught exception of type int", ""),
            ("a.js:1\nthrow new Error('b')\n^\n\n", "Error: b", "    at Error.f\n\nNode.js v20"),
        ] {
            let stderr = format!("Error count: 0\n{before}{exception}\n{after}\n");
            assert_eq!(super::exception(stderr.as_bytes()), Some(exception.as_bytes()));
        }
        assert_eq!(super::exception(b"just noise\n"), None);
    }
}
