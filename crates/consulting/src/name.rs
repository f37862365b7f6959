//! Memory names, packed into numbers that index a table.
//!
//! A name takes five bits a letter, the first lowest. A is 1 and "no letter" is 0, so `A`, `AA` and
//! `AAA` differ. Lengths are looked up or computed: a branch on one would be mispredicted.

use std::fmt;
use std::num::NonZeroU16;

use io_util::grammar::lookahead;

/// For each byte, 1 to 26 and a mask of ones if it is a letter in either case, or else zeros.
static CODES: [(u16, u16); 256] = {
    let mut codes = [(0, 0); 256];
    let mut letter = 0;
    while letter < 26 {
        codes[b'A' as usize + letter] = (letter as u16 + 1, u16::MAX);
        codes[b'a' as usize + letter] = (letter as u16 + 1, u16::MAX);
        letter += 1;
    }
    codes
};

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
        Self::leading(letters.as_bytes())
            .and_then(|(name, length)| (length == letters.len()).then_some(name))
    }

    /// Every name, the shorter ones first, starting with A to Z.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let letters = |shift: u16| (1..=26_u16).map(move |code| code << shift);
        let extended = move |shift| move |name| letters(shift).map(move |letter| name | letter);
        let pairs = letters(0).flat_map(extended(5));
        letters(0)
            .chain(pairs.clone())
            .chain(pairs.flat_map(extended(10)))
            .filter_map(NonZeroU16::new)
            .map(Self)
    }

    /// The longest name that `text` starts with, and its length.
    #[inline(always)]
    pub(crate) fn leading(text: &[u8]) -> Option<(Self, usize)> {
        let [first, second, third, ..] = lookahead(text).to_le_bytes().map(usize::from);
        let [(first, _), (second, has_second), (third, has_third)] =
            [CODES[first], CODES[second], CODES[third]];
        let name = NonZeroU16::new(first)? | ((second | third << 5) & has_second) << 5;
        Some((Self(name), usize::from(1 + (has_second & (1 + (has_third & 1))))))
    }

    /// A number for table look-ups: 0 for no name, and another for each name.
    #[inline(always)]
    pub(crate) fn index(name: Option<Self>) -> usize {
        usize::from(name.map_or(0, |name| name.0.get())) % Self::INDEXES
    }

    /// The letters of `name`, and how many of them count.
    #[inline(always)]
    pub(crate) fn letters(name: Option<Self>) -> ([u8; 4], u8) {
        let spelling = SPELLINGS[Self::index(name)];
        (spelling, spelling[3] % 4)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (letters, length) = Self::letters(Some(*self));
        f.write_str(&String::from_utf8_lossy(&letters[..length.into()]))
    }
}

impl fmt::Debug for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Name({self})")
    }
}
