//! Keeps the folders that `judge` knows, which tools name in their messages, out of a student's report.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::env;
use std::path::{self, Path, PathBuf, is_separator};

use memchr::memmem;

use crate::judge::{Interrupted, Source, ToolCache};

/// The start of the name of each folder that we make in the temporary one.
const OUR_FOLDER: &[u8] = b".tmp";

pub(crate) struct MachineFolders {
    /// The folders to hide, the longest first.
    folders: Vec<PathBuf>,
    source: Vec<u8>,
}

impl MachineFolders {
    /// The folders of the tools for this `source`, of what the call has `named`, and of the user.
    pub(crate) fn find(
        source: &Path,
        named: &[PathBuf],
        tool_cache: &mut ToolCache,
    ) -> Result<Self, Interrupted> {
        let mut known = [named, &[env::temp_dir()], env::home_dir().as_slice()].concat();
        let source = Source::read(source).ok();
        if let Some(source) = &source {
            known.extend(tool_cache.places(source.language)?);
        }
        let forms = known.iter().flat_map(|path| [path::absolute(path), path.canonicalize()]);
        let folder_of = |path: PathBuf| {
            let folder = path.ancestors().find(|part| !part.is_file())?;
            // The root tells nothing, and a last separator is no part of a name.
            folder.parent().map(|_| folder.components().collect())
        };
        let distinct: BTreeSet<PathBuf> = forms.flatten().filter_map(folder_of).collect();
        let mut folders = Vec::from_iter(distinct);
        folders.sort_by_key(|folder| Reverse(folder.as_os_str().len()));
        Ok(Self { folders, source: source.map(|source| source.text).unwrap_or_default() })
    }

    /// The `text` with `...` in place of each folder, unless the student has written that path.
    pub(crate) fn hide(&self, text: &[u8]) -> Vec<u8> {
        let (mut shown, mut rest) = (Vec::new(), text);
        while let [first, others @ ..] = rest {
            let is_start = !shown.last().is_some_and(is_in_name);
            let after = if is_start { self.after_folder(rest) } else { None };
            shown.extend(after.map_or(&[*first][..], |_| b"..."));
            rest = after.unwrap_or(others);
        }
        shown
    }

    /// What follows the folder at the start of `text`, if that is one to hide.
    fn after_folder<'a>(&self, text: &'a [u8]) -> Option<&'a [u8]> {
        let mut afters = self.folders.iter().filter_map(|folder| strip_folder(text, folder));
        let after = afters.find(|after| !after.first().is_some_and(is_in_name))?;
        let end = skip(after, |byte| is_in_name(byte) || is_separator(char::from(*byte)));
        if memmem::find(&self.source, &text[..text.len() - end.len()]).is_some() {
            return None;
        }
        let in_ours = after.get(1..).filter(|name| name.starts_with(OUR_FOLDER));
        Some(in_ours.map_or(after, |name| skip(name, is_in_name)))
    }
}

/// What follows this `folder` at the start of `text`. A URL may spell any of its bytes as `%20` does.
fn strip_folder<'a>(text: &'a [u8], folder: &Path) -> Option<&'a [u8]> {
    folder.as_os_str().as_encoded_bytes().iter().try_fold(text, |rest, &byte| match rest {
        [b'%', high, low, after @ ..] if format!("{byte:02X}").as_bytes() == [*high, *low] => {
            Some(after)
        }
        [b'/', after @ ..] if is_separator(byte.into()) => Some(after),
        _ => rest.strip_prefix(&[byte]),
    })
}

fn skip(text: &[u8], is_skipped: impl Fn(&u8) -> bool) -> &[u8] {
    &text[text.iter().take_while(|byte| is_skipped(byte)).count()..]
}

fn is_in_name(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || b"._-".contains(byte)
}
