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
    /// This group's stamp for a memory that it only reads. One more means that it writes it.
    read: u32,
    /// The stamp of each memory's last use.
    stamps: Vec<u32>,
}

impl Group {
    pub(crate) fn new() -> Self {
        Self { read: 2, stamps: vec![0; Name::INDEXES] }
    }

    #[inline]
    pub(crate) fn clashes_with(&self, command: Command) -> bool {
        let source = self.stamps[Name::index(Some(command.source()))];
        let target = self.stamps[Name::index(command.target())];
        source.max(target + 1) > self.read
    }

    #[inline]
    pub(crate) fn start_anew_if(&mut self, wait: bool) {
        self.read += 2 * u32::from(wait);
    }

    #[inline]
    pub(crate) fn add(&mut self, command: Command) {
        self.stamps[Name::index(Some(command.source()))] = self.read;
        self.stamps[Name::index(command.target())] = self.read + 1;
        self.stamps[0] = 0;
    }
}
