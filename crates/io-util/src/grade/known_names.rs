//! The names by which files and folders in a hand-in are known.

use std::path::Path;

/// In any letter case. A `*` stands for any text.
type Names = &'static [&'static str];

const HIDDEN: Names = &[".*", "__MACOSX"];
pub(super) const VENV_PART: Names =
    &["pyvenv.cfg", "CACHEDIR.TAG", "bin", "Scripts", "include", "lib", "lib64", "share", "etc"];
pub(super) const EDITORS_COPY: Names = &["tempCodeRunnerFile.*"];
pub(super) const PACKAGING: Names = &["__init__.py", "module-info.java", "package-info.java"];
pub(super) const TEST: Names = &["test_*.py", "*_test.py", "*.test.js", "test", "tests"];
pub(super) const OTHER_LANGUAGE: Names = &["*.kt", "*.cs", "*.go", "*.rb", "*.swift", "*.ipynb"];
pub(super) const ARCHIVE: Names = &["*.zip", "*.7z", "*.rar", "*.tar", "*.gz", "*.tgz"];

/// Whether the last part of `path` is one of these `names`.
pub(super) fn is_named(path: &Path, names: Names) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let mut patterns = names.iter().map(|pattern| pattern.to_lowercase());
    patterns.any(|pattern| match pattern.split_once('*') {
        Some((start, end)) => name.starts_with(start) && name.ends_with(end),
        None => name == pattern,
    })
}

pub(super) fn is_litter(path: &Path) -> bool {
    is_named(path, HIDDEN) && !is_venv(path)
}

pub(super) fn is_venv(folder: &Path) -> bool {
    holds(folder, "pyvenv.cfg")
}

pub(super) fn is_conda(folder: &Path) -> bool {
    holds(folder, "conda-meta/history")
}

pub(super) fn is_tools_folder(folder: &Path) -> bool {
    is_named(folder, &["node_modules", "CMakeFiles"]) || holds(folder, "CACHEDIR.TAG")
}

/// With no link on the way.
fn holds(folder: &Path, file: &str) -> bool {
    let mut way = Path::new(file).ancestors().map(|part| folder.join(part));
    // A last `/` would have the system follow the link.
    !way.any(|place| place.components().as_path().is_symlink()) && folder.join(file).is_file()
}

#[cfg(test)]
mod tests {
    #[test]
    fn letter_case_counts_in_no_part_of_a_pattern() {
        for names in [&["*Test.java"], &["Main*"], &["MainTest.java"]] {
            let is_named = |name: &str| super::is_named(name.as_ref(), names);
            assert!(is_named("MainTest.java") && is_named("mAINtEST.JAVA"), "{names:?}");
            assert!(!is_named("Test.py"), "{names:?}");
        }
    }
}
