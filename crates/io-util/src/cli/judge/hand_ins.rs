//! Finds each student's source among the files and folders that are named, and loses none.

use std::path::{Path, PathBuf};

use anyhow::anyhow;
use walkdir::{DirEntry, WalkDir};

use super::set_aside::{Kind, is_a_tools_own, is_accessory, may_be_a_hand_in, why_no_source};
use crate::cli::files;
use crate::judge::Language;
use crate::text::{escaped, escaped_path};

/// How many of a folder's files a reason names.
const NAMES_SHOWN: usize = 3;

pub(super) struct HandIn {
    /// What its row is called.
    pub(super) name: PathBuf,
    /// The source to judge, or why this student's cannot be.
    pub(super) source: anyhow::Result<PathBuf>,
    /// A remark that names all the student's sources that were taken for no solution.
    pub(super) set_aside: Option<String>,
}

#[derive(Default)]
pub(super) struct Class {
    pub(super) hand_ins: Vec<HandIn>,
    /// What is no hand-in, and why.
    pub(super) skipped: Vec<(PathBuf, String)>,
}

impl Class {
    pub(super) fn find(arguments: &[PathBuf]) -> anyhow::Result<Self> {
        if let [folder] = arguments
            && folder.is_dir()
        {
            // The name of the only folder would say nothing.
            let mut class = Self::in_folder(folder)?;
            class
                .hand_ins
                .iter_mut()
                .for_each(|hand_in| hand_in.name = within(folder, &hand_in.name));
            class.skipped.iter_mut().for_each(|(name, _)| *name = within(folder, name));
            return Ok(class);
        }
        let mut class = Self::default();
        for argument in arguments {
            if argument.is_file() && !is_source(argument) {
                class.add_not_judged(argument.clone(), anyhow!(why_no_source(argument)));
                continue;
            }
            if !argument.is_dir() {
                class.add_source(argument.clone());
                continue;
            }
            match Self::in_folder(argument) {
                // Among several, a folder may be one student's, so it still gets a row.
                Ok(Self { hand_ins, skipped }) if hand_ins.is_empty() => {
                    let others: Vec<_> = skipped.into_iter().map(|(path, _)| path).collect();
                    class.add_not_judged(
                        argument.clone(),
                        anyhow!(no_source_among(&others, argument)),
                    );
                }
                Ok(Self { hand_ins, skipped }) => {
                    class.hand_ins.extend(hand_ins);
                    class.skipped.extend(skipped);
                }
                Err(error) => class.add_not_judged(argument.clone(), error),
            }
        }
        Ok(class)
    }

    fn in_folder(folder: &Path) -> anyhow::Result<Self> {
        let mut class = Self::default();
        for path in files::list(folder)?.into_iter().filter(|path| !Kind::Litter.covers(path)) {
            if path.is_dir() {
                class.add_subfolder(path);
            } else if is_source(&path) {
                class.add_source(path);
            } else {
                class.skip_file(path);
            }
        }
        Ok(class)
    }

    /// None of several sources is run, since they may be a library's.
    fn add_subfolder(&mut self, folder: PathBuf) {
        let (sources, others): (Vec<_>, Vec<_>) = match files_below(&folder) {
            Ok(files) => files.into_iter().partition(|file| is_source(file)),
            Err(error) => return self.add_not_judged(folder, error),
        };
        let (accessories, solutions): (Vec<_>, Vec<_>) =
            sources.iter().cloned().partition(|source| is_accessory(source, &sources, &folder));
        let (sources, set_aside) =
            if solutions.is_empty() { (accessories, Vec::new()) } else { (solutions, accessories) };
        let (name, source) = match &sources[..] {
            [] => {
                let reason = no_source_among(&others, &folder);
                return self.skipped.push((folder, reason));
            }
            [source] => (source.clone(), Ok(source.clone())),
            _ => {
                let (count, names) = (sources.len(), some_names(&sources, &folder));
                let reason = anyhow!(
                    "{count} sources ({names}), but a contest takes one file; if this folder is a \
                    class, name it in the call"
                );
                (folder.clone(), Err(reason))
            }
        };
        let set_aside = (!set_aside.is_empty())
            .then(|| format!("set aside on a guess: {}", names(&set_aside, &folder)));
        self.hand_ins.push(HandIn { name, source, set_aside });
        // The folder may be a whole section's, and these its other students'.
        for file in others.into_iter().filter(|file| may_be_a_hand_in(file)) {
            self.skip_file(file);
        }
    }

    fn skip_file(&mut self, file: PathBuf) {
        let reason = why_no_source(&file);
        self.skipped.push((file, reason));
    }

    fn add_source(&mut self, path: PathBuf) {
        self.hand_ins.push(HandIn { name: path.clone(), source: Ok(path), set_aside: None });
    }

    fn add_not_judged(&mut self, name: PathBuf, error: anyhow::Error) {
        self.hand_ins.push(HandIn { name, source: Err(error), set_aside: None });
    }
}

/// At any depth, but not through a link. A tool's folder stands in for what the tool put there.
fn files_below(folder: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let walk = WalkDir::new(folder).sort_by_file_name().into_iter();
    let is_ignored =
        |entry: &DirEntry| Kind::Litter.covers(entry.path()) || is_a_tools_own(entry.path());
    let mut files = Vec::new();
    for entry in walk.filter_entry(|entry| entry.depth() == 0 || !is_ignored(entry)) {
        let path =
            entry.map_err(|error| anyhow!(escaped(error.to_string().as_bytes())))?.into_path();
        if !path.is_dir() || Kind::ToolsFolder.covers(&path) {
            files.push(path);
        }
    }
    Ok(files)
}

fn no_source_among(paths: &[PathBuf], folder: &Path) -> String {
    let (tools, others): (Vec<_>, Vec<_>) =
        paths.iter().cloned().partition(|path| Kind::ToolsFolder.covers(path));
    let only = if others.is_empty() { "" } else { ", only " };
    let (tool_names, other_names) = (names(&tools, folder), some_names(&others, folder));
    match &tools[..] {
        [] => format!("no source in it{only}{other_names}"),
        [tool] if tool == folder => "a folder that a tool has filled: move any hand-in out".into(),
        _ => format!("no source outside what a tool has filled ({tool_names}){only}{other_names}"),
    }
}

fn some_names(paths: &[PathBuf], folder: &Path) -> String {
    let (shown, rest) = paths.split_at(paths.len().min(NAMES_SHOWN));
    names(shown, folder) + if rest.is_empty() { "" } else { ", ..." }
}

fn names(paths: &[PathBuf], folder: &Path) -> String {
    paths.iter().map(|path| escaped_path(&within(folder, path))).collect::<Vec<_>>().join(", ")
}

fn within(folder: &Path, path: &Path) -> PathBuf {
    path.strip_prefix(folder).unwrap_or(path).into()
}

fn is_source(path: &Path) -> bool {
    Language::of(path).is_some() && files::is_file_or_broken(path)
}
