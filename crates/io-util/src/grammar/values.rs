//! Numbers and short words. How long the next one is cannot be predicted, so these parsers load
//! several bytes at once and do not branch on a length.

use std::hint::{cold_path, select_unpredictable};

use nom::character::complete::u8;

/// The result of parsing a value.
pub type Value<'a, T> = nom::IResult<&'a [u8], T, ()>;

/// A 1 in each byte of a word.
const EACH: u64 = u64::from_le_bytes([1; 8]);

/// What nom's `u8` reads, but faster for numbers of one digit or two.
///
/// # Errors
///
/// `text` does not start with a number from 0 to 255.
#[inline]
pub fn small_number(text: &[u8]) -> Value<'_, u8> {
    match text.first_chunk().map(|bytes: &[u8; 3]| bytes.map(|byte| byte ^ b'0')) {
        Some([first @ 0..=9, second, third]) if second.max(third) > 9 => {
            let has_two = second <= 9;
            let number = select_unpredictable(has_two, (10 * first).wrapping_add(second), first);
            matched(text, 1 + usize::from(has_two), Some(number))
        }
        _ => {
            cold_path();
            u8(text)
        }
    }
}

/// The number that exactly `N` digits spell, for an `N` from 1 to 4.
///
/// # Errors
///
/// `text` starts with fewer digits.
#[inline]
pub fn digits<const N: usize>(text: &[u8]) -> Value<'_, u32> {
    const { assert!(matches!(N, 1..=4), "`digits` reads 1 to 4 digits") };
    let digits = ((lookahead(text) ^ (u64::from(b'0') * EACH)) as u32) << (8 * (4 - N));
    // A byte is below 10 if it is below 16 and stays so with 6 added.
    let all_digits = (digits | digits.wrapping_add(0x0606_0606)) & 0xf0f0_f0f0 == 0;
    let [high, _, low, _] = digits.wrapping_mul(10).wrapping_add(digits >> 8).to_le_bytes();
    matched(text, N, all_digits.then_some(100 * u32::from(high) + u32::from(low)))
}

/// One to `N` letters, A to Z in either case, for an `N` below 8. They come out in upper case, with
/// zeros after them.
///
/// # Errors
///
/// `text` does not start with a letter.
#[inline]
pub fn letters<const N: usize>(text: &[u8]) -> Value<'_, [u8; N]> {
    const { assert!(matches!(N, 1..8), "`letters` reads at most 7 letters") };
    let upper = lookahead(text) & (0xdf * EACH);
    // The top bit of a byte says whether it lies before A, or after Z.
    let before = !upper.wrapping_add(u64::from(0x80 - b'A') * EACH);
    let after = upper.wrapping_add(u64::from(0x7f - b'Z') * EACH);
    let ends = (before | after) & (0x80 * EACH) | 0x80 << (8 * N);
    let length = ends.trailing_zeros() as usize / 8;
    let word = (upper & (ends ^ (ends - 1)) >> 8).to_le_bytes();
    matched(text, length, (length > 0).then(|| std::array::from_fn(|index| word[index])))
}

/// The next eight bytes, the first lowest, with zeros in place of any that `text` lacks.
#[inline]
pub(super) fn lookahead(text: &[u8]) -> u64 {
    match text.first_chunk() {
        Some(&bytes) => u64::from_le_bytes(bytes),
        None => {
            cold_path();
            text.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte))
        }
    }
}

/// Finishes a value parser that used [`lookahead`]: `value`, if any, took `length` bytes of `text`.
#[inline]
pub(super) fn matched<T>(text: &[u8], length: usize, value: Option<T>) -> Value<'_, T> {
    text.get(length..).zip(value).ok_or(nom::Err::Error(()))
}
