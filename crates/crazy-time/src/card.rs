//! The cards.

// `export solution` takes this file, so it may use only `std` and the other files that it takes.

use std::fmt;

/// One card: a picture and an hour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Card {
    /// What the card shows.
    pub kind: Kind,
    /// The hour printed on it.
    pub hour: Hour,
}

/// What a card shows. Only an hourglass matters to the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// `CLOCK`
    Clock,
    /// `WATCH`
    Watch,
    /// `HOURGLASS`
    Hourglass,
}

impl Kind {
    pub(crate) const ALL: [Self; 3] = [Self::Clock, Self::Watch, Self::Hourglass];
    pub(crate) const WORDS: [(&str, Self); 3] =
        [("CLOCK", Self::Clock), ("WATCH", Self::Watch), ("HOURGLASS", Self::Hourglass)];
}

/// An hour on the dial, from 1 to 12.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hour(u8);

impl Hour {
    pub(crate) const ONE: Self = Self(1);
    pub(crate) const TWELVE: Self = Self(12);

    /// The hour with this number, if the dial has it.
    pub const fn new(number: u8) -> Option<Self> {
        if matches!(number, 1..=12) { Some(Self(number)) } else { None }
    }

    /// The number on the dial.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// The hour up to twelve `hours` on, round the dial.
    pub(crate) fn plus(self, hours: u8) -> Self {
        let hour = self.0 + hours;
        Self(if hour > 12 { hour - 12 } else { hour })
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", Kind::WORDS[self.kind as usize].0, self.hour.0)
    }
}
