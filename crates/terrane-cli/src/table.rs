//! Text in columns.

use crate::console::{DIM, plain};

/// `rows` under `headings`, indented. The first column is set left and the others right.
pub fn table(headings: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let headings: Vec<String> = headings.iter().map(plain).collect();
    let rows: Vec<Vec<String>> =
        rows.into_iter().map(|row| row.iter().map(plain).collect()).collect();
    let width = |column: usize| {
        let cells = rows.iter().chain([&headings]).filter_map(|row| row.get(column));
        cells.map(|cell| cell.chars().count()).max().unwrap_or(0)
    };
    let widths: Vec<usize> = (0..headings.len()).map(width).collect();
    let line = |row: &Vec<String>| -> String {
        let cell = |(column, (cell, &width)): (usize, (&String, &usize))| match column {
            0 => format!("  {cell:width$}"),
            _ => format!("  {cell:>width$}"),
        };
        row.iter().zip(&widths).enumerate().map(cell).collect()
    };
    let body: String = rows.iter().map(|row| line(row) + "\n").collect();
    format!("{DIM}{}{DIM:#}\n{body}", line(&headings))
}
