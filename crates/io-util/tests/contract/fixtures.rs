//! What must hold between the files of `fixtures/`. `just review` runs this file too.

use std::fs;
use std::path::{Path, PathBuf};

use io_util::Problem;

use super::roles::{Role, files, snapshot_suffixes, walk};
use super::{CLOSING_LINES, NAME, fixtures, run, run_on};
use crate::Subject;

/// As a person would name it, from the top of the workspace.
pub(super) fn shown(path: &Path) -> String {
    match path.strip_prefix(fixtures()) {
        Ok(rest) => format!("fixtures/{NAME}/{}", rest.display()),
        Err(_) => path.display().to_string(),
    }
}

/// Fails with all the slips at once, and names no other file.
#[track_caller]
pub(super) fn assert_no_slip(files: Vec<PathBuf>, look_at: fn(&Path) -> Result<(), String>) {
    let slips: Vec<_> = files.iter().filter_map(|file| look_at(file).err()).collect();
    assert!(slips.is_empty(), "{}", slips.join("\n"));
}

fn ensure_there_is(input: &Path, for_file: &Path) -> Result<(), String> {
    let remedy =
        "if you renamed that input, rename this file too; or add the input, or delete this";
    let slip = || format!("{} needs {}: {remedy}", shown(for_file), shown(input));
    input.is_file().then_some(()).ok_or_else(slip)
}

fn answer_to(input: &Path) -> Result<String, String> {
    let ran = run_on(&[], input);
    let slip = || format!("{} is refused:\n{}", shown(input), ran.stderr);
    (ran.status == 0).then(|| ran.stdout.clone()).ok_or_else(slip)
}

