//! Recognises words in any letter case, eight letters to a comparison.

use super::values::{Value, lookahead, matched};

/// Clearing this bit makes a letter upper case, and makes nothing else a letter.
const LOWER_CASE_BIT: u8 = 0x20;
const MAX_LETTERS: usize = 15;

/// The value parser for one word.
///
/// # Panics
///
/// Unless `word` is 1 to 15 capital letters.
#[inline]
pub fn keyword(word: &'static str) -> impl Fn(&[u8]) -> Value<'_, ()> {
    let pattern = Pattern::new(word);
    move |text| matched(text, word.len(), pattern.starts(text, word.len()).then_some(()))
}

/// Words that stand for values. The first letter picks the word to compare with, so no branch
/// depends on which word it is.
#[derive(Debug)]
pub struct Keywords<T> {
    by_initial: [(Pattern, T); 32],
    /// Apart from the rest, because the next field cannot start until this is known.
    length_by_initial: [u8; 256],
    longest: usize,
}

impl<T: Copy> Keywords<T> {
    /// Builds the table. Keep it in a `static`.
    ///
    /// # Panics
    ///
    /// Unless there are words, each of 1 to 15 capital letters and with an initial of its own. For
    /// words that share one, use nom's `alt` over [`keyword`]s.
    pub const fn new(mut words: &[(&str, T)]) -> Self {
        let mut table = Self {
            by_initial: [(Pattern::NEVER, words[0].1); 32],
            length_by_initial: [0; 256],
            longest: 0,
        };
        while let [(word, value), rest @ ..] = words {
            let initial = word.as_bytes()[0];
            assert!(
                table.length_by_initial[initial as usize] == 0,
                "each word of `Keywords` needs an initial of its own: for words that share one, \
                use nom's `alt` over `keyword`s"
            );
            table.by_initial[initial as usize % 32] = (Pattern::new(word), *value);
            table.length_by_initial[initial as usize] = word.len() as u8;
            table.length_by_initial[(initial | LOWER_CASE_BIT) as usize] = word.len() as u8;
            if word.len() > table.longest {
                table.longest = word.len();
            }
            words = rest;
        }
        table
    }

    /// The value parser for these words.
    #[inline]
    pub fn parser(&self) -> impl Fn(&[u8]) -> Value<'_, T> {
        |text| {
            let initial = usize::from(lookahead(text) as u8);
            let (pattern, value) = self.by_initial[initial % 32];
            // The compiler knows `longest`, and the mask tells it how short every length is.
            let length = if self.longest == 1 {
                1
            } else {
                usize::from(self.length_by_initial[initial]) & MAX_LETTERS
            };
            matched(text, length, pattern.starts(text, self.longest).then_some(value))
        }
    }
}

#[derive(Clone, Copy, Debug)]
struct Pattern {
    letters: [u64; 2],
    /// The bits of the text that must equal `letters`.
    mask: [u64; 2],
}

impl Pattern {
    const NEVER: Self = Self { letters: [1, 0], mask: [0; 2] };

    #[inline]
    const fn new(word: &str) -> Self {
        assert!(matches!(word.len(), 1..=MAX_LETTERS), "a keyword must have 1 to 15 letters");
        let mut pattern = Self { letters: [0; 2], mask: [0; 2] };
        let mut index = 0;
        while index < word.len() {
            assert!(word.as_bytes()[index].is_ascii_uppercase(), "a keyword may have only A to Z");
            pattern.letters[index / 8] |= (word.as_bytes()[index] as u64) << (index % 8 * 8);
            pattern.mask[index / 8] |= (!LOWER_CASE_BIT as u64) << (index % 8 * 8);
            index += 1;
        }
        pattern
    }

    /// Whether `text` starts with this word, which has at most `longest` letters.
    #[inline]
    fn starts(self, text: &[u8], longest: usize) -> bool {
        lookahead(text) & self.mask[0] == self.letters[0]
            && (longest <= 8
                || lookahead(text.get(8..).unwrap_or_default()) & self.mask[1] == self.letters[1])
    }
}
