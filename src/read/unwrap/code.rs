//! Finds a piece of code, and keeps the rows in it that make grids.
//!
//! A piece runs from the start of a line to the first line end outside all brackets. If it turns
//! out to hold no rows, its lines are read as they stand.

use super::lists::{Lists, Stop};
use super::token::{TokenKind, Tokens, items};
use crate::read::bytes::{self, equal};
use crate::read::error::TextFault;
use crate::read::position::span;
use crate::read::rules::Vocabulary;
use crate::read::strip::{Gap, Look, Strip, Wrap};
use crate::read::words::{announces_answers, numbers, opening};
use crate::work::Meter;
use std::ops::Range;

/// A grid in a list of grids in a record is six deep.
const MOST_DEPTH: usize = 100;

pub enum Region {
    /// No piece of code begins on a line that ends before `until`.
    None { until: usize },
    /// It is data, but no grid.
    Skipped { end: usize },
    /// Rows were added. `has_grid` means whole grids, and not rows that those on the next line may join.
    Rows { end: usize, has_grid: bool },
}

/// Reads the piece of code that begins with `line`, if one does.
pub async fn read<'a>(
    text: &'a str,
    line: &str,
    tokens: &mut Tokens<'a>,
    strips: &mut Vec<Strip>,
    vocabulary: &Vocabulary,
    meter: &Meter,
) -> Result<Region, TextFault> {
    let (start, first) = (span(text, line).start, strips.len());
    let Some(is_named) = could_open(line) else { return Ok(Region::None { until: start }) };
    let mut lists = Lists::new(text, vocabulary, strips);
    let mut stop = None;
    tokens.skip_to(start);
    let end = loop {
        meter.spend(8).await;
        match tokens.next() {
            Some(token) if token.kind == TokenKind::LineEnd && lists.outer.is_empty() => {
                break span(text, token.text).start;
            }
            Some(token) if token.kind == TokenKind::Open && lists.outer.len() == MOST_DEPTH => {
                return Err(TextFault::at(
                    text,
                    token.text,
                    format!("brackets are nested past the limit of {MOST_DEPTH}"),
                ));
            }
            Some(token) => {
                stop = lists.take(token).err();
                if token.kind == TokenKind::Open && token.text != "(" {
                    meter.spend(tokens.skip_even_cells() / 4).await;
                }
            }
            // A list that was cut short still has its rows, unless the cut is in one of them.
            None if let Some(cell) = lists.list.first_cell.filter(|_| !lists.outer.is_empty()) => {
                stop = Some(if lists.outer.len() > 1 {
                    Stop::Junk(cell)
                } else {
                    Stop::NotData(&text[text.len()..])
                });
            }
            None if !lists.outer.is_empty() => stop = lists.close(text.len()).err(),
            None => break text.len(),
        }
        if let Some(Stop::Junk(at) | Stop::NotData(at)) = stop {
            break span(text, at).start;
        }
    };
    Ok(lists.finish(first, end, stop, is_named))
}

/// Whether a line could begin a piece of code, and if so whether anything stands before its first bracket or quote.
fn could_open(line: &str) -> Option<bool> {
    let at = bytes::find(
        opening(line).as_bytes(),
        #[inline(always)]
        |[it, ..]| {
            let brackets = equal(it, b'[') | equal(it, b'{') | equal(it, b'(');
            brackets | equal(it, b'"') | equal(it, b'\'') | equal(it, b'`')
        },
    )?;
    let (before, is_quote) = (line[..at].trim(), !line[at..].starts_with(['[', '{', '(']));
    let is_value = || {
        let name = before.trim_end_matches(['r', 'R', 'f', 's', 'b', 'u', 'L', '@', '#']).trim_end();
        name.is_empty() && before.len() < 3 && !before.starts_with('#')
            || before == "+"
            || ["=", ":", "<<", "return"].iter().any(|it| name.ends_with(it))
    };
    let is_name = before.starts_with(|c: char| c.is_alphabetic() || "_$>".contains(c));
    let could = before.is_empty() || if is_quote { is_value() } else { is_name };
    (could && !announces_answers(before)).then_some(before.len() > 1)
}

impl<'a> Lists<'a, '_> {
    fn finish(mut self, first: usize, end: usize, stop: Option<Stop<'a>>, is_named: bool) -> Region {
        if let Some(Stop::Junk(junk)) = stop
            && self.strips[first..].iter().any(|strip| strip.look != Look::Words)
        {
            // Dropping it could drop a row, so the grid that it is in goes unanswered.
            let at = self.strips[first..].partition_point(|strip| strip.range().start < end);
            self.strips.insert(first + at, Strip::new(self.text, junk, Look::Junk, Wrap::Bare));
            self.make_rows(first);
            self.strips[first + at].look = Look::Junk;
            let last = self.strips.last().map_or(end, |strip| strip.range().end);
            return Region::Rows { end: end.max(last), has_grid: true };
        } else if matches!(stop, None | Some(Stop::NotData(";"))) && !self.grids.is_empty() {
            self.keep_grids(first);
            return if self.strips.len() > first {
                Region::Rows { end, has_grid: true }
            } else {
                Region::Skipped { end }
            };
        }
        let is_spreadsheet_row = self.list.strings > 1 && self.list.holds_cells();
        // `name = "first"` and `wall = '#'` are not rows.
        let rows = &self.strips[first..];
        let is_setting =
            |it: &Strip| is_named && rows.len() == 1 && (it.range().len() < 3 || it.look == Look::Words);
        if stop.is_some() || self.list.cells > 0 || is_spreadsheet_row || rows.iter().all(is_setting) {
            self.strips.truncate(first);
            return Region::None { until: stop.map_or(end, |_| self.last_line_start(end)) };
        }
        Region::Rows { end, has_grid: false }
    }

    fn last_line_start(&self, end: usize) -> usize {
        self.text[..end].rfind(['\n', '\r']).unwrap_or(0)
    }

    /// Drops the rows that are in no grid, which are a call's other arguments, and any list of coordinates or moves.
    fn keep_grids(&mut self, first: usize) {
        let is_pairs = |grid: &Range<u32>| {
            let row = self.strips[grid.start as usize];
            row.wrap == Wrap::Listed && items(row.of(self.text)).take(3).count() == 2
        };
        let are_moves = |grid: &Range<u32>| {
            let offsets = self.strips[grid.start as usize..grid.end as usize]
                .iter()
                .map(|row| numbers(row.of(self.text)));
            let offsets: Vec<Vec<i64>> = offsets.take(9).flatten().collect();
            let has_opposite =
                |it: &Vec<i64>| it != &[0, 0] && offsets.contains(&it.iter().map(|by| -by).collect());
            [4, 8].contains(&offsets.len()) && offsets.iter().all(has_opposite)
        };
        let drops_pairs = !self.grids.iter().all(is_pairs);
        let grids: Vec<Range<u32>> = self
            .grids
            .iter()
            .filter(|grid| !(is_pairs(grid) && (drops_pairs || are_moves(grid))))
            .cloned()
            .collect();
        let mut kept = first;
        for grid in grids {
            self.strips.copy_within(grid.start as usize..grid.end as usize, kept);
            self.strips[kept].gap = Gap::Edge;
            kept += grid.len();
        }
        self.strips.truncate(kept);
    }
}
