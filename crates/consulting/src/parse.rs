//! The grammar of a line: `READ NAME`, `WRITE NAME TO NAME` or `EXIT`, perhaps after `NUMBER:`.

use io_util::grammar::{Found, Mismatch, Parsed, Value, field_of, keyword, letters};
use nom::Parser;
use nom::branch::alt;
use nom::character::complete::{char, digit1, space0};
use nom::combinator::opt;
use nom::sequence::{delimited, preceded};

use crate::{Command, Name};

pub(crate) fn command(text: &[u8]) -> Parsed<'_, Command> {
    let source = || field_of(name, no_name);
    let to = field_of(keyword("TO"), no_to);
    let target =
        |source| field_of(name.map_opt(move |target| Command::write(source, target)), no_target);

    let read = preceded(verb("READ"), source()).map(Command::read);
    let write = delimited(verb("WRITE"), source(), to).flat_map(target);
    preceded(opt(line_number), alt((read, write))).parse(text)
}

pub(crate) fn exit(text: &[u8]) -> Parsed<'_, ()> {
    preceded(opt(line_number), verb("EXIT")).parse(text)
}

/// The statement numbers its examples' lines, and people paste them so.
fn line_number(text: &[u8]) -> Parsed<'_, ()> {
    (digit1, space0, char(':'), space0).map(drop).parse(text)
}

fn verb<'a>(word: &'static str) -> impl Parser<&'a [u8], Output = (), Error = Mismatch> {
    field_of(keyword(word), no_verb)
}

fn name(text: &[u8]) -> Value<'_, Name> {
    letters::<3>.map_opt(Name::from_letters).parse(text)
}

fn no_verb(found: Found) -> String {
    if found.bytes().eq_ignore_ascii_case(b"WAIT") {
        "an input has no WAIT: this looks like an answer, and `consulting check` judges answers"
            .into()
    } else {
        format!("expected READ, WRITE or EXIT, found {found}")
    }
}

fn no_to(found: Found) -> String {
    format!("expected TO, found {found}")
}

fn no_name(found: Found) -> String {
    format!("expected a memory name of 1 to 3 letters, A to Z, found {found}")
}

fn no_target(found: Found) -> String {
    match name(found.bytes()) {
        Ok(([], name)) => format!("the two memories of a WRITE must differ, but both are {name}"),
        _ => no_name(found),
    }
}
