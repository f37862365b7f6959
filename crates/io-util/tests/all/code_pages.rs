//! Sources that are not UTF-8, before the real compilers.

use crate::Desk;
use crate::judge::PATIENT;
use crate::languages::{JAVASCRIPT, PYTHON, assert_accepted, assert_fails, c, java, judge};
use crate::sources::solution as rust;

/// A Korean word in CP949, then a Chinese one in GBK.
const LEGACY: &[u8] = b"\xc7\xae\xc0\xcc \xcc\xe2\xbd\xe2";
const NOT_UTF_8: &str = "the file is not UTF-8";
const ALL_LATIN_1: &str = "the file is not UTF-8, so it was read as Latin-1";
const PART_LATIN_1: &str = "the file is not UTF-8, so parts were read as Latin-1";
/// Only Rust 2024 has this.
const LET_CHAIN: &str = "if let Some(_) = Some(1) && true {}";

/// `text` with its Korean letters in CP949, and its Chinese ones in GBK.
fn in_code_page(text: &str) -> Vec<u8> {
    let encode = |letter: char| match letter {
        '반' => vec![0xb9, 0xdd],
        '시' => vec![0xbd, 0xc3],
        '계' => vec![0xb0, 0xe8],
        '值' => vec![0xd6, 0xb5],
        '题' => vec![0xcc, 0xe2],
        _ => vec![u8::try_from(letter).unwrap()],
    };
    text.chars().flat_map(encode).collect()
}

#[test]
#[ignore = "needs every language"]
fn a_comment_in_a_legacy_code_page_is_no_fault() {
    for (name, start, text, advice) in [
        ("a.c", "// ", c(""), ""),
        ("a.cpp", "// ", c(""), ""),
        ("a.java", "// ", java("class Main { MAIN }"), NOT_UTF_8),
        ("a.js", "// ", JAVASCRIPT.into(), NOT_UTF_8),
        ("a.py", "# ", PYTHON.into(), NOT_UTF_8),
        ("a.py", "# coding: utf-8\n\n# ", PYTHON.into(), NOT_UTF_8),
    ] {
        assert_accepted(name, [start.as_bytes(), LEGACY, b"\n", text.as_bytes()].concat(), advice);
    }
    let declared = b"# coding: cp949\nassert '\xc7\xae' == '\\ud480'\n";
    assert_accepted("a.py", [declared, PYTHON.as_bytes()].concat(), "");
    let report = assert_fails("a.py", [declared, &b"1 /"[..]].concat(), &["line 3", "SyntaxError"]);
    assert!(!report.contains(NOT_UTF_8), "{report}");
}

#[test]
#[ignore = "needs Java, Python and Node"]
fn names_in_utf_8_still_build_beside_a_legacy_comment() {
    for (name, start, rest) in [
        ("a.py", "합계 = '풀이'; assert len(합계) == 2 # ", PYTHON.into()),
        ("a.js", "const 합계 = '풀이'; if (합계.length != 2) throw 1; // ", JAVASCRIPT.into()),
        ("a.java", "class Main { char 합계 = '풀'; // ", java("MAIN }")),
    ] {
        assert_accepted(
            name,
            [start.as_bytes(), LEGACY, b"\n", rest.as_bytes()].concat(),
            PART_LATIN_1,
        );
    }
    for (name, text, advice) in [
        ("a.java", java("public class 풀이 { MAIN }"), "풀이 to Main"),
        ("a.rs", rust(&format!("let 합계 = 1; {LET_CHAIN}")), "usual standard"),
    ] {
        let text = [text.as_bytes(), b" // ", LEGACY].concat();
        assert_accepted(name, text, &format!("{advice}\nwarning: {PART_LATIN_1}"));
    }
}

