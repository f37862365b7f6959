//! Makes a seeded input, and writes one in clean form.

use std::io::{self, Write};

use crate::{Framing, Problem, Random, Shape};

/// The records of an input of this `size`, which is at least 1.
pub(crate) fn generate<P: Problem>(
    shape: &Shape<P::Record>,
    seed: u64,
    size: usize,
) -> Vec<P::Record> {
    (shape.records)(&mut Random::new(seed), size - P::FRAMING.size())
}

/// Writes the input that holds `records`, in clean form.
pub(crate) fn write_input<P: Problem>(
    records: &[P::Record],
    mut out: impl Write,
) -> io::Result<()> {
    if let Framing::Counted = P::FRAMING {
        writeln!(out, "{}", records.len())?;
    }
    records.iter().try_for_each(|record| writeln!(out, "{record}"))?;
    if let Framing::Closed { line, .. } = P::FRAMING {
        writeln!(out, "{line}")?;
    }
    out.flush()
}

/// The same as text.
pub(crate) fn input_text<P: Problem>(records: &[P::Record]) -> String {
    let mut text = Vec::new();
    // Memory takes every write.
    let _ = write_input::<P>(records, &mut text);
    String::from_utf8_lossy(&text).into()
}
