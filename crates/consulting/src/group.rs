//! Commands that run at the same time, kept as the memories that they use.
//!
//! Each memory holds a stamp of its last use, and each group stamps with higher numbers than the
//! one before. So emptying a group clears nothing, and no operation branches.

use crate::command::Command;
use crate::name::Name;

pub(crate) struct Group {
    /// This group's stamp for a memory that it reads. One more is for a memory that it writes.
    read: u32,
    stamps: Vec<u32>,
}

impl Group {
    pub(crate) fn new() -> Self {
        Self { read: 2, stamps: vec![0; Name::INDEXES] }
    }

    /// Whether the group writes the command's source, or uses its target at all.
    pub(crate) fn clashes_with(&self, command: Command) -> bool {
        let source = self.stamps[Name::index(Some(command.source()))];
        let target = self.stamps[Name::index(command.target())];
        (source > self.read) | (target >= self.read)
    }

    pub(crate) fn empty_if(&mut self, condition: bool) {
        self.read += 2 * u32::from(condition);
    }

    /// Adds a command that does not clash.
    pub(crate) fn add(&mut self, command: Command) {
        self.stamps[Name::index(Some(command.source()))] = self.read;
        self.stamps[Name::index(command.target())] = self.read + 1;
        // A READ has just stamped its missing target.
        self.stamps[Name::index(None)] = 0;
    }
}
