//! Cuts a text into lines and says what each one is: a row, a header, a rule or a title.

use super::dress::{Undressed, undress};
use super::error::offset_in;
use super::{Options, ReadError, legend, rules};

/// Longer runs with no space in them are rows, whatever they spell.
const LONGEST_WORD: usize = 120;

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
    pub kind: Kind,
}

impl Line {
    pub fn new(text: &str, number: usize, whole: &str, part: &str, kind: Kind) -> Self {
        let (origin, start) = (offset_in(text, whole) as u32, offset_in(text, part) as u32);
        Self { number: number as u32, origin, start, end: start + part.len() as u32, kind }
    }

    pub fn of(self, text: &str) -> &str {
        &text[self.start as usize..self.end as usize]
    }

    /// A fault at `part`, which is a slice of this line.
    pub fn error_at(self, text: &str, part: &str, message: impl Into<String>) -> ReadError {
        ReadError::within(self.number as usize, &text[self.origin as usize..], part, message)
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
    let (mut lines, mut in_map) = (Vec::<Line>::new(), false);
    for (number, whole) in physical_lines(text) {
        if whole.is_empty() && lines.last().is_none_or(|last| last.kind == Kind::Gap) {
            continue;
        }
        let mut push = |part, known: Option<Kind>| {
            let kind = known.unwrap_or_else(|| classify(part, &lines, text, options));
            // A map's rows can spell anything, but hold no spaces.
            let kind = if in_map && known.is_none() && kind != Kind::Gap && !part.trim().contains(' ') {
                Kind::Row
            } else {
                kind
            };
            in_map = kind == Kind::Map || (in_map && kind == Kind::Row);
            lines.push(Line::new(text, number, whole, part, kind));
        };
        match undress(whole) {
            Undressed::Bare => push(whole, None),
            Undressed::Ruling => {}
            Undressed::Rows(_) if is_gap(whole) => push(whole, Some(Kind::Gap)),
            Undressed::Rows(rows) if rows.is_empty() => push(&whole[..0], Some(Kind::Words)),
            Undressed::Rows(rows) => rows.into_iter().for_each(|row| push(row, None)),
        }
    }
    reclaim_mistyped_rows(&mut lines, text);
    lines
}

pub fn is_gap(line: &str) -> bool {
    line.chars().all(|c| c.is_whitespace() || ",;|\u{1a}".contains(c))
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
    } else if rules::looks_like_one(
        line,
        previous.is_some_and(|it| matches!(it.kind, Kind::Row | Kind::Rule)),
    ) {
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
    /// Whether the line is made of nothing but the symbols that these options give meanings.
    fn spells(&self, line: &str) -> bool {
        let mut parts = fields(line);
        parts.all(|part| {
            self.legend.contains_key(part)
                || part.chars().all(|c| self.legend.contains_key(c.encode_utf8(&mut [0; 4])))
        })
    }
}

/// The number in a Moving AI line such as `height 49`.
pub fn map_field(line: &str, name: &str) -> Option<u64> {
    let mut parts = fields(line);
    parts.next().filter(|first| first.eq_ignore_ascii_case(name))?;
    Some(numbers(parts.next()?)?[0])
}

/// The parts of a line between spaces and separators.
pub fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_between).filter(|part| !part.is_empty())
}

fn is_between(c: char) -> bool {
    matches!(c, ',' | ';' | '|' | '"') || c.is_whitespace()
}

/// The line's numbers, if that is all it holds. Of a long row, only the first few.
pub fn numbers(line: &str) -> Option<Vec<u64>> {
    line.trim_start_matches(is_between).bytes().next().filter(u8::is_ascii_digit)?;
    // `7x9` is a size, but `1x11` is a row of a kata.
    let has_times = line.len() < 24 && line.bytes().any(|byte| (b'2'..=b'9').contains(&byte));
    let size = has_times.then(|| line.split_once(['x', 'X', '×'])).flatten();
    let (rows, cols) = size.unwrap_or((line, ""));
    let parts = fields(rows).chain(fields(cols));
    let parse =
        |part: &str| part.bytes().all(|byte| byte.is_ascii_digit()).then(|| part.parse().unwrap_or(u64::MAX));
    let found: Vec<u64> = parts.take(16).map(parse).collect::<Option<_>>()?;
    (found.len() == 2 || (size.is_none() && !found.is_empty())).then_some(found)
}

/// Whether a line has a word in it that no legend's symbols could spell by chance.
pub fn reads_as_words(line: &str) -> bool {
    line.split(|c: char| !c.is_alphabetic()).any(|word| {
        if word.len() < 3 || word.len() > LONGEST_WORD {
            return false;
        }
        let letters: Vec<char> = word.chars().map(|c| c.to_ascii_uppercase()).collect();
        let distinct = (0..letters.len()).filter(|&nth| !letters[..nth].contains(&letters[nth])).count();
        let can_be_said = !word.is_ascii() || letters.iter().any(|&c| "AEIOUY".contains(c));
        distinct > 1 && 2 * distinct > letters.len() && can_be_said && !legend::could_spell(&letters)
    })
}

/// A title that touches a grid and is much like its rows is taken as a row, so that it is reported.
fn reclaim_mistyped_rows(lines: &mut [Line], text: &str) {
    for index in (0..lines.len()).chain((0..lines.len()).rev()) {
        if lines[index].kind != Kind::Words {
            continue;
        }
        let is_row = |line: &&Line| line.kind == Kind::Row;
        let above = lines[..index].iter().rev().take(8).take_while(is_row);
        let rows: Vec<&str> = above
            .chain(lines[index + 1..].iter().take(8).take_while(is_row))
            .map(|row| row.of(text).trim())
            .collect();
        let line = lines[index].of(text).trim();
        if rows.is_empty() || line.is_empty() {
            continue;
        }
        let nearby: String = rows.iter().flat_map(|row| row.chars().take(LONGEST_WORD)).collect();
        let symbols =
            || line.chars().filter(|&c| !c.is_whitespace() && !",;|\"".contains(c)).take(LONGEST_WORD);
        let is_shared = |c: char| nearby.contains(c);
        let (all, shared) = (symbols().count(), symbols().filter(|&c| is_shared(c)).count());
        let is_framed = line.starts_with(is_shared) && line.ends_with(is_shared);
        let fits = rows.iter().any(|row| row.len() == line.len());
        if 2 * shared > all || (fits && (is_framed || (!line.contains(' ') && 4 * shared > all))) {
            lines[index].kind = Kind::Row;
        }
    }
}
