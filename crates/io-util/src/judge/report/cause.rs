//! Reads the cause of a failure from what a compiler or a solution has printed.

use memchr::memmem;

use crate::judge::process::{Run, system};
use crate::judge::verdict::Verdict;

/// How the languages say that the stack or the heap is full.
const OUT_OF_MEMORY: [&str; 7] = [
    "RecursionError",
    "MemoryError",
    "StackOverflowError",
    "call stack size",
    "out of memory",
    "bad_alloc",
    "overflowed its stack",
];

pub(super) fn has_run_out_of_memory(verdict: Verdict, run: &Run) -> bool {
    let says_so = || OUT_OF_MEMORY.iter().any(|words| has(&run.stderr, words));
    match verdict {
        Verdict::MemoryLimitExceeded => true,
        // C overflows its stack without a word.
        Verdict::RuntimeError => says_so() || run.usage.memory >= system::stack_bytes() / 8 * 7,
        _ => false,
    }
}

fn has(text: &[u8], words: &str) -> bool {
    memmem::find(text, words.as_bytes()).is_some()
}
