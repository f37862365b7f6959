//! Refuses a class that the sandbox cannot hide from its own hand-ins.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use anyhow::bail;

use super::hand_ins::HandIn;
use crate::folders::real_place;
use crate::judge::{Language, ToolCache};
use crate::text::escaped_path;

/// Fails if one of the `hand_ins` could read another, or one of the `named` files and folders.
pub(crate) fn ensure_out_of_reach<'a>(
    hand_ins: &'a [HandIn],
    named: impl Iterator<Item = &'a PathBuf>,
    tool_cache: &mut ToolCache,
) -> anyhow::Result<()> {
    let sources = hand_ins.iter().filter_map(|hand_in| hand_in.source.as_ref().ok());
    let languages = sources.clone().filter_map(|source| Language::of(source));
    let languages: BTreeMap<_, _> = languages.map(|language| (language.name, language)).collect();
    let mut readable = BTreeSet::new();
    for language in languages.into_values() {
        readable.extend(tool_cache.readable(language)?);
    }
    for path in named.chain(sources) {
        let place = real_place(path)?;
        if let Some(folder) = readable.iter().find(|folder| place.starts_with(folder)) {
            bail!(
                "{} is within {}, which sources may read even in the sandbox: move it elsewhere",
                escaped_path(path),
                escaped_path(folder)
            );
        }
    }
    Ok(())
}
