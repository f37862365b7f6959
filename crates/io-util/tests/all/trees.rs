//! Random classes, against the rule that no source of a student's is passed over in silence.

use std::collections::BTreeSet;

use oorandom::Rand32;

use crate::class::{desk, grade};
use crate::judge::RIGHT;

const STUDENTS: usize = 60;

/// A folder's name, and the file that marks it as a tool's.
const FOLDERS: [(&str, &str); 9] = [
    ("src", ""),
    ("kim", ""),
    ("Test", ""),
    ("tests", ""),
    ("node_modules", ""),
    ("CMakeFiles", ""),
    ("venv", "pyvenv.cfg"),
    ("target", "CACHEDIR.TAG"),
    ("conda", "conda-meta/history"),
];
/// A `#` becomes a number, so that few names are alike.
const SOURCES: [&str; 6] =
    ["main#.py", "a#.py", "test_#.py", "#_test.py", "__init__.py", "tempCodeRunnerFile.py"];

fn pick<T: Copy>(random: &mut Rand32, choices: &[T]) -> T {
    choices[random.rand_range(0..choices.len() as u32) as usize]
}

/// Whether a source in these `folders`, from the student's own down, is outside every tool's.
fn is_students(folders: &[(&str, &str)]) -> bool {
    let outer = match folders {
        [outer @ .., (_, "pyvenv.cfg")] => outer,
        all => all,
    };
    outer.iter().all(|folder| FOLDERS[..4].contains(folder) || *folder == ("", ""))
}

/// The sources that a `row` has judged or named, and the number that it has only counted.
fn accounted_for(row: &str) -> (BTreeSet<&str>, usize) {
    let (row, set_aside) = row.split_once("set aside on a guess: ").unwrap_or((row, ""));
    let judged = row.split(' ').next().and_then(|name| Some(name.split_once('/')?.1));
    let several = row.split_once(" sources (").map(|(start, _)| start.rsplit(' ').next().unwrap());
    let named = set_aside.split_terminator(", ").chain(judged).collect();
    (named, several.map_or(0, |count| count.parse().unwrap()))
}

#[test]
fn each_source_outside_a_tools_folder_is_judged_named_or_counted() {
    let (desk, random) = (desk(&[]), &mut Rand32::new(1));
    let mut class = Vec::new();
    for student in (0..STUDENTS).map(|number| format!("s{number:02}")) {
        let own_folder = ("", pick(random, &["", "", "", "pyvenv.cfg"]));
        let mut sources = BTreeSet::new();
        for number in 0..random.rand_range(1..10) {
            let mut folders = vec![own_folder];
            folders.extend((0..random.rand_range(0..3)).map(|_| pick(random, &FOLDERS)));
            let mut path = String::new();
            for (name, marker) in &folders {
                path += &format!("{name}/");
                if !marker.is_empty() {
                    desk.write(&format!("class/{student}{path}{marker}"), "");
                }
            }
            path += &pick(random, &SOURCES).replace('#', &number.to_string());
            desk.write(&format!("class/{student}{path}"), pick(random, &[RIGHT, RIGHT, ""]));
            sources.extend(is_students(&folders).then(|| path[1..].to_owned()));
        }
        class.push((student, sources));
    }

    let ran = grade(&desk, &["class"]);
    for (student, sources) in &class {
        let rows: Vec<_> = ran.stdout.lines().filter(|row| row.starts_with(student)).collect();
        if let [row] = rows[..] {
            let (named, counted) = accounted_for(row);
            assert!(named.iter().all(|&name| sources.contains(name)), "{row}\n{sources:?}");
            assert_eq!(named.len() + counted, sources.len(), "{row}\n{sources:?}");
        } else {
            assert!(rows.is_empty() && sources.is_empty(), "{student}: {rows:?}\n{sources:?}");
            let note = ran.stderr.lines().find(|note| note.contains(&format!("{student}: ")));
            assert!(note.unwrap().contains("a tool has filled"), "{note:?}");
        }
    }
    for outcome in ["accepted", "not judged", "set aside"] {
        assert!(ran.stdout.contains(outcome), "no student has tried `{outcome}`");
    }
}
