//! Which spaces around a grid are part of it.

use super::layout::{GridRow, RowLayout};
use super::survey::Survey;
use crate::read::error::TextFault;
use crate::read::position::line_from;
use crate::read::rules::CaseRules;
use crate::read::strip::Wrap;
use crate::read::symbol::{SPACE, grapheme_start, graphemes, last_grapheme, normal, width};
use crate::work::Meter;

/// Removes indentation and trailing spaces, but not spaces that are cells. Returns whether spaces are cells here.
/// `widths` are those that the header could mean.
pub async fn trim(
    text: &str,
    rows: &mut [GridRow<'_>],
    survey: &Survey,
    layout: RowLayout,
    widths: &[usize],
    rules: CaseRules<'_>,
    meter: &Meter,
) -> Result<bool, TextFault> {
    let &Survey { ref extents, has_any_space, .. } = survey;
    if rows.iter().all(|row| row.strip.wrap != Wrap::Bare) {
        return Ok(has_any_space);
    }
    let left = extents.iter().filter(|it| it.inner > 0).map(|it| it.indent).min().unwrap_or(0);
    let (top, right) = (extents[0], extents.iter().map(|it| it.end()).max().unwrap_or(0));
    let is_rectangle = extents.iter().all(|it| it.whole == top.whole);
    let has_spaces = survey.has_inner_space || (has_any_space && !survey.shows_floor);

    // A copied block often loses its first line's indentation.
    let lost_indent = rows.len() > 2
        && top.indent == 0
        && extents[1..].iter().all(|it| it.indent == extents[1].indent && it.indent > 0);
    let is_block = !is_rectangle && extents.iter().all(|it| it.inner == top.inner);
    if is_block && (widths.contains(&top.inner) || (lost_indent && (!has_spaces || extents[1].indent > 1))) {
        rows.iter_mut().for_each(|row| row.source = row.source.trim());
        check_sides(text, rows, [has_spaces && widths.is_empty(), false], rules)?;
        return Ok(has_spaces);
    }

    let is_stepped = extents.iter().any(|it| it.inner == 0 || it.indent > left);
    let is_named = rules.role(SPACE).is_some() && has_any_space;
    let has_spaces = has_spaces || is_stepped || (is_named && is_rectangle);
    let stated = widths.iter().copied().find(|&cols| cols >= right - left && layout == RowLayout::Packed);
    let (left, right) = match stated.filter(|_| has_spaces || is_rectangle) {
        Some(cols) if cols > right - left => {
            let left = right.max(if is_rectangle { top.whole } else { 0 }).saturating_sub(cols).min(left);
            (left, left + cols)
        }
        _ => (left, right),
    };
    let cut =
        [left > 0, extents.iter().all(|it| it.whole > right + usize::from(layout == RowLayout::Alternating))];
    for (row, extent) in rows.iter_mut().zip(extents) {
        let offset = |nth| match nth {
            0 => 0,
            _ if nth >= extent.whole => row.source.len(),
            _ => grapheme_start(row.source, nth),
        };
        let kept = &row.source[offset(left)..offset(right)];
        row.source = if has_spaces || is_rectangle { kept } else { kept.trim_end() };
        meter.spend(kept.len()).await;
    }
    if has_spaces && widths.is_empty() {
        check_gaps(text, rows)?;
        check_sides(text, rows, cut, rules)?;
    }
    Ok(has_spaces)
}

/// An editor that trims lines leaves nothing of a row that is all spaces.
fn check_gaps(text: &str, rows: &[GridRow]) -> Result<(), TextFault> {
    let gap_above = |pair: &[GridRow]| {
        let next = line_from(text, pair[0].strip.range().end).1?;
        let (line, after) = line_from(text, next);
        (line.trim().is_empty() && after? <= pair[1].strip.range().start).then_some(next)
    };
    let is_double_spaced = rows.len() > 2 && rows.windows(2).all(|pair| gap_above(pair).is_some());
    let message = "spaces are floor here, so this empty line may or may not be a row: fill it or delete it";
    rows.windows(2)
        .find_map(gap_above)
        .filter(|_| !is_double_spaced)
        .map_or(Ok(()), |gap| Err(TextFault::new(gap, message)))
}

/// A column of spaces beside a maze may be a corridor, unless a wall with one door at most shuts it off.
/// `cut` says whether one was taken off the left, and off the right.
fn check_sides<'a>(
    text: &str,
    rows: &[GridRow<'a>],
    cut: [bool; 2],
    rules: CaseRules,
) -> Result<(), TextFault> {
    let is_wall = |symbol: Option<&str>| {
        symbol.is_some_and(|symbol| match rules.role(&normal(symbol)) {
            Some(role) => role.is_solid(),
            None => !symbol.contains(|c: char| c.is_whitespace() || c == '.' || "SGEABP".contains(c)),
        })
    };
    let is_open = |doors: usize| doors > 1 || (doors == 1 && rows.len() < 3 && rules.role(SPACE).is_some());
    let left_doors = || rows.iter().filter(|row| !is_wall(graphemes(row.source).next())).count();
    let right_doors = || {
        let widths: Vec<usize> = rows.iter().map(|row| width(row.source)).collect();
        let widest = widths.iter().max();
        let edge =
            |(row, width): (&GridRow<'a>, _)| last_grapheme(row.source).filter(|_| Some(width) == widest);
        rows.iter().zip(&widths).filter(|&it| !is_wall(edge(it))).count()
    };
    if (cut[0] && is_open(left_doors())) || (cut[1] && is_open(right_doors())) {
        let message = "the spaces beside this maze could be floor or only a margin: \
            remove them, or put a header with the rows and columns above it";
        return Err(TextFault::new(rows[0].strip.offset(text), message));
    }
    Ok(())
}
