//! Commands, and the names of the memories that they touch.

use std::fmt;
use std::num::NonZeroU16;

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
        Self::new(source, Some(target))
    }

    #[inline(always)]
    pub(crate) fn new(source: Name, target: Option<Name>) -> Option<Self> {
        (target != Some(source)).then_some(Self { source, target })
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

/// The name of a memory: one to three letters.
// Five bits a letter, the first lowest. A is 1 and "no letter" is 0, so A, AA and AAA differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Name(NonZeroU16);

impl Name {
    /// Every [`Name::index`] is below this.
    pub(crate) const INDEXES: usize = 1 << 16;

    /// The name with these letters, in either case.
    pub fn new(letters: &str) -> Option<Self> {
        Self::leading(io_util::grammar::lookahead(letters.as_bytes()))
            .and_then(|(name, length)| (length == letters.len()).then_some(name))
    }

    /// The name that `bytes` start with, and its length. All four are classified at once, since a
    /// branch on the length would be mispredicted.
    #[inline(always)]
    pub(crate) fn leading(bytes: u64) -> Option<(Self, usize)> {
        const EACH: u32 = 0x0101_0101;
        let bytes = bytes as u32;
        let capitals = bytes & (0x5f * EACH);
        // Adding 128 - n sets a byte's top bit when the byte is at least n.
        let at_least = |least: u8| capitals + u32::from(128 - least) * EACH;
        let others = (!at_least(b'A') | at_least(b'Z' + 1) | bytes) & (0x80 * EACH);
        if others == 0 {
            return None;
        }
        let letters = capitals & ((others ^ (others - 1)) >> 8);
        let packed = (letters & 0x1f) | (letters >> 3 & 0x1f << 5) | (letters >> 6 & 0x1f << 10);
        Some((Self(NonZeroU16::new(packed as u16)?), others.trailing_zeros() as usize / 8))
    }

    /// A number for table look-ups: 0 for no name, and another for each name.
    #[inline]
    pub(crate) fn index(name: Option<Self>) -> usize {
        name.map_or(0, |name| name.0.get()).into()
    }

    /// The letters of `name`, and how many of them count.
    #[inline]
    pub(crate) fn letters(name: Option<Self>) -> ([u8; 4], usize) {
        let packed = Self::index(name) as u32;
        let letters = (packed & 0x1f) | (packed << 3 & 0x1f00) | (packed << 6 & 0x1f_0000);
        let length = usize::from(packed > 0)
            + usize::from(packed >= 1 << 5)
            + usize::from(packed >= 1 << 10);
        ((letters | 0x40_4040).to_le_bytes(), length)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (letters, length) = Self::letters(Some(*self));
        f.write_str(&String::from_utf8_lossy(&letters[..length]))
    }
}
