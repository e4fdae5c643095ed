//! The symbols that cells are written in. A symbol is a grapheme, or a whole field where cells are separated.

use super::bytes::{LANES, between, equal, lanes};
use std::borrow::Cow;
use unicode_segmentation::UnicodeSegmentation;

pub const SPACE: &str = " ";
/// An empty cell of a spreadsheet.
pub const EMPTY: &str = "";

pub fn graphemes(text: &str) -> impl Iterator<Item = &str> {
    text.graphemes(true)
}

/// How many graphemes there are.
pub fn width(text: &str) -> usize {
    if text.is_ascii() {
        text.len()
    } else if stand_alone(text) {
        text.chars().count()
    } else {
        graphemes(text).count()
    }
}

/// Whether a line has only characters that never join another, so that each is a grapheme and one cell.
/// Finding graphemes is twenty times as slow. These are the blocks that boards are drawn in, as UTF-8.
pub fn stand_alone(line: &str) -> bool {
    let bytes = line.as_bytes();
    (0..bytes.len().div_ceil(LANES)).all(|run| {
        let at = run * LANES;
        let (a, b) = (lanes(bytes, at, 0), lanes(bytes, at + 1, 0));
        let (c, d) = (lanes(bytes, at + 2, 0), lanes(bytes, at + 3, 0));
        // Latin, or not the first byte of its character.
        let latin = between(a, 0, 0xcb) & !equal(a, b'\r');
        // U+2010 to U+2025, and U+2190 to U+2BFF: dashes, bullets, arrows, boxes and shapes.
        let shapes = equal(a, 0xe2) & (between(b, 0x86, 0xaf) | (equal(b, 0x80) & between(c, 0x90, 0xa5)));
        // U+3000, U+4000 to U+9FFF, and U+FF00 to U+FF7F.
        let wide = (equal(a, 0xe3) & equal(b, 0x80) & equal(c, 0x80))
            | between(a, 0xe4, 0xe9)
            | (equal(a, 0xef) & between(b, 0xbc, 0xbd));
        // U+1F300 to U+1FAFF, but for the skin tones.
        let tones = equal(c, 0x8f) & between(d, 0xbb, 0xbf);
        let emoji = equal(a, 0xf0) & equal(b, 0x9f) & between(c, 0x8c, 0xab) & !tones;
        (latin | shapes | wide | emoji).all()
    })
}

/// Whether a text has a space, or anything that stands for one.
pub fn has_space(text: &str) -> bool {
    // The first bytes of the spaces that `narrow` knows.
    memchr::memchr3_iter(b' ', 0xc2, 0xe3, text.as_bytes())
        .any(|at| text[at..].starts_with(|c| narrow(c) == ' '))
}

/// Whether `text` is one grapheme, or none.
pub fn is_single(text: &str) -> bool {
    text.len() < 2 || graphemes(text).nth(1).is_none()
}

/// The ASCII character that a full-width form, a dash or a special space stands for.
pub fn narrow(c: char) -> char {
    match c {
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(c) - 0xfee0) as u8),
        '\u{a0}' | '\u{3000}' => ' ',
        '\u{2010}'..='\u{2015}' | '−' => '-',
        _ => c,
    }
}

/// One spelling for symbols that look alike: `⬛` with or without its selector, `１` and `1`, `1.0` and `1`.
pub fn normal(symbol: &str) -> Cow<'_, str> {
    if symbol.is_ascii() {
        let whole = symbol.strip_suffix(".0").or(symbol.strip_suffix('.'));
        return whole.filter(|whole| integer(whole).is_some()).unwrap_or(symbol).into();
    }
    symbol.chars().filter(|c| !matches!(c, '\u{fe0e}' | '\u{fe0f}')).map(narrow).collect()
}

/// A whole number, with or without a sign. One too large to hold is the largest there is.
pub fn integer(text: &str) -> Option<i64> {
    let mut chars = text.chars().map(narrow).peekable();
    let sign = if chars.next_if(|c| matches!(c, '-' | '+')) == Some('-') { -1 } else { 1 };
    chars.peek()?;
    let size =
        chars.try_fold(0i64, |sum, c| Some(sum.saturating_mul(10).saturating_add(c.to_digit(10)?.into())));
    size.map(|size| sign * size)
}

/// Control characters, and those that have no width or turn the direction of writing.
pub fn is_invisible(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200b}' | '\u{200c}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
        || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}

#[cfg(test)]
mod tests {
    use super::{graphemes, has_space, narrow, stand_alone};

    #[test]
    fn the_quick_looks_at_bytes_hold_for_every_character() {
        for c in ' '..'\u{20000}' {
            let line = format!("#{c}{c}⬜{c}🟢{c}\n");
            assert!(!stand_alone(&line) || graphemes(&line).count() == 8, "{c:?}");
            assert_eq!(has_space(&line), narrow(c) == ' ', "{c:?}");
        }
        assert!(stand_alone("#–█·墙１🐭⬛ ") && !stand_alone("…"));
    }
}
