//! Tables in the terminal.

use crate::draw::DIM;
use crate::output::Output;

/// Prints `rows` under `heads`, with the first column to the left and the others to the right.
pub fn print(heads: Vec<String>, rows: Vec<Vec<String>>, out: Output) {
    let width_of =
        |column: usize| rows.iter().chain([&heads]).map(|row| row[column].chars().count()).max();
    let widths: Vec<usize> = (0..heads.len()).filter_map(width_of).collect();
    let line = |row: &[String]| {
        let cell = |(column, (text, &width)): (usize, (&String, &usize))| match column {
            0 => format!("{text:<width$}"),
            _ => format!("  {text:>width$}"),
        };
        row.iter().zip(&widths).enumerate().map(cell).collect::<String>().trim_end().to_owned()
    };
    out.print(&format!("{DIM}{}{DIM:#}", line(&heads)));
    rows.iter().for_each(|row| out.print(&line(row)));
}
