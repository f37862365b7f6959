//! Finds the first free day on or after a given one, in a few steps however many are taken.

use crate::date::Date;

const LEVELS: usize = 4;
const WORD: usize = u64::BITS as usize;

/// One slot's calendar. Level 0 has a bit for each day, set once the day is taken. Each higher
/// level has a bit for each word of the level below, set once that word is full.
pub(crate) struct FreeDays {
    levels: [Vec<u64>; LEVELS],
}

impl FreeDays {
    pub(crate) fn new() -> Self {
        // The days after the last date are never taken, so every search ends inside the levels.
        let mut bits = Date::LAST.number() as usize + 1;
        Self {
            levels: std::array::from_fn(|_| {
                bits = bits / WORD + 1;
                vec![0; bits]
            }),
        }
    }

    /// Takes the first free date from `asked` on, if the calendar has one.
    pub(crate) fn take(&mut self, asked: Date) -> Option<Date> {
        let day = self.first_free(asked.number() as usize);
        if day > Date::LAST.number() as usize {
            return None;
        }
        let mut bit = day;
        for level in &mut self.levels {
            level[bit / WORD] |= 1 << (bit % WORD);
            if level[bit / WORD] != u64::MAX {
                break;
            }
            bit /= WORD;
        }
        Some(Date::from_number(day as u32))
    }

    fn first_free(&self, mut bit: usize) -> usize {
        // Climb until the rest of a word has a free bit, then follow the first free bits down.
        let mut height = 0;
        loop {
            let free = !self.levels[height][bit / WORD] >> (bit % WORD);
            if free != 0 {
                bit += free.trailing_zeros() as usize;
                break;
            }
            bit = bit / WORD + 1;
            height += 1;
        }
        self.levels[..height]
            .iter()
            .rfold(bit, |word, level| word * WORD + level[word].trailing_ones() as usize)
    }
}
