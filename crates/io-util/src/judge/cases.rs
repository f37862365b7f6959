//! Which inputs a solution gets, and in what order.

use crate::Problem;
use crate::generate::generate;

/// The largest of the small inputs: enough for most mistakes, and few enough to read.
const SMALL: usize = 8;

pub(crate) struct Case<R> {
    /// A file's name or a shape's, fit for a terminal.
    pub(crate) origin: String,
    pub(crate) records: Vec<R>,
}

/// Whether a solution that the contest would accept must cope with this input.
pub(crate) fn is_within_bounds<P: Problem>(records: &[P::Record]) -> bool {
    (1..=P::MAX_JUDGED_SIZE).contains(&(records.len() + P::FRAMING.size()))
        && records.iter().all(|&record| P::is_judged(record))
}

/// The shapes in turn at growing sizes, and last each shape at the largest size.
pub(super) fn generated<P: Problem>(
    count: u32,
    seed: u64,
) -> impl Iterator<Item = Case<P::Record>> {
    let (count, shapes) = (count as usize, P::SHAPES.len());
    let growing = count - shapes.min(count / 2);
    (0..count).map(move |index| {
        let (shape, size) = if index < growing {
            (
                &P::SHAPES[index % shapes],
                growing_size(index as f64 / growing as f64, P::MAX_JUDGED_SIZE),
            )
        } else {
            (&P::SHAPES[shapes - (count - index)], P::MAX_JUDGED_SIZE)
        };
        // An odd multiplier keeps runs with neighbouring seeds from sharing cases.
        let seed = seed.wrapping_mul(0x9e37_79b9_7f4a_7c15).wrapping_add(index as u64);
        Case { origin: format!("shape {}", shape.name), records: generate::<P>(shape, seed, size) }
    })
}

/// The first half of the way leads from 1 to [`SMALL`]. The second curves up to a fifth of
/// `largest`: a longer input hits more rare mistakes in one run, and shrinking makes it short again.
fn growing_size(way: f64, largest: usize) -> usize {
    let size = if way < 0.5 {
        1 + (way * 2.0 * SMALL as f64) as usize
    } else {
        let rest = way * 2.0 - 1.0;
        SMALL + (rest * rest * rest * (largest / 5) as f64) as usize
    };
    size.min(largest)
}
