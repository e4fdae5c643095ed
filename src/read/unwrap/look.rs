//! What one stretch of text looks like by itself.

use crate::read::bytes::{self, between, equal};
use crate::read::rules::{self, Vocabulary};
use crate::read::strip::{Look, Strip, Wrap};
use crate::read::symbol::{SPACE, is_single, narrow};
use crate::read::words::{fields, numbers, opening, reads_as_words};
use wide::u8x16;

/// A longer line with no spaces is a row whatever it spells.
const LONGEST_SOLID_TITLE: usize = 120;
/// A size or a count has fewer digits than this, and a row of digits may have more.
const MOST_DIGITS: usize = 8;

/// See [`Strip::is_plain`].
pub fn is_plain(line: &str) -> bool {
    bytes::all(
        line.as_bytes(),
        #[inline(always)]
        |it| {
            // `;`, `[` and `{` differ only in these two bits.
            let opens_or_ends = equal(it | u8x16::splat(0x60), b'{');
            let marks = between(it, b'\'', b'(') | equal(it, b',') | equal(it, b'`') | equal(it, b'|');
            between(it, b'#', b'~') & !(marks | opens_or_ends)
        },
    )
}

pub fn strip(text: &str, part: &str, wrap: Wrap, vocabulary: &Vocabulary) -> Strip {
    strip_known(text, part, wrap, wrap != Wrap::Escaped && is_plain(part), vocabulary)
}

/// [`strip`], for a caller that has already asked [`is_plain`].
pub fn strip_known(text: &str, part: &str, wrap: Wrap, is_plain: bool, vocabulary: &Vocabulary) -> Strip {
    let look = if is_plain && part.len() > LONGEST_SOLID_TITLE && !part.starts_with("http") {
        Look::Cells
    } else {
        look(part, wrap, is_plain, vocabulary)
    };
    Strip { is_plain, ..Strip::new(text, part, look, wrap) }
}

fn look(line: &str, wrap: Wrap, is_plain: bool, vocabulary: &Vocabulary) -> Look {
    let content = line.trim();
    if content.chars().all(|c| c.is_whitespace() || matches!(c, ',' | ';' | '|' | '\u{1a}')) {
        if wrap != Wrap::Bare || vocabulary.spells_packed(line) { Look::Cells } else { Look::Blank }
    } else if numbers(content).is_some() && !is_row_of_digits(content) {
        // A header has no spaces to spare, and no letter that is a named symbol.
        let has_spare_spaces =
            vocabulary.has(SPACE) && (content.len() < line.len() || content.contains("  "));
        let is_row =
            (has_spare_spaces || content.contains(['x', 'X', '*'])) && vocabulary.spells_packed(line);
        if is_row { Look::Cells } else { Look::Numbers }
    } else if !is_plain && rules::parse(line).is_some() {
        Look::Rule
    } else if reads_as_words(content)
        && !is_row_of_fields(content)
        && !(vocabulary.is_small() && vocabulary.spells(line))
    {
        let is_comment = ["//", "/*", "# ", "% ", "; "].iter().any(|mark| content.starts_with(mark));
        if is_comment { Look::Comment } else { Look::Words }
    } else if wrap == Wrap::Bare && is_decoration(content) && !vocabulary.spells_packed(line) {
        Look::Decoration
    } else {
        Look::Cells
    }
}

fn is_row_of_digits(line: &str) -> bool {
    let is_padded = line.chars().next().map(narrow) == Some('0') && line.chars().nth(2).is_some();
    line.chars().all(char::is_numeric) && (line.chars().count() >= MOST_DIGITS || is_padded)
}

/// Whether a spreadsheet's row is mostly single symbols, whatever word is in another cell.
fn is_row_of_fields(line: &str) -> bool {
    let cells = || opening(line).split([',', ';', '\t', '|']).map(str::trim).filter(|cell| !cell.is_empty());
    let single = cells().filter(|cell| is_single(cell)).count();
    single > 1 && 2 * single > cells().count() && fields(opening(line)).count() < 2 * single
}

fn is_decoration(line: &str) -> bool {
    let is_ruler =
        line.len() >= 3 && ['-', '='].into_iter().any(|stroke| line.trim_matches(stroke).is_empty());
    is_ruler
        || line.bytes().all(|byte| b"[](){};, ".contains(&byte))
        || matches!(line, "*/" | "/*" | "\"\"\"" | "'''")
}
