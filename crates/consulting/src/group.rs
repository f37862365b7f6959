//! Commands that run at the same time.
//!
//! The plain way keeps two sets, the memories that the group reads and those that it writes, and
//! clears both at each `WAIT`. Here the groups are numbered, and each memory notes the last group
//! that read it and the last that wrote it. A memory is in a set if that note is the current
//! number, so counting on by one empties both sets.

// `export solution` takes this file, so it may use only `std` and the other files that it takes.

use crate::command::Command;
use crate::name::Name;

pub(crate) struct Group {
    /// From 1, so that a note of 0 means "never".
    number: u32,
    /// The two notes, each by [`Name::index`].
    last_read_in: Vec<u32>,
    last_written_in: Vec<u32>,
}

impl Group {
    pub(crate) fn new() -> Self {
        let never = || vec![0; Name::INDEXES];
        Self { number: 1, last_read_in: never(), last_written_in: never() }
    }

    /// Whether the group writes the command's source, or uses its target at all.
    pub(crate) fn clashes_with(&self, command: Command) -> bool {
        let reads = |name| self.last_read_in[Name::index(name)] == self.number;
        let writes = |name| self.last_written_in[Name::index(name)] == self.number;
        let (source, target) = (Some(command.source()), command.target());
        // Every READ has "no name" as its target, and `add` notes that like any other name. Without
        // `is_some`, two READs would clash on it.
        // `|` and `&` mean `||` and `&&` here, without branches that a processor cannot predict.
        writes(source) | (target.is_some() & (reads(target) | writes(target)))
    }

    pub(crate) fn empty_if(&mut self, condition: bool) {
        self.number += u32::from(condition);
    }

    pub(crate) fn add(&mut self, command: Command) {
        self.last_read_in[Name::index(Some(command.source()))] = self.number;
        self.last_written_in[Name::index(command.target())] = self.number;
    }
}
