//! Measures the rows of a grid that has spaces in or around it, once for all that has to be decided about them.

use super::layout::GridRow;
use crate::read::legend::{Role, is_maze_mark};
use crate::read::rules::CaseRules;
use crate::read::symbol::{self, has_space, normal, width};
use crate::work::Meter;

/// How many rows have their symbols looked up together.
const BAND: usize = 32;

/// A row's widths, in graphemes.
#[derive(Clone, Copy)]
pub struct RowWidths {
    pub indent: usize,
    /// Without its margins.
    pub inner: usize,
    pub whole: usize,
}

impl RowWidths {
    fn of(row: &str) -> Self {
        let rest = row.trim_start();
        let (indent, filled) = (row[..row.len() - rest.len()].chars().count(), rest.trim_end());
        let inner = width(filled);
        Self { indent, inner, whole: indent + inner + rest[filled.len()..].chars().count() }
    }

    /// Without its right margin.
    pub fn end(self) -> usize {
        if self.inner == 0 { 0 } else { self.indent + self.inner }
    }
}

pub struct Survey {
    /// One for each row.
    pub extents: Vec<RowWidths>,
    pub has_any_space: bool,
    /// Some row has a space between two symbols.
    pub has_inner_space: bool,
    /// Some symbol is floor, or may be, so that the spaces need not be.
    pub shows_floor: bool,
}

impl Survey {
    /// `None` if every row is all symbols.
    pub async fn of(rows: &[GridRow<'_>], rules: CaseRules<'_>, meter: &Meter) -> Option<Self> {
        let has_inner_space = !all_rows(rows, meter, |line| !has_space(line)).await;
        let has_margin = |row: &&GridRow| row.source.is_empty() || row.source.trim().len() < row.source.len();
        let mut with_margins = rows.iter().filter(has_margin).peekable();
        (has_inner_space || with_margins.peek().is_some()).then_some(())?;
        let has_any_space = has_inner_space || with_margins.any(|row| has_space(row.source));

        let is_floor = |symbol: &str| match rules.role(&normal(symbol)) {
            _ if symbol.trim().is_empty() => false,
            Some(role) => matches!(role, Role::Floor | Role::Fragile),
            None => !symbol.chars().all(is_maze_mark),
        };
        let (mut extents, mut shows_floor) = (Vec::with_capacity(rows.len()), false);
        for band in rows.chunks(BAND) {
            let sources = band.iter().map(|row| row.source);
            extents.extend(sources.clone().map(RowWidths::of));
            shows_floor = shows_floor || symbol::distinct(sources.clone()).iter().any(|it| is_floor(it));
            meter.spend(sources.map(str::len).sum()).await;
        }
        Some(Self { extents, has_any_space, has_inner_space, shows_floor })
    }
}

/// Whether every row, without its margins, passes a test.
pub async fn all_rows(rows: &[GridRow<'_>], meter: &Meter, mut test: impl FnMut(&str) -> bool) -> bool {
    for row in rows {
        if !test(row.source.trim()) {
            return false;
        }
        meter.spend(row.source.len()).await;
    }
    true
}
