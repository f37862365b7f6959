//! Recognises one of several words by one look-up and one comparison, whichever word it is.

use super::{Value, lookahead, matched};

const MAX_LETTERS: usize = 16;
/// Clearing this bit makes a letter upper case, and makes nothing else a letter.
const LOWER_CASE_BIT: u8 = 0x20;

/// Words that stand for values, in any letter case.
#[derive(Debug)]
pub struct Keywords<T> {
    by_initial: [Keyword<T>; 32],
}

#[derive(Clone, Copy, Debug)]
struct Keyword<T> {
    letters: u128,
    /// The bits of the text that must equal `letters`.
    mask: u128,
    length: usize,
    value: Option<T>,
}

impl<T: Copy> Keywords<T> {
    /// Builds the table. Keep it in a `static`.
    ///
    /// # Panics
    ///
    /// Unless every word is 1 to 16 capital letters and has an initial of its own. Words that share
    /// one go in separate tables, joined by nom's `alt`.
    pub const fn new(mut words: &[(&str, T)]) -> Self {
        let mut by_initial = [Keyword { letters: 0, mask: 0, length: 0, value: None }; 32];
        while let [(word, value), rest @ ..] = words {
            let word = word.as_bytes();
            let keyword = &mut by_initial[slot(word[0])];
            assert!(keyword.value.is_none() && word.len() <= MAX_LETTERS);
            keyword.value = Some(*value);
            while keyword.length < word.len() {
                assert!(word[keyword.length].is_ascii_uppercase());
                keyword.letters |= (word[keyword.length] as u128) << (8 * keyword.length);
                keyword.mask |= (!LOWER_CASE_BIT as u128) << (8 * keyword.length);
                keyword.length += 1;
            }
            words = rest;
        }
        Self { by_initial }
    }

    /// The value parser for these words.
    #[inline(always)]
    pub fn parser(&self) -> impl Fn(&[u8]) -> Value<'_, T> {
        #[inline(always)]
        |text| {
            let next: [u8; MAX_LETTERS] = lookahead(text);
            let keyword = &self.by_initial[slot(next[0])];
            let is_spelt = u128::from_le_bytes(next) & keyword.mask == keyword.letters;
            matched(text, keyword.length, keyword.value.filter(|_| is_spelt))
        }
    }
}

const fn slot(initial: u8) -> usize {
    initial as usize % 32
}
