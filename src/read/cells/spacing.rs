//! Whether spaces part a grid's cells, or are cells themselves.

use super::layout::{GridRow, RowLayout};
use super::survey::{Survey, all_rows};
use crate::read::error::TextFault;
use crate::read::even::Even;
use crate::read::rules::CaseRules;
use crate::read::strip::Wrap;
use crate::read::symbol::{SPACE, graphemes, integer, is_single, normal};
use crate::work::Meter;

/// `widths` are those that the header could mean.
pub async fn choose(
    text: &str,
    rows: &[GridRow<'_>],
    survey: &Survey,
    widths: &[usize],
    rules: CaseRules<'_>,
    meter: &Meter,
) -> Result<RowLayout, TextFault> {
    let fits = |&cols: &usize| survey.extents.iter().all(|it| it.whole == cols || it.inner == cols);
    if !survey.has_inner_space || widths.iter().any(fits) {
        return Ok(RowLayout::Packed);
    }
    let spaced = |line: &str| spaced_cells(line, rules);
    let tight = |line: &str| if line.contains("  ") { None } else { spaced(line) };
    let (mut first_count, mut is_even) = (None, true);
    // Unless spaces are named, rows with no other floor cannot be spaced, and are not worth cutting to see.
    let is_named = rules.role(SPACE).is_some();
    let are_spaced = (survey.shows_floor || is_named)
        && all_rows(rows, meter, |line| {
            spaced(line).inspect(|&count| is_even &= *first_count.get_or_insert(count) == count).is_some()
        })
        .await;
    let are_tight = async || are_spaced && all_rows(rows, meter, |line| !line.contains("  ")).await;
    if survey.shows_floor && are_spaced && (is_even || are_tight().await) {
        return Ok(RowLayout::Spaced);
    }

    // A sparse maze can have nothing in its odd columns by chance. So where its spaces are known to be cells,
    // only a long wall with a space after each stone, and some floor left over, shows that they also part them.
    let is_known = is_named || rows.iter().any(|row| row.strip.wrap != Wrap::Bare);
    let is_wall = |line: &str| tight(line).is_some_and(|count| count > if is_known { 4 } else { 2 });
    if all_rows(rows, meter, alternates).await
        && !all_rows(rows, meter, |line| !is_wall(line)).await
        && !(is_named && is_even && are_tight().await)
        && is_aligned(survey)
    {
        return Ok(RowLayout::Alternating);
    } else if !survey.shows_floor || is_named {
        return Ok(RowLayout::Packed);
    }

    let (mut first_loose, mut tight_rows) = (None, 0);
    for row in rows {
        match tight(row.source.trim()) {
            Some(count) => tight_rows += usize::from(count > 1),
            None => first_loose = first_loose.or(Some(row)),
        }
        meter.spend(row.source.len()).await;
    }
    match first_loose.filter(|_| 2 * tight_rows >= rows.len()) {
        Some(row) => Err(TextFault::new(
            row.strip.offset(text),
            "the other rows have one space between cells, and this one does not",
        )),
        None => Ok(RowLayout::Packed),
    }
}

/// How many cells a line has, if all that is between its spaces could be cells.
fn spaced_cells(line: &str, rules: CaseRules) -> Option<usize> {
    let is_word = |part: &str| {
        part.len() > 3 && rules.role(part).is_some() || ["True", "False", "true", "false"].contains(&part)
    };
    let is_cell = |part: &str| is_single(part) || integer(&normal(part)).is_some() || is_word(part);
    match Even::bare(line).filter(|even| even.separator == ' ') {
        Some(even) => Some(even.count()),
        None => line.split_whitespace().try_fold(0, |count, part| is_cell(part).then_some(count + 1)),
    }
}

/// Whether every other grapheme is a space.
fn alternates(line: &str) -> bool {
    let is_spaced_ascii = |&[cell, gap]: &[u8; 2]| cell.is_ascii() && gap == b' ';
    line.as_bytes().as_chunks().0.iter().all(is_spaced_ascii)
        || graphemes(line).skip(1).step_by(2).all(|it| it.trim().is_empty())
}

/// Whether all rows begin on even columns, or all on odd ones.
fn is_aligned(survey: &Survey) -> bool {
    let mut indents = survey.extents.iter().filter(|it| it.inner > 0).map(|it| it.indent);
    let first = indents.next().unwrap_or(0);
    indents.all(|indent| indent % 2 == first % 2)
}
