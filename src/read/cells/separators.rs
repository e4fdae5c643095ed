//! Whether commas, tabs or bars part a grid's cells, or are some of its symbols.

use super::layout::{GridRow, RowLayout, unquoted};
use crate::read::bytes::{self, contains};
use crate::read::error::TextFault;
use crate::read::rules::CaseRules;
use crate::read::strip::Wrap;
use crate::read::symbol::{EMPTY, integer, is_single, normal};
use crate::read::words::opening;

/// The layout, unless only spaces could part the cells. Trims a spreadsheet's unused columns.
pub fn choose<'a>(
    text: &str,
    rows: &mut [GridRow<'a>],
    rules: CaseRules,
) -> Result<Option<RowLayout>, TextFault> {
    if rows.iter().all(|row| row.strip.wrap == Wrap::Listed) {
        return Ok(Some(RowLayout::Spaced));
    }
    trim_bars(rows, rules);
    for separator in ['\t', ',', ';', '|', '，'] {
        let half = rows.len().div_ceil(2);
        let without = rows.iter().filter(|row| !contains(row.source, separator)).take(half).count();
        if without == half || rules.role(&normal(&separator.to_string())).is_some() {
            continue;
        }
        let inner =
            |row: &GridRow<'a>| row.source.trim_matches(|c: char| c == separator || c.is_whitespace());
        let is_one_column = !rows.iter().any(|row| contains(inner(row), separator));
        if is_one_column && !rows.iter().all(|row| is_single(unquoted(inner(row)))) {
            // Whole rows in one column of a sheet, or a list with no quotes.
            if without <= 1 && separator != '\t' && (rows.len() > 1 || separator != '|') {
                trim_empty_columns(rows, separator);
            }
        } else if is_one_column || holds_cells(rows, separator) {
            if let Some(row) =
                rows.iter().find(|row| !contains(row.source, separator) && !is_single(inner(row)))
            {
                let message = "the other rows have separators between their cells, and this one has none";
                return Err(TextFault::new(row.strip.offset(text), message));
            } else if rules.role(EMPTY).is_none() || separator == '|' {
                trim_empty_columns(rows, separator);
            }
            return Ok(Some(RowLayout::Separated(separator)));
        }
    }
    Ok(None)
}

/// Scala's margin, pasted without its quotes.
fn trim_bars(rows: &mut [GridRow], rules: CaseRules) {
    let has_bar =
        |row: &GridRow| row.source.trim_start().strip_prefix('|').is_some_and(|rest| !contains(rest, '|'));
    if rules.role("|").is_none() && rows.len() > 1 && rows[1..].iter().all(has_bar) {
        for row in rows {
            row.source = row.source.trim_start().strip_prefix('|').unwrap_or(row.source.trim_start());
        }
    }
}

/// Whether most of what the separator parts are cells. If not, it is one of a packed grid's symbols.
fn holds_cells(rows: &[GridRow], separator: char) -> bool {
    let parts = || {
        rows.iter()
            .take(16)
            .flat_map(|row| opening(row.source).split(separator))
            .map(|it| unquoted(it.trim()))
            .filter(|it| !it.is_empty())
    };
    let is_cell = |part: &&str| {
        is_single(part) || integer(&normal(part)).is_some() || part.chars().all(char::is_alphabetic)
    };
    4 * parts().filter(is_cell).count() >= 3 * parts().count()
        || 2 * parts().filter(|it| is_single(it)).count() > parts().count() + rows.len().min(16)
}

fn trim_empty_columns(rows: &mut [GridRow], separator: char) {
    let is_empty = |field: &&str| unquoted(field.trim()).is_empty();
    let leading = rows.iter().map(|row| row.source.split(separator).take_while(is_empty).count()).min();
    let ends_empty =
        |row: &GridRow| row.source.rsplit(separator).next().is_some_and(|field| is_empty(&field));
    if leading == Some(0) && !rows.iter().any(ends_empty) {
        return;
    }
    let count = |row: &GridRow| bytes::count(row.source, separator) + 1;
    let used = |row: &GridRow| count(row) - row.source.rsplit(separator).take_while(is_empty).count();
    let (first, end) = (leading.unwrap_or(0), rows.iter().map(used).max().unwrap_or(0));
    for row in rows {
        let upto_end = row.source.rsplitn(count(row).saturating_sub(end) + 1, separator).last();
        let kept = upto_end.filter(|_| first < end).and_then(|it| it.splitn(first + 1, separator).nth(first));
        row.source = kept.unwrap_or(&row.source[..0]);
    }
}
