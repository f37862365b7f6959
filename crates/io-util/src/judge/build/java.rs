//! Java's classes: the one that dictates the file's name, and the one to run.

use std::fs;
use std::path::Path;

use anyhow::{Context, anyhow};
use cafebabe::{ClassAccessFlags, ClassFile, MethodAccessFlags, MethodInfo, ParseOptions};
use memchr::memmem;
use walkdir::WalkDir;

use super::source::Source;
use crate::text::escaped;

/// What the sites run.
const MAIN: &str = "Main";

/// A first guess at the public class. The compiler corrects a wrong one, at the cost of a call.
pub(super) fn likely_class(source: &Source) -> &str {
    let declaration = format!("public class {}", source.stem);
    let is_declared = memmem::find(&source.text, declaration.as_bytes()).is_some();
    if is_declared && is_class_name(&source.stem) { &source.stem } else { MAIN }
}

/// The public class, if the compiler's `errors` ask for a file of its name.
pub(super) fn class_demanded(errors: &[u8]) -> Option<String> {
    let errors = String::from_utf8_lossy(errors);
    let (_, rest) = errors.split_once("should be declared in a file named ")?;
    let (class, _) = rest.split_once(".java")?;
    is_class_name(class).then(|| class.into())
}

fn is_class_name(name: &str) -> bool {
    name.chars().all(|letter| letter.is_alphanumeric() || "_$".contains(letter))
}

/// The whole name of the class to run among those built in `folder`, or why there is none.
pub(super) fn main_class(folder: &Path, stem: &str) -> anyhow::Result<Result<String, String>> {
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let path = entry?.into_path();
        if path.extension().is_some_and(|ending| ending == "class") {
            files.push(fs::read(path)?);
        }
    }
    let mut options = ParseOptions::default();
    options.parse_bytecode(false);
    let parsed = files.iter().map(|bytes| {
        cafebabe::parse_class_with_options(bytes, &options)
            .map_err(|error| anyhow!(escaped(error.to_string().as_bytes())))
    });
    let classes: Vec<ClassFile> =
        parsed.collect::<anyhow::Result<_>>().context("cannot read a class that javac made")?;
    Ok(choose(&classes, stem).map(|class| class.this_class.replace('/', ".")))
}

fn choose<'a>(classes: &'a [ClassFile<'a>], stem: &str) -> Result<&'a ClassFile<'a>, String> {
    let with = |is_main: fn(&MethodInfo) -> bool| -> Vec<&ClassFile> {
        classes.iter().filter(|class| has_method(class, is_main, classes)).collect()
    };
    let mut runnable = with(is_classic_main);
    if runnable.is_empty() {
        // Java 25 takes other forms too, and an older one says what is wrong with them.
        runnable = with(|method| method.name == "main");
    }
    let named = |name: &str| {
        runnable.iter().find(|class| class.this_class.rsplit('/').next() == Some(name))
    };
    let is_outer_public = |class: &&&ClassFile| {
        class.access_flags.contains(ClassAccessFlags::PUBLIC) && !class.this_class.contains('$')
    };
    let preferred =
        named(MAIN).or_else(|| runnable.iter().find(is_outer_public)).or_else(|| named(stem));
    match (preferred, &runnable[..]) {
        (Some(class), _) | (None, [class]) => Ok(class),
        (None, []) => Err("no class has a method main".into()),
        (None, [first, second, ..]) => Err(format!(
            "{} and {} both have a method main: name the one to run {MAIN}",
            first.this_class, second.this_class
        )),
    }
}

/// Whether `class` declares such a method, or inherits it from one of `classes`.
fn has_method(
    class: &ClassFile,
    is_wanted: fn(&MethodInfo) -> bool,
    classes: &[ClassFile],
) -> bool {
    let parent =
        classes.iter().find(|other| class.super_class.as_deref() == Some(&*other.this_class));
    class.methods.iter().any(is_wanted)
        || parent.is_some_and(|parent| has_method(parent, is_wanted, classes))
}

fn is_classic_main(method: &MethodInfo) -> bool {
    method.name == "main"
        && method.access_flags.contains(MethodAccessFlags::PUBLIC | MethodAccessFlags::STATIC)
        && method.descriptor.to_string() == "([Ljava/lang/String;)V"
}

/// What to change so that a site finds the class of this whole name.
pub(super) fn advice(class: &str) -> Option<String> {
    let class = escaped(class.as_bytes());
    let (package, name) = class.rsplit_once('.').unwrap_or(("", &class));
    let mut changes = Vec::new();
    if !package.is_empty() {
        changes.push(format!("remove the line `package {package};`"));
    }
    if name.contains('$') {
        changes.push(format!("move the method main to an outer class {MAIN}"));
    } else if name != MAIN {
        changes.push(format!("rename the class {name} to {MAIN}"));
    }
    (!changes.is_empty()).then(|| format!("before you submit, {}", changes.join(" and ")))
}
