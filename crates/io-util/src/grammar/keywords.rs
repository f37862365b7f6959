//! Recognises one of several words by one look-up and one comparison, whichever word it is.

use super::{Value, lookahead, matched};

/// Clearing this bit makes a letter upper case, and makes nothing else a letter.
const LOWER_CASE_BIT: u8 = 0x20;

/// Words that stand for values, in any letter case.
#[derive(Debug)]
pub struct Keywords<T> {
    by_initial: [Keyword<T>; 32],
    /// Apart from the rest, because the next field cannot start until this is known.
    length_by_initial: [u8; 256],
    shortest: usize,
    longest: usize,
}

#[derive(Clone, Copy, Debug)]
struct Keyword<T> {
    letters: [u64; 2],
    /// The bits of the text that must equal `letters`.
    mask: [u64; 2],
    value: T,
}

impl<T: Copy> Keywords<T> {
    /// Builds the table. Keep it in a `static`.
    ///
    /// # Panics
    ///
    /// Unless there are words, each of 1 to 15 capital letters and with an initial of its own.
    /// Words that share one go in separate tables, joined by nom's `alt`.
    pub const fn new(mut words: &[(&str, T)]) -> Self {
        let never_matches = Keyword { letters: [1, 0], mask: [0; 2], value: words[0].1 };
        let mut table = Self {
            by_initial: [never_matches; 32],
            length_by_initial: [0; 256],
            shortest: usize::MAX,
            longest: 0,
        };
        while let [(word, value), rest @ ..] = words {
            let word = word.as_bytes();
            let mut keyword = Keyword { letters: [0; 2], mask: [0; 2], value: *value };
            let mut index = 0;
            while index < word.len() {
                assert!(word[index].is_ascii_uppercase());
                keyword.letters[index / 8] |= (word[index] as u64) << (index % 8 * 8);
                keyword.mask[index / 8] |= (!LOWER_CASE_BIT as u64) << (index % 8 * 8);
                index += 1;
            }
            assert!(word.len() < 16 && table.length_by_initial[word[0] as usize] == 0);
            table.by_initial[word[0] as usize % 32] = keyword;
            table.length_by_initial[word[0] as usize] = word.len() as u8;
            table.length_by_initial[(word[0] | LOWER_CASE_BIT) as usize] = word.len() as u8;
            if word.len() < table.shortest {
                table.shortest = word.len();
            }
            if word.len() > table.longest {
                table.longest = word.len();
            }
            words = rest;
        }
        table
    }

    /// The value parser for these words.
    #[inline(always)]
    pub fn parser(&self) -> impl Fn(&[u8]) -> Value<'_, T> {
        #[inline(always)]
        |text| {
            let first_half = lookahead(text);
            let initial = usize::from(first_half as u8);
            let Keyword { letters, mask, value } = self.by_initial[initial % 32];
            let is_spelt = first_half & mask[0] == letters[0]
                && (self.longest <= 8
                    || lookahead(text.get(8..).unwrap_or_default()) & mask[1] == letters[1]);
            // The compiler knows the table, and so the length too when all words have the same.
            let length = if self.shortest == self.longest {
                self.longest
            } else {
                usize::from(self.length_by_initial[initial] % 16)
            };
            matched(text, length, is_spelt.then_some(value))
        }
    }
}
