//! Follows the brackets of a piece of code, and makes rows of lists of cells, lists of strings, and strings of many lines.

use super::look;
use super::string::{long_rows, short_rows, unescaped};
use super::token::{Token, TokenKind, items};
use crate::read::position::{physical_lines, span};
use crate::read::rules::Vocabulary;
use crate::read::strip::{Gap, Look, Strip, Wrap};
use crate::read::symbol::{integer, is_single, width};
use crate::read::words::{numbers, opening};
use std::ops::Range;

/// Why a piece ends early, and where.
#[derive(Clone, Copy)]
pub enum Stop<'a> {
    /// A list of rows holds something else.
    Junk(&'a str),
    /// The brackets are a function's or a sentence's, so their lines are read one by one.
    NotData(&'a str),
}

/// What lies between a pair of brackets, or outside them all.
#[derive(Default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a separate thing seen between the brackets")]
pub struct List<'a> {
    bracket: &'a str,
    /// The index of its first strip.
    first: usize,
    /// It is an index, a method's arguments or a named value, and no row.
    is_aside: bool,
    is_method: bool,
    pub cells: usize,
    /// Strings that could be one cell each.
    short_strings: usize,
    pub strings: usize,
    /// Rows in lists of their own.
    listed_rows: usize,
    has_grid: bool,
    has_keys: bool,
    has_breaks: bool,
    /// The latest cells that could be names, which a bracket or a `=` after them would show.
    names: usize,
    /// The first cell, which is junk if the list turns out to hold rows.
    pub first_cell: Option<&'a str>,
    /// A `=` or a `:` has come since the last comma.
    is_at_value: bool,
}

/// The lists that are open at one point of a piece of code, and the rows found so far.
pub struct Lists<'a, 'b> {
    pub text: &'a str,
    vocabulary: &'b Vocabulary,
    pub strips: &'b mut Vec<Strip>,
    pub outer: Vec<List<'a>>,
    pub list: List<'a>,
    /// The strips of each whole grid.
    pub grids: Vec<Range<u32>>,
    previous: Option<Token<'a>>,
}

fn is_name(token: &str) -> bool {
    token.trim_start_matches(['.', '_', '$', '&', '@']).starts_with(char::is_alphabetic)
}

fn is_variable((item, _): (&str, bool)) -> bool {
    item.len() > 1 && item.starts_with(char::is_lowercase) && !["true", "false"].contains(&item)
}

impl<'a, 'b> Lists<'a, 'b> {
    pub fn new(text: &'a str, vocabulary: &'b Vocabulary, strips: &'b mut Vec<Strip>) -> Self {
        let list = List { first: strips.len(), ..List::default() };
        Self { text, vocabulary, strips, outer: Vec::new(), list, grids: Vec::new(), previous: None }
    }

    pub fn take(&mut self, token: Token<'a>) -> Result<(), Stop<'a>> {
        let previous = self.previous.replace(token);
        let follows = |kinds: &[TokenKind]| previous.is_some_and(|it| kinds.contains(&it.kind));
        let follows_value =
            follows(&[TokenKind::Close, TokenKind::Text, TokenKind::RawText, TokenKind::Lines]);
        let list = &mut self.list;
        match token.kind {
            TokenKind::Open => self.open(token.text, previous),
            TokenKind::Close if self.outer.is_empty() => {}
            TokenKind::Close => self.close(span(self.text, token.text).start)?,
            TokenKind::Text | TokenKind::RawText | TokenKind::Lines => self.string(token),
            TokenKind::Key if follows(&[TokenKind::Text]) => {
                let key = previous.map_or(0, |key| span(self.text, key.text).start);
                while self.strips.len() > list.first
                    && self.strips.pop_if(|it| it.range().start >= key).is_some()
                {}
                (list.strings, list.short_strings) = (list.strings.saturating_sub(1), 0);
                (list.has_keys, list.is_at_value) = (true, true);
            }
            TokenKind::Key
                if self.outer.is_empty()
                    || follows_value
                    || previous.is_some_and(|it| it.text.len() > 1 && list.names > 0) =>
            {
                list.forget_names();
                (list.has_keys, list.is_at_value) = (true, true);
            }
            TokenKind::Bare if list.is_at_value || (follows_value && is_joint(token.text)) => {}
            TokenKind::Bare if list.strings > 0 && matches!(token.text, "+" | "\\") => {}
            TokenKind::Bare | TokenKind::Key => {
                list.cells += 1;
                list.names = if is_name(token.text) { list.names + 1 } else { 0 };
                list.first_cell.get_or_insert(token.text);
            }
            TokenKind::Comma | TokenKind::Semicolon | TokenKind::LineEnd => {
                list.has_breaks |= token.kind != TokenKind::Comma && list.cells > 0;
                (list.names, list.is_at_value) =
                    (0, list.is_at_value && follows(&[TokenKind::Key]) && token.kind == TokenKind::LineEnd);
                let is_prose =
                    token.kind == TokenKind::LineEnd && list.bracket == "(" && follows(&[TokenKind::Bare]);
                if (is_prose && list.strings + list.listed_rows == 0 && !list.has_grid)
                    || (token.kind == TokenKind::Semicolon && list.bracket == "{")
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
        let is_method = bracket == "("
            && previous.is_some_and(|it| it.kind == TokenKind::Bare && it.text.starts_with('.'));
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
        } else if token.kind == TokenKind::Lines {
            self.push_lines(long_rows(self.text, token.text));
            return self.add_grid(first);
        }
        let has_escapes = token.kind == TokenKind::Text;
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
    pub fn close(&mut self, end: usize) -> Result<(), Stop<'a>> {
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
    pub fn make_rows(&mut self, first: usize) {
        let rows = &mut self.strips[first..];
        let first_width = rows.first().map(|row| width(row.of(self.text)));
        let is_even =
            rows.iter().all(|row| row.wrap == Wrap::Listed || Some(width(row.of(self.text))) == first_width);
        for row in rows.iter_mut().filter(|row| is_even || row.wrap == Wrap::Listed) {
            row.look = Look::Cells;
        }
    }
}

impl List<'_> {
    /// Whether its strings, if it has any, are cells and not rows.
    pub fn holds_cells(&self) -> bool {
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
