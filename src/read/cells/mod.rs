//! The fourth stage: cuts one case's rows into cells, and checks them against its header.

mod drawing;
mod grid;
mod layout;
mod margins;
mod separators;
mod size;
mod spacing;
mod survey;

pub use grid::CellGrid;

use super::error::TextFault;
use super::rules::CaseRules;
use super::shape::Header;
use super::strip::Strip;
use crate::puzzles::{Board, LONGEST_SIDE};
use crate::work::Meter;
use layout::{GridRow, RowLayout};
use survey::Survey;

/// `top` is where a fault of the whole grid is put.
pub async fn cut<'a>(
    text: &'a str,
    strips: impl Iterator<Item = Strip> + Clone,
    header: &Header,
    top: usize,
    rules: CaseRules<'_>,
    meter: &Meter,
) -> Result<CellGrid<'a>, TextFault> {
    let (height, first) = (strips.clone().take(LONGEST_SIDE + 1).count(), strips.clone().next());
    // Cutting every row takes seconds at the limit, so first see what the header or the top row allows.
    let least_width = first.map_or(1, |row| layout::least_width(row, text));
    let stated =
        header.sizes().first().copied().filter(|it| header.numbers().len() == 2 && it.rows.min(it.cols) > 0);
    stated
        .map_or(Ok(()), |size| Board::check_size(size.rows as u64, size.cols as u64))
        .and(Board::check_size(height.max(1) as u64, least_width as u64))
        .map_err(|message| TextFault::new(top, message))?;
    if height == 0 {
        return Err(TextFault::new(top, "these numbers look like a header, but no rows follow them"));
    }

    let mut rows: Vec<GridRow> = strips.map(|strip| GridRow { strip, source: strip.of(text) }).collect();
    let widths: Vec<usize> = header.sizes_with(height).iter().map(|it| it.cols as usize).collect();
    let (layout, has_spaces) = lay_out(text, &mut rows, &widths, rules, meter).await?;
    let mut grid = CellGrid::encode(text, rows, layout, has_spaces, meter).await?;
    grid.is_octile = header.is_octile;
    // A drawing's header may count its characters or its cells.
    if widths.is_empty() {
        drawing::read(&mut grid, rules, meter).await;
    }
    size::check(&mut grid, header, top)?;
    if !widths.is_empty() {
        drawing::read(&mut grid, rules, meter).await;
    }
    Ok(grid)
}

/// Finds the layout and whether spaces are cells, and takes the margins off the rows.
async fn lay_out(
    text: &str,
    rows: &mut [GridRow<'_>],
    widths: &[usize],
    rules: CaseRules<'_>,
    meter: &Meter,
) -> Result<(RowLayout, bool), TextFault> {
    if rows.iter().all(|row| row.strip.is_plain) {
        return Ok((RowLayout::Packed, false));
    }
    let separated = separators::choose(text, rows, rules)?;
    meter.spend(rows.iter().map(|row| row.source.len() / 8).sum()).await;
    if let Some(layout) = separated {
        return Ok((layout, false));
    }
    let Some(survey) = Survey::of(rows, rules, meter).await else { return Ok((RowLayout::Packed, false)) };
    match spacing::choose(text, rows, &survey, widths, rules, meter).await? {
        RowLayout::Spaced => Ok((RowLayout::Spaced, false)),
        layout => Ok((layout, margins::trim(text, rows, &survey, layout, widths, rules, meter).await?)),
    }
}
