//! The commands.

// `export solution` takes this file, so it may use only `std` and the other files that it takes.

use std::fmt;

use crate::name::Name;

/// `READ source`, or `WRITE source TO target`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Command {
    source: Name,
    target: Option<Name>,
}

impl Command {
    /// `READ source`.
    pub fn read(source: Name) -> Self {
        Self { source, target: None }
    }

    /// `WRITE source TO target`, unless both are the same memory.
    pub fn write(source: Name, target: Name) -> Option<Self> {
        (source != target).then_some(Self { source, target: Some(target) })
    }

    /// The memory that is read.
    pub fn source(self) -> Name {
        self.source
    }

    /// The memory that is written, if any.
    pub fn target(self) -> Option<Name> {
        self.target
    }
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.target {
            None => write!(f, "READ {}", self.source),
            Some(target) => write!(f, "WRITE {} TO {target}", self.source),
        }
    }
}
