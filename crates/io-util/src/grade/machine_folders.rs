//! Keeps the folders that `judge` knows, which tools name in their messages, out of a student's report.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::env;
use std::path::{self, Path, PathBuf, is_separator};

use tempfile::env::temp_dir;

use crate::judge::{Interrupted, Source, ToolCache};

/// The start of the name of each folder that we make in the temporary one.
const OUR_FOLDER: &str = ".tmp";
/// How much of a path after its folder is compared with the student's own. One line can hold a
/// million folders, so reading on to its end from each would stall a class.
const COMPARED_BYTES: usize = 100;

pub(crate) struct MachineFolders {
    /// The folders to hide, the longest first.
    folders: Vec<PathBuf>,
    /// How the path of each folder of ours starts. No longer name can end in that by chance.
    ours: PathBuf,
    source: Vec<u8>,
}

impl MachineFolders {
    /// The folders of the tools for this `source`, of what the call has `named`, and of the user.
    pub(crate) fn find(
        source: &Path,
        named: &[PathBuf],
        tool_cache: &mut ToolCache,
    ) -> Result<Self, Interrupted> {
        let mut known = [named, &[temp_dir()], env::home_dir().as_slice()].concat();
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
        let ours = temp_dir().canonicalize().unwrap_or_default().join(OUR_FOLDER);
        Ok(Self { folders, ours, source: source.map(|source| source.text).unwrap_or_default() })
    }

    /// The `text` with `...` in place of each folder, unless the student has written that path.
    pub(crate) fn hide(&self, text: &[u8]) -> Vec<u8> {
        let in_source =
            (0..self.source.len()).filter_map(|start| self.path_at(&self.source[start..]));
        let written: BTreeSet<&[u8]> = in_source.map(|(path, _)| path).collect();
        let is_own = |path| written.range(path..).next().is_some_and(|own| own.starts_with(path));
        let (mut shown, mut rest) = (Vec::new(), text);
        while let [first, others @ ..] = rest {
            let is_start =
                !shown.last().is_some_and(is_in_name) || strip_folder(rest, &self.ours).is_some();
            let path = if is_start { self.path_at(rest) } else { None };
            let after = path.filter(|&(path, _)| !is_own(path)).map(|(_, after)| after);
            shown.extend(after.map_or(&[*first][..], |_| b"..."));
            rest = after.unwrap_or(others);
        }
        shown
    }

    /// The path at the start of `text`, if it is in a folder to hide, and what follows that folder.
    fn path_at<'a>(&self, text: &'a [u8]) -> Option<(&'a [u8], &'a [u8])> {
        let mut afters = self.folders.iter().filter_map(|folder| strip_folder(text, folder));
        let after = afters.find(|after| !after.first().is_some_and(is_in_name))?;
        let is_in_path = |byte: &&u8| is_in_name(byte) || is_separator(char::from(**byte));
        let inside = after.iter().take(COMPARED_BYTES).take_while(is_in_path).count();
        let in_ours = after.get(1..).filter(|name| name.starts_with(OUR_FOLDER.as_bytes()));
        Some((&text[..text.len() - after.len() + inside], in_ours.map_or(after, after_name)))
    }
}

/// What follows this `folder` at the start of `text`. A URL may spell any of its bytes as `%20` does.
fn strip_folder<'a>(text: &'a [u8], folder: &Path) -> Option<&'a [u8]> {
    let hex = |byte: u8| [byte / 16, byte % 16].map(|digit| b"0123456789ABCDEF"[digit as usize]);
    let separators = || text.iter().filter(|&&byte| is_separator(byte.into())).count();
    folder.as_os_str().as_encoded_bytes().iter().try_fold(text, |rest, &byte| match rest {
        [b'%', high, low, after @ ..] if hex(byte) == [*high, *low] => Some(after),
        [b'/', after @ ..] if is_separator(byte.into()) => Some(after),
        // A stopped run's output may end in the middle of a folder. But `/t` may be a typo for `\t`.
        [] if separators() > 1 => Some(rest),
        _ => rest.strip_prefix(&[byte]),
    })
}

fn after_name(text: &[u8]) -> &[u8] {
    &text[text.iter().take_while(|byte| is_in_name(byte)).count()..]
}

fn is_in_name(byte: &u8) -> bool {
    byte.is_ascii_alphanumeric() || b"._-".contains(byte)
}
