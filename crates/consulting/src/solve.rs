//! Grow a group until the next command clashes with it, and only then wait.
//!
//! Scanning from the end puts each `WAIT` as early as it can go. Each memory remembers the last
//! group that read it and the last that wrote it, so starting a new group clears nothing.

use crate::{Command, Name};

/// For each command, whether a `WAIT` follows it: the fewest, each as early as it can go.
///
/// # Complexity
///
/// Linear time, and fixed memory besides the result.
pub fn solve(commands: &[Command]) -> Vec<bool> {
    let mut waits = vec![false; commands.len()];
    let mut group = Group::new();
    for (&command, wait) in commands.iter().zip(&mut waits).rev() {
        *wait = group.clashes_with(command);
        group.start_anew_if(*wait);
        group.add(command);
    }
    waits
}

/// Commands that run at the same time.
pub(crate) struct Group {
    number: u32,
    memories: Vec<LastUse>,
}

/// The numbers of the last groups to use a memory.
#[derive(Clone, Copy, Default)]
struct LastUse {
    read: u32,
    written: u32,
}

impl Group {
    pub(crate) fn new() -> Self {
        Self { number: 1, memories: vec![LastUse::default(); Name::INDEXES] }
    }

    #[inline]
    pub(crate) fn clashes_with(&self, command: Command) -> bool {
        let source = self.memories[Name::index(Some(command.source()))];
        let target = self.memories[Name::index(command.target())];
        (source.written == self.number)
            | (target.read == self.number)
            | (target.written == self.number)
    }

    #[inline]
    pub(crate) fn start_anew_if(&mut self, wait: bool) {
        self.number += u32::from(wait);
    }

    #[inline]
    pub(crate) fn add(&mut self, command: Command) {
        self.memories[Name::index(Some(command.source()))].read = self.number;
        self.memories[Name::index(command.target())].written = self.number;
        self.memories[0].written = 0;
    }
}
