//! Memory names.
//!
//! The plain way is a `String`, as the key of a hash set. A name is so short that it can be a number
//! instead, and index an array: its letters are digits in base 32, the first one lowest. A is 1, Z is
//! 26 and "no letter" is 0, so `A` is 1, `AA` is 1 + 32, and `CAB` is 3 + 1 * 32 + 2 * 32 * 32.

// `export solution` takes this file, so it may use only `std` and the other files that it takes.

use std::fmt::{self, Write};
use std::num::NonZeroU16;

const BASE: u16 = 32;

/// The name of a memory: one to three letters.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Name(NonZeroU16);

impl Name {
    /// Every [`Name::index`] is below this.
    pub(crate) const INDEXES: usize = BASE.pow(3) as usize;

    /// The name with these letters, in either case.
    pub fn new(letters: &str) -> Option<Self> {
        if letters.len() > 3 || !letters.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            return None;
        }
        let mut padded = [0; 3];
        padded[..letters.len()].copy_from_slice(letters.as_bytes());
        Self::from_letters(padded)
    }

    /// The name with these letters, where zeros fill up a short one.
    pub(crate) fn from_letters(letters: [u8; 3]) -> Option<Self> {
        // In ASCII, `A` is 65 and `a` is 97, so the remainder is the digit in either case.
        let [first, second, third] = letters.map(|letter| u16::from(letter) % BASE);
        NonZeroU16::new(first + BASE * (second + BASE * third)).map(Self)
    }

    /// The name's number, or 0 for no name.
    pub(crate) fn index(name: Option<Self>) -> usize {
        usize::from(name.map_or(0, |name| name.0.get()))
    }

    /// The three digits of an [`index`](Self::index), in the order of the name's letters.
    pub(crate) const fn digits(index: usize) -> [u8; 3] {
        let index = index as u16;
        [(index % BASE) as u8, (index / BASE % BASE) as u8, (index / BASE / BASE) as u8]
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for digit in Self::digits(Self::index(Some(*self))) {
            if digit > 0 {
                f.write_char(char::from(b'A' + digit - 1))?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Name({self})")
    }
}
