//! Finds the first free day on or after a given one, in a few steps however many are taken.
//!
//! The plain way tries one day after another, which is slow when thousands in a row are taken. Here
//! level 0 has a bit for each day, set once the day is taken. Each higher level has a bit for each
//! word of the level below, set once that word is full. With words of 4 bits in place of 64, and the
//! lowest bit on the left:
//!
//! ```text
//! level 1   0     1     0     0
//! level 0   0111  1111  1101  0000
//! day       0     4     8     12
//! ```
//!
//! Someone asks for day 2. The rest of its word is taken, so the search climbs to level 1, and goes
//! on there from the bit of the next word, word 1. The first 0 that it finds stands for word 2. Back
//! down in that word, the first 0 is day 10.

// `export solution` takes this file, so it may use only `std` and the other files that it takes.

use crate::date::Date;

/// Each bit of the top level stands for 64 * 64 * 64 days, so one word there covers the calendar.
const LEVELS: usize = 4;
const WORD_BITS: usize = u64::BITS as usize;

/// One slot's calendar.
pub(crate) struct FreeDays {
    levels: [Vec<u64>; LEVELS],
}

impl FreeDays {
    pub(crate) fn new() -> Self {
        let mut levels: [Vec<u64>; LEVELS] = Default::default();
        let mut bits = Date::LAST.number() as usize + 1;
        for level in &mut levels {
            // This leaves a bit to spare, which is never set, so every search finds a 0.
            let words = bits / WORD_BITS + 1;
            *level = vec![0; words];
            // The next level has a bit for each of these words.
            bits = words;
        }
        Self { levels }
    }

    /// Takes the first free date from `asked` on, if the calendar has one.
    pub(crate) fn take(&mut self, asked: Date) -> Option<Date> {
        let day = self.first_free(asked.number() as usize);
        if day > Date::LAST.number() as usize {
            return None;
        }
        // Set the day's bit, and the bit above each word that this fills.
        let mut bit = day;
        for level in &mut self.levels {
            let word = bit / WORD_BITS;
            level[word] |= 1 << (bit % WORD_BITS);
            if level[word] != u64::MAX {
                break;
            }
            bit = word;
        }
        Some(Date::from_number(day as u32))
    }

    fn first_free(&self, day: usize) -> usize {
        // Climb until a word has a 0 at `bit` or after it.
        let (mut height, mut bit) = (0, day);
        loop {
            let word = bit / WORD_BITS;
            // `!` marks the free bits with ones, and the shift drops those before `bit`.
            let free = !self.levels[height][word] >> (bit % WORD_BITS);
            if free != 0 {
                bit += free.trailing_zeros() as usize;
                break;
            }
            bit = word + 1;
            height += 1;
        }
        // That 0 stands for a word below that is not full. Follow the first 0 of each down to a day.
        for level in self.levels[..height].iter().rev() {
            let word = bit;
            bit = word * WORD_BITS + level[word].trailing_ones() as usize;
        }
        bit
    }
}
