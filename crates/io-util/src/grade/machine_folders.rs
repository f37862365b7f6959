//! Keeps this machine's folders, which tools name in their messages, out of a student's report.

use std::path::{Path, is_separator};

/// `/dev/` in a quoted line of source tells nothing of the machine, and has only two.
const LEAST_SEPARATORS: usize = 3;

/// The `report` with `...` in place of each folder that exists here.
pub(crate) fn without_folders(report: &str) -> String {
    let (mut kept, mut rest) = (String::new(), report);
    while let Some(start) = rest.find(is_separator) {
        let path = &rest[start..];
        let ends = path.match_indices(is_separator).map(|(end, _)| end);
        let folders = ends.take_while(|&end| Path::new(&path[..=end]).is_dir());
        let longest = folders
            .filter(|&end| !path[..end].ends_with(is_separator))
            .skip(LEAST_SEPARATORS - 1)
            .last();
        kept += &rest[..start];
        kept += longest.map_or("", |_| "...");
        let end = longest.unwrap_or(0);
        kept += &path[end..=end];
        rest = &path[end + 1..];
    }
    kept + rest
}
