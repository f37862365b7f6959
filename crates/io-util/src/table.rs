//! Aligned tables for `explain`. Widths are declared, so rows go out as they come.

use std::fmt::{Display, Write as _};
use std::io;

use crate::Output;

/// A column's title, width and alignment.
#[derive(Clone, Copy, Debug)]
pub struct Column {
    title: &'static str,
    width: usize,
    is_numeric: bool,
}

impl Column {
    /// A left-aligned column for ASCII text of up to `width` characters.
    pub fn text(title: &'static str, width: usize) -> Self {
        Self { title, width: width.max(title.len()), is_numeric: false }
    }

    /// A right-aligned column for numbers up to `largest`.
    pub fn numbers(title: &'static str, largest: usize) -> Self {
        Self { is_numeric: true, ..Self::text(title, largest.to_string().len()) }
    }
}

/// A table that is being written.
pub struct Table<'a, const N: usize> {
    out: &'a mut Output<'a>,
    columns: [Column; N],
    line: String,
}

impl<'a, const N: usize> Table<'a, N> {
    /// Writes the titles.
    ///
    /// # Errors
    ///
    /// A failed write.
    pub fn start(out: &'a mut Output, columns: [Column; N]) -> io::Result<Self> {
        let mut table = Self { out, columns, line: String::new() };
        table.row(columns.each_ref().map(|column| &column.title as &dyn Display))?;
        Ok(table)
    }

    /// Writes one row.
    ///
    /// # Errors
    ///
    /// A failed write.
    pub fn row(&mut self, cells: [&dyn Display; N]) -> io::Result<()> {
        self.line.clear();
        for (cell, column) in cells.iter().zip(&self.columns) {
            let start = self.line.len();
            write!(self.line, "{cell}  ").map_err(io::Error::other)?;
            let padding = (start + column.width + 2).saturating_sub(self.line.len());
            self.line.insert_str(
                if column.is_numeric { start } else { self.line.len() },
                &" ".repeat(padding),
            );
        }
        writeln!(self.out, "{}", self.line.trim_end())
    }
}
