//! Finds the first line in which an output differs from the answer.

use crate::text::quoted;

/// Compares an output's lines, each with its index in the output, to the `expected` ones.
///
/// # Errors
///
/// The first difference, worded for [`Problem::check`](crate::Problem::check).
pub fn compare<'a>(
    mut found: impl Iterator<Item = (usize, &'a str)>,
    mut expected: impl Iterator<Item = &'a str>,
) -> Result<(), String> {
    let describe = |line: Option<&str>| {
        line.map_or("the end of the output".into(), |line| quoted(line.as_bytes()))
    };
    let mut number = 0;
    loop {
        let (wanted, line) = (expected.next(), found.next());
        number = line.map_or(number, |(index, _)| index) + 1;
        match (wanted, line.map(|(_, line)| line)) {
            (None, None) => return Ok(()),
            (wanted, line) if wanted == line => {}
            (wanted, line) => {
                return Err(format!(
                    "line {number}: expected {}, found {}",
                    describe(wanted),
                    describe(line)
                ));
            }
        }
    }
}
