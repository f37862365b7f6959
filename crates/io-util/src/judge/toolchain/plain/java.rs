//! Java's classes: the one that dictates the file's name, and the one to run.

use std::collections::HashMap;
use std::path::{MAIN_SEPARATOR, Path};
use std::{fs, iter};

use cafebabe::{MethodAccessFlags, MethodInfo, ParseOptions};
use walkdir::WalkDir;

use super::source::Source;
use crate::text::{escaped, has};

/// The class that the sites run.
pub(crate) const MAIN: &str = "Main";
/// The values of `TieredStopAtLevel` without and with the optimising compiler. That one's own work
/// can take most of a short run's time, but hot loops need it.
pub(crate) const QUICK_COMPILER: &str = "1";
pub(crate) const BOTH_COMPILERS: &str = "4";
/// The version of class files from which `main` need not be public or static, or take arguments.
const JAVA_25: u16 = 69;

/// A first guess at the public class. The compiler corrects a wrong one, at the cost of a call.
pub(crate) fn likely_class(source: &Source) -> &str {
    let declaration = format!("public class {}", source.stem);
    let is_declared = has(&source.text, &declaration);
    if is_declared && is_class_name(&source.stem) { &source.stem } else { MAIN }
}

/// The public class, if the compiler's `errors` ask for a file of its name.
pub(crate) fn class_demanded(errors: &[u8]) -> Option<String> {
    let errors = String::from_utf8_lossy(errors);
    let (_, rest) = errors.split_once("should be declared in a file named ")?;
    let (class, _) = rest.split_once(".java")?;
    is_class_name(class).then(|| class.into())
}

fn is_class_name(name: &str) -> bool {
    name.chars().all(|letter| letter.is_alphanumeric() || "_$".contains(letter))
}

/// The whole name of the class to run among those built in `folder`, or why there is none. Of
/// several it is `Main`, or else the first that has one of the `preferred` names.
pub(crate) fn main_class(
    folder: &Path,
    preferred: [&str; 2],
) -> anyhow::Result<Result<String, String>> {
    let mut classes = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let path = entry?.into_path();
        if path.extension().is_some_and(|ending| ending == "class") {
            let place = path.strip_prefix(folder)?.with_extension("");
            let name = place.to_string_lossy().replace(MAIN_SEPARATOR, ".");
            classes.push(JavaClass::read(name, &fs::read(path)?));
        }
    }
    Ok(choose(&classes, preferred).map(|class| class.name.clone()))
}

fn choose<'a>(classes: &'a [JavaClass], preferred: [&str; 2]) -> Result<&'a JavaClass, String> {
    let best = classes.iter().map(|class| class.main).max().filter(|&main| main != Main::Missing);
    let by_name: HashMap<_, _> = classes.iter().map(|class| (&class.name, class)).collect();
    let parent = |class: &&JavaClass| by_name.get(class.parent.as_ref()?).copied();
    let inherited = |class| iter::successors(Some(class), parent).map(|class| class.main).max();
    let runnable: Vec<_> = classes.iter().filter(|&class| inherited(class) == best).collect();
    let named =
        |name: &str| runnable.iter().find(|class| class.name.rsplit('.').next() == Some(name));
    match ([MAIN].into_iter().chain(preferred).find_map(named), &runnable[..]) {
        (Some(class), _) | (None, [class]) => Ok(class),
        (None, []) => Err("no class has a method main".into()),
        (None, [first, second, ..]) => Err(format!(
            "{} and {} both have a method main: name the one to run {MAIN}",
            first.name, second.name
        )),
    }
}

struct JavaClass {
    /// The class's name with its package, as the parent's is too.
    name: String,
    parent: Option<String>,
    main: Main,
}

/// The method `main`, from the worst to the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Main {
    Missing,
    /// A `main` that cannot run. If no class has a better one, `java` says what is wrong with it.
    Misdeclared,
    Runnable,
}

impl JavaClass {
    fn read(name: String, bytes: &[u8]) -> Self {
        let mut options = ParseOptions::default();
        options.parse_bytecode(false);
        let Ok(class) = cafebabe::parse_class_with_options(bytes, &options) else {
            // cafebabe refuses some classes that javac makes. A name stands after its length.
            let main = if has(bytes, "\0\x04main") { Main::Runnable } else { Main::Missing };
            return Self { name, parent: None, main };
        };
        let mains = class.methods.iter().map(|method| as_main(method, class.major_version));
        let parent = class.super_class.as_ref().map(|parent| parent.replace('/', "."));
        Self { name, parent, main: mains.max().unwrap_or(Main::Missing) }
    }
}

fn as_main(method: &MethodInfo, version: u16) -> Main {
    if method.name != "main" {
        return Main::Missing;
    }
    let is = |flags: MethodAccessFlags| method.access_flags.contains(flags);
    let is_any_form = version >= JAVA_25 && !is(MethodAccessFlags::PRIVATE);
    let is_classic = is(MethodAccessFlags::PUBLIC | MethodAccessFlags::STATIC);
    match method.descriptor.to_string().as_str() {
        "([Ljava/lang/String;)V" if is_classic || is_any_form => Main::Runnable,
        "()V" if is_any_form => Main::Runnable,
        _ => Main::Misdeclared,
    }
}

/// What to change so that a site finds the class of this whole name.
pub(crate) fn advice(class: &str) -> Option<String> {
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
