//! A fixed set of tests, from the example to the largest inputs.

use super::file::File;
use crate::Problem;
use crate::check::answer;
use crate::generate::{generate, input_text};

const MAX_TESTS: usize = 40;
/// In a folder, because `oj test` refuses any other name with a dot beside the tests.
pub(crate) const CHECKER_PATH: &str = "checker/checker.cpp";

/// Each test's input and answer. The first is the example.
pub(super) fn tests<P: Problem>() -> anyhow::Result<Vec<[String; 2]>> {
    let largest = P::MAX_JUDGED_SIZE;
    let mut sizes = [6, 30, largest / 5, largest].map(|size| size.clamp(1, largest));
    sizes.sort_unstable();
    let grid: Vec<_> =
        sizes.iter().flat_map(|&size| P::SHAPES.iter().map(move |shape| (shape, size))).collect();
    // With many shapes, the smaller tests make room: for the example, and for the least input.
    let plan = &grid[grid.len().saturating_sub(MAX_TESTS - 2)..];
    let plan = [&[(&P::SHAPES[0], 1)], plan].concat();

    let example = crate::read::<P>(P::EXAMPLE.as_bytes(), "the example")?.records;
    let generated = (0..).zip(plan).map(|(seed, (shape, size))| generate::<P>(shape, seed, size));
    let mut tests: Vec<[String; 2]> = Vec::new();
    for records in [example].into_iter().chain(generated) {
        let test = [input_text::<P>(&records), answer::<P>(&records)?];
        if !tests.contains(&test) {
            tests.push(test);
        }
    }
    Ok(tests)
}

/// `01.in` and `01.out` onward, and the checker if the problem has one.
pub(crate) fn test_set<P: Problem>() -> anyhow::Result<Vec<File>> {
    let pairs = (1..).zip(tests::<P>()?).flat_map(|(number, test)| pair("", number, test, "out"));
    let checker = (!P::CHECKER.is_empty()).then(|| File::new(CHECKER_PATH, P::CHECKER));
    Ok(pairs.chain(checker).collect())
}

pub(super) fn pair(
    folder: &str,
    number: usize,
    [input, answer]: [String; 2],
    ending: &str,
) -> [File; 2] {
    [("in", input), (ending, answer)]
        .map(|(ending, text)| File::new(format!("{folder}{number:02}.{ending}"), text))
}
