//! Tells prose from cells by a line's own letters, with no regard to the lines around it.

use super::bytes::{self, between, equal};
use super::legend;
use super::symbol::{are_emoji, integer, narrow};
use crate::lanes::{LANES, lanes};
use wide::u8x16;

/// A title shows its words within this many characters, so no more of a long row is looked at.
const OPENING: usize = 240;
/// Of a longer run of letters, as in a language with no spaces, only this many are weighed.
const LONGEST_WORD: usize = 24;

/// The start of a line: enough to tell what it is.
pub fn opening(line: &str) -> &str {
    &line[..line.floor_char_boundary(OPENING)]
}

pub fn is_separator(c: char) -> bool {
    matches!(narrow(c), ',' | ';' | '|' | '"' | '、') || c.is_whitespace()
}

/// The parts of a line between spaces and separators.
pub fn fields(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(is_separator).filter(|part| !part.is_empty())
}

/// How many [`fields`] a line has.
pub fn field_count(line: &str) -> usize {
    if !line.is_ascii() {
        return fields(line).count();
    }
    let (mut count, mut follows_separator) = (0, 1);
    for start in (0..line.len()).step_by(LANES) {
        let it = lanes(line.as_bytes(), start, b' ');
        let marks = equal(it, b',') | equal(it, b';') | equal(it, b'|') | equal(it, b'"');
        let separators = (marks | equal(it, b' ') | between(it, b'\t', b'\r')).to_bitmask();
        count += (!separators as u16 & (separators << 1 | follows_separator) as u16).count_ones() as usize;
        follows_separator = separators >> (LANES - 1);
    }
    count
}

/// A quick test that nearly every row fails: whether a line opens with two different letters side by side,
/// an equals sign, or a character that boards are not drawn in.
pub fn could_have_words(line: &str) -> bool {
    let first = bytes::find(
        opening(line).as_bytes(),
        #[inline(always)]
        |window @ [a, b, ..]| {
            let (this, next) = (a | u8x16::splat(0x20), b | u8x16::splat(0x20));
            let letters = between(this, b'a', b'z') & between(next, b'a', b'z') & !this.simd_eq(next);
            // A middle dot, U+2000 to U+203F, and U+2500 to U+2BFF.
            let dot = equal(a, 0xc2) & equal(b, 0xb7);
            let shapes = equal(a, 0xe2) & (equal(b, 0x80) | between(b, 0x94, 0xaf));
            letters | equal(a, b'=') | (between(a, 0xc0, 0xff) & !(dot | shapes | are_emoji(window)))
        },
    );
    first.is_some()
}

/// Whether a line is prose, a formula or an assignment.
pub fn reads_as_words(line: &str) -> bool {
    let line = opening(line);
    could_have_words(line) && (line.split(|c: char| !c.is_alphabetic()).any(is_word) || is_formula(line))
}

/// Whether a run of letters is varied enough to be a word, and is not what a legend's symbols spell by chance.
pub fn is_word(run: &str) -> bool {
    if run.len() < 3 {
        return false;
    }
    let letters: Vec<char> = run.chars().take(LONGEST_WORD).map(|c| narrow(c).to_ascii_uppercase()).collect();
    let distinct = (0..letters.len()).filter(|&nth| !letters[..nth].contains(&letters[nth])).count();
    let can_be_said = letters.iter().any(|&c| !c.is_ascii() || "AEIOUY".contains(c));
    distinct > 1 && 2 * distinct > letters.len() && can_be_said && !legend::could_spell(&letters)
}

/// `n = 5`, `dx = [0, 1]` or `1 ≤ N ≤ 100`.
fn is_formula(line: &str) -> bool {
    let is_assignment = line.split_once('=').is_some_and(|(name, value)| {
        let value = value.trim_start();
        name.trim_start().starts_with(char::is_alphabetic)
            && name.split_whitespace().count() <= 2
            && (value.starts_with(['[', '(', '{'])
                || integer(value.trim_end_matches([';', ',', ' '])).is_some())
    });
    is_assignment
        || (["≤", "≦", "<= "].iter().any(|sign| line.contains(sign)) && line.contains(char::is_numeric))
}

/// Whether a line opens or closes a block of code in Markdown.
pub fn is_fence(line: &str) -> bool {
    line.trim_start().strip_prefix("```").is_some_and(|name| !name.contains("```"))
}

/// Whether a title says that answers follow, in the languages of the larger judges.
pub fn announces_answers(title: &str) -> bool {
    const STEMS: [&str; 16] = [
        "utput",
        "nswer",
        "xpected",
        "esult",
        "ausgabe",
        "ortie",
        "alida",
        "aída",
        "yjście",
        "ывод",
        "ыходн",
        "输出",
        "輸出",
        "出力",
        "출력",
        "ết quả",
    ];
    let title = opening(title).to_ascii_lowercase();
    STEMS.iter().any(|stem| title.contains(stem))
}

/// The numbers of a line that has nothing else, and few enough to be a header. `7x9` is two.
pub fn numbers(line: &str) -> Option<Vec<i64>> {
    const MOST: usize = 8;
    let mut chars = line.trim_start_matches(is_separator).chars().map(narrow).peekable();
    chars.next_if_eq(&'-');
    chars.next().filter(char::is_ascii_digit)?;
    if line.len() > OPENING && fields(line).nth(MOST).is_some() {
        return None;
    }
    let times = line.split_once(['x', 'X', '×', '*']).map(|(a, b)| [a.trim(), b.trim_matches(is_separator)]);
    let found: Vec<i64> = match times {
        Some(sides) => {
            sides.into_iter().map(|side| integer(side).filter(|&side| side > 0)).collect::<Option<_>>()?
        }
        None => fields(line).take(MOST + 1).map(integer).collect::<Option<_>>()?,
    };
    (1..=MOST).contains(&found.len()).then_some(found)
}

#[cfg(test)]
mod tests {
    use super::{could_have_words, field_count, fields};

    #[test]
    fn the_quick_looks_at_bytes_hold_for_every_character() {
        for c in '\0'..'\u{20000}' {
            let is_letter = c.is_alphabetic() && !c.eq_ignore_ascii_case(&'q');
            assert!(could_have_words(&format!("q{c}")) || !(is_letter || "=≤≦".contains(c)), "{c:?}");
        }
        for (c, indent) in ('\0'..'\u{100}').flat_map(|c| (0..20).map(move |indent| (c, indent))) {
            let line = format!("{}1{c}22{c}{c}3 {c}", "0".repeat(indent));
            assert_eq!(field_count(&line), fields(&line).count(), "{line:?}");
        }
        assert!(!could_have_words("oOo–█ x·🐭#"));
    }
}
