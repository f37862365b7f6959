//! The bookings.

use std::fmt;

use crate::Date;

/// Who books, from the strongest to the weakest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// `O`
    Official,
    /// `C`
    Club,
    /// `P`
    Personal,
}

impl Kind {
    pub(crate) const ALL: [Self; 3] = [Self::Official, Self::Club, Self::Personal];
    pub(crate) const WORDS: [(&str, Self); 3] =
        [("O", Self::Official), ("C", Self::Club), ("P", Self::Personal)];

    pub(crate) fn letter(self) -> &'static str {
        Self::WORDS[self as usize].0
    }
}

/// The part of the day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    /// `M`
    Morning,
    /// `A`
    Afternoon,
    /// `E`
    Evening,
}

impl Slot {
    pub(crate) const ALL: [Self; 3] = [Self::Morning, Self::Afternoon, Self::Evening];
    pub(crate) const WORDS: [(&str, Self); 3] =
        [("M", Self::Morning), ("A", Self::Afternoon), ("E", Self::Evening)];

    pub(crate) fn letter(self) -> &'static str {
        Self::WORDS[self as usize].0
    }
}

/// A request for one slot on one date.
// Packed as day, slot, kind: four bytes a booking instead of eight.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Booking(u32);

impl Booking {
    /// The booking with these fields.
    #[inline]
    pub fn new(kind: Kind, date: Date, slot: Slot) -> Self {
        Self(date.number() << 4 | (slot as u32) << 2 | kind as u32)
    }

    /// Who books.
    #[inline]
    pub fn kind(self) -> Kind {
        match self.0 & 3 {
            0 => Kind::Official,
            1 => Kind::Club,
            _ => Kind::Personal,
        }
    }

    /// Does not unpack the kind, which saves about 5% of a large run.
    #[inline]
    pub(crate) fn is(self, kind: Kind) -> bool {
        self.0 & 3 == kind as u32
    }

    /// The date asked for.
    #[inline]
    pub fn date(self) -> Date {
        Date::from_number(self.0 >> 4)
    }

    /// The part of the day asked for.
    #[inline]
    pub fn slot(self) -> Slot {
        match self.0 >> 2 & 3 {
            0 => Slot::Morning,
            1 => Slot::Afternoon,
            _ => Slot::Evening,
        }
    }
}

impl fmt::Display for Booking {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.kind().letter(), self.date(), self.slot().letter())
    }
}

impl fmt::Debug for Booking {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Booking({self})")
    }
}
