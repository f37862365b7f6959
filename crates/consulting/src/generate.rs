//! Programs that probe each kind of clash, the handling of names, array sizes and running time.

use std::ops::RangeInclusive;

use io_util::{Random, Shape};

use crate::{Command, Name};

pub(crate) const SHAPES: &[Shape<Command>] = &[
    Shape::new(
        "few-names",
        "a handful of memories, 26 in a long program, so clashes abound",
        few_names,
    ),
    Shape::new(
        "prefixes",
        "names that are prefixes or anagrams of each other: A, AA, AB, BA",
        prefixes,
    ),
    Shape::new(
        "shared-sources",
        "the same memories are read often and written seldom",
        shared_sources,
    ),
    Shape::new(
        "odd-names",
        "names that look like keywords, and the first and last names: TO, A, ZZZ",
        odd_names,
    ),
    Shape::new("many-names", "one memory for every two commands, up to 5,000", many_names),
    Shape::new("chain", "every command clashes with the one before: the longest answer", chain),
    Shape::new("far-clash", "only the first command and the last clash", far_clash),
    Shape::new("one-group", "distinct names and no clash: the worst case for time", one_group),
];

fn few_names(random: &mut Random, size: usize) -> Vec<Command> {
    let count = (2 + random.below(3) + size / 20).min(26);
    let names = distinct_names(random, count);
    commands_over(&names, random, size)
}

fn prefixes(random: &mut Random, size: usize) -> Vec<Command> {
    let [x, y] = random.pick(&[["A", "B"], ["B", "A"], ["Z", "A"], ["A", "Z"], ["Y", "Z"]]);
    let forms = ["x", "xx", "xxx", "xy", "yx", "y", "xxy", "xyx", "yxx", "xyy"];
    let spellings = forms.map(|form| form.replace('x', x).replace('y', y));
    commands_over(&some_of(&spellings, random, size), random, size)
}

fn odd_names(random: &mut Random, size: usize) -> Vec<Command> {
    let spellings = [
        "TO", "TO", "T", "O", "TOO", "R", "REA", "AD", "W", "WRI", "E", "EXI", "IT", "A", "Z",
        "ZZZ",
    ];
    commands_over(&some_of(&spellings, random, size), random, size)
}

fn many_names(random: &mut Random, size: usize) -> Vec<Command> {
    commands_over(&distinct_names(random, (2 + size / 2).min(5000)), random, size)
}

fn shared_sources(random: &mut Random, size: usize) -> Vec<Command> {
    let names = distinct_names(random, (4 + size).min(5000));
    let sources = &names[..2];
    let next = |_| {
        let source = random.pick(sources);
        let targets = if random.one_in(6) { sources } else { &names };
        if random.one_in(2) {
            Command::read(source)
        } else {
            write_or_read(source, random.pick(targets))
        }
    };
    (0..size).map(next).collect()
}

fn chain(random: &mut Random, size: usize) -> Vec<Command> {
    let names = shuffled_names(3..=3, random);
    let (mut source, mut target) = (names[0], names[1]);
    let next = |_| {
        let fresh = Some(random.pick(&names)).filter(|&name| name != source && name != target);
        (source, target) = match fresh {
            Some(fresh) => {
                random.pick(&[(target, fresh), (fresh, source), (fresh, target), (target, source)])
            }
            None => (source, target),
        };
        write_or_read(source, target)
    };
    (0..size).map(next).collect()
}

fn far_clash(random: &mut Random, size: usize) -> Vec<Command> {
    let mut commands = one_group(random, size);
    if let [first, .., last] = commands.as_mut_slice()
        && let Some(written) = first.target()
    {
        *last = random.pick(&[Command::read(written), write_or_read(last.source(), written)]);
    }
    commands
}

/// Nearly every name appears, so any two that a solution confuses are likely to meet.
fn one_group(random: &mut Random, size: usize) -> Vec<Command> {
    let names = shuffled_names(1..=3, random);
    let (targets, sources) = names.split_at(10_000);
    let next = |(index, &source): (usize, &Name)| match targets.get(index) {
        Some(&target) if index == 0 || !random.one_in(10) => write_or_read(source, target),
        _ => Command::read(source),
    };
    sources.iter().cycle().take(size).enumerate().map(next).collect()
}

/// Two READs to three WRITEs.
fn commands_over(names: &[Name], random: &mut Random, size: usize) -> Vec<Command> {
    let next = |_| {
        let source = random.below(names.len());
        let target = (source + 1 + random.below(names.len() - 1)) % names.len();
        if random.below(5) < 2 {
            Command::read(names[source])
        } else {
            write_or_read(names[source], names[target])
        }
    };
    (0..size).map(next).collect()
}

fn write_or_read(source: Name, target: Name) -> Command {
    Command::write(source, target).unwrap_or(Command::read(source))
}

/// Few enough of these names that a program of this `size` uses them more than once.
fn some_of(spellings: &[impl AsRef<str>], random: &mut Random, size: usize) -> Vec<Name> {
    let mut names: Vec<Name> =
        spellings.iter().filter_map(|spelling| Name::new(spelling.as_ref())).collect();
    random.shuffle(&mut names);
    names.truncate(3 + size / 3);
    names
}

/// Each length is as likely as the others, until its names run out.
fn distinct_names(random: &mut Random, count: usize) -> Vec<Name> {
    let mut unused = [1, 2, 3].map(|length| shuffled_names(length..=length, random));
    (0..count).filter_map(|_| unused[random.below(3)].pop().or_else(|| unused[2].pop())).collect()
}

fn shuffled_names(lengths: RangeInclusive<u32>, random: &mut Random) -> Vec<Name> {
    let mut names: Vec<Name> = lengths.flat_map(all_names).collect();
    random.shuffle(&mut names);
    names
}

/// Every name of this `length`, in alphabetical order: a name's rank, written in base 26.
pub(crate) fn all_names(length: u32) -> impl Iterator<Item = Name> {
    (0..26_u16.pow(length)).filter_map(move |mut rank| {
        let mut letters = [0; 3];
        for letter in letters[..length as usize].iter_mut().rev() {
            *letter = b'A' + (rank % 26) as u8;
            rank /= 26;
        }
        Name::from_letters(letters)
    })
}
