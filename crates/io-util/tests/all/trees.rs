//! Random folders, against the rule that no file of a student's is passed over in silence.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use crate::class::{desk, grade};
use crate::judge::RIGHT;
use crate::seeded::seeded;

/// What some tools leave in a student's folder.
const TOOLS: &[&[&str]] = &[
    &["pyvenv.cfg", "bin/tool.py", "lib/site-packages/tool.py"],
    &["venv/pyvenv.cfg", "venv/Scripts/tool.py", "venv/Lib/tool.py", "venv/share/tool.zip"],
    &[".venv/pyvenv.cfg", ".venv/CACHEDIR.TAG", ".venv/bin/tool.py"],
    &["conda/conda-meta/history", "conda/lib/tool.py"],
    &["node_modules/tool.js", "src/CMakeFiles/tool.c"],
    &["target/CACHEDIR.TAG", "target/tool.rs", ".git/tool.py", "__MACOSX/tool.py"],
];
/// Where people save, each with the file that must be there first.
const PLACES: &[(&str, &str)] = &[
    ("", ""),
    ("", ""),
    ("src/", ""),
    ("Test/", ""),
    ("src/tests/", ""),
    ("venv/", "venv/pyvenv.cfg"),
    ("venv/work/", "venv/pyvenv.cfg"),
    (".venv/", ".venv/pyvenv.cfg"),
    ("conda/", "conda/conda-meta/history"),
];
/// A `#` becomes a number, so that no two names are alike.
const STEMS: &[&str] = &["main#_", "test_#_", "a#_test", "tempCodeRunnerFile.#_"];

fn ending() -> impl Strategy<Value = String> {
    let usual = select(&[".py", ".py", ".py", "", ".py.txt", ".php", ".kt", ".ZIP"][..]);
    prop_oneof![4 => usual.prop_map(String::from), 1 => "\\.[d-i]{1,3}"]
}

/// The sum of each `3 more` in a `row`.
fn counted(row: &str) -> usize {
    let before = row.split(" more").filter_map(|part| part.rsplit(' ').next());
    before.filter_map(|number| number.parse::<usize>().ok()).sum()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn each_file_of_a_students_is_judged_named_or_counted(
        tools in subsequence(TOOLS, 0..=3),
        files in vec((select(PLACES), select(STEMS), ending(), select(&[RIGHT, "echo 0", ""][..])), 1..10),
    ) {
        let desk = desk(&[]);
        tools.concat().iter().for_each(|name| desk.write(&format!("class/kim/{name}"), RIGHT));
        let mut names = Vec::new();
        for (number, ((place, marker), stem, ending, text)) in files.into_iter().enumerate() {
            if !marker.is_empty() {
                desk.write(&format!("class/kim/{marker}"), "");
            }
            let name = format!("{place}{}{ending}", stem.replace('#', &number.to_string()));
            desk.write(&format!("class/kim/{name}"), text);
            names.push(name);
        }

        let ran = grade(&desk, &["class"]);
        let row = ran.stdout.lines().nth(1).unwrap_or(&ran.stderr);
        if row.contains("  accepted  ") {
            names.retain(|name| name.ends_with(".py"));
        }
        let named = names.iter().filter(|name| row.contains(*name)).count();
        prop_assert_eq!(named + counted(row), names.len(), "{}\n{:?}", row, names);
        prop_assert!(!row.contains("tool."), "{}", row);
    }
}
