//! The bookings.

// `export solution` takes this file, so it may use only `std` and the other files that it takes.

use std::fmt;

use crate::date::Date;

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
// A plain struct of the three fields takes eight bytes, and this takes four. From the lowest bit up,
// it has two bits for the kind, two for the slot, and then the date's number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Booking(u32);

impl Booking {
    /// The booking with these fields.
    pub fn new(kind: Kind, date: Date, slot: Slot) -> Self {
        Self(date.number() << 4 | (slot as u32) << 2 | kind as u32)
    }

    /// Who books.
    pub fn kind(self) -> Kind {
        match self.0 & 3 {
            0 => Kind::Official,
            1 => Kind::Club,
            _ => Kind::Personal,
        }
    }

    /// The date asked for.
    pub fn date(self) -> Date {
        Date::from_number(self.0 >> 4)
    }

    /// The part of the day asked for.
    pub fn slot(self) -> Slot {
        match self.0 >> 2 & 3 {
            0 => Slot::Morning,
            1 => Slot::Afternoon,
            _ => Slot::Evening,
        }
    }
}

/// The indexes of one kind's bookings, in order.
///
/// The plain way is to `filter` them. But a processor cannot predict that test when kinds come at
/// random, and a whole run on three million bookings takes a tenth longer. So each 64 bookings are
/// first tested into the bits of a number, with no branch, and then only the ones are visited.
pub(crate) fn indexes_of(kind: Kind, bookings: &[Booking]) -> impl Iterator<Item = usize> + '_ {
    bookings.chunks(64).enumerate().flat_map(move |(chunk, bookings)| {
        // Going backward leaves the first booking in the lowest bit.
        let matches =
            bookings.iter().rfold(0, |bits, booking| 2 * bits + u64::from(booking.kind() == kind));
        places_of_ones(matches).map(move |place| 64 * chunk + place)
    })
}

/// `0b10110` gives 1, 2 and 4.
fn places_of_ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if bits == 0 {
            return None;
        }
        let lowest = bits.trailing_zeros() as usize;
        // Subtracting 1 turns the lowest one into a zero, and changes no bit above it.
        bits &= bits - 1;
        Some(lowest)
    })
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
