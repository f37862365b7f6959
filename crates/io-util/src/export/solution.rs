//! One Rust file to submit.

use anyhow::Context;

use crate::Problem;

/// The root of [`Problem::SUBMISSION`], and under it the modules that it declares.
pub(crate) fn solution<P: Problem>() -> anyhow::Result<String> {
    let ((_, root), modules) = P::SUBMISSION.split_first().with_context(|| {
        format!("{} has no solution to export: its `Problem::SUBMISSION` is missing", P::NAME)
    })?;
    let is_declaration =
        |line: &str| modules.iter().any(|(name, _)| line == format!("pub mod {name};"));
    let root: String =
        root.lines().filter(|line| !is_declaration(line)).flat_map(|line| [line, "\n"]).collect();
    let is_for_maintainers =
        |part: &str| part.starts_with("// `export solution` ") && part.lines().count() == 2;
    let modules = modules.iter().map(|(name, text)| {
        let parts = text.split_inclusive("\n\n");
        let text: String = parts.filter(|part| !is_for_maintainers(part)).collect();
        format!("\npub mod {name} {{\n{text}}} // mod {name}\n")
    });
    Ok(root.replace("\n\n\n", "\n\n") + &modules.collect::<String>())
}
