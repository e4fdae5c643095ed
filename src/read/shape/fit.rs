//! Whether a strip has the shape of the rows beside it.

use crate::read::even::Even;
use crate::read::legend::is_maze_mark;
use crate::read::rules::Vocabulary;
use crate::read::strip::{Look, Strip, Wrap};
use crate::read::symbol::{EMPTY, narrow, width};
use crate::read::unwrap::items;
use crate::read::words::{field_count, fields, is_separator, opening};

/// Ways to count a strip's cells, a bit for each: between separators, or side by side without its margins or with them.
pub type Ways = u8;
const SEPARATED: Ways = 1;
const TRIMMED: Ways = 2;
const WHOLE: Ways = 4;
pub const EVERY_WAY: Ways = SEPARATED | TRIMMED | WHOLE;

/// Compares the strips of one text.
#[derive(Clone, Copy)]
pub struct Fit<'a> {
    pub text: &'a str,
    pub vocabulary: &'a Vocabulary,
}

impl Fit<'_> {
    /// How many cells a strip has if they are separated.
    pub fn fields(self, strip: Strip) -> usize {
        match strip.wrap {
            _ if strip.is_plain => 1,
            Wrap::Listed if let Some(list) = Even::list(strip.of(self.text)) => list.count(),
            Wrap::Listed => items(strip.of(self.text)).count(),
            _ if let Some(row) = Even::bare(strip.of(self.text)) => row.count(),
            _ => field_count(strip.of(self.text)),
        }
    }

    /// How many cells it has if they stand side by side: without its margins, and with them.
    fn characters(self, strip: Strip) -> [usize; 2] {
        if strip.is_plain {
            return [strip.range().len(); 2];
        }
        let (line, inner) = (strip.of(self.text), strip.of(self.text).trim());
        let inner_width = width(inner);
        [inner_width, if inner.len() == line.len() { inner_width } else { width(line) }]
    }

    /// Whether what is between its symbols could be cells. Regular gaps are not, unless a rule names them.
    fn could_be_packed(self, strip: Strip) -> bool {
        let has_gaps = || match opening(strip.of(self.text).trim()).chars().find(|&c| is_separator(c)) {
            Some(gap) if self.vocabulary.has(gap.encode_utf8(&mut [0; 4])) => false,
            Some(' ') => strip.look == Look::Numbers,
            Some(_) => self.fields(strip) > 1,
            None => false,
        };
        strip.is_plain || (strip.wrap != Wrap::Listed && !has_gaps())
    }

    /// The likelier of its widths.
    pub fn cells(self, strip: Strip) -> usize {
        Some(self.fields(strip)).filter(|&count| count > 1).unwrap_or_else(|| self.characters(strip)[0])
    }

    /// Those of some ways of counting by which it has this many cells.
    pub fn widths_of(self, strip: Strip, cells: i64, ways: Ways) -> Ways {
        let could_be_separated = ways & SEPARATED != 0 && (cells > 1 || strip.wrap == Wrap::Listed);
        let mut found = if could_be_separated && self.fields(strip) as i64 == cells { SEPARATED } else { 0 };
        if ways & !SEPARATED != 0 {
            let [inner, whole] = self.characters(strip);
            let packed =
                (TRIMMED * Ways::from(inner as i64 == cells)) | (WHOLE * Ways::from(whole as i64 == cells));
            found |= if packed != 0 && self.could_be_packed(strip) { packed } else { 0 };
        }
        found & ways
    }

    pub fn has_width(self, strip: Strip, cells: i64) -> bool {
        self.widths_of(strip, cells, EVERY_WAY) != 0
    }

    pub fn is_as_wide(self, a: Strip, b: Strip) -> bool {
        if a.is_plain && b.is_plain {
            return a.range().len() == b.range().len();
        }
        let is_packed_alike = || {
            let ([a_inner, a_whole], [b_inner, b_whole]) = (self.characters(a), self.characters(b));
            self.could_be_packed(a) && self.could_be_packed(b) && (a_inner == b_inner || a_whole == b_whole)
        };
        let fields = self.fields(a);
        (fields > 1 && fields == self.fields(b)) || is_packed_alike()
    }

    /// Whether a line of numbers has `least` digits or more, all of which `row` has or could have.
    pub fn shares_digits(self, numbers: Strip, row: Strip, least: usize) -> bool {
        let (line, row_text) = (numbers.of(self.text), opening(row.of(self.text)));
        let is_shared = |c: char| row_text.contains(c) || ("01".contains(c) && row_text.contains(['0', '1']));
        let digits = || line.chars().filter(|&c| !is_separator(c));
        let is_cut_alike = self.fields(numbers) == if self.fields(row) > 1 { digits().count() } else { 1 };
        (is_cut_alike || line.trim().contains("  ")) && digits().count() >= least && digits().all(is_shared)
    }

    /// Whether a line of numbers could be a row of the same grid as `row`.
    pub fn could_be_row(self, numbers: Strip, row: Strip) -> bool {
        self.is_as_wide(numbers, row) || self.shares_digits(numbers, row, 3)
    }

    /// Whether a line that touches these rows is one of them, though by itself it looks like something else.
    /// Dropping a row would change the answer in silence, so this errs towards yes.
    pub fn is_row_beside(self, strip: Strip, rows: &[Strip]) -> bool {
        let (line, is_as_wide) =
            (strip.of(self.text), || rows.iter().any(|&row| self.is_as_wide(strip, row)));
        match strip.look {
            Look::Cells | Look::Junk => true,
            Look::Rule => false,
            Look::Numbers => rows.iter().any(|&row| self.could_be_row(strip, row)),
            Look::Blank => self.is_empty_row(strip, rows),
            Look::Decoration => {
                let is_shared = |row: &Strip| row.of(self.text).contains(&line.trim()[..1]);
                rows.iter().all(|row| row.wrap == Wrap::Bare) && (is_as_wide() || rows.iter().any(is_shared))
            }
            Look::Words | Look::Comment => self.resembles(strip, rows, is_as_wide()),
        }
    }

    /// Spaces as wide as the rows, or a spreadsheet's empty row where an empty cell is floor.
    fn is_empty_row(self, strip: Strip, rows: &[Strip]) -> bool {
        let line = strip.of(self.text);
        let widest =
            || rows.iter().filter(|row| row.wrap == Wrap::Bare).map(|&row| self.characters(row)[1]).max();
        let is_packed_row = || widest() == Some(self.characters(strip)[1]);
        let Some(separator) = line.chars().find(|&c| narrow(c) != ' ') else { return is_packed_row() };
        let shows_floor = |row: &Strip| row.of(self.text).contains(|c| !is_separator(c) && !is_maze_mark(c));
        let is_as_wide =
            |row: &Strip| row.of(self.text).matches(separator).count() == line.matches(separator).count();
        let has_posts = |row: &Strip| {
            ["+-", "-+", "o-", "+ ", "o "].iter().any(|it| row.of(self.text).trim_start().starts_with(it))
        };
        // A bar or a comma that does not part the other rows' cells is one of their symbols.
        if separator == '|' && rows.iter().any(|row| has_posts(row) && !row.of(self.text).contains('|')) {
            true
        } else if rows.iter().all(is_as_wide) {
            self.vocabulary.has(EMPTY) || !rows.iter().any(shows_floor)
        } else {
            is_packed_row()
        }
    }

    /// Whether words are made of the grid's own symbols, or hold a whole row of them.
    fn resembles(self, strip: Strip, rows: &[Strip], is_as_wide: bool) -> bool {
        let line = opening(strip.of(self.text).trim());
        let is_shared = |c: char| {
            !is_separator(c) && rows.iter().any(|row| opening(row.of(self.text).trim()).contains(c))
        };
        let symbols = || line.chars().filter(|&c| !is_separator(c));
        let (all, shared) = (symbols().count(), symbols().filter(|&c| is_shared(c)).count());
        let is_solid = !line.contains(' ');
        let is_framed = line.starts_with(is_shared) && line.ends_with(is_shared);
        let is_among_letters = is_solid && rows.iter().any(|row| row.look == Look::Words);
        let opens_quote = rows.iter().any(|row| row.wrap == Wrap::Quoted) && line.starts_with(['"', '\'']);
        let holds_row = || {
            let least = rows
                .iter()
                .map(|row| opening(row.of(self.text)).chars().filter(|&c| !is_separator(c)).count())
                .min();
            let parts: Vec<&str> = fields(line).collect();
            let runs = parts
                .split(|part| 2 * part.chars().filter(|&c| is_shared(c)).count() <= part.chars().count());
            runs.map(<[&str]>::concat).any(|run| run.chars().count() >= least.unwrap_or(0).max(3))
        };
        (is_as_wide
            && (is_framed
                || is_among_letters
                || (is_solid && 4 * shared > all)
                || self.vocabulary.spells(line)))
            || 2 * shared > all
            || opens_quote
            || holds_row()
    }
}
