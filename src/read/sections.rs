//! Groups lines into cases: an optional header, rows, and optional rule lines.

use super::ReadError;
use super::lines::{Kind, Line};
use super::words::{fields, map_field, numbers};
use std::ops::Range;

/// A header, and the size that it claims.
#[derive(Clone, Copy, Debug)]
pub struct Header {
    pub line: usize,
    pub rows: u64,
    pub cols: u64,
    pub is_map: bool,
}

/// One case, as indices into the lines.
#[derive(Clone, Debug)]
pub struct Section {
    pub header: Option<Header>,
    /// From the first row to the last, with any gaps between them.
    pub rows: Range<usize>,
    /// All that follows, up to the last rule line.
    pub rules: Range<usize>,
    pub row_count: usize,
    /// Only a gap parts it from the rows before, and neither has a header: they may be one grid.
    pub may_continue: bool,
}

#[derive(Default)]
pub struct Outline {
    pub sections: Vec<Section>,
    /// Line numbers.
    pub skipped: Vec<usize>,
    /// The line with a lone number above the first case, and that number.
    pub count: Option<(Line, u64)>,
    pub fault: Option<ReadError>,
}

impl Section {
    fn at(index: usize, header: Option<Header>) -> Self {
        Self { header, rows: index..index, rules: index..index, row_count: 0, may_continue: false }
    }

    fn takes_row(&self, index: usize, after_words: bool) -> bool {
        let is_short = self.header.is_some_and(|header| (self.row_count as u64) < header.rows);
        self.row_count == 0
            || (self.rules.is_empty() && (self.rows.end == index || (is_short && !after_words)))
    }
}

/// What a line of digits turns out to be.
enum Digits {
    Row,
    Lone(u64),
    Size(u64, u64),
}

pub fn outline(lines: &mut [Line], text: &str) -> Outline {
    let mut outline = Outline::default();
    let (mut after_words, mut in_answers) = (false, false);
    for index in 0..lines.len() {
        let line = lines[index];
        let mut kind = line.kind;
        if kind == Kind::Numbers {
            match digits(lines, index, text, in_answers) {
                Digits::Size(0, 0) => {
                    let rest = lines[index + 1..].iter().filter(|line| line.kind != Kind::Gap);
                    outline.skipped.extend(rest.map(|line| line.number as usize));
                    break;
                }
                Digits::Size(rows, cols) => outline.open(Header { line: index, rows, cols, is_map: false }),
                Digits::Lone(_) if in_answers => kind = Kind::Words,
                Digits::Lone(count) if outline.sections.is_empty() && outline.count.is_none() => {
                    outline.count = Some((line, count));
                }
                Digits::Lone(_) | Digits::Row => kind = Kind::Row,
            }
        }
        let is_answer =
            |line: &str| line.trim() == "-1" || line.trim().bytes().all(|byte| b"UDLRS ".contains(&byte));
        if in_answers && kind == Kind::Row && is_answer(line.of(text)) {
            kind = Kind::Words;
        }
        lines[index].kind = kind;
        match kind {
            Kind::Gap => continue,
            Kind::Words => {
                outline.skipped.push(line.number as usize);
                in_answers |= !outline.sections.is_empty() && announces_answers(line.of(text));
            }
            Kind::Map => outline.open_map(lines, index, text),
            Kind::Row => outline.add_row(index, after_words),
            Kind::Rule => match outline.sections.last_mut() {
                Some(section) => section.rules = section.rows.end..index + 1,
                None => outline.fault = Some(line.error(text, "rule lines go below the grid, not above it")),
            },
            Kind::Numbers => {}
        }
        after_words = kind == Kind::Words;
        in_answers &= after_words;
    }
    outline
}

pub fn announces_answers(title: &str) -> bool {
    let title = title.to_ascii_lowercase();
    ["output", "answer", "expected", "result", "输出"].iter().any(|word| title.contains(word))
}