#[test]
#[ignore = "needs Java, Python and Node"]
fn legacy_strings_stay_apart_and_every_verdict_says_how_they_were_read() {
    let same = |equals: &str| [b"\"\xc1\xa4\"", equals.as_bytes(), b"(\"\xbf\xaa\")"].concat();
    let main = java(") System.exit(1); } MAIN }");
    for (name, start, equals, end) in [
        ("a.py", "if ", "==", format!(": exit(1)\n{PYTHON}")),
        ("a.js", "if (", "==", format!(") process.exit(1); {JAVASCRIPT}")),
        ("a.java", "class Main { static { if (", ".equals", main),
    ] {
        assert_accepted(
            name,
            [start.as_bytes(), &same(equals), end.as_bytes()].concat(),
            NOT_UTF_8,
        );
    }

    let desk = Desk::with(&[]);
    for (name, text, verdict) in [("a.py", "", "wrong answer"), ("b.py", "1 /", "compile error")] {
        let text = [b"# ", LEGACY, b"\n", text.as_bytes()].concat();
        assert_fails(name, &text, &[verdict, NOT_UTF_8]);
        desk.write(name, text);
    }
    assert_eq!(desk.run(&["judge", PATIENT, "."]).stdout.matches(NOT_UTF_8).count(), 2);
}

/// The last byte of `반` and the first of `시` are valid UTF-8 together.
#[test]
#[ignore = "needs Java, Python and Node"]
fn legacy_strings_are_searched_and_joined_as_their_author_meant() {
    let in_java = r#"static { if (!"반시계".contains("반") || !"반시계".equals("반" + "시계"))
        System.exit(1); }"#;
    let in_node = "if (!'반시계'.includes('반') || '반' + '시계' != '반시계') throw 1;";
    let in_rust = r#"assert!("반시계".contains("반") && concat!("반", "시계") == "반시계")"#;
    for (name, text) in [
        ("a.py", format!("assert '반' in '반시계' == '반' + '시계'\n{PYTHON}")),
        ("a.js", format!("{in_node} {JAVASCRIPT}")),
        ("a.java", java(&format!("class Main {{ {in_java} MAIN }}"))),
        ("a.rs", rust(in_rust)),
    ] {
        assert_accepted(name, in_code_page(&text), ALL_LATIN_1);
    }

    // A refusal of the file's name, or of the edition, is none of Latin-1.
    let renamed = java(&format!("public class B {{ {in_java} MAIN }}"));
    assert_accepted(
        "a.java",
        in_code_page(&renamed),
        &format!("B to Main\nwarning: {ALL_LATIN_1}"),
    );
    let newer = rust(&format!("{in_rust}; {LET_CHAIN}"));
    assert_accepted("a.rs", in_code_page(&newer), &format!("standard\nwarning: {ALL_LATIN_1}"));
}

/// In UTF-8, the bytes of `值` are a mark that no name can start with.
#[test]
#[ignore = "needs Java and Python"]
fn a_legacy_name_builds_if_it_is_one_in_latin_1_and_hides_no_real_error() {
    for (name, text, slip, error) in [
        ("a.py", format!("值 = 1 # 题\n{PYTHON}"), "1 /", "line 6"),
        ("a.java", java("class Main { int 值; /* 题 */ MAIN }"), "\n}", "a.java:4: error"),
    ] {
        assert_accepted(name, in_code_page(&text), ALL_LATIN_1);
        let report = assert_fails(name, in_code_page(&(text + slip)), &[ALL_LATIN_1, error]);
        assert!(!report.contains("line 1") && !report.contains("java:1:"), "{report}");
    }
}

#[test]
#[ignore = "needs Node"]
fn node_gets_the_note_even_if_it_refuses_every_other_reading() {
    let name = in_code_page(&format!("let 반시계 = 1; {JAVASCRIPT}"));
    assert_fails("a.js", name, &["compile error", ALL_LATIN_1]);
    // This range is in order only while Node takes all its bytes for one character.
    let range = in_code_page(&format!("/[계-반]/; {JAVASCRIPT}"));
    assert_accepted("a.js", range, "the file is not UTF-8: save");
}

/// An old Node takes no `import` in a `.js` file, so the verdict to expect is that of a clean one.
#[test]
#[ignore = "needs Node"]
fn names_in_utf_8_still_run_in_a_file_that_node_does_not_check() {
    let rest = JAVASCRIPT.replace("require('fs')", "fs");
    let clean = format!("import fs from 'fs'; const 합계 = 1; {rest} // ");
    let ran = judge("a.js", [clean.as_bytes(), LEGACY].concat());
    assert_eq!(ran.status, judge("a.js", clean).status, "{ran:?}");
}