/// With `\n` alone after each line, and no other white space at the end of a line or of the text.
fn tidy(text: &str) -> String {
    text.trim_end().lines().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

/// The first line in which two answers differ, with whose each is.
fn difference([(one, first), (other, second)]: [(&str, &str); 2]) -> Option<String> {
    let index = first.lines().zip(second.lines()).take_while(|(one, other)| one == other).count();
    let [first, second] = [first, second].map(|text| {
        text.lines().nth(index).map_or("no more lines".into(), |line| format!("`{line}`"))
    });
    (first != second)
        .then(|| format!("at line {}, {one} has {first}, but {other} has {second}", index + 1))
}

/// A known `answer` may be saved in any form that `check` takes, and be any of the right ones.
fn compare_with_solver(answer: &Path) -> Result<(), String> {
    let input = answer.with_extension("in");
    ensure_there_is(&input, answer)?;
    let ours = answer_to(&input)?;
    let checked = run(&["check", input.to_str().unwrap(), answer.to_str().unwrap()], "");
    // Answers are ASCII, so this is all that a byte-order mark and UTF-16 add to them.
    let known = String::from_utf8_lossy(&fs::read(answer).unwrap())
        .replace(['\0', '\u{feff}', char::REPLACEMENT_CHARACTER], "");
    let known = tidy(&known);
    // `check` trusts the solver, so the solver is also checked with the file as the jury's answer.
    let records = io_util::read::<Subject>(fs::File::open(&input).unwrap(), "").unwrap().records;
    let reason = match (checked.status, Subject::check(&records, &ours, &known)) {
        (0, Ok(())) => return Ok(()),
        (0, Err(reason)) => format!("by the file, the solver is wrong: {reason}"),
        _ => format!("`check` says of the file: {}", checked.stderr.trim_end()),
    };
    let details = match difference([("the file", &known), ("the solver", &ours)]) {
        Some(line) if Subject::HAS_MANY_ANSWERS => format!("{line}\n{reason}"),
        line => line.unwrap_or(reason),
    };
    Err(format!("{} and the solver disagree: {details}", shown(answer)))
}

fn compare_with_twin(messy: &Path) -> Result<(), String> {
    let twin = fixtures().join(messy.file_stem().unwrap()).with_extension("in");
    ensure_there_is(&twin, messy)?;
    let answers = [answer_to(messy)?, answer_to(&twin)?];
    if let Some(line) = difference([(&shown(messy), &answers[0]), (&shown(&twin), &answers[1])]) {
        return Err(format!("two answers differ: {line}"));
    }
    let slip = || format!("{} is not messy: `validate` takes it", shown(messy));
    (run_on(&["validate"], messy).status == 1).then_some(()).ok_or_else(slip)
}

#[test]
fn every_file_has_a_role() {
    assert_no_slip(files(Role::Stray), |stray| {
        Err(format!(
            "no test reads {}: make it NAME.in or NAME.out in fixtures/{NAME} or its beyond/, or \
            NAME.in in its messy/ or invalid/, with the ending in lower case",
            shown(stray)
        ))
    });
}

#[test]
fn only_litter_has_no_role_and_a_file_out_of_place_is_a_stray() {
    let strays = [
        "A.IN",
        "A.OUT",
        "a.ans",
        "beyond/b/a.in",
        "in",
        "invalid/a.out",
        "luogu/1.in",
        "luogu/1.out",
        "sample.txt",
    ];
    let folder = tempfile::tempdir().unwrap();
    for name in [&strays[..], &["._a.in", "a.in~", ".git/a.in", "invalid/._a.in"]].concat() {
        fs::create_dir_all(folder.path().join(name).parent().unwrap()).unwrap();
        fs::write(folder.path().join(name), "").unwrap();
    }
    assert_eq!(walk(folder.path(), ""), strays.map(|name| (name.into(), Role::Stray)));
}

#[test]
fn only_beyond_holds_inputs_that_judge_would_skip() {
    assert_no_slip(files(Role::Input), |input| {
        let Ok(bytes) = fs::read(input) else { return Ok(()) };
        let Ok(read) = io_util::read::<Subject>(&bytes[..], "") else { return Ok(()) };
        let size = read.records.len() + CLOSING_LINES;
        let is_judged = (1..=Subject::MAX_JUDGED_SIZE).contains(&size)
            && read.records.into_iter().all(Subject::is_judged);
        let slip =
            || format!("{} is outside the contest's bounds: move it to beyond/", shown(input));
        (is_judged || input.starts_with(fixtures().join("beyond"))).then_some(()).ok_or_else(slip)
    });
}

#[test]
fn invalid_files_are_refused() {
    assert_no_slip(files(Role::Invalid), |invalid| {
        let slip = || format!("{} is not refused: move it out of invalid/", shown(invalid));
        (run_on(&[], invalid).status == 1).then_some(()).ok_or_else(slip)
    });
}

#[test]
fn known_answers_agree_with_the_solver() {
    assert_no_slip(files(Role::Answer), compare_with_solver);
}

#[test]
fn messy_files_give_their_clean_twins_answer_but_are_no_legal_test() {
    assert_no_slip(files(Role::Messy), compare_with_twin);
}

/// Snapshots and known answers forgive other line ends, and a contest's judge may not.
#[test]
fn the_solver_prints_tidy_bytes() {
    assert_no_slip(files(Role::Input), |input| {
        let answer = answer_to(input)?;
        let slip = || format!("the answer to {} is untidy: {answer:.200?}", shown(input));
        (answer == tidy(&answer) && !answer.starts_with('\u{feff}')).then_some(()).ok_or_else(slip)
    });
}

#[test]
fn no_snapshot_outlives_its_fixture() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/all/snapshots");
    let snapshots = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    assert_no_slip(snapshots.collect(), |snapshot| {
        let name = snapshot.file_name().unwrap().to_string_lossy();
        let Some((test, input)) = name.strip_suffix(".snap").and_then(|name| name.split_once('@'))
        else {
            return Ok(());
        };
        let role = match test.rsplit("__").next() {
            Some("answers") => Role::Input,
            Some("refusals") => Role::Invalid,
            _ => return Ok(()),
        };
        let is_live = name.starts_with('.') || snapshot_suffixes(role).contains(&input.into());
        let slip = || {
            format!(
                "the input of crates/{NAME}/tests/all/snapshots/{name} is gone: delete this too"
            )
        };
        is_live.then_some(()).ok_or_else(slip)
    });
}

#[test]
fn a_known_answer_passes_however_it_was_saved_and_a_slip_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let [input, file] = ["mine.in", "mine.out"].map(|name| folder.path().join(name));
    let slip = |bytes: &[u8]| {
        fs::write(&file, bytes).unwrap();
        compare_with_solver(&file).err().unwrap_or_default()
    };
    let right = run(&[], Subject::EXAMPLE).stdout;
    let message = slip(right.as_bytes());
    assert!(
        message.contains("mine.out needs ") && message.contains("mine.in: if you renamed"),
        "{message}"
    );

    fs::write(&input, Subject::EXAMPLE).unwrap();
    let notepad = format!("\u{feff}{}", right.trim_end().replace('\n', "\r\n"));
    let powershell: Vec<u8> = notepad.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!([slip(notepad.as_bytes()), slip(&powershell)], ["", ""]);

    let (message, first) = (slip(b"?"), right.lines().next().unwrap());
    let words = format!("at line 1, the file has `?`, but the solver has `{first}`");
    assert!(message.contains("mine.out") && message.contains(&words), "{message}");
}