impl Outline {
    fn open(&mut self, header: Header) {
        self.sections.push(Section::at(header.line + 1, Some(header)));
    }

    fn open_map(&mut self, lines: &[Line], index: usize, text: &str) {
        let above = || (0..index).rev().take(6).filter(|&at| lines[at].kind != Kind::Gap).take(3);
        let field = |name| above().find_map(|at| map_field(lines[at].of(text), name)).unwrap_or(0);
        let is_field = |&at: &usize| {
            let name = fields(lines[at].of(text)).next().unwrap_or_default();
            ["type", "height", "width"].iter().any(|known| name.eq_ignore_ascii_case(known))
        };
        let line = above().take_while(is_field).last().unwrap_or(index);
        while self.skipped.pop_if(|number| *number >= lines[line].number as usize).is_some() {}
        let header = Header { line, rows: field("height"), cols: field("width"), is_map: true };
        self.sections.push(Section::at(index + 1, Some(header)));
    }

    fn add_row(&mut self, index: usize, after_words: bool) {
        match self.sections.last_mut() {
            Some(section) if section.takes_row(index, after_words) => {
                let start = if section.row_count == 0 { index } else { section.rows.start };
                section.rows = start..index + 1;
                section.row_count += 1;
            }
            last => {
                let may_continue =
                    !after_words && last.is_some_and(|it| it.header.is_none() && it.rules.is_empty());
                self.sections.push(Section { may_continue, ..Section::at(index, None) });
                self.add_row(index, false);
            }
        }
    }
}

fn digits(lines: &[Line], index: usize, text: &str, in_answers: bool) -> Digits {
    let line = lines[index].of(text);
    let values = numbers(line).unwrap_or_default();
    let has_digits = |line: &&str| line.bytes().any(|byte| byte.is_ascii_digit());
    let neighbour =
        |line: Option<&Line>, kinds: &[Kind]| Some(line.filter(|it| kinds.contains(&it.kind))?.of(text));
    let above = neighbour(lines[..index].last(), &[Kind::Row]).filter(has_digits);
    let next = lines[index + 1..].iter().take(2).find(|line| line.kind != Kind::Gap);
    let below = neighbour(next, &[Kind::Row, Kind::Numbers]);
    let is_binary = !line.bytes().any(|byte| (b'2'..=b'9').contains(&byte));
    match values[..] {
        [value] => {
            let width = line.trim().len();
            let is_like = |other: &str| {
                fields(other).count() == 1
                    && (other.trim().len() == width || (is_binary && width > 1 && has_digits(&other)))
            };
            // Answers differ from a grid's first rows only in that no grid follows them.
            let run = lines[index..].iter().take(64).find(|line| line.kind != Kind::Numbers);
            let is_answer = in_answers && width < 8 && run.is_none_or(|line| line.kind != Kind::Row);
            let is_row = width >= 8 || above.is_some() || below.is_some_and(is_like);
            if is_row && !is_answer { Digits::Row } else { Digits::Lone(value) }
        }
        [rows, cols] => {
            let is_pair = |other: &str| fields(other).count() == 2 && fields(other).all(|it| it.len() == 1);
            let is_kata_pair =
                |other: &str| is_pair(other) && other.bytes().all(|byte| !(b'2'..=b'9').contains(&byte));
            let goes_on = is_binary && below.is_some_and(is_kata_pair);
            let is_row = is_pair(line) && (goes_on || (above.is_some_and(is_pair) && (rows, cols) != (0, 0)));
            if is_row { Digits::Row } else { Digits::Size(rows, cols) }
        }
        // Some digit matrices keep the start in the header, after the size.
        [rows, cols, ..] if above.is_none() && !is_binary && values.len() as u64 != cols => {
            let width = below.map(|row| fields(row).count()).filter(|&count| count > 1);
            let fits = width.or(below.map(|row| row.trim().len())) == Some(cols as usize);
            if fits { Digits::Size(rows, cols) } else { Digits::Row }
        }
        _ => Digits::Row,
    }
}
