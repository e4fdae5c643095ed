//! Holds a grid to its header, and to the limits.

use super::grid::CellGrid;
use crate::cell::Cell;
use crate::prose::counted;
use crate::puzzles::Board;
use crate::read::error::TextFault;
use crate::read::shape::{Header, Size};

/// Sets the grid's width from its header, if it has one. `top` is where a fault of the whole grid is put.
pub fn check(grid: &mut CellGrid, header: &Header, top: usize) -> Result<(), TextFault> {
    let (height, widest) = (grid.codes_by_row.len() as i64, grid.cols as i64);
    let sizes = header.sizes();
    let holds = |size: &Size| size.cols == widest || (size.cols > widest && grid.has_spaces);
    let exact = header.sizes_with(height as usize).into_iter().find(holds);
    if let Some(size) = exact {
        (grid.cols, grid.other_numbers) = (size.cols as usize, header.others(size));
    }
    Board::check_size(height as u64, grid.cols as u64).map_err(|message| TextFault::new(top, message))?;

    let misfit = |cols: i64| {
        grid.codes_by_row
            .iter()
            .position(|row| row.len() as i64 > cols || ((row.len() as i64) < cols && !grid.has_spaces))
    };
    let width_of = |row: usize| grid.codes_by_row[row].len() as i64;
    let at =
        |row: usize, col: i64, message: String| Err(grid.fault(Cell::new(row as i32, col as i32), message));
    // The size that is nearest to the truth says best what is wrong.
    let fits = |size: &&Size| {
        usize::from(size.rows == height)
            + (0..height as usize).take(3).filter(|&row| width_of(row) == size.cols).count()
    };
    match exact.or(sizes.iter().rev().max_by_key(fits).copied()) {
        None => check_ragged(grid),
        Some(Size { rows, numbers: (_, 1), .. }) if exact.is_none() => {
            let message = format!(
                "a header gives the rows and the columns, but this grid is {height}×{widest} and its header says only {rows}"
            );
            Err(TextFault::new(top, message))
        }
        Some(Size { rows, cols, .. }) if rows.min(cols) <= 0 => Err(TextFault::new(
            top,
            format!("the header says {rows} by {cols}, but this grid is {height}×{widest}"),
        )),
        Some(Size { cols, .. }) if let Some(row) = misfit(cols) => at(
            row,
            width_of(row).min(cols),
            format!("the header says {}, but this row has {}", counted(cols as u64, "column"), width_of(row)),
        ),
        Some(Size { rows, .. }) if height > rows => at(
            rows as usize,
            0,
            format!("the header says {}, but there are {height}", counted(rows as u64, "row")),
        ),
        Some(Size { rows, .. }) if height < rows => {
            Err(TextFault::new(top, format!("the header says {rows} rows, but there are only {height}")))
        }
        Some(_) => Ok(()),
    }
}

/// Short rows are filled out, unless something shows that they were not meant to be short.
fn check_ragged(grid: &CellGrid) -> Result<(), TextFault> {
    let Some(short) = grid.codes_by_row.iter().position(|row| row.len() != grid.cols) else { return Ok(()) };
    let solid = |row: &[u8]| row.len() - memchr::memchr_iter(b' ', row).count();
    let is_shifted = || {
        let rows = || grid.codes_by_row.iter();
        rows().all(|row| solid(row) == solid(&grid.codes_by_row[0]))
            && rows().any(|row| row.len() == solid(row))
    };
    if grid.has_typography() {
        let width = grid.codes_by_row[short].len();
        let message = format!(
            "this row has {width} cells and the longest has {}; a long dash counts as one cell \
             and “…” as three, so a word processor may have changed the rows",
            grid.cols
        );
        Err(grid.fault(Cell::new(short as i32, width as i32), message))
    } else if let Some(space) = grid.cells_with(b' ').next().filter(|_| is_shifted()) {
        Err(grid.fault(space, "a space here shifts this row against the others"))
    } else {
        Ok(())
    }
}
