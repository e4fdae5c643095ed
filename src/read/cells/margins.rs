//! Which spaces around a grid are part of it.

use super::layout::{Layout, Row};
use crate::read::error::Fault;
use crate::read::position::{line_from, span};
use crate::read::rules::Rules;
use crate::read::strip::Wrap;
use crate::read::symbol::{SPACE, graphemes, has_space, normal, width};

fn indent(row: &Row) -> usize {
    row.source.chars().take_while(|c| c.is_whitespace()).count()
}

#[expect(clippy::trivially_copy_pass_by_ref, reason = "it is handed to `filter`")]
fn is_filled(row: &&Row) -> bool {
    !row.source.trim().is_empty()
}

/// Removes indentation and trailing spaces, but not spaces that are cells. Returns whether spaces are cells here.
/// `widths` are those that the header could mean.
pub fn trim(
    text: &str,
    rows: &mut [Row],
    layout: Layout,
    widths: &[usize],
    rules: Rules,
) -> Result<bool, Fault> {
    if !matches!(layout, Layout::Packed | Layout::Alternating) {
        return Ok(false);
    } else if rows.iter().all(|row| row.strip.wrap != Wrap::Bare) {
        return Ok(rows.iter().any(|row| has_space(row.source)));
    }
    let has_any_space = rows.iter().any(|row| has_space(row.source));
    if !has_any_space && rows.iter().all(|row| is_filled(&row) && row.source.trim().len() == row.source.len())
    {
        return Ok(false);
    }
    let left = rows.iter().filter(is_filled).map(indent).min().unwrap_or(0);
    let right = rows.iter().map(|row| width(row.source.trim_end())).max().unwrap_or(0).max(left);
    let inner = |row: &Row| width(row.source.trim());
    let (top_width, top_inner) = (width(rows[0].source), inner(&rows[0]));
    let is_rectangle = rows.iter().all(|row| width(row.source) == top_width);
    let is_stated = |cols: usize| widths.contains(&cols);
    let has_spaces = has_any_space
        && (rows.iter().any(|row| has_space(row.source.trim()))
            || !rules.show_floor(rows.iter().map(|row| row.source)));

    // A copied block often loses its first line's indentation.
    let lost_indent = rows.len() > 2
        && indent(&rows[0]) == 0
        && rows[1..].iter().all(|row| indent(row) == indent(&rows[1]) && indent(row) > 0);
    let is_block = !is_rectangle && rows.iter().all(|row| inner(row) == top_inner);
    if is_block && (is_stated(top_inner) || (lost_indent && (!has_spaces || indent(&rows[1]) > 1))) {
        rows.iter_mut().for_each(|row| row.source = row.source.trim());
        check_sides(text, rows, [has_spaces && widths.is_empty(), false], rules)?;
        return Ok(has_spaces);
    }

    let is_stepped = rows.iter().any(|row| !is_filled(&row) || indent(row) > left);
    let is_named = rules.role(SPACE).is_some() && has_any_space;
    let has_spaces = has_spaces || is_stepped || (is_named && is_rectangle);
    let stated = widths.iter().copied().find(|&cols| cols >= right - left && layout == Layout::Packed);
    let (left, right) = match stated.filter(|_| has_spaces || is_rectangle) {
        Some(cols) if cols > right - left => {
            let left = right.max(if is_rectangle { top_width } else { 0 }).saturating_sub(cols).min(left);
            (left, left + cols)
        }
        _ => (left, right),
    };
    let cut = [
        left > 0,
        rows.iter().all(|row| width(row.source) > right + usize::from(layout == Layout::Alternating)),
    ];
    for row in rows.iter_mut() {
        let offset = |nth| {
            if row.source.is_ascii() {
                row.source.len().min(nth)
            } else if nth > 0 && nth >= width(row.source) {
                row.source.len()
            } else {
                graphemes(row.source).nth(nth).map_or(row.source.len(), |it| span(row.source, it).start)
            }
        };
        let kept = &row.source[offset(left)..offset(right)];
        row.source = if has_spaces || is_rectangle { kept } else { kept.trim_end() };
    }
    if has_spaces && widths.is_empty() {
        check_gaps(text, rows)?;
        check_sides(text, rows, cut, rules)?;
    }
    Ok(has_spaces)
}

/// An editor that trims lines leaves nothing of a row that is all spaces.
fn check_gaps(text: &str, rows: &[Row]) -> Result<(), Fault> {
    let gap_above = |pair: &[Row]| {
        let next = line_from(text, pair[0].strip.range().end).1?;
        let (line, after) = line_from(text, next);
        (line.trim().is_empty() && after? <= pair[1].strip.range().start).then_some(next)
    };
    let is_double_spaced = rows.len() > 2 && rows.windows(2).all(|pair| gap_above(pair).is_some());
    let message = "spaces are floor here, so this empty line may or may not be a row: fill it or delete it";
    rows.windows(2)
        .find_map(gap_above)
        .filter(|_| !is_double_spaced)
        .map_or(Ok(()), |gap| Err(Fault::new(gap, message)))
}

/// A column of spaces beside a maze may be a corridor, unless a wall with one door at most shuts it off.
fn check_sides(text: &str, rows: &[Row], cut: [bool; 2], rules: Rules) -> Result<(), Fault> {
    let widest = rows.iter().map(|row| width(row.source)).max().unwrap_or(0);
    let is_wall = |symbol: &str| match rules.role(&normal(symbol)) {
        Some(role) => role.is_solid(),
        None => !symbol.contains(|c: char| c.is_whitespace() || c == '.' || "SGEABP".contains(c)),
    };
    for (side, was_cut) in cut.into_iter().enumerate() {
        let edge = |row: &Row| {
            let symbol = if side == 0 {
                graphemes(row.source).next()
            } else {
                graphemes(row.source).nth(widest.saturating_sub(1))
            };
            symbol.is_some_and(is_wall)
        };
        let doors = || rows.iter().filter(|row| !edge(row)).count();
        if was_cut && (doors() > 1 || (doors() == 1 && rows.len() < 3 && rules.role(SPACE).is_some())) {
            let message = "the spaces beside this maze could be floor or only a margin: \
                remove them, or put a header with the rows and columns above it";
            return Err(Fault::new(rows[0].strip.offset(text), message));
        }
    }
    Ok(())
}
