//! Memory names, packed into numbers that index a table.
//!
//! A name takes five bits a letter, the first lowest. A is 1 and "no letter" is 0, so `A`, `AA` and
//! `AAA` differ.

use std::fmt;
use std::num::NonZeroU16;

/// For each index, three letters and how many of them count.
static SPELLINGS: [[u8; 4]; Name::INDEXES] = {
    let mut spellings = [[0; 4]; Name::INDEXES];
    let mut index = 1;
    while index < Name::INDEXES {
        let [first, second, third] =
            [index as u8 % 32, (index >> 5) as u8 % 32, (index >> 10) as u8];
        spellings[index] = [b'@' + first, b'@' + second, b'@' + third, 1 + index.ilog2() as u8 / 5];
        index += 1;
    }
    spellings
};

/// The name of a memory: one to three letters.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Name(NonZeroU16);

impl Name {
    /// Every [`Name::index`] is below this.
    pub(crate) const INDEXES: usize = 1 << 15;

    /// The name with these letters, in either case.
    pub fn new(letters: &str) -> Option<Self> {
        let mut padded = [0; 3];
        padded.get_mut(..letters.len())?.copy_from_slice(letters.as_bytes());
        Self::from_letters(padded)
            .filter(|_| letters.bytes().all(|byte| byte.is_ascii_alphabetic()))
    }

    /// The name with these letters, where zeros fill up a short one.
    pub(crate) fn from_letters(letters: [u8; 3]) -> Option<Self> {
        let [first, second, third] = letters.map(|letter| u16::from(letter % 32));
        NonZeroU16::new(first | second << 5 | third << 10).map(Self)
    }

    /// The letters of `name`, and how many of them count.
    pub(crate) fn spelling(name: Option<Self>) -> ([u8; 4], u8) {
        let spelling = SPELLINGS[Self::index(name)];
        (spelling, spelling[3] % 4)
    }

    /// A number for table look-ups: 0 for no name, and another for each name.
    pub(crate) fn index(name: Option<Self>) -> usize {
        usize::from(name.map_or(0, |name| name.0.get())) % Self::INDEXES
    }

    /// Every name of this `length`, in alphabetical order.
    pub(crate) fn all(length: u32) -> impl Iterator<Item = Self> {
        (0..26_u16.pow(length)).filter_map(move |mut rank| {
            let mut letters = [0; 3];
            for letter in letters[..length as usize].iter_mut().rev() {
                *letter = b'A' + (rank % 26) as u8;
                rank /= 26;
            }
            Self::from_letters(letters)
        })
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (letters, length) = Self::spelling(Some(*self));
        f.write_str(&String::from_utf8_lossy(&letters[..length.into()]))
    }
}

impl fmt::Debug for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Name({self})")
    }
}
