//! Finds the rows in a piece of code: lists of cells, lists of strings, and strings of many lines.
//!
//! A piece runs from the start of a line to the first line end outside all brackets. If it turns
//! out to hold no rows, its lines are read as they stand.

use super::look;
use super::string::{long_rows, short_rows, unescaped};
use super::token::{Kind, Token, Tokens, items};
use crate::read::bytes::{self, equal};
use crate::read::error::Fault;
use crate::read::position::{physical_lines, span};
use crate::read::rules::Vocabulary;
use crate::read::strip::{Gap, Look, Strip, Wrap};
use crate::read::symbol::{integer, is_single, width};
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

/// Why a piece ends early, and where.
#[derive(Clone, Copy)]
enum Stop<'a> {
    /// A list of rows holds something else.
    Junk(&'a str),
    /// The brackets are a function's or a sentence's, so their lines are read one by one.
    NotData(&'a str),
}

/// What lies between a pair of brackets, or outside them all.
#[derive(Default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a separate thing seen between the brackets")]
struct List<'a> {
    bracket: &'a str,
    /// The index of its first strip.
    first: usize,
    /// It is an index, a method's arguments or a named value, and no row.
    is_aside: bool,
    is_method: bool,
    cells: usize,
    /// Strings that could be one cell each.
    short_strings: usize,
    strings: usize,
    /// Rows in lists of their own.
    listed_rows: usize,
    has_grid: bool,
    has_keys: bool,
    has_breaks: bool,
    /// The latest cells that could be names, which a bracket or a `=` after them would show.
    names: usize,
    /// The first cell, which is junk if the list turns out to hold rows.
    first_cell: Option<&'a str>,
    /// A `=` or a `:` has come since the last comma.
    is_at_value: bool,
}

struct Reader<'a, 'b> {
    text: &'a str,
    vocabulary: &'b Vocabulary,
    strips: &'b mut Vec<Strip>,
    outer: Vec<List<'a>>,
    list: List<'a>,
    /// The strips of each whole grid.
    grids: Vec<Range<u32>>,
    previous: Option<Token<'a>>,
}

