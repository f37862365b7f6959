//! The solver, the checker and the explanation against every placement of `WAIT`s.

use std::collections::HashSet;

use consulting::{Consulting, Name};
use io_util::Problem;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::contract::{assert_same, run, seeded};
use Line::{Read, Write};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Line {
    Read(&'static str),
    Write(&'static str, &'static str),
}

fn clash(one: Line, other: Line) -> bool {
    match (one, other) {
        (Read(_), Read(_)) => false,
        (Read(read), Write(_, written)) | (Write(_, written), Read(read)) => read == written,
        (Write(a, b), Write(c, d)) => {
            let read_with_write = b == c || d == a;
            let write_with_write = b == d;
            let deadlock = a == d && b == c;
            read_with_write || write_with_write || deadlock
        }
    }
}

/// `waits` holds the index of each line that a `WAIT` stands before.
fn is_safe(lines: &[Line], waits: &[usize]) -> bool {
    let is_parted = |i, j| waits.iter().any(|&wait| i < wait && wait <= j);
    (0..lines.len()).all(|j| (0..j).all(|i| !clash(lines[i], lines[j]) || is_parted(i, j)))
}

pub(crate) fn text(lines: &[Line], waits: &[usize]) -> String {
    let spelt = lines.iter().map(|line| match line {
        Read(source) => format!("READ {source}\n"),
        Write(source, target) => format!("WRITE {source} TO {target}\n"),
    });
    let with_wait =
        |(index, line)| if waits.contains(&index) { format!("WAIT\n{line}") } else { line };
    spelt.chain(["EXIT\n".into()]).enumerate().map(with_wait).collect()
}

pub(crate) fn placements(lines: &[Line]) -> impl Iterator<Item = Vec<usize>> {
    (0..2_u32 << lines.len())
        .map(|set| (0..=lines.len()).filter(|gap| set >> gap & 1 == 1).collect())
}

/// The fewest `WAIT`s, and among those the earliest.
fn best(lines: &[Line]) -> Vec<usize> {
    placements(lines)
        .filter(|waits| is_safe(lines, waits))
        .min_by_key(|waits| (waits.len(), waits.clone()))
        .unwrap()
}

pub(crate) fn line() -> impl Strategy<Value = Line> {
    const NAMES: [&str; 5] = ["A", "AA", "AAA", "TO", "ZZZ"];
    (0..5_usize, 0..5_usize)
        .prop_map(|(a, b)| if a == b { Read(NAMES[a]) } else { Write(NAMES[a], NAMES[b]) })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_answer_has_the_fewest_waits_each_as_early_as_it_can_go(lines in vec(line(), 0..9)) {
        prop_assert_eq!(run(&[], text(&lines, &[])).stdout, text(&lines, &best(&lines)));
    }

    #[test]
    fn check_accepts_exactly_the_safe_placements_with_the_fewest_waits(lines in vec(line(), 0..7)) {
        let commands = consulting::parse(text(&lines, &[]).as_bytes()).unwrap().records;
        let best = best(&lines);
        for waits in placements(&lines) {
            let verdict = Consulting::check(&commands, &text(&lines, &waits), &text(&lines, &best));
            prop_assert_eq!(verdict.is_ok(), is_safe(&lines, &waits) && waits.len() == best.len(), "{:?}", waits);
        }
    }

    #[test]
    fn the_explanation_has_a_clashing_pair_for_each_wait_and_none_overlap(lines in vec(line(), 0..9)) {
        let explanation = run(&["explain"], text(&lines, &[])).stdout;
        let pairs: Vec<Vec<usize>> = (explanation.lines().filter(|row| row.trim().starts_with("WAIT")))
            .map(|row| row.split(' ').filter_map(|word| word.parse().ok()).collect())
            .collect();
        prop_assert_eq!(pairs.len(), best(&lines).len());
        prop_assert!(pairs.iter().all(|pair| pair[0] < pair[1] && clash(lines[pair[0] - 1], lines[pair[1] - 1])));
        prop_assert!(pairs.windows(2).all(|two| two[0][1] <= two[1][0]));
    }
}

#[test]
fn exactly_the_words_of_one_to_three_letters_are_names_and_all_differ() {
    let symbols = || {
        ('@'..='[')
            .chain(['`', 'a', 'z', '{', '1', ' ', 'é'])
            .map(String::from)
            .chain([String::new()])
    };
    let mut names = HashSet::new();
    for word in symbols().flat_map(|a| {
        symbols()
            .flat_map(|b| symbols().map(move |c| b.clone() + &c))
            .map(move |bc| a.clone() + &bc)
    }) {
        let is_name = !word.is_empty() && word.chars().all(|letter| letter.is_ascii_alphabetic());
        assert_eq!(
            Name::new(&word).map(|name| name.to_string()),
            is_name.then(|| word.to_uppercase())
        );
        names.extend(Name::new(&word));
    }
    assert_eq!(names.len(), 26 + 26 * 26 + 26 * 26 * 26);
    assert_eq!(Name::new("AAAA"), None);
    assert_eq!(format!("{:?}", Name::new("ab")), "Some(Name(AB))");
}

#[test]
fn a_long_program_comes_out_whole_and_in_order() {
    let input = run(&["gen", "--shape=chain", "--size=200000"], "").stdout;
    let expected = input.replace("\nWRITE", "\nWAIT\nWRITE");
    assert_same(run(&[], input).stdout.split('\n'), expected.split('\n'));
}

#[test]
fn exit_is_the_last_of_twenty_million_commands() {
    let mut input = "READ A\n".repeat(19_999_999);
    assert!(consulting::parse(std::io::Read::chain(input.as_bytes(), &b"EXIT\n"[..])).is_ok());
    input += "READ A\nEXIT\n";
    let message = consulting::parse(input.as_bytes()).map(drop).unwrap_err().to_string();
    assert!(
        message.contains("limit of 20000000 commands") && message.contains(":20000000:1"),
        "{message}"
    );
}

#[test]
#[ignore = "needs checktestdata"]
fn the_packages_validator_holds_a_test_to_each_bound() {
    crate::contract::assert_validates(
        &["EXIT\n", "WRITE TO TO ZZZ\nEXIT\n"],
        &[
            "",
            "READ A\n",
            "READ AAAA\nEXIT\n",
            "READ \nEXIT\n",
            "WRITE AAAA TO A\nEXIT\n",
            "WRITE A TO AAAA\nEXIT\n",
            "WRITE A TO A\nEXIT\n",
            "WAIT\nEXIT\n",
            "EXIT\nEXIT\n",
        ],
    );
}
