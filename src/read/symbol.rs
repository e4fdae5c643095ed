//! The symbols that cells are written in. A symbol is a grapheme, or a whole field where cells are separated.

use super::bytes::{self, between, equal};
use crate::lanes::{LANES, lanes};
use std::borrow::Cow;
use std::ops::Range;
use unicode_segmentation::UnicodeSegmentation;
use wide::u8x16;

pub const SPACE: &str = " ";
/// An empty cell of a spreadsheet.
pub const EMPTY: &str = "";

pub fn graphemes(text: &str) -> impl Iterator<Item = &str> {
    // Every character that begins from `start` up to `alone` stands alone.
    let (mut start, mut alone) = (0, 0);
    std::iter::from_fn(move || {
        let mut end = start + (text.as_bytes().get(start)?.leading_ones() as usize).max(1);
        if end >= alone {
            let joining = may_join(bytes::windows(text.as_bytes(), start)).to_bitmask();
            alone = start + (joining.trailing_zeros() as usize).min(LANES);
        }
        if end >= alone {
            end = start + text[start..].graphemes(true).next()?.len();
        }
        Some(&text[std::mem::replace(&mut start, end)..end])
    })
}

/// The different graphemes of some lines. Past the first few, one may come twice.
pub fn distinct<'a>(lines: impl IntoIterator<Item = &'a str>) -> Vec<Cow<'a, str>> {
    const MOST_COMPARED: usize = 16;
    let (mut found, mut ascii) = (Vec::<Cow<str>>::new(), Vec::new());
    for line in lines {
        let is_simple = stand_alone(line);
        ascii.extend(is_simple.then_some(line.as_bytes()));
        let mut add = |symbol: &'a str| {
            if !found.iter().rev().take(MOST_COMPARED).any(|known| known == symbol) {
                found.push(symbol.into());
            }
        };
        if is_simple {
            each_non_ascii(line, |character| add(&line[character]));
        } else {
            graphemes(line).for_each(add);
        }
    }
    let ascii = bytes::distinct(ascii).into_iter().filter(u8::is_ascii);
    found.extend(ascii.map(|byte| char::from(byte).to_string().into()));
    found
}

/// Visits the bytes of each character that is not ASCII.
#[inline(always)]
pub fn each_non_ascii(text: &str, mut visit: impl FnMut(Range<usize>)) {
    let mut start = 0;
    while start < text.len() {
        let mut firsts = between(lanes(text.as_bytes(), start, 0), 0xc0, 0xff).to_bitmask();
        while firsts != 0 {
            let at = start + firsts.trailing_zeros() as usize;
            let first = text.as_bytes()[at];
            visit(at..at + 2 + usize::from(first >= 0xe0) + usize::from(first >= 0xf0));
            firsts &= firsts - 1;
        }
        start += LANES;
    }
}

pub fn last_grapheme(text: &str) -> Option<&str> {
    text.graphemes(true).next_back()
}

/// Where a line's grapheme begins, or its end if it has too few.
pub fn grapheme_start(line: &str, nth: usize) -> usize {
    if line.is_ascii() { line.len().min(nth) } else { graphemes(line).take(nth).map(str::len).sum() }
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

/// Sets the first byte of each character that may be part of a longer grapheme. That is any outside the
/// blocks that boards are drawn in, since looking a character up is twenty times as slow.
#[inline(always)]
fn may_join([a, b, c, d]: [u8x16; 4]) -> u8x16 {
    // Latin, or not the first byte of its character.
    let latin = between(a, 0, 0xcb) & !equal(a, b'\r');
    // U+2010 to U+2025, and U+2190 to U+2BFF: dashes, bullets, arrows, boxes and shapes.
    let shapes = equal(a, 0xe2) & (between(b, 0x86, 0xaf) | (equal(b, 0x80) & between(c, 0x90, 0xa5)));
    // U+3000, U+4000 to U+9FFF, and U+FF00 to U+FF7F.
    let wide = (equal(a, 0xe3) & equal(b, 0x80) & equal(c, 0x80))
        | between(a, 0xe4, 0xe9)
        | (equal(a, 0xef) & between(b, 0xbc, 0xbd));
    let skin_tones = equal(c, 0x8f) & between(d, 0xbb, 0xbf);
    !(latin | shapes | wide | (are_emoji([a, b, c, d]) & !skin_tones))
}

/// Sets the first byte of each character from U+1F300 to U+1FAFF.
#[inline(always)]
pub fn are_emoji([a, b, c, _]: [u8x16; 4]) -> u8x16 {
    equal(a, 0xf0) & equal(b, 0x9f) & between(c, 0x8c, 0xab)
}

/// Whether a line has only characters that never join another, so that each is a grapheme and one cell.
pub fn stand_alone(line: &str) -> bool {
    line.is_ascii() || bytes::find(line.as_bytes(), may_join).is_none()
}

/// Whether a text has a space, or anything that [`narrow`] makes one.
pub fn has_space(text: &str) -> bool {
    let first = bytes::find(
        text.as_bytes(),
        #[inline(always)]
        |[a, b, c, _]| {
            equal(a, b' ')
                | (equal(a, 0xc2) & equal(b, 0xa0))
                | (equal(a, 0xe3) & equal(b, 0x80) & equal(c, 0x80))
        },
    );
    first.is_some()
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

/// An [`integer`], which may be written as a float is: `30.0`.
pub fn whole_number(text: &str) -> Option<i64> {
    integer(text).or_else(|| integer(text.strip_suffix(".0")?))
}

/// Control characters, and those that have no width or turn the direction of writing.
pub fn is_invisible(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200b}' | '\u{200c}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
        || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}

#[cfg(test)]
mod tests {
    use super::{distinct, graphemes, has_space, narrow, stand_alone};
    use std::collections::BTreeSet;
    use unicode_segmentation::UnicodeSegmentation;

    #[test]
    fn the_quick_looks_at_bytes_hold_for_every_character() {
        for c in ' '..'\u{20000}' {
            let line = format!("#{c}{c}⬜{c}🟢{c}\n");
            assert!(!stand_alone(&line) || line.graphemes(true).count() == 8, "{c:?}");
            assert!(graphemes(&line).eq(line.graphemes(true)), "{c:?}");
            assert_eq!(has_space(&line), narrow(c) == ' ', "{c:?}");
        }
        assert!(stand_alone("#–█·墙１🐭⬛ ") && !stand_alone("…"));
    }

    #[test]
    fn graphemes_are_those_of_the_library_in_any_mix() {
        let mut rng = fastrand::Rng::with_seed(19);
        let parts: Vec<char> = "####....  –⬛墙🐭é\r\n\u{301}\u{fe0f}\u{200d}🏽🇫🇷\u{600}".chars().collect();
        for _ in 0..5000 {
            let most = rng.usize(1..=parts.len());
            let line: String = (0..rng.usize(..60)).map(|_| parts[rng.usize(..most)]).collect();
            assert!(graphemes(&line).eq(line.graphemes(true)), "{line:?}");
            let line = line.replace('\r', "");
            let found = distinct([&*line]);
            assert_eq!(found.iter().map(|it| &**it).collect::<BTreeSet<_>>(), line.graphemes(true).collect());
        }
    }
}
