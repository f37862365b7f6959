//! What a run leaves in its folder, for a user who is not root.

use std::process::Command;

use rustix::thread::{CapabilitySet, remove_capability_from_bounding_set};

use crate::sources::solution;
use crate::{Desk, feed, has_sandbox, program};

#[test]
fn a_locked_or_deep_folder_hides_nothing_and_is_removed() {
    // With these, root passes every lock. What this thread starts has neither.
    for right in [CapabilitySet::DAC_OVERRIDE, CapabilitySet::DAC_READ_SEARCH] {
        let _ = remove_capability_from_bounding_set(right);
    }
    let make =
        |mode: &str| format!("std::fs::DirBuilder::new().mode({mode}).create(\"a\").unwrap();");
    let hoard = "std::fs::File::create(\"a/hoard\").unwrap().set_len(80 << 20).unwrap()";
    let nest = |name: &str| {
        format!(
            "for _ in 0..1500 {{ std::fs::create_dir(\"{name}\").unwrap(); std::env::set_current_dir(\"{name}\").unwrap() }}"
        )
    };
    let over = "output limit exceeded";
    let hand_ins = [
        (make("0o300") + hoard, over),
        (make("0"), over),
        (nest("a"), "accepted"),
        (nest("long") + &make("0o700") + hoard, over),
    ];
    let desk = Desk::with(&[]);
    for (number, (first, _)) in hand_ins.iter().enumerate() {
        let text = solution(&format!("use std::os::unix::fs::DirBuilderExt; {first}"));
        desk.write(&format!("class/{number}.rs"), text);
    }
    for options in
        ["--no-sandbox", ""].into_iter().filter(|options| has_sandbox() || !options.is_empty())
    {
        let script =
            format!("ulimit -n 1024; exec \"$0\" judge --timeout=60 --cases=1 {options} class");
        let mut shell = Command::new("sh");
        let table =
            feed(desk.enter(shell.args(["-c", &script]).arg(program().get_program())), "").stdout;
        let rows: Vec<_> = table.lines().skip(1).collect();
        assert_eq!((rows.len(), desk.count(".")), (hand_ins.len(), 1), "{table}");
        assert!(
            rows.iter().zip(&hand_ins).all(|(row, (_, verdict))| row.contains(verdict)),
            "{table}"
        );
    }
}
