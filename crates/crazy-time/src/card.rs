//! The cards.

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
    pub(crate) const WORDS: [(&str, Self); 3] =
        [("CLOCK", Self::Clock), ("WATCH", Self::Watch), ("HOURGLASS", Self::Hourglass)];
}

/// An hour on the dial, from 1 to 12.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hour(u8);

impl Hour {
    pub(crate) const ONE: Self = Self(1);

    /// The hour with this number, if the dial has it.
    pub const fn new(number: u8) -> Option<Self> {
        if matches!(number, 1..=12) { Some(Self(number)) } else { None }
    }

    /// The number on the dial.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// The hour that lies `steps` ahead, for up to twelve steps.
    pub(crate) const fn plus(self, steps: u8) -> Self {
        let sum = self.0 + steps;
        Self(if sum > 12 { sum - 12 } else { sum })
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", Kind::WORDS[self.kind as usize].0, self.hour.0)
    }
}
