//! Links in a class, which a student may have made.

use std::os::unix::fs::symlink;

use crate::Desk;
use crate::class::{WRONG, desk, grade, rows};
use crate::judge::RIGHT;

fn link(desk: &Desk, name: &str, target: &str) {
    let path = desk.0.path().join(name);
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    symlink(target, path).unwrap();
}

#[test]
fn a_link_gets_no_mark_and_shows_nothing_of_its_target() {
    let desk = desk(&[
        ("class/ada/main.py", RIGHT),
        ("exam/secret.txt", ""),
        ("exam/key.py", "error: secret"),
        ("exam/pyvenv.cfg", ""),
    ]);
    for (name, target) in [
        ("class/eve", "ada"),
        ("class/kim/main.py", "../ada/main.py"),
        ("class/lee.py", "../exam/key.py"),
        ("class/mal", "../exam"),
        ("class/ned/src", "../../exam"),
        ("class/.hidden", "../exam"),
        ("class/notes.txt", "../exam/secret.txt"),
    ] {
        link(&desk, name, target);
    }
    let ran = grade(&desk, &["class", "--reports=out"]);
    let refused = ["eve", "kim/main.py", "lee.py", "mal", "ned/src"];
    assert_eq!(rows(&ran)[0], "ada/main.py: accepted");
    assert_eq!(rows(&ran)[1..], refused.map(|name| format!("{name}: not judged")));
    assert_eq!((ran.status, ran.stdout.matches("it is a link").count()), (2, refused.len()));
    assert!(ran.stderr.starts_with("note: skipped notes.txt"), "{ran:?}");
    assert!(desk.count("out") == 1 && !desk.read("out/marks.csv").contains("secret"));
}

#[test]
fn a_real_source_is_judged_whatever_links_lie_beside_it() {
    let desk = desk(&[("class/a/main.py", RIGHT), ("class/b/main.py", WRONG), ("tag", "")]);
    link(&desk, "class/a/old.py", "nowhere");
    link(&desk, "class/a/CACHEDIR.TAG", "../../tag");
    link(&desk, "class/b/better.py", "../a/main.py");
    let ran = grade(&desk, &["class"]);
    assert_eq!(rows(&ran), ["a/main.py: accepted", "b/main.py: wrong answer"]);
    assert!(ran.stdout.ends_with("; a link, and so not judged: better.py\n"), "{ran:?}");
}

#[test]
fn a_link_that_the_call_names_is_followed() {
    let desk = desk(&[("class/ada.py", RIGHT)]);
    link(&desk, "this-week", "class");
    link(&desk, "mine.py", "class/ada.py");
    assert_eq!(
        rows(&grade(&desk, &["this-week", "mine.py"])),
        ["this-week/ada.py: accepted", "mine.py: accepted"]
    );
}
