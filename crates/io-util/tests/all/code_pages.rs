//! Sources that are not UTF-8, before the real compilers.

use encoding_rs::{EUC_KR, Encoding, GBK, SHIFT_JIS};

use crate::Desk;
use crate::judge::PATIENT;
use crate::languages::{JAVASCRIPT, PYTHON, assert_accepted, assert_fails, c, java};
use crate::sources::solution as rust;

const KOREAN: &str = "입력을 한 줄씩 읽어서 지금까지의 합계를 출력합니다";
const CHINESE: &str = "逐行读取输入的数字，然后输出到目前为止的总和";
/// The second byte of its last letter is a backslash.
const JAPANESE: &str = "入力を一行ずつ読んで、これまでの合計を出力する機能";

fn saved_in(encoding: &'static Encoding, text: &str) -> Vec<u8> {
    let (bytes, _, has_lost_a_letter) = encoding.encode(text);
    assert!(!has_lost_a_letter);
    bytes.into()
}

fn note(encoding: &'static Encoding) -> String {
    format!("was read as {} on a guess: save it as UTF-8", encoding.name())
}

#[track_caller]
fn assert_accepted_in(encoding: &'static Encoding, name: &str, text: &str) {
    assert_accepted(name, saved_in(encoding, text), &note(encoding));
}

#[test]
fn rustc_gets_a_legacy_source_as_utf_8() {
    let first =
        format!("// {KOREAN}\nlet 합계 = \"시계\"; assert_eq!(합계, \"\\u{{c2dc}}\\u{{acc4}}\")");
    let desk = Desk::with(&[]);
    desk.write("a.rs", saved_in(EUC_KR, &rust(&first)));
    let ran = desk.run(&["judge", PATIENT, "--cases=1", "a.rs"]);
    assert!(ran.status == 0 && ran.stderr.contains(&note(EUC_KR)), "{ran:?}");
}

#[test]
#[ignore = "needs Java"]
fn a_class_and_its_package_may_be_named_in_a_code_page() {
    let text = java(&format!("// {CHINESE}\npackage 作业; public class 总和 {{ MAIN }}"));
    let advice = format!(
        "`package 作业;` and rename the class 总和 to Main\nwarning: the file is not UTF-8, and {}",
        note(GBK)
    );
    assert_accepted("a.java", saved_in(GBK, &text), &advice);
}

#[test]
#[ignore = "needs gcc and g++"]
fn a_second_byte_that_is_a_backslash_does_not_continue_a_comment() {
    let text = c("").replace("while", &format!("t = 1; // {JAPANESE}\nt = 0;\nwhile"));
    assert_accepted_in(SHIFT_JIS, "a.c", &text);
    assert_accepted_in(SHIFT_JIS, "a.cpp", &text);
}

#[test]
#[ignore = "needs Python and Node"]
fn names_and_strings_are_made_of_letters_and_not_of_bytes() {
    let python = format!("# {KOREAN}\n반시계 = '시계'\nassert len(반시계) == 2\n{PYTHON}");
    assert_accepted_in(EUC_KR, "a.py", &python);
    assert_accepted_in(EUC_KR, "a.py", &format!("# coding: utf-8\n{python}"));
    let node = format!("// {KOREAN}\nconst 반시계 = '시계'; if (반시계.length != 2) throw 1;");
    assert_accepted_in(EUC_KR, "a.js", &format!("{node} {JAVASCRIPT}"));
}

#[test]
#[ignore = "needs Python"]
fn pythons_coding_line_is_no_guess() {
    // So few letters would be guessed wrongly.
    for top in ["# coding: cp949", "#!/usr/bin/python3\n# coding=cp949", "# coding: euc-kr 풀이"]
    {
        let text = format!("{top}\nassert '풀' == '\\ud480'\n{PYTHON}");
        assert_accepted("a.py", saved_in(EUC_KR, &text), "");
    }
    let slip = format!("# coding: cp949\n# {KOREAN}\nopen('시계', encoding=\"utf-8\"\n");
    let report = assert_fails("a.py", saved_in(EUC_KR, &slip), &["compile error", "SyntaxError"]);
    assert!(!report.contains("Unicode") && !report.contains("guess"), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn every_verdict_and_every_row_names_the_guess() {
    let desk = Desk::with(&[]);
    for (name, text, verdict) in [("a.py", "", "wrong answer"), ("b.py", "1 /", "compile error")] {
        let text = saved_in(GBK, &format!("# {CHINESE}\n{text}"));
        assert_fails(name, &text, &[verdict, &note(GBK)]);
        desk.write(name, text);
    }
    desk.write("c.py", saved_in(GBK, &format!("# {CHINESE}\n{PYTHON}")));
    let table = desk.run(&["judge", PATIENT, "--cases=1", "."]).stdout;
    assert_eq!(table.matches(&note(GBK)).count(), 3, "{table}");
}
