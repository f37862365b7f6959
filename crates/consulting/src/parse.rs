//! The grammar of a line: `READ NAME`, `WRITE NAME TO NAME` or `EXIT`, perhaps after `NUMBER:`.

use std::hint::cold_path;

use io_util::grammar::{Found, Parsed, Value, field, keyword, map_opt, matched};
use nom::Parser;
use nom::character::complete::{char, digit1, space0};
use nom::combinator::opt;
use nom::sequence::preceded;

use crate::{Command, Name};

#[inline(always)]
pub(crate) fn command(text: &[u8]) -> Parsed<'_, Command> {
    if let Ok(parsed) = read_or_write(text) {
        return Ok(parsed);
    }
    cold_path();
    let (text, _) = opt(line_number).parse(text)?;
    read_or_write(text)
}

#[inline(always)]
fn read_or_write(text: &[u8]) -> Parsed<'_, Command> {
    let source = field(name, no_name);
    if let Ok((text, ())) = field(keyword("READ"), no_verb).parse(text) {
        return source.map(Command::read).parse(text);
    }
    let write = field(keyword("WRITE"), no_verb);
    let to = field(keyword("TO"), |found| format!("expected TO, found {found}"));
    let (text, ((), source, ())) = (write, source, to).parse(text)?;
    field(map_opt(name, |target| Command::write(source, target)), no_target).parse(text)
}

pub(crate) fn exit(text: &[u8]) -> Parsed<'_, ()> {
    preceded(opt(line_number), field(keyword("EXIT"), no_verb)).parse(text)
}

/// The statement numbers its examples' lines, and people paste them so.
fn line_number(text: &[u8]) -> Parsed<'_, ()> {
    (digit1, space0, char(':'), space0).map(drop).parse(text)
}

#[inline(always)]
fn name(text: &[u8]) -> Value<'_, Name> {
    let (name, length) = Name::leading(text).ok_or(nom::Err::Error(()))?;
    matched(text, length, Some(name))
}

fn no_verb(found: Found) -> String {
    if found.bytes().eq_ignore_ascii_case(b"WAIT") {
        "an input has no WAIT: this looks like an answer, and `consulting check` judges answers"
            .into()
    } else {
        format!("expected READ, WRITE or EXIT, found {found}")
    }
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
