//! Reads the cause of a failure from what a solution has printed.

use memchr::memmem;

use crate::judge::process::{Run, system};
use crate::judge::verdict::{Checks, Trial, Verdict};
use crate::text::{self, flush_lines, has, has_any};

/// What marks the last line before the message of Python's exception, or of Rust's panic.
const BEFORE_EXCEPTION: [&str; 2] = ["  File \"", " panicked at "];
/// What marks the line of an exception or the like elsewhere, the most telling first.
#[rustfmt::skip]
const EXCEPTIONS: [&str; 10] = [
    "Caused by: ", "Exception in thread ", "SUMMARY: ", "terminate called", "uncaught exception of",
    "memory allocation of ", "overflowed its stack", "Assertion", "Error", "Exception",
];
/// How much is kept at each end of a long exception.
const EXCEPTION_CHARACTERS: usize = 110;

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

pub(super) fn has_run_out_of_memory<R>(Trial { verdict, checks, run, .. }: &Trial<R>) -> bool {
    let says_so = || has_any(&run.stderr, &OUT_OF_MEMORY);
    match verdict {
        // The checks have named the cause, and garbage may ask for any amount.
        _ if matches!(checks, Checks::Error(_)) => false,
        Verdict::MemoryLimitExceeded => true,
        // C overflows its stack without a word.
        Verdict::RuntimeError => says_so() || run.usage.memory >= system::usable_stack_bytes(),
        _ => false,
    }
}

/// Whether a run has ended with no exception. One that is caught, or that ends only a thread,
/// leaves the exit status 0.
pub(super) fn has_ended_normally(run: &Run) -> bool {
    run.has_succeeded() && !has_any(&run.stderr, &TRACES)
}

/// The words that a reason needs for an exception which has left the plain build's exit status 0.
pub(super) fn hidden_exception<R>(Trial { verdict, checks, run, .. }: &Trial<R>) -> Option<String> {
    let has_thrown =
        *checks == Checks::Crash || *verdict == Verdict::WrongAnswer && !has_ended_normally(run);
    let exception = exception(&run.stderr).filter(|_| has_thrown)?;
    Some(format!("standard error says: {}", text::ends(exception, EXCEPTION_CHARACTERS)))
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

#[cfg(test)]
mod tests {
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
