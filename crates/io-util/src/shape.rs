//! What a problem makes its random inputs with. They are the same on every platform.

use oorandom::Rand32;

/// A named kind of random input.
#[derive(Debug)]
pub struct Shape<R> {
    pub(crate) name: &'static str,
    pub(crate) about: &'static str,
    pub(crate) records: fn(&mut Random, usize) -> Vec<R>,
}

impl<R> Shape<R> {
    /// The shape whose inputs come from `records`, which gives exactly as many as it is asked for.
    pub const fn new(
        name: &'static str,
        about: &'static str,
        records: fn(&mut Random, usize) -> Vec<R>,
    ) -> Self {
        Self { name, about, records }
    }
}

/// A seeded source of choices.
#[derive(Debug)]
pub struct Random(Rand32);

impl Random {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Rand32::new(seed))
    }

    /// A number from 0 up to, but not including, `end`; 0 if there is none.
    pub fn below(&mut self, end: usize) -> usize {
        // Always 32 bits, so that the width of `usize` changes nothing.
        self.0.rand_range(0..u32::try_from(end.max(1)).unwrap_or(u32::MAX)) as usize
    }

    /// `true` once in so many `times`, on average.
    pub fn one_in(&mut self, times: usize) -> bool {
        self.below(times) == 0
    }

    /// One of `choices`.
    ///
    /// # Panics
    ///
    /// If there are none.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
