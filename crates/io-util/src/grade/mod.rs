//! Grades a class: which file is each student's solution, and what the marks say.
//!
//! It prints nothing, and picks no exit status.

mod class_privacy;
mod hand_ins;
mod known_names;
mod machine_folders;
mod reports_folder;
mod row_remarks;
mod source_ranking;
mod student_files;

pub(crate) use class_privacy::ensure_out_of_reach;
pub(crate) use hand_ins::{Class, HandIn, ensure_no_archive};
pub(crate) use machine_folders::MachineFolders;
pub(crate) use reports_folder::Reports;
