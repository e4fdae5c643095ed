//! Cuts a text into lines and says what each one is: a row, a header, a rule or a title.

use super::dress::{Undressed, undress};
use super::error::offset_in;
use super::words::{LONGEST_WORD, fields, is_gap, map_field, numbers, reads_as_words};
use super::{Options, ReadError, reclaim, rules};
use crate::puzzles::LONGEST_SIDE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Nothing but spaces and separators.
    Gap,
    /// A title, or code around the rows.
    Words,
    /// Only digits: a count, a header or a row, as its neighbours decide.
    Numbers,
    Rule,
    Row,
    /// The `map` line that ends a Moving AI header.
    Map,
}

/// A line, or one of several rows that a line of source code holds. Offsets are into the whole text.
#[derive(Clone, Copy, Debug)]
pub struct Line {
    pub number: u32,
    /// Where the line begins, dress and all.
    pub origin: u32,
    pub start: u32,
    pub end: u32,
    /// The characters between `origin` and `start`.
    indent: u32,
    pub kind: Kind,
    /// It was in quotes, so its spaces are no margin.
    pub is_quoted: bool,
}

impl Line {
    pub fn new(text: &str, number: usize, whole: &str, part: &str, kind: Kind) -> Self {
        let (origin, start) = (offset_in(text, whole) as u32, offset_in(text, part) as u32);
        Self {
            number: number as u32,
            origin,
            start,
            end: start + part.len() as u32,
            indent: 0,
            kind,
            is_quoted: false,
        }
    }

    pub fn of(self, text: &str) -> &str {
        &text[self.start as usize..self.end as usize]
    }

    /// A fault at `part`, which is a slice of this line.
    pub fn error_at(self, text: &str, part: &str, message: impl Into<String>) -> ReadError {
        let error = ReadError::within(self.number as usize, self.of(text), part, message);
        ReadError { column: error.column + self.indent as usize, ..error }
    }

    pub fn error(self, text: &str, message: impl Into<String>) -> ReadError {
        self.error_at(text, self.of(text).trim_start(), message)
    }
}

/// Each line with its number. Lines end in LF, CRLF or CR, and any may open with a byte-order mark.
pub fn physical_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut rest = Some(text);
    (1..).zip(std::iter::from_fn(move || {
        let text = rest?;
        let end = memchr::memchr2(b'\n', b'\r', text.as_bytes());
        rest = end.map(|end| text[end..].strip_prefix("\r\n").unwrap_or(&text[end + 1..]));
        Some(text[..end.unwrap_or(text.len())].trim_start_matches('\u{feff}'))
    }))
}

pub fn split(text: &str, options: &Options) -> Vec<Line> {
    let (mut lines, mut in_map, mut unbroken) = (Vec::<Line>::new(), false, 0);
    for (number, whole) in physical_lines(text) {
        let last = lines.last().copied();
        let is_comment_in_list = last.is_some_and(|it| it.is_quoted)
            && ["# ", "//"].iter().any(|it| whole.trim_start().starts_with(it));
        if is_comment_in_list || (whole.is_empty() && last.is_none_or(|last| last.kind == Kind::Gap)) {
            continue;
        }
        let mut push = |part: &str, known: Option<Kind>, is_listed: bool| {
            let mut line = Line::new(
                text,
                number,
                whole,
                part,
                known.unwrap_or_else(|| classify(part, &lines, text, options)),
            );
            // Counting on from the row before keeps a line of many rows from taking quadratic time.
            let (from, counted) = lines
                .last()
                .filter(|it| it.number == line.number)
                .map_or((line.origin, 0), |it| (it.start, it.indent));
            line.indent = counted + text[from as usize..line.start as usize].chars().count() as u32;
            line.is_quoted =
                is_listed && !part.is_empty() && text[..line.start as usize].ends_with(['"', '\'']);
            // A map's rows can spell anything, but hold no spaces.
            let is_map_row =
                in_map && known.is_none() && line.kind != Kind::Gap && !part.trim().contains(' ');
            if is_map_row || (line.is_quoted && part.bytes().all(|byte| byte == b' ')) {
                line.kind = Kind::Row;
            }
            in_map = line.kind == Kind::Map || (in_map && line.kind == Kind::Row);
            let is_header = line.kind == Kind::Numbers && fields(part).take(3).count() == 2;
            unbroken =
                if matches!(line.kind, Kind::Row | Kind::Numbers) && !is_header { unbroken + 1 } else { 0 };
            lines.push(line);
        };
        match undress(whole) {
            Undressed::Bare => push(whole, None, false),
            Undressed::Ruling => {}
            Undressed::Inside(_) | Undressed::Rows(_) if is_gap(whole) && whole.matches('|').count() != 1 => {
                push(whole, Some(Kind::Gap), false);
            }
            Undressed::Inside(row) => push(row, None, false),
            Undressed::Rows(rows) if rows.is_empty() => push(&whole[..0], Some(Kind::Words), false),
            Undressed::Rows(rows) => rows.into_iter().for_each(|row| push(row, None, true)),
        }
        // That is already a board past the limit, so refuse it without reading on.
        if unbroken > LONGEST_SIDE + 1 {
            break;
        }
    }
    reclaim::rows(&mut lines, text, options);
    lines
}

fn classify(line: &str, before: &[Line], text: &str, options: &Options) -> Kind {
    let previous = before.iter().rev().take(2).find(|line| line.kind != Kind::Gap);
    let is_size =
        |line: &Line| ["width", "height"].iter().any(|name| map_field(line.of(text), name).is_some());
    if is_gap(line) {
        Kind::Gap
    } else if numbers(line).is_some() {
        Kind::Numbers
    } else if line.len() > LONGEST_WORD && memchr::memchr2(b' ', b'\t', line.trim().as_bytes()).is_none() {
        Kind::Row
    } else if line.trim().eq_ignore_ascii_case("map") && previous.is_some_and(is_size) {
        Kind::Map
    } else if rules::looks_like_one(line, previous.map(|it| it.kind)) {
        Kind::Rule
    } else if reads_as_words(line) && !options.spells(line) && !is_row_of_cells(line) {
        Kind::Words
    } else {
        Kind::Row
    }
}

/// Whether a spreadsheet's row is mostly single symbols, whatever word is in another cell.
fn is_row_of_cells(line: &str) -> bool {
    let cells = line.split([',', ';', '\t', '|']).map(str::trim).filter(|cell| !cell.is_empty());
    let single = cells.clone().filter(|cell| cell.chars().nth(1).is_none()).count();
    single > 1 && 2 * single > cells.count()
}

impl Options {
    /// Whether a spreadsheet's empty cells have been given a meaning.
    pub(super) fn has_empty_cells(&self) -> bool {
        self.legend.contains_key("empty")
    }

    /// Whether the line is made of nothing but the symbols that these options give meanings.
    fn spells(&self, line: &str) -> bool {
        let mut parts = fields(line);
        parts.all(|part| {
            self.legend.contains_key(part)
                || part.chars().all(|c| self.legend.contains_key(c.encode_utf8(&mut [0; 4])))
        })
    }
}