/// Reads the piece of code that begins with `line`, if one does.
pub async fn read<'a>(
    text: &'a str,
    line: &str,
    tokens: &mut Tokens<'a>,
    strips: &mut Vec<Strip>,
    vocabulary: &Vocabulary,
    meter: &Meter,
) -> Result<Region, Fault> {
    let (start, first) = (span(text, line).start, strips.len());
    let Some(is_named) = could_open(line) else { return Ok(Region::None { until: start }) };
    let list = List { first, ..List::default() };
    let mut reader =
        Reader { text, vocabulary, strips, outer: Vec::new(), list, grids: Vec::new(), previous: None };
    let mut stop = None;
    tokens.skip_to(start);
    let end = loop {
        meter.spend(8).await;
        match tokens.next() {
            Some(token) if token.kind == Kind::LineEnd && reader.outer.is_empty() => {
                break span(text, token.text).start;
            }
            Some(token) if token.kind == Kind::Open && reader.outer.len() == MOST_DEPTH => {
                return Err(Fault::at(
                    text,
                    token.text,
                    format!("brackets are nested past the limit of {MOST_DEPTH}"),
                ));
            }
            Some(token) => {
                stop = reader.take(token).err();
                if token.kind == Kind::Open && token.text != "(" {
                    meter.spend(tokens.skip_even_cells() / 4).await;
                }
            }
            // A list that was cut short still has its rows, unless the cut is in one of them.
            None if let Some(cell) = reader.list.first_cell.filter(|_| !reader.outer.is_empty()) => {
                stop = Some(if reader.outer.len() > 1 {
                    Stop::Junk(cell)
                } else {
                    Stop::NotData(&text[text.len()..])
                });
            }
            None if !reader.outer.is_empty() => stop = reader.close(text.len()).err(),
            None => break text.len(),
        }
        if let Some(Stop::Junk(at) | Stop::NotData(at)) = stop {
            break span(text, at).start;
        }
    };
    Ok(reader.finish(first, end, stop, is_named))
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

fn is_name(token: &str) -> bool {
    token.trim_start_matches(['.', '_', '$', '&', '@']).starts_with(char::is_alphabetic)
}

fn is_variable((item, _): (&str, bool)) -> bool {
    item.len() > 1 && item.starts_with(char::is_lowercase) && !["true", "false"].contains(&item)
}

impl<'a> Reader<'a, '_> {
    fn take(&mut self, token: Token<'a>) -> Result<(), Stop<'a>> {
        let previous = self.previous.replace(token);
        let follows = |kinds: &[Kind]| previous.is_some_and(|it| kinds.contains(&it.kind));
        let follows_value = follows(&[Kind::Close, Kind::Text, Kind::RawText, Kind::Lines]);
        let list = &mut self.list;
        match token.kind {
            Kind::Open => self.open(token.text, previous),
            Kind::Close if self.outer.is_empty() => {}
            Kind::Close => self.close(span(self.text, token.text).start)?,
            Kind::Text | Kind::RawText | Kind::Lines => self.string(token),
            Kind::Key if follows(&[Kind::Text]) => {
                let key = previous.map_or(0, |key| span(self.text, key.text).start);
                while self.strips.len() > list.first
                    && self.strips.pop_if(|it| it.range().start >= key).is_some()
                {}
                (list.strings, list.short_strings) = (list.strings.saturating_sub(1), 0);
                (list.has_keys, list.is_at_value) = (true, true);
            }
            Kind::Key
                if self.outer.is_empty()
                    || follows_value
                    || previous.is_some_and(|it| it.text.len() > 1 && list.names > 0) =>
            {
                list.forget_names();
                (list.has_keys, list.is_at_value) = (true, true);
            }
            Kind::Bare if list.is_at_value || (follows_value && is_joint(token.text)) => {}
            Kind::Bare if list.strings > 0 && matches!(token.text, "+" | "\\") => {}
            Kind::Bare | Kind::Key => {
                list.cells += 1;
                list.names = if is_name(token.text) { list.names + 1 } else { 0 };
                list.first_cell.get_or_insert(token.text);
            }
            Kind::Comma | Kind::Semicolon | Kind::LineEnd => {
                list.has_breaks |= token.kind != Kind::Comma && list.cells > 0;
                (list.names, list.is_at_value) =
                    (0, list.is_at_value && follows(&[Kind::Key]) && token.kind == Kind::LineEnd);
                let is_prose = token.kind == Kind::LineEnd && list.bracket == "(" && follows(&[Kind::Bare]);
                if (is_prose && list.strings + list.listed_rows == 0 && !list.has_grid)
                    || (token.kind == Kind::Semicolon && list.bracket == "{")
                {
                    return Err(Stop::NotData(token.text));
                }
            }
        }
        Ok(())
    }

    fn open(&mut self, bracket: &'a str, previous: Option<Token<'a>>) {
        let before = &self.text[..span(self.text, bracket).start];
        let is_index = bracket == "[" && before.ends_with(|c: char| c.is_alphanumeric() || c == '_');
        let is_method =
            bracket == "(" && previous.is_some_and(|it| it.kind == Kind::Bare && it.text.starts_with('.'));
        let is_outermost = self.outer.is_empty();
        let is_aside = is_index || self.list.is_at_value || (is_outermost && self.list.cells > 0);
        self.list.forget_names();
        let is_method = is_method || self.list.is_method;
        let list = List { bracket, first: self.strips.len(), is_aside, is_method, ..List::default() };
        self.outer.push(std::mem::replace(&mut self.list, list));
    }

    fn string(&mut self, token: Token<'a>) {
        let first = self.strips.len();
        if self.list.is_method {
            return;
        } else if token.kind == Kind::Lines {
            self.push_lines(long_rows(self.text, token.text));
            return self.add_grid(first);
        }
        let has_escapes = token.kind == Kind::Text;
        self.push_lines(short_rows(token.text, has_escapes));
        if self.strips.len() == first && self.list.bracket == "(" {
            // The `"\n"` that a call splits on.
            return;
        }
        self.list.strings += 1;
        self.list.short_strings += usize::from(is_single(&unescaped(token.text, has_escapes)));
        if self.list.is_at_value && !self.outer.is_empty() {
            // One of a record's fields: a grid if it has several rows, and never a row of its neighbour's.
            self.list.strings -= 1;
            self.list.short_strings = 0;
            match self.strips.get_mut(first..) {
                Some([only]) => only.gap = Gap::Edge,
                _ => self.add_grid(first),
            }
        }
    }

    fn push_lines(&mut self, lines: impl Iterator<Item = (&'a str, Wrap)>) {
        let mut gap = Gap::None;
        for (line, wrap) in lines {
            if !line.is_empty() {
                self.strips.push(Strip { gap, ..look::strip(self.text, line, wrap, self.vocabulary) });
            }
            gap = if line.is_empty() { Gap::Empty } else { Gap::None };
        }
    }

    fn add_grid(&mut self, first: usize) {
        if first < self.strips.len() {
            self.grids.push(first as u32..self.strips.len() as u32);
            self.list.has_grid = true;
        }
    }

    /// Ends the innermost list at `end`.
    fn close(&mut self, end: usize) -> Result<(), Stop<'a>> {
        let outer = self.outer.pop().unwrap_or_default();
        let list = std::mem::replace(&mut self.list, outer);
        let (inside, is_nested) =
            (&self.text[span(self.text, list.bracket).end..end], !self.outer.is_empty());
        let (rows, is_call) = (list.strings + list.listed_rows, list.bracket == "(");
        let is_leaf = !list.has_grid && !list.has_keys && list.listed_rows == 0 && list.holds_cells();
        let has_variable =
            is_call && list.first_cell.is_some_and(|_| items(opening(inside)).any(is_variable));
        if list.is_method {
            return Ok(());
        } else if is_call
            && list.strings == 0
            && !list.has_grid
            && (has_variable || (list.cells > 0 && rows > 0))
        {
            // A call that passes a grid by name, and perhaps its ends.
            self.strips.truncate(list.first);
        } else if is_leaf && list.cells + list.strings > 0 {
            self.strips.truncate(list.first);
            self.close_leaf(&list, inside, is_nested);
        } else if let Some(junk) = list.first_cell.filter(|_| !is_call && (rows > 0 || list.has_grid)) {
            return Err(Stop::Junk(junk));
        } else if list.has_grid {
            self.list.has_grid = true;
        } else if !list.has_keys && (rows > 1 || (list.listed_rows == 1 && !is_call)) {
            self.make_rows(list.first);
            self.add_grid(list.first);
        } else if list.strings == 1 && is_nested {
            self.list.strings += 1;
        } else {
            self.list.listed_rows += list.listed_rows;
        }
        Ok(())
    }

    /// A list of nothing but cells is a row, or a grid if it is laid out on several lines.
    fn close_leaf(&mut self, list: &List<'a>, inside: &'a str, is_nested: bool) {
        let in_list =
            is_nested && (self.list.bracket != "(" || list.bracket == "(" || self.list.listed_rows > 0);
        let is_subscript =
            self.text[..span(self.text, list.bracket).start].ends_with(']') && list.bracket == "[";
        let cells = list.cells + list.strings;
        if list.has_breaks && list.strings == 0 && !in_list && list.bracket != "(" && is_laid_out(inside) {
            let wrap = if inside.contains([',', ';']) { Wrap::Listed } else { Wrap::Bare };
            let lines = inside.split(';').flat_map(physical_lines).map(|it| it.1);
            let rows = lines.filter(|line| items(line).next().is_some());
            self.push_lines(rows.map(|row| (row, wrap)));
            self.make_rows(list.first);
            self.add_grid(list.first);
        } else if !list.is_aside
            && (cells > 1 || (is_nested && !is_subscript && (list.bracket != "(" || list.strings == 1)))
        {
            // One item with no quotes may be a whole row, as in `[X..O]`.
            let wrap = if list.cells == 1 && cells == 1 && integer(inside.trim()).is_none() {
                Wrap::Bare
            } else {
                Wrap::Listed
            };
            let look = if numbers(inside).is_some() { Look::Numbers } else { Look::Cells };
            self.strips.push(Strip::new(self.text, inside, look, wrap));
            self.list.listed_rows += 1;
        }
    }

    /// The items of a list of rows are rows, unless they are strings of different lengths, which may be any lines.
    fn make_rows(&mut self, first: usize) {
        let rows = &mut self.strips[first..];
        let first_width = rows.first().map(|row| width(row.of(self.text)));
        let is_even =
            rows.iter().all(|row| row.wrap == Wrap::Listed || Some(width(row.of(self.text))) == first_width);
        for row in rows.iter_mut().filter(|row| is_even || row.wrap == Wrap::Listed) {
            row.look = Look::Cells;
        }
    }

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

impl List<'_> {
    /// Whether its strings, if it has any, are cells and not rows.
    fn holds_cells(&self) -> bool {
        self.strings == 0 || 2 * self.short_strings > self.strings
    }

    fn forget_names(&mut self) {
        self.cells -= std::mem::take(&mut self.names);
        self.first_cell = self.first_cell.filter(|_| self.cells > 0);
    }
}

/// What may follow a value without being another: `.method`, `+`, `as const` or a line's continuation.
fn is_joint(token: &str) -> bool {
    (token.starts_with('.') && is_name(token)) || matches!(token, "+" | "\\" | "as")
}

/// Whether the lines of a list are rows, and not one item each as a JSON printer leaves them.
fn is_laid_out(inside: &str) -> bool {
    let mut lines = inside.split(';').flat_map(physical_lines).map(|it| it.1);
    lines.any(|line| items(line).nth(1).is_some() || items(line).any(|it| it.0.len() > 2))
}
