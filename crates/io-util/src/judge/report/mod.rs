//! The words for an outcome: a whole report for a [`single`] solution, or a [`Row`] of a table.

mod cause;
mod excerpt;
mod focus;
mod notes;
mod progress;
mod row;
mod single;
mod warnings;

pub(crate) use progress::Progress;
pub(crate) use row::Row;
