//! What every program does alike: help, exit statuses, `gen`, `validate` and `check`.

use std::fs;
use std::process::Stdio;

use io_util::Problem;

use super::fixtures::{assert_no_slip, shown};
use super::roles::{Role, files};
use super::{NAME, Ran, check, fixtures, program, run, run_on, shapes};
use crate::Subject;

#[test]
fn help_shows_a_solved_example_and_version_the_version() {
    let answer = run(&[], Subject::EXAMPLE);
    assert_eq!((answer.status, answer.stderr.as_str()), (0, ""));
    assert!(run(&["--help"], "").stdout.contains(&answer.stdout.replace('\n', "\n  ")));
    assert_eq!(run(&["--version"], "").stdout, format!("{NAME} {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn misuse_exits_2_and_never_echoes_a_control_character() {
    let misuses: [&[&str]; 14] = [
        &["--\x07nope"],
        &["one", "two"],
        &["gen", "--size=0"],
        &["gen", "--size=20000001"],
        &["gen", "--shape=\x1b[2J"],
        &["export"],
        &["judge"],
        &["judge", "--jobs=0", "--", "true"],
        &["judge", "--memory=0", "--", "true"],
        &["judge", "a.rs", "--", "true"],
        &["judge", "\x1b[2J.txt"],
        &["judge", "--cases=0", "--", "true"],
        &["judge", "--timeout=nan", "--", "true"],
        &["judge", "--", "./no such\x07program"],
    ];
    for args in misuses {
        let ran = run(args, "");
        assert_eq!((ran.status, ran.stdout.as_str()), (2, ""), "{args:?}");
        assert!(
            ran.stderr.starts_with("error: ") && !ran.stderr.contains(['\x07', '\x1b']),
            "{ran:?}"
        );
    }
}

#[test]
fn standard_input_gives_what_a_file_gives() {
    assert_no_slip(files(Role::Input), |input| {
        let (named, bytes) = (run_on(&[], input), fs::read(input).unwrap());
        let piped = [run(&[], &bytes), run(&["-"], &bytes)];
        let is_same = |ran: &Ran| (ran.status, &ran.stdout) == (named.status, &named.stdout);
        let slip = || format!("{} gets another answer as standard input", shown(input));
        piped.iter().all(is_same).then_some(()).ok_or_else(slip)
    });
}

#[test]
fn explain_refuses_what_the_solver_does() {
    assert_no_slip(files(Role::Invalid), |invalid| {
        let (solved, explained) = (run_on(&[], invalid), run_on(&["explain"], invalid));
        let is_refused = solved.status == 1 && solved.stdout.is_empty() && explained == solved;
        let slip = || format!("{} must be refused:\n{solved:?}\n{explained:?}", shown(invalid));
        is_refused.then_some(()).ok_or_else(slip)
    });
}

#[test]
fn a_missing_file_and_a_folder_are_named() {
    for path in ["no-such-file", "src"] {
        let ran = run(&[path], "");
        assert_eq!(ran.status, 1);
        assert!(ran.stderr.starts_with(&format!("error: cannot read {path}: ")), "{ran:?}");
    }
}

#[test]
fn a_closed_pipe_is_quiet() {
    for args in [&[][..], &["explain"], &["gen"]] {
        let (_, closed) = std::io::pipe().unwrap();
        let ran = with_stdout(args, closed.into());
        assert_eq!((ran.status, ran.stderr.as_str()), (0, ""));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    for args in [&[][..], &["explain"], &["gen"], &["--help"]] {
        let ran = with_stdout(args, std::fs::File::create("/dev/full").unwrap().into());
        assert!(ran.status == 1 && ran.stderr.starts_with("error: cannot write"), "{ran:?}");
    }
}

fn with_stdout(args: &[&str], stdout: Stdio) -> Ran {
    let example = std::fs::File::open(fixtures().join("example.in")).unwrap();
    program().args(args).stdin(example).stdout(stdout).output().unwrap().into()
}

#[test]
fn every_shape_is_legal_and_of_the_size_asked() {
    let line_of_count = usize::from(matches!(Subject::FRAMING, io_util::Framing::Counted));
    for shape in shapes() {
        let sizes = [1, 2, 3, 4, 9, 100, usize::MAX].map(|size| size.min(Subject::MAX_JUDGED_SIZE));
        for (seed, size) in sizes.into_iter().enumerate() {
            let input = run(
                &["gen", "--shape", &shape, &format!("--seed={seed}"), &format!("--size={size}")],
                "",
            )
            .stdout;
            assert_eq!(input.lines().count(), size + line_of_count, "{shape}");
            assert_eq!(
                run(&["validate"], &input),
                Ran { status: 0, stdout: String::new(), stderr: String::new() }
            );
            let records = io_util::read::<Subject>(input.as_bytes(), &shape).unwrap().records;
            assert!(records.into_iter().all(Subject::is_judged), "{shape}");
        }
    }
}

#[test]
fn validate_holds_to_the_statements_bound_and_the_solver_does_not() {
    let input = run(&["gen", &format!("--size={}", Subject::MAX_JUDGED_SIZE + 1)], "").stdout;
    assert_eq!(run(&[], &input).status, 0);
    assert_eq!(
        run(&["validate"], &input).status,
        i32::from(Subject::MAX_SIZE == Subject::MAX_JUDGED_SIZE)
    );
}

#[test]
fn check_forgives_only_marks_line_ends_and_trailing_space() {
    let input = Subject::EXAMPLE;
    let answer = run(&[], input).stdout;
    let last = answer.lines().next_back().unwrap();
    let most = &answer[..answer.len() - last.len() - 1];
    let utf16: Vec<u8> =
        format!("\u{feff}{answer}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(check(input, utf16).status, 0);
    for (output, status) in [
        (answer.clone(), 0),
        (format!("\u{feff}{}\r\n \r\n", answer.replace('\n', "  \r\n")), 0),
        (answer.trim_end().into(), 0),
        (String::new(), 1),
        (most.into(), 1),
        (format!("{answer}{last}\n"), 1),
        (format!("{most}\n{last}\n"), 2),
        (format!(" {answer}"), 2),
        (format!("{answer}{answer}").replace('\n', " "), 2),
        (format!("{answer}done\n"), 2),
    ] {
        let ran = check(input, &output);
        let first_words = ["ok ", "wrong answer ", "wrong output format "][status as usize];
        assert!(
            ran.status == status && ran.stderr.starts_with(first_words) && ran.stdout.is_empty(),
            "{output:?} {ran:?}"
        );
    }
}

#[test]
fn check_fails_for_what_is_not_the_contestants_fault() {
    let paths = ["example.in", "example.out", "invalid/empty.in"].map(|name| fixtures().join(name));
    let [input, answer, empty] = paths.each_ref().map(|path| path.to_str().unwrap());
    assert_eq!(run(&["check", input, answer, answer], "").status, 0);
    for files in [
        &[input][..],
        &[empty, answer],
        &["missing", answer],
        &[input, answer, "missing"],
        &[input, answer, empty],
        &["-", "-"],
    ] {
        let ran = run(&[&["check"], files].concat(), "");
        assert!(ran.status == 3 && ran.stderr.starts_with("FAIL "), "{ran:?}");
    }
}
