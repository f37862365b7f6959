//! Which inputs a solution gets, and in what order.

use crate::Problem;
use crate::generate::generate;

/// The largest of the small inputs: enough for most mistakes, and few enough to read.
const SMALL: usize = 8;

#[derive(Clone)]
pub(crate) struct Case<R> {
    /// A file's name or a shape's, fit for a terminal.
    pub(crate) origin: String,
    pub(crate) records: Vec<R>,
}

/// The user's own inputs, then so many generated ones.
pub(crate) struct Cases<R> {
    pub(crate) given: Vec<Case<R>>,
    pub(crate) generated: usize,
    pub(crate) seed: u64,
}

impl<R: Copy> Cases<R> {
    pub(crate) fn len(&self) -> usize {
        self.given.len().saturating_add(self.generated)
    }

    pub(super) fn get<P: Problem<Record = R>>(&self, index: usize) -> Case<R> {
        match index.checked_sub(self.given.len()) {
            None => self.given[index].clone(),
            Some(index) => generated::<P>(index, self.generated, self.seed),
        }
    }
}

/// Whether a solution that the contest would accept must cope with this input.
pub(crate) fn is_within_bounds<P: Problem>(records: &[P::Record]) -> bool {
    (1..=P::MAX_JUDGED_SIZE).contains(&(records.len() + P::FRAMING.size()))
        && records.iter().all(|&record| P::is_judged(record))
}

/// The contest's bounds on an input, in words.
pub(crate) fn bounds<P: Problem>() -> String {
    let bounds = format!("1 to {} {}s {}", P::MAX_JUDGED_SIZE, P::RECORD_NOUN, P::JUDGED_RECORDS);
    bounds.trim_end().into()
}

/// The generated case at this `index` of `count`. The shapes take turns at growing sizes, and last
/// comes each shape at the largest size.
fn generated<P: Problem>(index: usize, count: usize, seed: u64) -> Case<P::Record> {
    let shapes = P::SHAPES.len();
    let growing = count - shapes.min(count / 2);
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
}

/// The size of a case that is so far along the `way`, from 0 to 1. The first half of the way leads
/// from 1 to [`SMALL`]. The second curves up to a fifth of `largest`: a longer input hits more rare
/// mistakes in one run, and shrinking makes it short again.
fn growing_size(way: f64, largest: usize) -> usize {
    let size = if way < 0.5 {
        1 + (way * 2.0 * SMALL as f64) as usize
    } else {
        let rest = way * 2.0 - 1.0;
        SMALL + (rest * rest * rest * (largest / 5) as f64) as usize
    };
    size.min(largest)
}
